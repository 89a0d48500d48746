"""`triagebot explain`: all that the catalog has on one cause."""

import argparse
from difflib import get_close_matches

from rich.console import Console

from triagebot.catalog.catalog import Catalog
from triagebot.cli.options import add_signatures_option, catalog_from
from triagebot.errors import InputError
from triagebot.render.explanation import print_explanation


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cause", metavar="CAUSE", help="an id from 'triagebot causes', or its part after the dot")
    add_signatures_option(parser)


def _meant(name: str, catalog: Catalog) -> str:
    wanted = name.strip().lower()
    if cause := catalog.resolve(wanted):
        return cause
    named = [cause for cause in catalog.signatures if cause.partition(".")[2] == wanted]
    if len(named) == 1:
        return named[0]
    near = [cause for cause in catalog.signatures if wanted in cause] or get_close_matches(
        wanted, catalog.signatures, 1
    )
    hint = f"did you mean {' or '.join(map(repr, near))}?" if 0 < len(near) <= 3 else "'triagebot causes' lists them"
    raise InputError(f"unknown cause {name!r}; {hint}")


def run(arguments: argparse.Namespace) -> int:
    catalog = catalog_from(arguments)
    print_explanation(_meant(arguments.cause, catalog), catalog, Console())
    return 0
