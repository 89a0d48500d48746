"""People also quote without `>`, by starting their reply with another's sentence."""

import re

from triagebot.model.line import Line

_TELLING = 35  # In letters and digits. Two people can write the same shorter line by chance.
_MARKS = re.compile(r"[\W_]+")


class Echoes:
    def __init__(self) -> None:
        self._authors: dict[str, str | None] = {}

    def without_quote(self, lines: list[Line], author: str | None) -> list[Line]:
        """Give it each post in turn."""
        keys = [_MARKS.sub("", line.folded) if line.voice == "prose" else "" for line in lines]
        quotes = bool(keys) and self._authors.get(keys[0], author) != author
        for key in keys:
            if len(key) >= _TELLING:
                self._authors.setdefault(key, author)
        return lines[quotes:]
