"""`triagebot action`: what action.yml runs."""

import argparse
import json
import os
from pathlib import Path

from triagebot.errors import InputError

_REQUIRED = ("GITHUB_EVENT_NAME", "GITHUB_EVENT_PATH", "GITHUB_TOKEN")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"Reads {', '.join(_REQUIRED)} and GITHUB_API_URL, as a workflow sets them."


def run(arguments: argparse.Namespace) -> int:
    from triagebot.bot.action import run_action
    from triagebot.github.client import Client
    from triagebot.github.failures import explained

    if missing := [name for name in _REQUIRED if not os.environ.get(name)]:
        raise InputError(f"missing settings: {', '.join(missing)}; this command runs inside a GitHub workflow")
    try:
        payload = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())
    except (OSError, ValueError) as error:
        raise InputError(f"GITHUB_EVENT_PATH: cannot read the event ({error})") from None
    with (
        Client.from_environment(os.environ.get("GITHUB_API_URL")) as client,
        explained("the triage failed (does the workflow grant the permissions it needs?)", anonymous=False),
    ):
        outcome = run_action(client, os.environ["GITHUB_EVENT_NAME"], payload, os.environ)
    if outcome and outcome.problem:
        raise InputError(outcome.problem)
    # Never any text of the issue: the runner obeys what a step prints.
    summary = {"dry_run": outcome.dry_run, **outcome.summary()} if outcome else {"reason": "the event changes nothing"}
    print(json.dumps(summary))
    return 0
