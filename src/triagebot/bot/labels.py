"""Which labels a thread should have, and which of those on it are the bot's to change."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import get_args

from triagebot.bot.config import NEEDS_INFO, Config
from triagebot.github.topic import LabelEvent, Topic
from triagebot.model.report import OperatingSystem, Report

_MAX_NAME, _MAX_DESCRIPTION = 50, 100


@dataclass(frozen=True)
class Label:
    name: str
    color: str
    description: str


@dataclass(frozen=True)
class Holding:
    """Keys of the labels that the bot put on a thread, and of those that somebody took off."""

    own: frozenset[str]
    refused: frozenset[str]


def key(name: str) -> str:
    """`Needs Info` and `needs-info` are one label."""
    return re.sub(r"[\s_-]+", "-", name.casefold())


def _described(name: str, report: Report, confident: bool) -> Label | None:
    if name.startswith("gfx"):
        return Label(name, "c5def5", f"Reported on an AMD GPU of target {name}")
    if name in get_args(OperatingSystem):
        return Label(name, "d4c5f9", f"Reported on {name.upper() if name == 'wsl' else name.title()}")
    if not report.diagnoses or confident:
        return Label(name, "f9d0c4", f"AMD GPU failure: {name}")
    return None


def wanted_labels(report: Report, config: Config, *, confident: bool, waiting: bool) -> list[Label]:
    """`waiting` is for an answer to the bot's question."""
    if report.verdict == "none":
        return []
    labels = [label for name in report.labels if (label := _described(name, report, confident))]
    if config.cause_labels and confident and report.verdict == "diagnosed":
        first = report.diagnoses[0]
        labels.append(Label(f"cause:{first.cause}", "fbca04", first.title))
    if config.needs_info and waiting:
        labels.append(Label(NEEDS_INFO, "d876e3", "Waiting for a diagnostic from the reporter"))
    named = ((config.labels.get(label.name, label.name), label) for label in labels)
    found = {
        key(name): Label(name[:_MAX_NAME], label.color, label.description[:_MAX_DESCRIPTION])
        for name, label in named
        if name
    }
    return list(found.values())


def holding(topic: Topic, events: Iterable[LabelEvent] | None, login: str, recorded: Collection[str] | None) -> Holding:
    """`recorded` is the marker's own list, for where events are missing or their actor is not the bot alone."""
    present = own = {key(name) for name in topic.labels}
    refused = set()
    if events is not None:
        last = {}
        for event in events:
            last[key(event.label)] = event
            if not event.added and event.actor != login:
                refused.add(key(event.label))
        own = {name for name in own if name in last and last[name].added and last[name].actor == login}
    if recorded is not None:
        own = own & set(recorded)
        refused |= set(recorded) - present
    return Holding(frozenset(own), frozenset(refused))


def label_changes(topic: Topic, wanted: list[Label], held: Holding) -> tuple[tuple[Label, ...], tuple[str, ...]]:
    """Those to add, and those to remove."""
    taken = {key(name) for name in topic.labels} | held.refused
    stale = held.own - {key(label.name) for label in wanted}
    return (
        tuple(label for label in wanted if key(label.name) not in taken),
        tuple(name for name in topic.labels if key(name) in stale),
    )
