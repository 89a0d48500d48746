"""Documents to lines: follows fences and forms, and leaves out quotes of other posts."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from triagebot.model.line import Line, Voice, fold
from triagebot.model.report import Origin
from triagebot.reading.cleaning import pieces, strip_prefixes
from triagebot.reading.documents import Document
from triagebot.reading.voices import form_label, is_boilerplate, is_form_label, is_prose, starts_mail_footer

_FENCE = re.compile(r"(?:[-*] )?(?:```+|~~~|</?pre>)(?:[\w+-]{0,12}$)?")
_QUOTE_KEY = 50  # A quote may be cut short or run on, so lines are compared by their start.
_MIN_UNMARKED_QUOTE = 30
_MAX_ANSWER = 200


def split_lines(text: str) -> list[str]:
    """Only line feeds count, as in an editor, unless the file has none."""
    return text.split("\n" if "\n" in text else "\r")


def _without_comments(text: str) -> str:
    """Blank out HTML comments, in which forms keep their instructions. An unclosed one hides nothing."""
    kept, position = [], 0
    while (start := text.find("<!--", position)) >= 0 and (end := text.find("-->", start)) >= 0:
        kept += [text[position:start], "\n" * text.count("\n", start, end)]
        position = end + 3
    return "".join([*kept, text[position:]])


def _is_fence(text: str) -> bool:
    return (
        (text.count("```") == 1 and (text.startswith(("```", "- ```")) or text.endswith("```")))
        or text.startswith(("<pre>", "</pre>"))
        or (text.startswith("~~~") and text.strip("~").isalpha() and text.count("~") == 3)
        or text in ("~~~", "``````")
    )


def _fenced(rows: list[tuple[int, str, bool]]) -> Iterator[tuple[int, str, bool, bool]]:
    """Add whether each row is inside a fence. One that never closes says nothing about what follows."""
    marks = [index for index, (_, text, _) in enumerate(rows) if ("`" in text or text[:1] in "<~") and _is_fence(text)]
    toggles = set(marks[: len(marks) // 2 * 2])
    inside = False
    for index, (number, text, quoted) in enumerate(rows):
        if index in toggles or text.startswith("```"):
            fence = _FENCE.match(text)
            content = (text[fence.end() :] if fence else text).removesuffix("```").strip()
            yield number, content, quoted, inside or bool(fence)
            inside ^= index in toggles
        else:
            yield number, text, quoted, inside


class Layout:
    """Reads the documents of one report in order, since a reply can quote any earlier one."""

    def __init__(self) -> None:
        self._order = count()
        self._first_said_by: dict[str, str | None] = {}

    def line(self, origin: Origin, number: int | None, text: str, voice: Voice, label: str = "") -> Line:
        return Line(origin, number, next(self._order), text, fold(text), voice, label)

    def log_lines(self, origin: Origin, numbered: Iterable[tuple[int, str, int]]) -> Iterator[Line]:
        """Lines of a long log, where there is no Markdown to follow. Each comes with its number and repeats."""
        for number, raw, repeats in numbered:
            for piece in pieces(raw):
                if text := strip_prefixes(piece)[0]:
                    yield Line(origin, number, next(self._order), text, fold(text), "log", "", repeats)

    def lines(self, document: Document, text: str) -> Iterator[Line]:
        origin = document.origin
        if title := " ".join(pieces(document.title.replace("\n", " "))).strip():
            yield self.line(origin, None, title, "title")
        rows = [
            (number, *strip_prefixes(piece))
            for number, raw in enumerate(split_lines(_without_comments(text)), document.first_line)
            for piece in pieces(raw)
        ]
        label, in_quote = "", False
        for number, content, quoted, fenced in _fenced(rows):
            if document.is_reply and not fenced and starts_mail_footer(content):
                return
            if not content or is_boilerplate(content):
                in_quote = in_quote and quoted
                label = label if not content or content[0] in "-*" else ""
                continue
            prose = not fenced and is_prose(content)
            first_author = self._first_said_by.get(key := content[:_QUOTE_KEY].lstrip("-*• "), "")
            said_before = first_author != ""
            if document.is_reply:
                in_quote = quoted and (in_quote or said_before)
                borrowed = said_before and first_author != document.author and len(content) > _MIN_UNMARKED_QUOTE
                # People also mark their own logs with `>`, so a quoted log that is new to the thread stays.
                if in_quote or (prose and (quoted or (borrowed and _is_sentence(content)))):
                    continue
            self._first_said_by.setdefault(key, document.author)
            if not fenced and (asked := form_label(content)):
                label = asked
                if not is_form_label(asked):
                    yield self.line(origin, number, content, "prose" if prose else "log")
                continue
            yield self.line(origin, number, content, "prose" if prose else "log", label * (len(content) < _MAX_ANSWER))
            label = ""


def _is_sentence(text: str) -> bool:
    """Two people can paste the same error, but they do not write the same sentence."""
    return re.search(r"\b(?:I|[Mm]y|[Ww]e|[Yy]our?)\b|\?$", text) is not None or text.count(" ") > 25
