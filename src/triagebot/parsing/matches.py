"""Runs the grammars over the lines that hold their literals."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from triagebot.grammar.rules import Anchor, Grammars, Rule
from triagebot.model.line import Hit, Line, fold
from triagebot.model.report import Severity

_WORD = re.compile(r"""[^ "'`(\[=,<*]+""")
_BULLETS = "-*•`#| "
_LEAD_REACH = 300
_MAX_PER_LINE = 40  # Of one literal. A line that repeats it more often says nothing new.
_ENOUGH = 4  # Matches in a post of a rule tagged `few`.
_LEVELS: dict[str, Severity] = {"info": "info", "warning": "warning", "error": "error", "fatal": "fatal"}


@dataclass(slots=True, eq=False)
class Match:
    """One rule on one line."""

    rule: Rule
    hit: Hit
    fields: dict[str, str]
    severity: Severity


def _starts(anchor: Anchor, text: str, folded: str) -> list[int]:
    starts: list[int] = []
    at = folded.find(anchor.literal)
    for _ in range(_MAX_PER_LINE):
        if at < 0:
            break
        if anchor.lead:
            starts += _words_before(text, at, anchor.lead + 1)
        else:
            starts.append(at)
        at = folded.find(anchor.literal, at + 1)
    return starts


def _words_before(text: str, at: int, count: int) -> list[int]:
    """Return where the last few words start, up to the one at `at`. They are near, so this reads backwards."""
    reach = max(0, at - _LEAD_REACH)
    words = islice(_WORD.finditer(text[max(0, reach - 1) : at + 1][::-1]), count)
    return [start for word in words if (start := at + 1 - word.end()) >= reach]


def _parse_line(grammars: Grammars, line: Line, anchors: Sequence[Anchor], label: str = "") -> list[Match]:
    """A form's answer is parsed after its heading, as in "ROCm Version: 6.4.0"."""
    text, folded = (label + line.text, fold(label) + line.folded) if label else (line.text, line.folded)
    starts: dict[Rule, list[int]] = {}
    for anchor in anchors:
        if (line.voice == "log" or "log" not in anchor.rule.tags) and (found := _starts(anchor, text, folded)):
            starts.setdefault(anchor.rule, []).extend(found)
    matches, shift = [], len(label)
    for rule, positions in starts.items():
        if "start" in rule.tags:
            positions = [start for start in positions if start in (0, len(text) - len(text.lstrip(_BULLETS)))]
        driver, end = grammars.by_source[rule.source].driver, 0
        for start in sorted(set(positions)) if len(positions) > 1 else positions:
            if start >= end and not 0 < shift <= start and (parsed := driver.parse(rule.name, text, folded, start)):
                end, fields = parsed
                hit = Hit(line, max(0, start - shift), max(0, end - shift)) if shift else Hit(line, start, end)
                matches.append(Match(rule, hit, fields, _LEVELS.get(fields.get("level", ""), rule.severity)))
    return matches


def _lend_fields(grammars: Grammars, line: Line, matches: list[Match]) -> None:
    """An envelope's fields, such as time and device, belong to the message inside it."""
    lent: dict[str, dict[str, str]] = {}
    for source in {match.rule.source for match in matches} & grammars.prefixes.keys():
        parsed = grammars.by_source[source].driver.parse(grammars.prefixes[source].name, line.text, line.folded, 0)
        lent[source] = parsed[1] if parsed else {}
    envelopes = [match for match in matches if "envelope" in match.rule.tags]
    for match in matches:
        for envelope in envelopes:
            if envelope.hit.start <= match.hit.start and "trust" not in match.rule.tags:
                match.fields = {name: v for name, v in envelope.fields.items() if name != "level"} | match.fields
        match.fields = lent.get(match.rule.source, {}) | match.fields


def find_matches(
    grammars: Grammars, lines: Sequence[Line], found: Mapping[str, Sequence[int]], *, every: bool = False
) -> list[Match]:
    """`found` gives the lines of each literal. The result is in the order of the input."""
    by_line: dict[int, list[Anchor]] = {}
    for literal in found.keys() & grammars.anchors.keys():
        for anchor in grammars.anchors[literal]:
            for index in found[literal]:
                by_line.setdefault(index, []).append(anchor)
    answer_anchors = [anchor for anchor in grammars.by_source["environment"].anchors if not anchor.lead]
    matches: list[Match] = []
    seen: dict[tuple[Rule, int], int] = {}
    for index, line in enumerate(lines):
        anchors = by_line.get(index)
        if not anchors and not line.label:
            continue
        post = line.origin.post
        wanted = [anchor for anchor in anchors or () if seen.get((anchor.rule, post), 0) < _ENOUGH]
        here = _parse_line(grammars, line, wanted)
        if line.label:
            label = fold(line.label)
            here += _parse_line(grammars, line, [a for a in answer_anchors if a.literal in f"{label}:"], f"{line.label}: ")
        if here:
            here.sort(key=lambda match: (match.hit.start, -match.hit.end, match.rule.kind, match.rule.name))
            _lend_fields(grammars, line, here)
            for match in here if not every else ():
                if "few" in match.rule.tags:
                    seen[match.rule, post] = seen.get((match.rule, post), 0) + 1
            matches += here
    return matches
