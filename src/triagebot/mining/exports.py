"""Reads files of issues: JSON Lines, `gh issue list --json` output and GH Archive hours."""

import shutil
import sys
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from triagebot.errors import InputError
from triagebot.mining.json_stream import json_objects
from triagebot.mining.progress import Progress
from triagebot.mining.records import Comment, Issue, RecordError, is_pull_request, read_comment, read_issue
from triagebot.reading.archives import members
from triagebot.reading.decoding import decode

STANDARD_INPUT = "-"
_ISSUE_EVENTS = ("IssuesEvent", "IssueCommentEvent")


@contextmanager
def _opened(source: str) -> Iterator[IO[bytes]]:
    """A pipe is copied, because the start of the input is read twice."""
    try:
        with TemporaryFile() as copy:
            if source == STANDARD_INPUT:
                shutil.copyfileobj(sys.stdin.buffer, copy)
            else:
                with Path(source).open("rb") as file:
                    if file.seekable():
                        yield file
                        return
                    shutil.copyfileobj(file, copy)
            yield copy
    except OSError as error:
        raise InputError(f"{source}: {error.strerror or error}") from None


def _unwrapped(record: dict[str, Any]) -> list[Any]:
    """The issues and comments in a GH Archive event or a page of search results, or else the record itself."""
    if isinstance(record.get("type"), str) and isinstance(payload := record.get("payload"), dict):
        if record["type"] not in _ISSUE_EVENTS:
            return []
        if not isinstance(issue := payload.get("issue"), dict):
            return [None]
        if is_pull_request(issue):
            return []
        comment = payload.get("comment")
        beside = [{"issue_url": issue.get("url")} | comment] if isinstance(comment, dict) else []
        return [issue | {"repo": record.get("repo")}, *beside]
    if isinstance(items := record.get("items"), list) and "title" not in record:
        return items
    return [record]


def _records(name: str, file: IO[bytes]) -> Iterator[tuple[str, int, dict[str, Any] | str]]:
    file.seek(0)
    for member in members(name, file):
        if member.refusal:
            raise InputError(f"{member.name}: {member.refusal}")
        for line, value in json_objects(decode(member.name, member.blocks)):
            if isinstance(value, str):
                yield member.name, line, value
            else:
                for record in _unwrapped(value):
                    yield member.name, line, record if isinstance(record, dict) else "not a JSON object"


def short_names(sources: Sequence[str]) -> dict[str, str]:
    """What stands for the repository where a file's records name none. Files of one name are kept apart."""
    stems = {each: "stdin" if each == STANDARD_INPUT else Path(each).name.partition(".")[0] for each in sources}
    shared = {stem for stem, count in Counter(stems.values()).items() if count > 1}
    names = {each: Path(each).as_posix() if stem in shared else stem for each, stem in stems.items()}
    return {each: name.encode(errors="replace").decode() for each, name in names.items()}


def read_export(source: str, short_name: str, only: Collection[str], progress: Progress) -> Iterator[Issue | Comment]:
    """Keep the repositories in `only`, if it names any. Raise InputError for a file with no good record."""
    name = "stdin" if source == STANDARD_INPUT else source
    unnamed = next(iter(only)) if len(only) == 1 else short_name
    wanted = {repo.lower() for repo in only}
    with _opened(source) as file:
        first_fault, readable, numbered = "", False, False
        for where, line, record in _records(name, file):
            if isinstance(record, str) or not record.keys() & {"title", "body"}:
                reason = record if isinstance(record, str) else "it has neither 'title' nor 'body'"
                first_fault = first_fault or f"{where}:{line}: {reason}"
            else:
                readable = True
                if numbered := record.get("number") is not None:
                    break
        if first_fault and not readable:
            raise InputError(f"{first_fault}; the file holds no issue in JSON or JSON Lines")
        for position, (where, line, record) in enumerate(_records(name, file), 1):
            try:
                if isinstance(record, str):
                    raise RecordError(record)
                if is_pull_request(record):
                    continue
                found = read_comment(record) if "issue_url" in record else read_issue(record, unnamed)
                if isinstance(found, Issue) and found.number is None:
                    if numbered:
                        raise RecordError("number: missing")
                    found = found.model_copy(update={"number": position, "place": f"{name!a}:{position}"})
                if not wanted or found.repo.lower() in wanted:
                    yield found
            except RecordError as error:
                progress.skip(f"{where}:{line}", str(error))
