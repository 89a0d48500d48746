"""Reduces a log of any size to the few lines that can matter, in bounded memory."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from triagebot.literals import LiteralIndex
from triagebot.model.line import fold
from triagebot.reading.cleaning import MAX_PIECE, pieces

# Each literal keeps this many distinct lines, so a flood of one error cannot crowd out another.
MAX_SHAPES_PER_LITERAL = 300
_MAX_CARRY = 1 << 20

# Times, addresses and ids. Short numbers stay, and so do those inside a name: they are codes and targets.
_VARYING = re.compile(r"\b(?:0x[0-9a-f]{5,}|\d+\.\d{6}\d*|\d{5,}|\d\d:\d\d:\d\d[.,\d]*)")
_NEEDS_CLEANING = re.compile(r"[^ -~\n]|\\[nu\"x0]|&[a-z#]|<[a-z/]|\[\d[\d;]{0,3}m")


def batches(chunks: Iterable[str], first_line: int) -> Iterator[tuple[int, list[str]]]:
    """Yield whole lines, with the number of the first. A huge line comes in overlapping parts that share a number."""
    number, carry = first_line, ""
    for chunk in chunks:
        text = carry + chunk
        if "\n" not in text and "\r" in text[:-1]:
            text = text.replace("\r", "\n")
        *lines, carry = text.split("\n")
        if lines:
            yield number, lines
            number += len(lines)
        if len(carry) > _MAX_CARRY:
            yield number, [carry]
            carry = carry[-MAX_PIECE // 16 :]
    if carry:
        yield number, [carry]


class Sieve:
    """Keeps the first of each shape of line that holds a literal, and counts its repeats."""

    def __init__(self, index: LiteralIndex) -> None:
        self._index = index
        self._kept: dict[str, tuple[int, str]] = {}
        self._repeats = Counter[str]()
        self._spent = Counter[str]()
        self._last: tuple[int, str] | None = None
        self.dropped = 0

    def feed(self, number: int, lines: list[str]) -> None:
        shapes = _VARYING.sub("0", "\n".join(lines)).split("\n")
        counts = Counter(shapes)
        self._last = number + len(lines) - 1, lines[-1]
        new = []
        for shape, repeats in counts.items():
            if shape in self._kept:
                self._repeats[shape] += repeats
            else:
                new.append(shape)
        first = dict(zip(reversed(shapes), range(len(shapes) - 1, -1, -1), strict=True))
        texts = [lines[first[shape]] for shape in new]
        folded = [fold(" ".join(pieces(text)) if _NEEDS_CLEANING.search(text) else text) for text in texts]
        wanted, hit = set[int](), set[int]()
        for literal, indexes in self._index.scan(folded).items():
            room = max(0, MAX_SHAPES_PER_LITERAL - self._spent[literal])
            self._spent[literal] += len(indexes)
            wanted.update(indexes[:room])
            hit.update(indexes)
        self.dropped += sum(counts[new[index]] for index in hit - wanted)
        for index in sorted(wanted):
            shape = new[index]
            self._kept[shape] = number + first[shape], texts[index]
            self._repeats[shape] = counts[shape]

    def lines(self) -> list[tuple[int, str, int]]:
        """Return number, text and repeats of each kept line, and of the last one: where a hung program stopped."""
        kept = [(number, text, self._repeats[shape]) for shape, (number, text) in self._kept.items()]
        if self._last and not any(number == self._last[0] for number, _, _ in kept[-1:]):
            kept.append((*self._last, 0))
        return kept
