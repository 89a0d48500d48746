import re
import subprocess
from pathlib import Path

import pytest

from tests.cli.running import EXAMPLE, EXAMPLE_CAUSE, PROGRAM, call, spawn
from triagebot.cli import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    result = call(command, "--help")
    assert (result.status, result.err) == (0, "")
    assert result.out.startswith(f"usage: triagebot {command}")


def test_the_version_is_printed():
    assert re.fullmatch(r"triagebot \d+\.\d+\.\d+\n", call("--version").out)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "name a command: parse, "),
        (["prase"], "invalid choice: 'prase'"),
        (["parse"], "required: FILE (see 'triagebot parse --help')"),
        (["parse", "-", "--format", "xml"], "invalid choice: 'xml'"),
        (["parse", "-", "--all-events", "--format", "text"], "cannot go with --format text"),
        (["parse", "no\nsuch\x1b[2J"], "no such [2J: "),
    ],
)
def test_bad_usage_is_one_line_and_status_2(words, message):
    assert message in call(*words).refusal()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*PROGRAM, "causes"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (2, "triagebot: the output: the disk is full\n")


def test_a_shell_that_claims_no_columns_still_gets_the_report():
    assert EXAMPLE_CAUSE in spawn("parse", EXAMPLE, COLUMNS="0").out
