"""Masks what `redact` finds by its shape, and what only this machine can know: its own names and secrets."""

import re
import textwrap
from collections.abc import Iterable
from functools import cache

from triagebot.collect.machine import Machine
from triagebot.redaction import redact
from triagebot.render.quoting import printable
from triagebot.resources import resource

_SECRET_NAME = re.compile(r"(?:^|_)(?:TOKEN|SECRET|PASSWORD|PASSWD|KEY|APIKEY)$", re.I)
_ACCOUNT_VARIABLES = ("USER", "USERNAME", "LOGNAME", "SUDO_USER")
_WIDTH = 1800


@cache
def _vocabulary() -> frozenset[str]:
    files = (file for name in ("grammars", "signatures") for file in resource(name).rglob("*.*"))
    return frozenset(re.findall(r"[a-z0-9]+", " ".join(file.read_text("utf-8", "replace") for file in files).lower()))


def _is_distinctive(name: str) -> bool:
    """Machines and accounts get called `rocm` or `mi300x`, and masking such a word would destroy evidence."""
    words = re.findall(r"[^\W_]+", name.lower())
    return len(name) > 2 and any(word not in _vocabulary() and not word.isdigit() for word in words)


class Privacy:
    def __init__(self, machine: Machine) -> None:
        variables = machine.variables
        secrets = {value for name, value in variables.items() if _SECRET_NAME.search(name) and len(value) >= 8}
        self._masks = [(re.escape(value), "[redacted]") for value in sorted(secrets, key=len, reverse=True)]
        home = machine.home
        if len(home.parts) > 2:
            self._masks.append((rf"(?<![\w.-]){re.escape(str(home))}(?![\w-])", str(home.with_name("user"))))
        accounts = {home.name, *(variables.get(name, "") for name in _ACCOUNT_VARIABLES)}
        for names, stand_in in (({machine.host, machine.host.partition(".")[0]}, "host"), (accounts, "user")):
            for name in sorted(filter(_is_distinctive, names), key=len, reverse=True):
                self._masks.append((rf"(?i)(?<![^\W_]){re.escape(name)}(?![^\W_])", stand_in))

    def mask(self, text: str) -> str:
        text = redact(printable(text))
        for expression, stand_in in self._masks:
            text = re.sub(expression, stand_in.replace("\\", "\\\\"), text)
        return text

    def lines(self, lines: Iterable[str]) -> tuple[str, ...]:
        """Masked as one text, since a key spans lines. None is blank or very long, and none can end a code block."""
        text = re.sub("`{3,}", lambda run: "'" * len(run[0]), self.mask("\n".join(lines))).replace("<!--", "<! --")
        whole = (line.rstrip() for line in text.split("\n"))
        parts = ([line] if len(line) <= _WIDTH else textwrap.wrap(line, _WIDTH) for line in whole if line)
        return tuple(part for each in parts for part in each)
