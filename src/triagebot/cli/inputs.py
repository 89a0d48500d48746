"""The FILE arguments of `parse`, as documents."""

import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import IO, cast

from triagebot.errors import InputError
from triagebot.model.report import Omission, Origin
from triagebot.reading.archives import unreadable
from triagebot.reading.documents import Document, split_thread
from triagebot.reading.files import read_file

_QUIET_SECONDS = 1.0


class _Progress:
    """Stands in for a file, and says on a terminal how far a long read has come."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._done, self._due, self.shown = file, 0, time.monotonic() + _QUIET_SECONDS, False

    def read(self, size: int = -1) -> bytes:
        data = self._file.read(size)
        self._done += len(data)
        if time.monotonic() > self._due:
            self._due, self.shown = time.monotonic() + 0.2, True
            print(f"\rreading: {self._done / 2**20:,.0f} MB", end="", file=sys.stderr, flush=True)
        return data

    def __getattr__(self, name: str) -> object:
        return getattr(self._file, name)


def _read(name: str, file: IO[bytes], progress: bool) -> Iterator[Document | Omission]:
    if not progress:
        yield from read_file(name, file)
        return
    watched = _Progress(file)
    try:
        yield from read_file(name, cast(IO[bytes], watched))
    finally:
        if watched.shown:
            print("\r" + " " * 30 + "\r", end="", file=sys.stderr, flush=True)


def _one(name: str, progress: bool) -> Iterator[Document | Omission]:
    if name.startswith(("https://", "http://")):
        from triagebot.github.threads import fetch_thread  # PyGithub is slow to import.

        yield from split_thread(fetch_thread(name), name)
    elif name == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed")
        if sys.stdin.isatty():
            keys = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
            print(f"Paste the report, then press {keys}.", file=sys.stderr)
        yield from _read("stdin", sys.stdin.buffer, progress and not sys.stdin.isatty())
    else:
        try:
            if Path(name).is_dir():
                raise InputError(f"{name}: is a folder; name the files in it")
            with Path(name).open("rb") as file:
                yield from _read(name, file, progress)
        except OSError as error:
            raise unreadable(name, error) from None


def documents_of(names: Sequence[str], title: str, *, progress: bool) -> Iterator[Document | Omission]:
    """An empty file among others is an omission. Raise InputError if all are empty."""
    anything = False
    for name in dict.fromkeys(names):
        empty = True
        for item in _one(name, progress):
            if isinstance(item, Document):
                item = replace(item, title=title) if title and not anything else item
                empty, anything = False, True
            yield item
        if empty:
            yield Omission(origin=Origin(file="stdin" if name == "-" else name), reason="it is empty")
    if not anything:
        raise InputError(
            f"{', '.join('standard input' if name == '-' else name for name in names)}: the input is empty"
        )
