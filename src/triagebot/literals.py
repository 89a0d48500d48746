"""Finds which of many literals stand on which lines, in one pass. Blanks are ignored on both sides."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate

from ahocorasick_rs import AhoCorasick


def squeeze(folded: str) -> str:
    return folded.replace(" ", "")


class LiteralIndex:
    def __init__(self, literals: Iterable[str]) -> None:
        self.literals = sorted({squeeze(literal) for literal in literals})
        self._automaton = AhoCorasick(self.literals, store_patterns=False)

    def scan(self, folded_lines: Sequence[str]) -> dict[str, list[int]]:
        """Return, for each squeezed literal that occurs, the indexes of its lines in order."""
        text = squeeze("\n".join(folded_lines))
        ends = list(accumulate(len(line) + 1 for line in text.split("\n")))
        found: dict[int, list[int]] = {}
        for literal, start, _ in self._automaton.find_matches_as_indexes(text, overlapping=True):
            line = bisect_right(ends, start)
            lines = found.get(literal)
            if lines is None:
                found[literal] = [line]
            elif lines[-1] != line:
                lines.append(line)
        return {self.literals[literal]: lines for literal, lines in found.items()}
