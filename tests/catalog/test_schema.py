import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from tests.catalog.files import signature
from tests.shared import ROOT
from triagebot.catalog.load import load_catalog
from triagebot.catalog.schema import signature_schema
from triagebot.grammar.rules import load_grammars


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(signature_schema(load_catalog(), load_grammars().fields))
    Draft202012Validator.check_schema(schema)
    return Draft202012Validator(schema)


def test_an_editor_finds_no_fault_in_any_shipped_signature(validator):
    files = [file for file in ROOT.glob("signatures/*/*.yaml") if file.parent.name != "tables"]
    documents = {file.name + file.parent.name: yaml.safe_load(file.read_bytes()) for file in files}
    assert len(documents) == len(load_catalog().signatures)
    assert [(name, error.message) for name, each in documents.items() for error in validator.iter_errors(each)] == []


@pytest.mark.parametrize(
    "text",
    [
        signature("fixs: []"),
        signature("probes: arch-lists"),
        signature("bad_versions: [{track: torch, last: 2.1}]"),
        signature(decisive="event: hip.eror"),
        signature(decisive="{log: broke, with: [{has: [comfy]}]}"),
        signature().replace("title:", "scope:"),
    ],
    ids=["key", "probe", "version", "event", "trait", "missing"],
)
def test_an_editor_marks_a_mistake(validator, text):
    assert validator.is_valid(yaml.safe_load(signature()))
    assert not validator.is_valid(yaml.safe_load(text))
