"""Runs a command: in this process where that shows enough, and else as a user does."""

import contextlib
import io
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from tests.shared import ROOT
from triagebot.cli import main

EXAMPLE = ROOT / "examples" / "batchnorm.md"
EXAMPLE_CAUSE = "miopen.batchnorm-inline-asm"
PROGRAM = [sys.executable, "-m", "triagebot"]
_TERMINAL_SETTINGS = ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "TERM", "TTY_COMPATIBLE")


class Result(NamedTuple):
    status: int
    out: str
    err: str

    def refusal(self):
        """The one line with which bad input is turned down."""
        assert (self.status, self.out) == (2, ""), self
        assert self.err.startswith("triagebot: ") and self.err.count("\n") == 1, self.err
        return self.err.removeprefix("triagebot: ").strip()


def call(*words):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Result(status, out.getvalue(), err.getvalue())


def _environment(settings):
    return {name: value for name, value in os.environ.items() if name not in _TERMINAL_SETTINGS} | settings


def spawn(*words, stdin=b"", **settings):
    done = subprocess.run([*PROGRAM, *words], input=stdin, capture_output=True, env=_environment(settings), timeout=120)
    return Result(done.returncode, *(data.decode().replace("\r\n", "\n") for data in (done.stdout, done.stderr)))


def on_terminal(*words, **settings):
    """Return all that a pseudo-terminal receives."""
    ours, theirs = os.openpty()
    environment = _environment({"TERM": "xterm-256color", "COLUMNS": "100", **settings})
    with subprocess.Popen([*PROGRAM, *words], stdin=theirs, stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        received = b""
        with contextlib.suppress(OSError):  # Linux ends the output with EIO.
            while chunk := os.read(ours, 65536):
                received += chunk
    os.close(ours)
    return received.decode().replace("\r\n", "\n")


def use_small_corpus(monkeypatch, folder: Path):
    """Every sixth case stands in for the shipped corpus, for speed."""
    for file in sorted(ROOT.glob("corpus/*/*.md"))[::6]:
        copy = folder / file.parent.name / file.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes())
    for command in ("eval", "train"):
        monkeypatch.setattr(f"triagebot.cli.{command}.resource", {"corpus": folder}.get)
