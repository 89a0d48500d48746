"""Lines as others may read them: redacted, and cut around the match."""

from triagebot.model.line import Hit
from triagebot.model.report import Event, Evidence
from triagebot.parsing.events import Incident
from triagebot.redaction import redact

MAX_TEXT = 400
_MARGIN = 2000  # A secret is only known for one with its surroundings, so more is redacted than is shown.
_LEAD = 120


def _excerpt(hit: Hit) -> str:
    text = hit.line.text
    begin = max(0, hit.start - _MARGIN)
    whole = redact(text[begin : hit.start + _MARGIN])
    if len(whole) <= MAX_TEXT and len(text) <= _MARGIN:
        return whole
    start = len(redact(text[begin : hit.start]))
    room = MAX_TEXT - 2
    start = max(
        0, min(start - max(_LEAD, (room - hit.end + hit.start) // 2) * (hit.end - hit.start < room), len(whole) - room)
    )
    if start and (blank := whole.find(" ", start, start + 30)) >= 0:
        start = blank + 1
    return "…" * bool(start or begin) + whole[start : start + room] + "…" * (start + room < len(whole))


def quote(hit: Hit) -> Evidence:
    return Evidence(origin=hit.line.origin, line=hit.line.number, text=_excerpt(hit))


def as_event(incident: Incident) -> Event:
    line = incident.hit.line
    text = _excerpt(incident.hit)
    # A value that is still in the redacted line is safe. Another may be a secret that only its surroundings give away.
    changed = text != line.text
    fields = {
        name: redact(value)[:MAX_TEXT]
        for name, value in incident.fields.items()
        if not changed
        or value in text
        or value not in line.text
        or value in redact(line.text)
        or redact(value) != value
    }
    return Event(
        source=incident.kind.partition(".")[0],
        kind=incident.kind,
        severity=incident.severity,
        origin=line.origin,
        line=line.number,
        last_line=incident.last_line,
        text=text,
        count=incident.count,
        fields=fields,
    )
