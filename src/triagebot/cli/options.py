"""Options that several commands share."""

import argparse
from pathlib import Path

from triagebot.catalog.catalog import Catalog
from triagebot.catalog.load import load_catalog, read_signature_folder
from triagebot.classify.ranker import parse_ranker
from triagebot.pipeline import Triager
from triagebot.reading.decoding import read_text


def add_signatures_option(parser: argparse.ArgumentParser) -> None:
    what = "add your own signatures, DIR/FAMILY/NAME.yaml; may be repeated"
    parser.add_argument("--signatures", type=Path, action="append", default=[], metavar="DIR", help=what)


def add_catalog_options(parser: argparse.ArgumentParser) -> None:
    add_signatures_option(parser)
    parser.add_argument("--model", type=Path, metavar="FILE", help="use a model that 'triagebot train' wrote")


def signatures_from(arguments: argparse.Namespace) -> dict[str, str]:
    return {path: text for folder in arguments.signatures for path, text in read_signature_folder(folder).items()}


def catalog_from(arguments: argparse.Namespace) -> Catalog:
    return load_catalog(signatures_from(arguments))


def triager_from(arguments: argparse.Namespace) -> Triager:
    ranker = parse_ranker(read_text(arguments.model), str(arguments.model)) if arguments.model else None
    return Triager(catalog_from(arguments), ranker)
