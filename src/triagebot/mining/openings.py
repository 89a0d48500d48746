"""What the bot would have said on the opening post, beside what the thread took."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from triagebot.mining.mined import Mined


@dataclass(frozen=True, slots=True)
class Opening:
    """The issues with one verdict on their opening post. The medians are over the closed ones."""

    verdict: str
    issues: int
    same_cause: int
    closed: int
    comments: float | None
    days: float | None


def summarize_openings(issues: Sequence[Mined]) -> list[Opening]:
    openings = []
    for verdict in ("diagnosed", "suspected", "unknown", "none"):
        own = [issue for issue in issues if issue.answer.opening_verdict == verdict]
        closed = [issue for issue in own if issue.state == "closed"]
        days = [taken for issue in closed if (taken := issue.days) is not None]
        same = sum(issue.answer.cause == issue.answer.opening_cause for issue in own)
        counts = [issue.comments for issue in closed if issue.comments is not None]
        comments = median(counts) if counts else None
        openings.append(Opening(verdict, len(own), same, len(closed), comments, median(days) if days else None))
    return openings
