"""What the fake GitHub holds. The methods are what people do on the web; times are seconds since the epoch."""

import itertools
import time
from dataclasses import dataclass, field

_ids = itertools.count(1000)


def next_id():
    return next(_ids)


@dataclass
class Comment:
    body: str
    author: str
    created_at: float
    updated_at: float
    association: str = "NONE"
    reply_to: "Comment | None" = None
    reactions: list = field(default_factory=list)  # (login, content)
    id: int = field(default_factory=next_id)


@dataclass
class Issue:
    """Also a pull request or a discussion, by `kind`."""

    repository: "Repository" = field(repr=False)
    number: int
    title: str
    body: str | None
    author: str
    created_at: float
    updated_at: float
    kind: str = "issue"
    association: str = "NONE"
    state: str = "open"
    state_reason: str | None = None
    closed_at: float | None = None
    locked: bool = False
    deleted: bool = False
    moved_to: "Issue | None" = None
    labels: list = field(default_factory=list)
    comments: list = field(default_factory=list)
    events: list = field(default_factory=list)  # (event, actor, label, time)
    reactions: list = field(default_factory=list)
    id: int = field(default_factory=next_id)

    @property
    def html_url(self):
        section = {"issue": "issues", "pull": "pull", "discussion": "discussions"}[self.kind]
        return f"{self.repository.web}/{self.repository.name}/{section}/{self.number}"

    def touch(self, at=None):
        self.updated_at = time.time() if at is None else at
        return self.updated_at

    def comment(self, body, author=None, *, at=None, **more):
        """By the reporter, unless `author` is given."""
        at = self.touch(at)
        self.comments.append(Comment(body, author or self.author, at, at, **more))
        return self.comments[-1]

    def edit(self, body):
        self.body = body
        self.touch()

    def close(self, reason="completed", *, at=None):
        self.state, self.state_reason, self.closed_at = "closed", reason, self.touch(at)

    def label(self, name, actor):
        name = self.repository.labels.setdefault(name.lower(), new_label(name))["name"]
        if name not in self.labels:
            self.labels.append(name)
            self.events.append(("labeled", actor, name, self.touch()))

    def unlabel(self, name, actor):
        self.labels.remove(name)
        self.events.append(("unlabeled", actor, name, self.touch()))


def new_label(name, color="ededed", description=None):
    number = next_id()
    return {"id": number, "node_id": f"LA_{number}", "name": name, "color": color, "description": description}


@dataclass
class Installation:
    created_at: float
    updated_at: float
    suspended: bool = False
    id: int = field(default_factory=next_id)


@dataclass
class Repository:
    name: str
    web: str
    installation: Installation | None
    private: bool = False
    issues: dict = field(default_factory=dict)
    labels: dict = field(default_factory=dict)  # By the name in lower case.
    files: dict = field(default_factory=dict)  # On the default branch: path to text or bytes.
    changed_at: dict = field(default_factory=dict)  # Path to the time of its last commit.
    roles: dict = field(default_factory=dict)  # Login to read, triage, write, maintain or admin.
    id: int = field(default_factory=next_id)

    def open_issue(self, title, body, author="reporter", *, at=None, labels=(), **more):
        """`kind="pull"` and `kind="discussion"` make those; any other field of Issue can be given too."""
        at = time.time() if at is None else at
        number = more.pop("number", None) or max(self.issues, default=0) + 1
        issue = Issue(self, number, title, body, author, at, at, **more)
        for name in labels:
            issue.label(name, author)
        issue.touch(at)
        self.issues[number] = issue
        return issue

    def define_label(self, name, color="ededed", description=None):
        self.labels[name.lower()] = new_label(name, color, description)
        return self.labels[name.lower()]
