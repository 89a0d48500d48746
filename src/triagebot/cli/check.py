"""`triagebot check`: say what is wrong in every signature."""

import argparse
import sys
from pathlib import Path

from triagebot.catalog.faults import CatalogError
from triagebot.catalog.load import check_signature_folder, load_catalog
from triagebot.grammar.rules import load_grammars
from triagebot.render.quoting import one_line
from triagebot.render.wording import counted
from triagebot.resources import resource


def configure(parser: argparse.ArgumentParser) -> None:
    what = parser.add_mutually_exclusive_group()
    what.add_argument(
        "folder", nargs="?", type=Path, metavar="DIR", help="holds FAMILY/NAME.yaml (default: the shipped signatures)"
    )
    what.add_argument("--schema", action="store_true", help="print the JSON Schema of a signature instead, for editors")


def _summary(folder: Path | None) -> str:
    catalog = load_catalog()
    if folder is None or folder.resolve() == resource("signatures").resolve():
        return f"No faults in {counted(len(catalog.signatures), 'signature')} and their tables."
    causes = check_signature_folder(folder)
    replaced = [
        one_line(f"{causes[cause]} replaces the shipped {cause}.") for cause in causes if catalog.resolve(cause)
    ]
    return "\n".join([*replaced, f"No faults in {counted(len(causes), 'signature')}."])


def run(arguments: argparse.Namespace) -> int:
    if arguments.schema:
        from triagebot.catalog.schema import signature_schema

        print(signature_schema(load_catalog(), load_grammars().fields), end="")
        return 0
    try:
        print(_summary(arguments.folder))
    except CatalogError as error:
        # Each line starts with FILE:LINE, which editors and CI services link to.
        print(*map(one_line, error.args), sep="\n", file=sys.stderr)
        return 2
    return 0
