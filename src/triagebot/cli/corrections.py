"""`triagebot corrections`: save a repository's corrections as labelled cases."""

import argparse
import re
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from triagebot.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("repository", metavar="OWNER/REPO", help="GITHUB_TOKEN must be able to see its collaborators")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="gets a file CAUSE/NAME.md for each")
    parser.add_argument("--since", type=date.fromisoformat, metavar="YYYY-MM-DD", help="default: 90 days ago")


def run(arguments: argparse.Namespace) -> int:
    from triagebot.bot.corrections import corrections
    from triagebot.github.client import Client
    from triagebot.github.failures import explained
    from triagebot.github.topic import REPOSITORY

    repository, out = arguments.repository, arguments.out
    if not re.fullmatch(REPOSITORY, repository, re.ASCII):
        raise InputError(f"{repository}: not a repository's name, as OWNER/REPO is")
    since = datetime.combine(arguments.since or date.today() - timedelta(days=90), time(), UTC)
    count = 0
    with Client.from_environment(patience=120) as client, explained(repository, anonymous=client.anonymous):
        if client.anonymous:
            raise InputError("set GITHUB_TOKEN: GitHub tells only with a token who may give commands")
        for correction in corrections(client, repository, since):
            name = f"{repository.replace('/', '-').lower()}-{correction.address.number}.md"
            print(_save(out / correction.cause / name, correction.case))
            count += 1
    print(f"{count} correction{'' if count == 1 else 's'} since {since:%Y-%m-%d}.")
    return 0


def _save(path: Path, text: str) -> Path:
    """A case that was corrected again moves to its new cause."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        for earlier in path.parent.parent.glob(f"*/{path.name}"):
            if earlier != path:
                earlier.unlink()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return path
