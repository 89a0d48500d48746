"""Finds which of many literals stand on which lines, in one pass. Blanks are ignored on both sides."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from ahocorasick_rs import BytesAhoCorasick


def squeeze(folded: str) -> str:
    return folded.replace(" ", "")


class LiteralIndex:
    def __init__(self, literals: Iterable[str]) -> None:
        self.literals = sorted({squeeze(literal) for literal in literals})
        # The line feed is one more literal, so that the scan itself counts the lines.
        self._automaton = BytesAhoCorasick([each.encode(errors="replace") for each in (*self.literals, "\n")])

    def scan(self, folded_lines: Sequence[str]) -> dict[str, list[int]]:
        """Return, for each squeezed literal that occurs, the indexes of its lines in order."""
        data = "\n".join(folded_lines).encode(errors="replace").translate(None, b" ")
        found: dict[int, dict[int, None]] = defaultdict(dict)
        line, line_feed = 0, len(self.literals)
        for literal, _, _ in self._automaton.find_matches_as_indexes(data, overlapping=True):
            if literal == line_feed:
                line += 1
            else:
                found[literal][line] = None
        return {self.literals[literal]: list(lines) for literal, lines in found.items()}
