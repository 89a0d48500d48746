"""From all that is known about a thread to the writes that it needs. Nothing here touches the network."""

import hashlib
from dataclasses import dataclass, field, replace

from triagebot.bot import comment
from triagebot.bot.commands import OBEYED, Orders
from triagebot.bot.config import Config
from triagebot.bot.labels import Holding, Label, holding, key, label_changes, wanted_labels
from triagebot.bot.marker import Marker, OwnComment, own_comments
from triagebot.github.topic import LabelEvent, Message, Topic
from triagebot.model.report import Report

SPOKEN = "eyes"
"""The bot's reaction on a thread in which it has commented. It outlives the comment, and so shows a deletion."""

NOTHING = Report(verdict="none")


@dataclass(frozen=True)
class Situation:
    topic: Topic
    login: str
    config: Config = field(default_factory=Config)
    report: Report = NOTHING
    orders: Orders = field(default_factory=Orders)
    pending: bool = False
    """The last command has not been acknowledged yet."""
    maintainers: frozenset[str] = frozenset()
    label_events: tuple[LabelEvent, ...] | None = ()
    shared_login: bool = False
    """Others act under the same name, as all workflows do."""
    spoken: bool = False
    similar: tuple[int, ...] | None = None

    @property
    def standing(self) -> OwnComment | None:
        return next(iter(own_comments(self.topic, self.login, "diagnosis")), None)

    @property
    def marker(self) -> Marker:
        return self.standing.marker if self.standing else Marker()

    @property
    def records_labels(self) -> bool:
        return self.shared_login or self.label_events is None


@dataclass(frozen=True)
class Plan:
    """In the order of the writes, which lets the next visit finish whatever a crash leaves."""

    reason: str
    remove_labels: tuple[str, ...] = ()
    add_labels: tuple[Label, ...] = ()
    delete: tuple[Message, ...] = ()
    notes: tuple[str, ...] = ()
    """Comments beside the diagnosis: the pointer, or the answer to a command."""
    body: str | None = None
    replaces: Message | None = None
    reactions: tuple[tuple[Message, str], ...] = ()
    wants_similar: bool = False
    """Look for earlier issues, and plan again."""


def plan(now: Situation) -> Plan:
    if now.orders.ignored:
        return with_answer(now, Plan("a maintainer told the bot to ignore it"))
    return with_answer(now, _take_back(now) if now.orders.taken_back else _triage(now))


def with_answer(now: Situation, planned: Plan) -> Plan:
    """Acknowledge the last command, and say why if it could not be obeyed."""
    orders = now.orders
    if not (now.pending and orders.last):
        return planned
    message = orders.last.message
    answered = any(own.marker.answers == message.id for own in own_comments(now.topic, now.login, "answer"))
    speaks = orders.problem and not answered and now.config.mode != "labels-only" and not now.topic.closed
    notes = (Marker(kind="answer", answers=message.id).on(orders.problem),) if speaks else ()
    return replace(planned, notes=planned.notes + notes, reactions=(*planned.reactions, (message, orders.reaction)))


def _take_back(now: Situation) -> Plan:
    recorded = now.marker.labels if now.records_labels else None
    if now.shared_login and now.label_events is not None and now.pending and not now.standing:
        # No comment lists the labels, so take those that the bot would give.
        wanted = wanted_labels(now.report, now.config, confident=True, waiting=False)
        recorded = tuple(key(label.name) for label in wanted)
    held = holding(now.topic, now.label_events, now.login, recorded)
    return Plan(
        "a maintainer took the diagnosis back",
        remove_labels=label_changes(now.topic, [], held)[1],
        delete=tuple(
            own.message for own in reversed(own_comments(now.topic, now.login)) if own.marker.kind != "answer"
        ),
    )


def _after(topic: Topic, message: Message | None) -> tuple[Message, ...]:
    return topic.comments[topic.comments.index(message) + 1 :] if message in topic.comments else topic.comments


def _maintainer_replied(now: Situation) -> bool:
    """Since one of them last called the bot."""
    replies = _after(now.topic, now.orders.invited_by)
    return any(reply.author in now.maintainers and reply.author != now.topic.author for reply in replies)


def _reporter_replied(now: Situation) -> bool:
    """Since the bot last wrote its comment."""
    if not now.standing:
        return False
    own = now.standing.message
    return any(one.author == now.topic.author and one.updated_at >= own.updated_at for one in _after(now.topic, own))


def _confident(now: Situation) -> bool:
    confidence = now.report.diagnoses[0].confidence if now.report.diagnoses else 0
    return now.report.verdict != "none" and (now.orders.cause is not None or confidence >= now.config.min_confidence)


def _is_news(now: Situation) -> bool:
    """A diagnosis that is sure, and that the bot's comment does not have yet."""
    if now.report.verdict != "diagnosed" or not _confident(now):
        return False
    return not now.marker.sure or now.marker.cause != now.report.diagnoses[0].cause


def _why_not_write(now: Situation, report: Report) -> str | None:
    """None if the comment should be written, or brought up to date."""
    gives_way = _maintainer_replied(now) and not _is_news(now)
    if now.config.mode == "labels-only":
        return "the config asks for labels only"
    if now.standing:
        withdraws = not _confident(now) or (report.resolved and now.marker.asks)
        return "a maintainer has replied" if gives_way and not withdraws else None
    revived = now.pending and now.orders.last and (now.orders.last.verb, now.orders.reaction) == ("cause", OBEYED)
    reasons = {
        "it is not about an AMD GPU failure, or its cause is excluded": report.verdict == "none",
        "it is closed": now.topic.closed,
        "the bot's comment was deleted": now.spoken and not revived,
        "the confidence is below min_confidence": not _confident(now),
        "the reporter says that it is fixed": report.resolved and not revived,
        "a maintainer has replied": gives_way,
        "there is nothing to add to the thread": not comment.adds_something(report, now.topic),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def _wording(now: Situation, report: Report) -> tuple[str, Marker]:
    """The comment as it should read now."""
    old, first = now.marker, next(iter(report.diagnoses), None)
    text, marker = comment.WITHDRAWN, Marker(pointed=old.pointed)
    if _confident(now):
        sure = report.verdict == "diagnosed"
        similar = (now.similar if _is_news(now) or old.similar is None else old.similar) if sure else None
        text = comment.diagnosis_text(report, similar or ())
        marker = Marker(
            cause=first and first.cause,
            sure=sure,
            asks=bool(report.next_steps),
            pointed=old.pointed,
            gfx=report.environment.gfx,
            os=report.environment.os,
            similar=similar,
        )
    return text, marker.model_copy(update={"digest": hashlib.sha256(text.encode()).hexdigest()[:16]})


def _labelled(now: Situation, marker: Marker, commented: bool) -> tuple[Plan, Holding]:
    answered = now.standing and any(one.author == now.topic.author for one in _after(now.topic, now.standing.message))
    waiting = commented and marker.asks and not (marker.sure or answered or _maintainer_replied(now))
    wanted = wanted_labels(now.report, now.config, confident=_confident(now), waiting=waiting)
    held = holding(now.topic, now.label_events, now.login, now.marker.labels if now.records_labels else None)
    add, remove = label_changes(now.topic, wanted, held)
    # With neither events nor a comment, nothing would show that a person took a label off. So label at most once.
    if now.label_events is None and not commented and (now.spoken or now.config.mode != "labels-only"):
        add = ()
    return Plan("", add_labels=add, remove_labels=remove), held


def _triage(now: Situation) -> Plan:
    quiet = _maintainer_replied(now) or now.report.resolved or now.orders.cause
    report = comment.without_questions(now.report) if quiet else now.report
    standing, silence = now.standing, _why_not_write(now, report)
    text, marker = (standing.text if standing else "", now.marker) if silence else _wording(now, report)
    commented = bool(standing) or not silence
    planned, held = _labelled(now, marker, commented)
    if now.records_labels:
        labels = (held.own - set(map(key, planned.remove_labels))) | {key(label.name) for label in planned.add_labels}
        marker = marker.model_copy(update={"labels": tuple(sorted(labels | (held.refused & set(now.marker.labels))))})
    if not silence and standing and _is_news(now) and _reporter_replied(now) and _worth_pointing(now):
        marker = marker.model_copy(update={"pointed": True})
        if not own_comments(now.topic, now.login, "pointer"):
            pointer = Marker(kind="pointer").on(comment.pointer_text(report, standing.message.url))
            planned = replace(planned, notes=(pointer,))
    if commented and (not standing or marker != now.marker):
        body = marker.on(standing.text if standing and marker.digest == now.marker.digest else text)
        planned = replace(planned, body=body, replaces=standing.message if standing else None)
    leaves_trace = commented or (now.label_events is None and bool(planned.add_labels))
    specific = marker.sure and not silence and not report.diagnoses[0].symptom
    return replace(
        planned,
        reason=silence or ("the comment is up to date" if planned.body is None else f"the verdict is {report.verdict}"),
        delete=_duplicates(now),
        reactions=((now.topic, SPOKEN),) if leaves_trace and not now.spoken else (),
        wants_similar=specific and marker.similar is None,
    )


def _worth_pointing(now: Situation) -> bool:
    return not (now.marker.pointed or now.report.resolved or now.orders.cause or now.topic.closed)


def _duplicates(now: Situation) -> tuple[Message, ...]:
    """A write that timed out can still land after the bot has looked."""
    return tuple(
        own.message for kind in ("diagnosis", "pointer") for own in own_comments(now.topic, now.login, kind)[1:]
    )
