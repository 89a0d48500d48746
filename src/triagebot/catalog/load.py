"""Finds signatures on disk, and keeps the shipped catalog compiled."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from triagebot.cache import cached, code_digest, digest
from triagebot.catalog.catalog import Catalog
from triagebot.errors import InputError
from triagebot.grammar.rules import load_grammars
from triagebot.reading.decoding import read_text
from triagebot.resources import resource


def read_signature_folder(folder: Path) -> dict[str, str]:
    """Return the text of each YAML file in a team's own folder, by path."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    files = [file for file in sorted(folder.rglob("*.y*ml")) if file.is_file()]
    if folder.resolve() == resource("signatures").resolve():
        files = [file for file in files if file.parent.name != "tables"]
    if not files:
        raise InputError(f"{folder}: holds no signatures; each is a file FAMILY/NAME.yaml")
    for file in files:
        if file.parent.parent != folder:
            raise InputError(f"{file}: a signature's place is {folder}/FAMILY/NAME.yaml")
    return {file.as_posix(): read_text(file) for file in files}


@cache
def _shipped() -> Catalog:
    root, grammars = resource("signatures"), load_grammars()
    files = {
        f"signatures/{folder.name}/{file.name}": file.read_bytes()
        for folder in sorted(root.iterdir())
        if folder.is_dir()
        for file in sorted(folder.iterdir())
        if file.suffix in (".yaml", ".csv")
    }
    key = digest([grammars.fingerprint, code_digest("catalog"), *files, *files.values()])

    def build() -> Catalog:
        from triagebot.catalog.build import build_catalog  # With YAML, which a cached start does without.

        return build_catalog({path: data.decode() for path, data in files.items()}, grammars.fields, key)

    return cached("catalog", key, build)


def load_catalog(extra: Mapping[str, str] = MappingProxyType({})) -> Catalog:
    """`extra` has more signatures, by paths that end in FAMILY/NAME.yaml. Raise InputError for a bad one."""
    base = _shipped()
    if not extra:
        return base
    from triagebot.catalog.build import extend_catalog

    key = digest([base.fingerprint, *(part for item in sorted(extra.items()) for part in item)])
    return extend_catalog(base, extra, load_grammars().fields, key)
