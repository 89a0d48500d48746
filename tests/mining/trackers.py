"""Trackers to mine, and issues that are already answered."""

import itertools
import json
from datetime import date, timedelta

from tests.shared import ROOT, SHARED
from triagebot.classify.cases import read_cases
from triagebot.cli import main
from triagebot.mining.answer import Answer
from triagebot.mining.mined import Mined

CAUSE = "setup.execstack"
SYMPTOM = "memory.access-fault"
FAILURE = (
    "With ROCm 6.2.4 on my gfx1100, importing torch ends in:\n\n```\n"
    "ImportError: libamdhip64.so: cannot enable executable stack as shared object requires: Invalid argument\n```"
)

_numbers = itertools.count(1)


def issue(number, body=FAILURE, **fields):
    """A record in the REST shape."""
    url = f"https://github.com/octo/app/issues/{number}"
    opened = {"state": "open", "created_at": "2025-07-01T12:00:00Z", "user": {"login": "ann"}}
    return {"number": number, "title": f"Issue {number}", "body": body, "html_url": url, **opened, **fields}


def corpus_issues():
    """Each record keeps its `label`, which mining ignores."""
    cases = read_cases(ROOT / "corpus")
    return [issue(number, case.body, title=case.title, label=case.cause) for number, case in enumerate(cases, 1)]


def off_topic_issues():
    with (SHARED / "public/offtopic.jsonl").open(encoding="utf-8") as lines:
        records = enumerate(map(json.loads, lines), 100_001)
        return [issue(number, one["body"], title=one["title"], label="none") for number, one in records]


def write(path, records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def mine(out, *words):
    """Run the command, and return the rows of issues.jsonl by number."""
    assert main(["mine", *map(str, words), "--out", str(out)]) == 0
    rows = [json.loads(line) for line in (out / "issues.jsonl").read_text(encoding="utf-8").splitlines()]
    assert len({(row["repo"], row["number"]) for row in rows}) == len(rows)
    return {row["number"]: row for row in rows}


def mined(verdict="diagnosed", cause=CAUSE, *, day=0, state="open", title="A title", comments=0, days=0, **answer):
    number, opened = next(_numbers), date(2025, 1, 1) + timedelta(day)
    return Mined(
        repo="octo/app",
        number=number,
        url=f"https://github.com/octo/app/issues/{number}",
        title=title,
        state=state,
        created_at=f"{opened}T00:00:00Z",
        closed_at=f"{opened + timedelta(days)}T00:00:00Z" if state == "closed" else "",
        comments=comments,
        answer=Answer(verdict, cause if verdict in ("diagnosed", "suspected") else None, **answer),
    )
