"""Checks a request against GitHub's own OpenAPI description, where a copy lies beside the checkout."""

import json
import re
from functools import cache
from pathlib import Path

from jsonschema import Draft4Validator

_FILE = Path(__file__).resolve().parents[3] / "shared/public/github-openapi-subset.json"
# Not REST, or not in that part of the description.
_OUTSIDE = re.compile(r"/graphql|.*/files/\d+/.*|/storage/.*|.*/settings/apps/new|/repos/[^/]+/[^/]+/commits")


@cache
def _description():
    return json.loads(_FILE.read_text(encoding="utf-8")) if _FILE.exists() else None


def _operation(verb, path):
    for template, operations in sorted(_description()["paths"].items(), key=lambda item: item[0].count("{")):
        pattern = re.sub(r"\{\w+\}", "[^/]+", template.replace("{path}", ".*"))
        if verb.lower() in operations and re.fullmatch(pattern, path):
            return operations[verb.lower()]
    return None


def _errors(schema, value):
    validator = Draft4Validator({**schema, "components": _description()["components"]})
    return [error.message[:200] for error in validator.iter_errors(value)]


def violations(request):
    if _description() is None or _OUTSIDE.fullmatch(request.path):
        return []
    if (operation := _operation(request.verb, request.path)) is None:
        return ["no such operation"]
    shared = _description()["components"]["parameters"]
    declared = [shared[one["$ref"].split("/")[-1]] if "$ref" in one else one for one in operation.get("parameters", [])]
    schemas = {one["name"]: one["schema"] for one in declared if one["in"] == "query"}
    found = [f"unknown parameter {name}" for name in request.query.keys() - schemas.keys()]
    for name in request.query.keys() & schemas.keys():
        value = request.query[name]
        found += _errors(schemas[name], int(value) if schemas[name].get("type") == "integer" else value)
    body = operation.get("requestBody")
    if body and (request.body is not None or body.get("required")):
        found += _errors(body["content"]["application/json"]["schema"], request.body)
    return found
