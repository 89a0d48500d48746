"""Makes a catalog out of the texts of its files, strictly."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Literal

from pydantic import BaseModel

from triagebot.catalog.catalog import Catalog, conditions_in
from triagebot.catalog.documents import fault, read_model
from triagebot.catalog.gpus import GpuTable
from triagebot.catalog.pattern import parse_pattern
from triagebot.catalog.probe import Probe
from triagebot.catalog.references import Problem, condition_problems, probe_problems, signature_problems
from triagebot.catalog.releases import AdviceTables
from triagebot.catalog.signature import Signature
from triagebot.catalog.traits import TraitTable
from triagebot.errors import InputError
from triagebot.literals import squeeze
from triagebot.model.base import Strict

# What another's signatures may add. Matching takes time in line with patterns times input.
MAX_EXTRA_FILES = 500
MAX_EXTRA_PATTERNS = 5000

_SIGNATURE_PATH = re.compile(r"(?:.*/)?(?P<family>[a-z][a-z0-9]{0,30})/(?P<name>[a-z0-9][a-z0-9-]{0,60})\.ya?ml")


class ProbeTable(Strict):
    format: Literal[1]
    probes: dict[str, Probe]


def _cause_of(path: str) -> str:
    found = _SIGNATURE_PATH.fullmatch(path)
    if found is None or found["family"] == "tables":
        raise InputError(f"{path}: a signature's file is FAMILY/NAME.yaml, in lower-case letters, digits and '-'")
    return f"{found['family']}.{found['name']}"


def _patterns(models: Iterable[BaseModel]) -> set[str]:
    conditions = (condition for model in models for _, condition in conditions_in(model))
    return {pattern for condition in conditions for pattern in (*condition.log, *condition.says)}


def _anchors(patterns: Iterable[str]) -> dict[str, tuple[str, ...]]:
    return {pattern: tuple(map(squeeze, parse_pattern(pattern).anchors)) for pattern in sorted(patterns)}


def _refuse(path: str, text: str, problems: Iterable[Problem]) -> None:
    for place, problem in problems:
        raise fault(path, text, place, problem)


def build_catalog(files: Mapping[str, str], events: Mapping[str, Collection[str]], fingerprint: str) -> Catalog:
    """`files` is all of signatures/, by path. `events` has the fields of each kind of event."""
    models: dict[str, BaseModel] = {}

    def table(name: str, model: type[BaseModel]) -> BaseModel:
        path = f"signatures/tables/{name}.yaml"
        return models.setdefault(path, read_model(model, path, files[path], shipped=True))

    fields = AdviceTables.model_fields.items()
    tables = AdviceTables.model_validate({name: table(name, field.annotation) for name, field in fields})  # type: ignore[arg-type]
    traits = {
        path: read_model(TraitTable, path, text, shipped=True)
        for path, text in files.items()
        if path.endswith("traits.yaml")
    }
    probes = read_model(ProbeTable, probes_path := "signatures/tables/probes.yaml", files[probes_path], shipped=True)
    signatures = {path: read_model(Signature, path, text) for path, text in files.items() if "/tables/" not in path}
    models |= {**traits, probes_path: probes, **signatures}
    catalog = Catalog(
        signatures={_cause_of(path): signature for path, signature in sorted(signatures.items())},
        probes=probes.probes,
        traits={name: conditions for each in traits.values() for name, conditions in each.traits.items()},
        apps=tuple(app for each in traits.values() for app in each.apps),
        installs=tuple(install for each in traits.values() for install in each.installs),
        context=tuple(name for each in traits.values() for name in each.context),
        tables=tables,
        gpus=GpuTable(files["signatures/tables/gpus.csv"]),
        anchors=_anchors(_patterns(models.values())),
        fingerprint=fingerprint,
    )
    for path, model in models.items():
        _refuse(path, files[path], condition_problems(model, catalog, events))
    for path, signature in signatures.items():
        _refuse(path, files[path], signature_problems(_cause_of(path), signature, catalog))
    _refuse(probes_path, files[probes_path], probe_problems(catalog.probes, catalog))
    return catalog


def extend_catalog(
    base: Catalog, files: Mapping[str, str], events: Mapping[str, Collection[str]], fingerprint: str
) -> Catalog:
    """A signature with the id of a shipped one replaces it."""
    if len(files) > MAX_EXTRA_FILES:
        raise InputError(f"{len(files):,} signatures, and the limit is {MAX_EXTRA_FILES}")
    added = {path: read_model(Signature, path, text) for path, text in sorted(files.items())}
    patterns = _patterns(added.values())
    if len(patterns) > MAX_EXTRA_PATTERNS:
        raise InputError(f"the signatures have {len(patterns):,} patterns, and the limit is {MAX_EXTRA_PATTERNS:,}")
    signatures = {**base.signatures, **{_cause_of(path): signature for path, signature in added.items()}}
    anchors = {**base.anchors, **_anchors(patterns)}
    catalog = replace(base, signatures=dict(sorted(signatures.items())), anchors=anchors, fingerprint=fingerprint)
    for path, signature in added.items():
        _refuse(path, files[path], condition_problems(signature, catalog, events))
        _refuse(path, files[path], signature_problems(_cause_of(path), signature, catalog))
    return catalog
