"""Matches to incidents: one for each message or block, with its repeats counted."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from triagebot.model.line import Hit
from triagebot.model.report import Severity
from triagebot.parsing.matches import Match

GRAVITY: dict[Severity, int] = {"info": 0, "warning": 1, "error": 2, "fatal": 3}
_MAX_BLOCK_GAP = 40  # Registers and the like stand between the lines of a call trace.
_MAX_FIELD = 400
_VARYING = re.compile(r"(?<![a-z])(?:0x[0-9a-f]+|[0-9a-f]*\d{4}[0-9a-f]*|\d+[.:]\d[\d.:]*)")


@dataclass(slots=True)
class Incident:
    """An event before its text is cut and redacted."""

    kind: str
    severity: Severity
    hit: Hit
    fields: dict[str, str]
    count: int
    last_line: int | None = None


def settle_severities(matches: Sequence[Match], *, complete: bool = True) -> None:
    """Apply the tags that look beyond a line. `complete` says that the log ends with these matches."""
    kinds = {match.rule.kind for match in matches}
    latest: dict[str, Match] = {}
    for match in matches:
        tags, source = match.rule.tags, match.rule.source
        if "unless" in tags and f"{source}.{tags['unless']}" in kinds:
            match.severity = "info"
        lender = latest.get(f"{source}.{tags['borrows']}") if "borrows" in tags else None
        if lender and match.hit.line.order - lender.hit.line.order <= 4:
            match.fields = lender.fields | match.fields
        latest[match.rule.kind] = match
    for match in latest.values() if complete else ():
        if (
            "last" in match.rule.tags
            and latest.get(f"{match.rule.source}.{match.rule.tags['last']}", match) is not match
        ):
            end = latest[f"{match.rule.source}.{match.rule.tags['last']}"]
            match.severity = "warning" if end.hit.line is match.hit.line else match.severity


def telling(matches: Iterable[Match]) -> Iterator[Match]:
    """Leave out an envelope whose message a rule knows, and a match that lies within a longer one of its source."""
    for _, group in groupby(matches, lambda match: match.hit.line):
        here = [match for match in group if "decoy" not in match.rule.tags]
        if len(here) < 2:
            yield from here
            continue
        known = [match for match in here if not match.rule.tags.keys() & {"envelope", "trust"}]
        reach: dict[str, int] = {}
        for match in here:
            if "envelope" in match.rule.tags:
                worst = max((GRAVITY[other.severity] for other in known), default=-1)
                if worst > 0 or (worst == 0 and (match.severity == "info" or any(map(_outranks_envelope, known)))):
                    continue
                known.append(match)
            elif match.hit.end <= reach.get(match.rule.source, -1):
                continue
            else:
                reach[match.rule.source] = match.hit.end
            yield match


def _outranks_envelope(match: Match) -> bool:
    return bool(match.rule.tags.keys() & {"harmless", "unless", "in"})


def _join(block: Incident, part: Match) -> None:
    block.last_line = part.hit.line.number
    for name, value in part.fields.items():
        if name == part.rule.tags.get("lists") and name in block.fields:
            if len(block.fields[name]) < _MAX_FIELD:
                block.fields[name] += f" {value}"
        else:
            block.fields.setdefault(name, value)


def gather(matches: Sequence[Match]) -> list[Incident]:
    """Return incidents in the order in which they happened."""
    incidents: list[Incident] = []
    open_blocks: dict[str, tuple[Incident, int]] = {}
    for match in sorted(telling(matches), key=lambda match: (match.hit.line.voice == "title", match.hit.line.order)):
        rule, line = match.rule, match.hit.line
        block, last = open_blocks.get(name := f"{rule.source}.{rule.tags.get('in')}", (None, 0))
        if block and line.order - last <= _MAX_BLOCK_GAP and line.origin == block.hit.line.origin:
            _join(block, match)
            open_blocks[name] = block, line.order
            continue
        # A part whose first line was cut off opens the block itself.
        incident = Incident(name if "in" in rule.tags else rule.kind, match.severity, match.hit, {}, line.repeats)
        incident.fields |= match.fields
        incidents.append(incident)
        if opened := rule.tags.get("opens") or rule.tags.get("in"):
            open_blocks[f"{rule.source}.{opened}"] = incident, line.order
    return incidents


def worth_listing(matches: Sequence[Match]) -> list[Incident]:
    """Return warnings and worse, and commands that reproduce a fault, with their repeats folded."""
    needed = ("in", "opens", "reproducer")
    lines = {m.hit.line for m in matches if m.severity != "info" or not m.rule.tags.keys().isdisjoint(needed)}
    incidents = gather([match for match in matches if match.hit.line in lines])
    return _fold_repeats(each for each in incidents if each.severity != "info" or "reproducer" in each.fields)


def _fold_repeats(incidents: Iterable[Incident]) -> list[Incident]:
    """Incidents that differ only in times, addresses and ids are one."""
    folded: dict[tuple[str, str, str], Incident] = {}
    for incident in incidents:
        hit = incident.hit
        key = incident.kind, incident.severity, _VARYING.sub("0", hit.line.folded[hit.start : hit.end])
        if key in folded:
            folded[key].count += incident.count
        else:
            folded[key] = incident
    for incident in folded.values():
        incident.count = max(1, incident.count)
    return list(folded.values())


def errors_in(matches: Iterable[Match]) -> list[Match]:
    return [match for match in matches if GRAVITY[match.severity] >= GRAVITY["error"]]
