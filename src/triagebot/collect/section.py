"""One part of the report."""

from dataclasses import dataclass

GAP = "[...]"


@dataclass(frozen=True, slots=True)
class Section:
    """What a program printed or a file holds, or else the `problem` that left nothing to show.

    Only `lines` are evidence. `source` is the command or path, and `remark` is said beside it.
    """

    title: str
    source: str = ""
    lines: tuple[str, ...] = ()
    remark: str = ""
    problem: str = ""
