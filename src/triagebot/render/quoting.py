"""Keep other people's text as text, in Markdown and in a terminal."""

import re
from collections.abc import Callable

_ESCAPE_SEQUENCE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*+[ -/]*+[@-~]|\x1b\][^\x07\x1b\n]*+(?:\x07|\x1b\\)")
# Controls, invisible and bidirectional formatting, and halves of surrogate pairs.
_UNSEEN = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\xad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ud800-\udfff\ufeff\ufff9-\ufffb"
    "\U000e0000-\U000e007f]"
)
# GitHub's parser stops counting backticks at 80 in a span and 255 in a fence, so longer runs are split.
_LONG_RUN = re.compile(r"`{32}(?=`)")
_PROSE = re.compile(
    r"`(?P<code>[^`]+)`|(?P<url>https?://[^\s<>`]*[^\s<>`.,;:)])"
    r"|(?P<reference>(?<![\w/.-])(?:@[\w/-]+|[\w/.-]*+#\d+|GH-\d+))|[\\`*<\[\]~&]|(?<!\w)_|_(?!\w)|^[#>+-]"
)


def printable(text: str) -> str:
    """Drop what a terminal would obey or a reader could not see. Line feeds and tabs stay."""
    return _UNSEEN.sub("", _ESCAPE_SEQUENCE.sub("", re.sub(r"\r\n?", "\n", text)))


def one_line(text: str, limit: int | None = None) -> str:
    line = " ".join(printable(text).split())
    return line if limit is None or len(line) <= limit else line[: limit - 3] + "..."


def _fenced(text: str, shortest: int) -> tuple[str, str]:
    """Return inert text, and backticks that it cannot close. Tools find their markers by `<!--`, even in code."""
    text = _LONG_RUN.sub(r"\g<0> ", text).replace("<!--", "<! --")
    longest = max(map(len, re.findall("`+", text)), default=0)
    return text, "`" * max(shortest, longest + 1)


def code_block(text: str, language: str = "text") -> str:
    """A fenced block. It must start a line, outside any list or quote."""
    text, fence = _fenced(printable(text).strip("\n"), 3)
    return f"{fence}{re.sub(r'[^A-Za-z0-9+-]', '', language)}\n{text}\n{fence}"


def code_span(text: str) -> str:
    """Inline code, on one line. Not for a table's cell, where `|` would end it."""
    text, fence = _fenced(one_line(text) or " ", 1)
    padding = " " if "`" in (text[0], text[-1]) else ""
    return f"{fence}{padding}{text}{padding}{fence}"


def autolink(url: str) -> str:
    return "<" + re.sub(r"[ <>`]", lambda found: f"%{ord(found[0]):02X}", one_line(url)) + ">"


def prose(text: str, link: Callable[[str], str] = lambda url: url) -> str:
    """A sentence of the catalog's. Its code spans and links work; nothing else in it is markup or a mention."""

    def convert(found: re.Match[str]) -> str:
        if found["url"]:
            return autolink(link(found["url"]))
        if code := found["code"] or found["reference"]:
            return code_span(code)
        return "&lt;" if found[0] == "<" else "\\" + found[0]

    # Two spans that touch would read as one longer run of backticks.
    parts, end = [""], 0
    line = one_line(text)
    for found in _PROSE.finditer(line):
        piece = convert(found)
        gap = line[end : found.start()] or (" " if parts[-1].endswith("`") and piece.startswith("`") else "")
        parts += [gap, piece]
        end = found.end()
    return "".join([*parts, line[end:]])
