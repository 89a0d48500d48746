"""The JSON Schema of a signature, with the names that an editor can complete."""

import json
import re
from collections.abc import Collection, Iterable
from typing import Any

from triagebot.catalog.catalog import Catalog
from triagebot.catalog.signature import Signature
from triagebot.catalog.traits import COMPUTED_TRAITS


def _tidied(schema: Any) -> Any:
    """Titles only repeat the keys, and the defaults are empty."""
    if isinstance(schema, list):
        return [_tidied(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    return {
        key: {name: _tidied(each) for name, each in value.items()} if key in ("properties", "$defs") else _tidied(value)
        for key, value in schema.items()
        if key not in ("title", "default")
    }


def _names(names: Iterable[str]) -> dict[str, Any]:
    return {"type": "string", "enum": sorted(names)}


def signature_schema(catalog: Catalog, events: Collection[str]) -> str:
    schema = _tidied(Signature.model_json_schema())
    definitions = schema["$defs"]
    sources = "|".join(sorted({re.escape(kind.partition(".")[0]) for kind in events}))
    definitions["Event"] = {"anyOf": [_names(events), {"type": "string", "pattern": rf"^({sources})\.\w*\*$"}]}
    definitions["Trait"] = _names(catalog.traits.keys() | COMPUTED_TRAITS)
    definitions["Probe"] = _names(catalog.probes)
    for owner, key, name in (
        (definitions["Condition"], "event", "Event"),
        (definitions["Condition"], "has", "Trait"),
        (definitions["Condition"], "lacks", "Trait"),
        (schema, "probes", "Probe"),
    ):
        one = {"$ref": f"#/$defs/{name}"}
        owner["properties"][key]["anyOf"] = [one, {"type": "array", "items": one}]
    head = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "A triagebot signature"}
    return json.dumps(head | schema, indent=2) + "\n"
