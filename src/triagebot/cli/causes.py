"""`triagebot causes`: list the catalog."""

import argparse
from itertools import groupby

from rich.console import Console

from triagebot.catalog.signature import Signature
from triagebot.cli.options import add_signatures_option, catalog_from
from triagebot.errors import InputError
from triagebot.render.page import Page
from triagebot.render.wording import counted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="only causes with all these in the id, title or reason"
    )
    add_signatures_option(parser)


def _title(signature: Signature) -> str:
    mark = "harmless" if signature.harmless else "symptom" if signature.symptom else ""
    return signature.title if mark in signature.title else f"{signature.title} ({mark})"


def run(arguments: argparse.Namespace) -> int:
    signatures = {
        cause: signature
        for cause, signature in catalog_from(arguments).signatures.items()
        if all(word.casefold() in f"{cause} {signature.title} {signature.why}".casefold() for word in arguments.words)
    }
    if not signatures:
        words = " ".join(arguments.words)
        raise InputError(f"no cause is described by {words!r}; to diagnose a message, use 'triagebot parse'")
    console = Console()
    page = Page(console)
    # A pipe gets a line for each cause and nothing else, for grep, cut and wc.
    for _, family in groupby(signatures, lambda cause: cause.partition(".")[0] if console.is_terminal else ""):
        page.gap()
        page.rows([(cause, _title(signatures[cause]), "") for cause in family], indent=0)
    if console.is_terminal:
        page.heading(f"{counted(len(signatures), 'cause')}. For one in full: triagebot explain CAUSE", "dim")
    page.show()
    return 0
