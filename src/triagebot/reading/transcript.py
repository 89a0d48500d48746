"""The reading stage: documents in, each person's lines out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from triagebot.literals import LiteralIndex
from triagebot.model.line import Line
from triagebot.model.report import Omission
from triagebot.reading.documents import Document
from triagebot.reading.layout import Layout
from triagebot.reading.sieve import MAX_SHAPES_PER_LITERAL, Sieve, batches

# This much of each document is read line by line as Markdown: twice the most that GitHub allows in a post.
MAX_MARKDOWN = 1 << 17
MAX_POSTS = 5000
_CHUNK = 1 << 20


@dataclass(slots=True)
class Transcript:
    """Lines by author. None is whoever opened the thread."""

    lines: dict[str | None, list[Line]] = field(default_factory=lambda: {None: []})
    omitted: list[Omission] = field(default_factory=list)


def _head_and_rest(document: Document) -> tuple[str, Iterator[tuple[int, list[str]]] | None]:
    """Split off the part that is read as Markdown, at the end of a line."""
    if isinstance(document.content, str):
        text, more = document.content, iter(list[str]())
        if len(text) <= MAX_MARKDOWN:
            return text, None
    else:
        text, more = next(document.content, ""), document.content
    cut = text.rfind("\n", 0, MAX_MARKDOWN) + 1
    chunks = chain((text[start : start + _CHUNK] for start in range(cut, len(text), _CHUNK)), more)
    return text[:cut], batches(chunks, document.first_line + text.count("\n", 0, cut))


def read(documents: Iterable[Document | Omission], literals: LiteralIndex) -> Transcript:
    """Past the start of a long log, only lines that hold one of the literals are kept."""
    transcript, layout, unread = Transcript(), Layout(), []
    for document in documents:
        if isinstance(document, Omission):
            transcript.omitted.append(document)
            continue
        if document.origin.post > MAX_POSTS:
            unread.append(document.origin)
            continue
        head, rest = _head_and_rest(document)
        lines = transcript.lines.setdefault(document.author, [])
        lines += layout.lines(document, head)
        if rest is None:
            continue
        sieve = Sieve(literals)
        for number, batch in rest:
            sieve.feed(number, batch)
        lines += layout.log_lines(document.origin, sieve.lines())
        if sieve.dropped:
            reason = f"{sieve.dropped:,} lines, each like {MAX_SHAPES_PER_LITERAL} earlier ones that were read"
            transcript.omitted.append(Omission(origin=document.origin, reason=reason))
    if unread:
        reason = f"this comment and all later ones: a thread is read up to comment {MAX_POSTS:,}"
        transcript.omitted.append(Omission(origin=unread[0], reason=reason))
    return transcript


def read_every_line(documents: Iterable[Document | Omission]) -> Iterator[list[Line]]:
    """Yield all lines, a batch at a time."""
    layout = Layout()
    for document in documents:
        if isinstance(document, Document):
            head, rest = _head_and_rest(document)
            yield list(layout.lines(document, head))
            for number, batch in rest or ():
                numbered = ((number + offset, raw, 1) for offset, raw in enumerate(batch))
                yield list(layout.log_lines(document.origin, numbered))
