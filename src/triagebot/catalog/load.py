"""Finds signatures on disk, and keeps the shipped catalog compiled."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from triagebot.cache import cached, code_digest, digest
from triagebot.catalog.catalog import Catalog
from triagebot.catalog.faults import Faults
from triagebot.errors import InputError
from triagebot.grammar.rules import load_grammars
from triagebot.reading.decoding import decode, read_text
from triagebot.resources import resource

# Notepad adds ".txt". A file that was meant as a signature is refused for its name, not passed over.
_MEANT_AS_YAML = re.compile(r"\.ya?ml(\.txt)?$", re.I)


def _read_folder(folder: Path, faults: Faults) -> dict[str, str]:
    if not folder.is_dir():
        problem = "is a file; name the folder that holds FAMILY/NAME.yaml" if folder.exists() else "no such folder"
        raise InputError(f"{folder}: {problem}")
    files = [
        file
        for file in sorted(folder.rglob("*"))
        if _MEANT_AS_YAML.search(file.name)
        and not file.is_dir()
        and not any(part.startswith(".") for part in file.relative_to(folder).parts)
    ]
    if folder.resolve() == resource("signatures").resolve():
        files = [file for file in files if file.parent.name != "tables"]
    if not files:
        raise InputError(f"{folder}: holds no signatures; each is a file FAMILY/NAME.yaml")
    texts = {}
    for file in files:
        with faults.noting():
            if file.parent.parent != folder:
                raise InputError(f"{file}: a signature's place is {folder / 'FAMILY' / 'NAME.yaml'}")
            texts[file.as_posix()] = read_text(file)
    return texts


def read_signature_folder(folder: Path) -> dict[str, str]:
    """Return the text of each YAML file in a team's own folder, by path."""
    faults = Faults()
    texts = _read_folder(folder, faults)
    faults.refuse()
    return texts


def check_signature_folder(folder: Path) -> dict[str, Path]:
    """Return the file of each cause in the folder. Raise CatalogError with the faults of every file."""
    faults = Faults()
    texts = _read_folder(folder, faults)
    with faults.noting():
        load_catalog(texts)
    faults.refuse()
    return {f"{file.parent.name}.{file.stem}": file for file in map(Path, texts)}


@cache
def _shipped() -> Catalog:
    root, grammars = resource("signatures"), load_grammars()
    files = {
        f"signatures/{folder.name}/{file.name}": file.read_bytes()
        for folder in sorted(root.iterdir())
        if folder.is_dir()
        for file in sorted(folder.iterdir())
        if file.suffix in (".yaml", ".yml", ".csv") and not file.name.startswith(".")
    }
    key = digest([grammars.fingerprint, code_digest("catalog"), *files, *files.values()])

    def build() -> Catalog:
        from triagebot.catalog.build import build_catalog  # With YAML, which a cached start does without.

        texts = {path: "".join(decode(path, iter([data]))) for path, data in files.items()}
        return build_catalog(texts, grammars.fields, key)

    return cached("catalog", key, build)


def load_catalog(extra: Mapping[str, str] = MappingProxyType({})) -> Catalog:
    """`extra` has more signatures, by paths that end in FAMILY/NAME.yaml. Raise InputError for a bad one."""
    base = _shipped()
    if not extra:
        return base
    from triagebot.catalog.build import extend_catalog

    key = digest([base.fingerprint, *(part for item in sorted(extra.items()) for part in item)])
    return extend_catalog(base, extra, load_grammars().fields, key)
