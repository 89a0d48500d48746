"""Finds the parts of a reply that are not about the failing set-up."""

import re
from collections.abc import Sequence

from triagebot.model.line import Line

_ASIDE = re.compile(
    # Somebody else's machine, or another of one's own.
    r"\b(?:my|a|our) (?:colleague|co-?worker|friend|brother|sister|student|teammate)"
    r"|\bon (?:my|our|an?) ?(?:other|second|work|old|different) (?:machine|computer|pc|laptop|desktop|server|box)"
    r"|\bfor comparison\b"
    # A trial on another system.
    r"|\balso (?:tried|tested|ran) (?:\w+ ){0,2}(?:under|in|on|with) (?:wsl|linux|windows|ubuntu|docker|a container)"
    # Lines that are shown as an example.
    r"|\b(?:check|look|search|grep)(?:ing|ed)? (?:\S+ ){0,2}for (?:\w+ )?(?:like|such as)\b"
)


def aside_lines(lines: Sequence[Line]) -> set[Line]:
    """The paragraph that opens an aside, and the log below it. An opening post may be on another's behalf."""
    found: set[Line] = set()
    post = None
    for line in lines:
        if line.voice == "prose":
            post = line.origin.post if line.origin.post and _ASIDE.search(line.folded) else None
        if line.origin.post == post:
            found.add(line)
    return found
