"""Bounds the work of matching. One pattern takes linear time, but a repository can bring thousands of slow ones."""

from collections.abc import Sequence

from triagebot.catalog.pattern import find_pattern, may_match, worst_steps
from triagebot.errors import InputError
from triagebot.model.line import Line

# A step is under a microsecond of matching. Counting them, not seconds, keeps the pipeline pure.
_BASE = 10_000_000
_PER_CHARACTER = 200
_PER_CALL = 3


class Budget:
    """For one report, however many people wrote it."""

    def __init__(self) -> None:
        self._left = _BASE

    def allow_for(self, lines: Sequence[Line]) -> None:
        self._left += _PER_CHARACTER * sum(len(line.text) for line in lines)

    def spend(self, calls: int) -> None:
        self._left -= calls * _PER_CALL
        if self._left < 0:
            raise InputError("the signatures take too long on this report; use fewer patterns, and fewer with '~'")

    def find(self, pattern: str, folded: str) -> tuple[int, int] | None:
        """`find_pattern`, paid for in advance."""
        possible = may_match(pattern, folded)
        self._left -= worst_steps(pattern, folded) if possible else len(folded) // 64
        self.spend(1)
        return find_pattern(pattern, folded) if possible else None

    def any_in(self, patterns: Sequence[str], folded: str) -> bool:
        return any(self.find(pattern, folded) for pattern in patterns)
