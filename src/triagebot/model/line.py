"""A cleaned line that remembers where it came from. A plain class, since there can be millions."""

from dataclasses import dataclass
from typing import Literal

from triagebot.model.report import Origin

Voice = Literal["title", "prose", "log"]


@dataclass(frozen=True, slots=True, eq=False)
class Line:
    """`text` has single blanks; `folded` is `text` in lower case, at the same length.

    `label` is the form heading that the line answers, if it is a short answer.
    `order` grows through the whole input, across files and posts.
    """

    origin: Origin
    number: int | None
    order: int
    text: str
    folded: str
    voice: Voice
    label: str = ""


@dataclass(frozen=True, slots=True)
class Hit:
    """The part of a line that a pattern or a grammar rule matched."""

    line: Line
    start: int
    end: int
