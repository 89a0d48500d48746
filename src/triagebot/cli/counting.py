"""Says on a terminal how far a long run over cases has come."""

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def counting(items: Sequence[T], doing: str) -> Iterator[T]:
    if not sys.stderr.isatty():
        yield from items
        return
    line = ""
    try:
        for number, item in enumerate(items, 1):
            line = f"{doing}: {number:,} of {len(items):,}"
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
