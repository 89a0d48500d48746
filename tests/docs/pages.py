"""The manual's code blocks, and the commands in them."""

import re
import shlex
import textwrap
from dataclasses import dataclass
from itertools import dropwhile

from tests.shared import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
_BLOCK = re.compile(r"^ *(`{3,})(\w*)\n(.*?)^ *\1$", re.M | re.S)
_SEPARATORS = {"|", "&&", "||", ";", "&", "(", ")"}


@dataclass(frozen=True)
class Command:
    """One program of a line. `shown` is the output that a `console` block gives for it."""

    words: tuple[str, ...]
    output_file: str | None
    shown: str


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, *languages):
    return [textwrap.dedent(found[3]) for found in _BLOCK.finditer(text_of(page)) if found[2] in languages]


def prose_of(page):
    return _BLOCK.sub("", text_of(page))


def _split(line, shown=""):
    lexer = shlex.shlex(line, posix=True, punctuation_chars=True)
    lexer.whitespace_split = True
    groups = [[]]
    for word in lexer:
        if word in _SEPARATORS:
            groups.append([])
        else:
            groups[-1].append(word)
    for group in groups:
        words = list(dropwhile(re.compile(r"\w+=").match, group))
        end = next((index for index, word in enumerate(words) if word and not word.strip("<>&")), len(words))
        if words[:end]:
            program = words[0].rpartition("/")[2]
            target = words[end + 1] if words[end : end + 1] == [">"] else None
            yield Command((program, *words[1:end]), target, shown if group is groups[-1] else "")


def commands(page):
    """Those of `sh` and `console` blocks, in order."""
    for found in _BLOCK.finditer(text_of(page)):
        text = textwrap.dedent(found[3]).replace("\\\n", " ")
        if found[2] in ("sh", "bash", "shell"):
            for line in text.splitlines():
                yield from _split(line)
        elif found[2] == "console":
            for session in re.split(r"^\$ ", text, flags=re.M)[1:]:
                yield from _split(*session.split("\n", 1))
