"""What the bot writes, and whether a report is worth writing."""

import re
from collections.abc import Sequence

from triagebot.github.topic import Topic
from triagebot.model.report import NextStep, Report
from triagebot.render import wording
from triagebot.render.markdown import render_markdown
from triagebot.render.quoting import autolink, code_block, prose

WITHDRAWN = "This comment held an automatic diagnosis, which no longer fits the report."
_FOOTER = "<sub>Automatic triage. Maintainers can correct it with `/triagebot wrong` or `/triagebot cause ID`.</sub>"
_UPSTREAM = re.compile(r"https://(?:www\.)?github\.com(?=/[^/]+/[^/]+/(?:issues|pull|discussions|commit)/)", re.I)
_PASTE = NextStep(id="paste-log", command="", why="An attached file could not be read. Paste its errors as text")
# The share of a cause's name that an issue's title must have, for the one to restate the other.
_RESTATED = 0.7


def without_backlink(url: str) -> str:
    return _UPSTREAM.sub("https://redirect.github.com", url)


def without_questions(report: Report) -> Report:
    others = tuple(finding.model_copy(update={"next_steps": ()}) for finding in report.others)
    return report.model_copy(update={"next_steps": (), "others": others})


def asking_for_text(report: Report) -> Report:
    """For a report whose log is in a file that could not be read."""
    if report.verdict in ("none", "diagnosed"):
        return report
    return report.model_copy(update={"next_steps": (_PASTE, *report.next_steps)})


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w{3,}", text.casefold()))


def adds_something(report: Report, topic: Topic) -> bool:
    """A specific cause, an untried fix or a missing diagnostic, that people have not already written down."""
    said = "\n".join(message.body for message in (topic, *topic.comments) if not message.by_bot)
    if report.next_steps:
        return True
    if not report.diagnoses:
        return False
    first = report.diagnoses[0]
    if any(not fix.command or fix.command not in said for fix in first.fixes):
        return True
    name = _words(first.title)
    return not first.symptom and len(name & _words(topic.title)) < _RESTATED * len(name)


def _without_title(report: Report) -> Report:
    """The title is evidence too, but it stands right above the comment."""
    diagnoses = tuple(
        one.model_copy(update={"evidence": tuple(item for item in one.evidence if item.line is not None)})
        for one in report.diagnoses
    )
    return report.model_copy(update={"diagnoses": diagnoses})


def diagnosis_text(report: Report, similar: Sequence[int]) -> str:
    earlier = "\n".join(f"- #{number}" for number in similar)
    blocks = [
        render_markdown(_without_title(report), link=without_backlink),
        earlier and f"Earlier issues with this cause:\n\n{earlier}",
    ]
    return "\n\n".join([*filter(None, blocks), _FOOTER])


def pointer_text(report: Report, url: str) -> str:
    title = prose(wording.sentence(report.diagnoses[0].title), without_backlink)
    return f"That settles it: **{title}** The details are now in the first comment: {autolink(url)}"


def bad_config_text(problem: str) -> str:
    return f"Nothing is done in this repository until its triagebot config is mended:\n\n{code_block(problem)}"
