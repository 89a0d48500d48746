"""The reference pages name all that there is, and the generated ones are fresh."""

import re

import pytest

import triagebot
from scripts.generate import generated
from tests.catalog.files import signature
from tests.cli.running import call
from tests.docs.pages import PAGES, blocks, prose_of, text_of
from triagebot.catalog.load import load_catalog
from triagebot.catalog.pattern import find_pattern
from triagebot.catalog.signature import Signature
from triagebot.classify.evaluation import MEASURES
from triagebot.cli import COMMANDS
from triagebot.model.line import fold


def named_in(page):
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]+)`", prose_of(page)))))


def keys_of(model):
    schema = model.model_json_schema()
    return {key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())}


def test_generated_files_are_fresh():
    assert [path for path, text in generated().items() if text_of(path) != text] == [], "run 'make generate'"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_option_is_in_the_section_of_its_command(command):
    page = text_of("docs/cli.md")
    section = page.split(f"\n## {command}\n")[1].split("\n## ")[0]
    shared = re.findall(rf"^\| `(--\w+) \w+` \|[^|]*`{command}`", page, re.M)
    offered = set(re.findall(r"^  (?:-\w[^,]*, )?(--[\w-]+)", call(command, "--help").out, re.M))
    assert offered == {"--help", *shared, *re.findall(r"(?<=[` ])--[\w-]+", re.sub(r"(?s)```.*?```", "", section))}


def test_every_field_of_the_report_and_every_measure_is_described():
    assert (keys_of(triagebot.Report) | MEASURES.keys()) - named_in("docs/cli.md") == set()


def test_every_public_name_is_listed():
    assert set(triagebot.__all__) - named_in("docs/api.md") == set()


def test_every_key_of_a_signature_is_described():
    assert keys_of(Signature) - named_in("docs/signatures.md") == set()


def test_the_signatures_on_the_page_are_real():
    worked, condition = blocks("docs/signatures.md", "yaml")
    assert worked == text_of("examples/signatures/nodes/cuda-version.yaml")
    text = signature(decisive=condition.removeprefix("- ").replace("\n", "\n    "))
    assert load_catalog({"team/fault.yaml": text}).signatures["team.fault"].evidence.decisive[0].unless


def test_each_pattern_on_the_page_matches_its_example():
    section = text_of("docs/signatures.md").split("## Patterns")[1].split("\n## ")[0]
    rows = re.findall(r"\| `([^`]+)` \| `([^`]+)` \|$", section, re.M)
    assert len(rows) == 6
    assert [row for row in rows if not find_pattern(row[0].replace(r"\|", "|"), fold(row[1]))] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_manual_lead_somewhere(page):
    broken = []
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"`[^`\n]+`", "", prose_of(page))):
        target = page.parent / path if path else page
        headings = re.findall(r"^#+ (.*)", prose_of(target), re.M) if anchor and target.is_file() else ()
        anchors = {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}
        if not target.exists() or (anchor and anchor not in anchors):
            broken.append(f"{path}#{anchor}".rstrip("#"))
    assert broken == []
