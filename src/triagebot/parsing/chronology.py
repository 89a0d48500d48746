"""Finds logs that were pasted newest first, and turns their order round, so that "the first error" is the first."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from triagebot.parsing.matches import Match

_MAX_STRIDE = 6  # Lines between two matches of one stretch of log.
_NUMBER = re.compile(r"\d+")


def _stretches(matches: Sequence[Match]) -> Iterator[list[Match]]:
    stretch: list[Match] = []
    for match in matches:
        if "time" in match.fields and match.rule.source == "dmesg":
            last = stretch[-1].hit.line if stretch else match.hit.line
            if match.hit.line.order - last.order > _MAX_STRIDE or match.hit.line.origin != last.origin:
                yield stretch
                stretch = []
            stretch.append(match)
    yield stretch


def _direction(values: Sequence[tuple[int, ...]]) -> int:
    return sum((later > earlier) - (later < earlier) for earlier, later in pairwise(values))


def restore_order(matches: Sequence[Match]) -> None:
    """Times decide. Where all lines fall in one second, the `stage` tags of the grammar do."""
    for stretch in _stretches(matches):
        times = [tuple(map(int, _NUMBER.findall(m.fields["time"]))) for m in stretch if "+" not in m.fields["time"][:3]]
        stages = [(int(match.rule.tags["stage"]),) for match in stretch if "stage" in match.rule.tags]
        direction = _direction(times)
        if direction < 0 or (direction == 0 and len(set(times)) == 1 and _direction(stages) < 0):
            lines = list(dict.fromkeys(match.hit.line for match in stretch))
            for line, order in zip(lines, [line.order for line in reversed(lines)], strict=True):
                line.order = order
