"""Requests, answers and the table of endpoints."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlencode

ROUTES = []


def route(verb, template):
    """The function gets the Request and the template's `{names}`; it returns JSON data or an Answer."""

    def register(function):
        pattern = re.sub(r"\{(\w+)\}", lambda name: _part(name[1]), template)
        ROUTES.append((verb, re.compile(pattern), function))
        return function

    return register


def _part(name):
    shape = {"repo": "[^/]+/[^/]+", "number": r"\d+", "path": ".*"}.get(name, "[^/]+")
    return f"(?P<{name}>{shape})"


class Answer(Exception):
    """Returned or raised."""

    def __init__(self, status, data=None, headers=None):
        self.status, self.headers = status, headers or {}
        self.data = {"message": data} if isinstance(data, str) else data


@dataclass
class Caller:
    login: str | None = None
    installation: object = None
    app: bool = False

    @property
    def key(self):
        return self.installation.id if self.installation else self.login


@dataclass
class Request:
    github: object = field(repr=False)
    verb: str
    path: str
    query: dict
    headers: dict = field(repr=False)
    body: object
    at: float
    caller: Caller = field(default_factory=Caller)
    status: int = 0

    @property
    def writes(self):
        """Whether it creates or changes content."""
        if self.path == "/graphql":
            return self.body["query"].startswith("mutation")
        return self.verb != "GET" and self.path.startswith("/repos/")

    def repository(self, name):
        found = self.github.repositories.get(name.lower())
        foreign = found and self.caller.installation not in (None, found.installation)
        if not found or (found.private and (foreign or not self.caller.login)):
            raise Answer(404, "Not Found")
        if self.writes and (foreign or not self.caller.login):
            raise Answer(403, "Resource not accessible by integration")
        return found

    def page(self, items, shape=lambda item: item, wrap=lambda page: page):
        size = min(int(self.query.get("per_page", 30)), 100, self.github.page_size)
        number = int(self.query.get("page", 1))
        headers = {}
        if number * size < len(items):
            headers["Link"] = (
                f'<{self.github.url}{self.path}?{urlencode({**self.query, "page": number + 1})}>; rel="next"'
            )
        return Answer(200, wrap([shape(item) for item in items[(number - 1) * size : number * size]]), headers)
