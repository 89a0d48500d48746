"""Finds GPUs by the names that people type."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from triagebot.catalog.gpus import Gpu, GpuTable
from triagebot.model.line import Hit, Line

_MAX_LINES = 12  # For each spelling. A card is named early, or again and again.
_OTHER_MAKE = re.compile(r"(?:gtx?|rtx|geforce|quadro|nvidia|intel|core|i[3579]|xeon)[ -]?$")
_PROCESSOR = re.compile(r"(?:ryzen|athlon|\br[3579])(?: ?[3579])?(?: pro)?[ -]?$")
_AMD = re.compile(r"amd|radeon|ryzen|igpu|\bapu|gfx")
_QUANTITY = re.compile(r"[ -]?(?:param|token|model|of\b|mb\b|mib\b|used|free)")


@dataclass(frozen=True, slots=True)
class Card:
    gpu: Gpu
    hit: Hit


@lru_cache(maxsize=4096)
def _spelt(spelling: str) -> re.Pattern[str]:
    """Blanks may stand anywhere, and a count before or after: "4xMI250", "MI210x4", "two R9700s"."""
    # PyTorch's collect_env glues "NoGCNArchNameOnOldPyTorch" to the name.
    letters = "[ -]?".join(map(re.escape, spelling))
    before = r"(?<![\w.:/=-])" if spelling.isdigit() else r"(?:(?<![a-z0-9])|(?<=\dx))(?<!\d\.)"
    return re.compile(rf"{before}{letters}(?:(?![a-z0-9_])|(?=x\d|'?s\b|nogcnarch))(?!\.\d)")


def _believable(table: GpuTable, spelling: str, hit: Hit) -> bool:
    line = hit.line
    before = line.folded[max(0, hit.start - 16) : hit.start]
    if _OTHER_MAKE.search(before) or (table.by_spelling[spelling].kind == "discrete" and _PROCESSOR.search(before)):
        return False
    if spelling in table.ambiguous or spelling.isdigit():
        named = _AMD.search(line.folded, max(0, hit.start - 60), hit.end + 60) and "amdgpu:" not in line.folded
        spoken = line.voice != "log" and spelling[0].isdigit()
        return bool(named or spoken) and not _QUANTITY.match(line.folded, hit.end)
    return True


def find_cards(table: GpuTable, lines: Sequence[Line], found: Mapping[str, Sequence[int]]) -> Iterator[Card]:
    """Where two names overlap, the longer one counts."""
    by_line: dict[int, list[Card]] = {}
    for spelling in sorted(found.keys() & table.by_spelling.keys()):
        spans = (
            (i, span) for i in found[spelling][: _MAX_LINES * 20] for span in _spelt(spelling).finditer(lines[i].folded)
        )
        for _, (index, span) in zip(range(_MAX_LINES), spans, strict=False):
            if _believable(table, spelling, hit := Hit(lines[index], *span.span())):
                by_line.setdefault(index, []).append(Card(table.by_spelling[spelling], hit))
    for index in sorted(by_line):
        cards = by_line[index]
        for card in sorted(cards, key=lambda card: card.hit.start):
            start, end = card.hit.start, card.hit.end
            if not any(
                o.hit.start < end and start < o.hit.end and (o.hit.end, -o.hit.start) > (end, -start) for o in cards
            ):
                yield card
