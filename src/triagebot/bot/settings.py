"""The server's settings, from the environment."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from triagebot.errors import InputError
from triagebot.github.client import api_url

REQUIRED = ("TRIAGEBOT_APP_ID", "TRIAGEBOT_PRIVATE_KEY", "TRIAGEBOT_WEBHOOK_SECRET")


@dataclass(frozen=True)
class Settings:
    app_id: str
    private_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    database_url: str = field(repr=False)
    github_url: str
    host: str
    port: int
    sweep_seconds: float
    clock_speed: float
    """All of the bot's own waits are divided by this, to keep up with a fake GitHub whose clock runs fast."""


def database_url(environment: Mapping[str, str]) -> str:
    url = environment.get("DATABASE_URL", "").strip() or f"sqlite:///{Path('triagebot.sqlite').resolve()}"
    url = re.sub(r"^postgres(?:ql)?(?:\+\w+)?://", "postgresql+psycopg://", url)
    if not url.startswith(("postgresql+psycopg://", "sqlite:///")) or url.endswith((":memory:", ":///")):
        raise InputError("DATABASE_URL must be postgres://USER:PASSWORD@HOST/NAME or sqlite:///FILE")
    return url


def _private_key(text: str) -> str:
    """Some hosts keep a setting on one line, with `\\n` for its line breaks."""
    from github import Auth
    from jwt import PyJWTError

    pem = text.strip().strip("\"'").replace("\\n", "\n") + "\n"
    try:
        Auth.AppAuth("1", pem).create_jwt()
    except (PyJWTError, ValueError, TypeError, AttributeError):
        raise InputError("TRIAGEBOT_PRIVATE_KEY must be the text of the App's .pem file, not its path") from None
    return pem


def _number(environment: Mapping[str, str], name: str, default: int, most: int) -> int:
    text = environment.get(name, "").strip() or str(default)
    if not (re.fullmatch(r"[0-9]{1,9}", text) and 0 < int(text) <= most):
        raise InputError(f"{name} must be a whole number from 1 to {most}, not {text!r}")
    return int(text)


def read_settings(environment: Mapping[str, str]) -> Settings:
    if missing := [name for name in REQUIRED if not environment.get(name, "").strip()]:
        raise InputError(f"missing settings: {', '.join(missing)} ('triagebot setup' creates the App and gives them)")
    speed = _number(environment, "TRIAGEBOT_CLOCK_SPEED", 1, 100_000)
    return Settings(
        app_id=environment["TRIAGEBOT_APP_ID"].strip(),
        private_key=_private_key(environment["TRIAGEBOT_PRIVATE_KEY"]),
        webhook_secret=environment["TRIAGEBOT_WEBHOOK_SECRET"],
        database_url=database_url(environment),
        github_url=api_url(environment.get("TRIAGEBOT_GITHUB_URL")),
        host=environment.get("TRIAGEBOT_HOST") or "0.0.0.0",
        port=_number(environment, "PORT", 8080, 65535),
        sweep_seconds=_number(environment, "TRIAGEBOT_SWEEP_SECONDS", 900, 86400),
        clock_speed=speed,
    )
