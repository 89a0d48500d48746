"""Runs the grammars over the lines that hold their literals."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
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
    literal, terminal, tries = anchor.literal, anchor.terminal, _MAX_PER_LINE
    at = folded.find(literal)
    while at >= 0 and tries:
        if terminal is None or terminal.end(text, folded, at):
            starts += _words_before(text, at, anchor.lead + 1) if anchor.lead else (at,)
            tries -= 1
        at = folded.find(literal, at + 1)
    return starts


def _words_before(text: str, at: int, count: int) -> list[int]:
    """Return where the last few words start, up to the one at `at`. They are near, so this reads backwards."""
    reach = max(0, at - _LEAD_REACH)
    words = islice(_WORD.finditer(text[max(0, reach - 1) : at + 1][::-1]), count)
    return [start for word in words if (start := at + 1 - word.end()) >= reach]


def _parse_line(
    grammars: Grammars, line: Line, anchors: Sequence[Anchor], skip: Container[Rule], label: str = ""
) -> list[Match]:
    """A form's answer is parsed after its heading, as in "ROCm Version: 6.4.0"."""
    text, folded = (label + line.text, fold(label) + line.folded) if label else (line.text, line.folded)
    starts: dict[Rule, list[int]] = {}
    for anchor in anchors:
        rule = anchor.rule
        if rule in skip or (line.voice != "log" and "log" in rule.tags):
            continue
        if found := _starts(anchor, text, folded):
            starts[rule] = starts[rule] + found if rule in starts else found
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
    envelopes = [match for match in matches if "envelope" in match.rule.tags] if len(matches) > 1 else []
    lent: dict[str, dict[str, str]] = {}
    for match in matches:
        for envelope in envelopes if "trust" not in match.rule.tags else ():
            if envelope is not match and envelope.hit.start <= match.hit.start:
                match.fields = {name: v for name, v in envelope.fields.items() if name != "level"} | match.fields
        if prefix := grammars.prefixes.get(source := match.rule.source):
            if source not in lent:
                parsed = grammars.by_source[source].driver.parse(prefix.name, line.text, line.folded, 0)
                lent[source] = parsed[1] if parsed else {}
            match.fields = lent[source] | match.fields


def find_matches(
    grammars: Grammars, lines: Sequence[Line], found: Mapping[str, Sequence[int]], *, every: bool = False
) -> list[Match]:
    """`found` gives the lines of each literal. The result is in the order of the input."""
    by_line: dict[int, list[Anchor]] = defaultdict(list, {index: [] for index, line in enumerate(lines) if line.label})
    for literal in found.keys() & grammars.anchors.keys():
        anchors = grammars.anchors[literal]
        for index in found[literal]:
            by_line[index] += anchors
    matches: list[Match] = []
    seen = Counter[tuple[Rule, int]]()
    enough: dict[int, set[Rule]] = defaultdict(set)
    for index in sorted(by_line):
        line = lines[index]
        post = line.origin.post
        here = _parse_line(grammars, line, by_line[index], enough[post])
        if line.label:
            label = fold(line.label)
            asked = [anchor for anchor in grammars.answers if anchor.literal in f"{label}:"]
            here += _parse_line(grammars, line, asked, (), f"{line.label}: ")
        if len(here) > 1:
            here.sort(key=lambda match: (match.hit.start, -match.hit.end, match.rule.kind, match.rule.name))
        for match in here if not every else ():
            if "few" in match.rule.tags:
                seen[match.rule, post] += 1
                if seen[match.rule, post] >= _ENOUGH:
                    enough[post].add(match.rule)
        if here:
            _lend_fields(grammars, line, here)
            matches += here
    return matches
