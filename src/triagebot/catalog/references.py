"""Checks that every name in the catalog refers to something."""

from collections.abc import Collection, Iterator, Mapping

from triagebot.catalog.catalog import Catalog, Place, conditions_in, named_by
from triagebot.catalog.condition import Condition
from triagebot.catalog.documents import suggestion
from triagebot.catalog.probe import Probe
from triagebot.catalog.signature import Signature
from triagebot.catalog.traits import COMPUTED_TRAITS

Problem = tuple[Place, str]


def _unknown(path: Place, what: str, names: Collection[str], known: Collection[str]) -> Iterator[Problem]:
    for index, name in enumerate(names):
        if name not in known and not any(named_by(each, [name]) for each in known):
            yield (*path, index), f"unknown {what} {name!r}{suggestion(name, known)}"


def condition_problems(model: object, catalog: Catalog, events: Mapping[str, Collection[str]]) -> Iterator[Problem]:
    """`events` has the fields of each kind of event."""
    traits = catalog.traits.keys() | COMPUTED_TRAITS
    for path, condition in conditions_in(model):
        yield from _unknown((*path, "event"), "event", condition.event, events)
        yield from _unknown((*path, "has"), "trait", condition.has, traits)
        yield from _unknown((*path, "lacks"), "trait", condition.lacks, traits)
        if condition.fields:
            fields = {name for kind in events if named_by(kind, condition.event) for name in events[kind]}
            yield from _unknown((*path, "fields"), "field", condition.fields, fields)


def signature_problems(cause: str, signature: Signature, catalog: Catalog) -> Iterator[Problem]:
    causes = catalog.signatures
    yield from _unknown(("parent",), "cause", [signature.parent] if signature.parent else [], causes)
    yield from _unknown(("explains",), "cause", signature.explains, causes)
    yield from _unknown(("probes",), "probe", signature.probes, catalog.probes)
    for index, alias in enumerate(signature.aliases):
        if alias in causes or any(alias in other.aliases for name, other in causes.items() if name != cause):
            yield ("aliases", index), f"{alias!r} already names another cause"
    seen, above = {cause}, signature.parent
    while above in causes and above:
        if above in seen:
            yield ("parent",), f"{above!r} is its own ancestor"
            break
        seen.add(above)
        above = causes[above].parent
    for index, fix in enumerate(signature.fixes):
        if any(fix.id == earlier.id for earlier in signature.fixes[:index]):
            yield ("fixes", index), f"there are two fixes with the id {fix.id!r}"
    for strength in ("decisive", "strong", "suggestive"):
        for index, condition in enumerate(getattr(signature.evidence, strength)):
            if not _quotes_a_line(condition, catalog):
                problem = "a diagnosis quotes its evidence, so this needs 'log', 'says' or 'event'"
                yield ("evidence", strength, index), problem


def _quotes_a_line(condition: Condition, catalog: Catalog) -> bool:
    return (
        condition.names_a_line
        or any(_quotes_a_line(part, catalog) for part in condition.with_)
        or bool(condition.any and all(_quotes_a_line(part, catalog) for part in condition.any))
    )


def probe_problems(probes: Mapping[str, Probe], catalog: Catalog) -> Iterator[Problem]:
    for name, probe in probes.items():
        for index, outcome in enumerate(probe.outcomes):
            for key in ("proves", "supports", "weakens", "rules_out"):
                path = ("probes", name, "outcomes", index, key)
                yield from _unknown(path, "cause", getattr(outcome, key), catalog.signatures)
