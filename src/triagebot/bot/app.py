"""The App's identity on GitHub, and the tokens of its installations."""

import time
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from typing import Any

import jwt
from github import Auth

from triagebot.bot.settings import Settings
from triagebot.bot.telemetry import count_request
from triagebot.github.client import Client
from triagebot.github.failures import GitHubError

# Longer than a job may take, so that no token expires in the middle of one.
_SPARE = 600


class App:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # Given the key's text, PyGithub checks it anew at each request, and holds up the whole process meanwhile.
        key = jwt.get_algorithm_by_name("RS256").prepare_key(settings.private_key)
        self._auth = Auth.AppAuth(settings.app_id, sign_func=lambda claims: jwt.encode(claims, key, "RS256"))
        self._tokens: dict[int, tuple[str, float]] = {}

    def client(self) -> Client:
        """For the few endpoints that take the App's own signature."""
        return Client(self._auth, self._settings.github_url, after_request=count_request)

    @cached_property
    def login(self) -> str:
        with self.client() as client:
            return f"{client.get('/app')['slug']}[bot]"

    def installation(self, number: int) -> Any:
        with self.client() as client:
            return client.get(f"/app/installations/{number}")

    def installation_client(self, number: int, before_write: Callable[[], None], between: Callable[[], None]) -> Client:
        """`between` is called after each request."""

        def after_request(verb: str, error: GitHubError | None) -> None:
            count_request(verb, error)
            between()

        token, expires = self._tokens.get(number, ("", 0))
        if expires - time.time() < _SPARE:
            with self.client() as client:
                issued = client.write("POST", f"/app/installations/{number}/access_tokens")
            token = issued["token"]
            self._tokens[number] = (token, datetime.fromisoformat(issued["expires_at"]).timestamp())
        auth = Auth.Token(token)
        return Client(auth, self._settings.github_url, before_write=before_write, after_request=after_request)

    def forget_token(self, number: int) -> None:
        self._tokens.pop(number, None)
