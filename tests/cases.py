"""A spread of the corpus, and one pipeline, for tests that change a report and compare the results."""

import io
from dataclasses import replace
from functools import cache

from triagebot.classify.cases import read_cases
from triagebot.pipeline import Triager
from triagebot.reading.documents import Document
from triagebot.reading.files import read_file
from triagebot.resources import resource

triager = cache(Triager)


@cache
def spread():
    """One case of each cause, and a dozen that are not ours. Each has a fenced log."""
    cases = [case for case in read_cases(resource("corpus")) if "\n```\n" in case.body]
    return [*{case.cause: case for case in cases}.values(), *[case for case in cases if case.cause == "none"][:12]]


@cache
def settled():
    """Those that get a sure diagnosis."""
    return [case for case in spread() if clean_report(case).verdict == "diagnosed"]


@cache
def clean_report(case):
    return report_of_file(case.body.encode(), case.title)


def report_of_file(data, title="", name="report.txt"):
    items = read_file(name, io.BytesIO(data))
    return triager().documents(replace(item, title=title) if isinstance(item, Document) else item for item in items)


def answer(report):
    return report.verdict, report.diagnoses[0].cause if report.diagnoses else None
