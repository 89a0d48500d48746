import pytest

from tests.catalog.files import PATH, refusal, signature
from triagebot.catalog.load import load_catalog


def fix(more):
    return signature(f"fixes:\n  - id: upgrade\n    text: Upgrade.\n    source: https://example.org/\n    {more}")


def test_the_path_of_a_file_gives_its_id():
    assert load_catalog({PATH: signature()}).signatures["team.fault"].why == "It was bent."


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (signature("fixs: []"), "9: unknown key 'fixs'; did you mean 'fixes'?"),
        (signature(decisive="{log: broke, unles: []}"), "8: unknown key 'unles'; did you mean 'unless'?"),
        (signature(decisive="{log: broke, except_: fine}"), "8: unknown key 'except_'; did you mean 'except'?"),
        (signature().replace("why:", "wy:"), "3: unknown key 'wy'; did you mean 'why'?"),
        (signature().replace("owner: application\n", ""), "1: the key 'owner' is missing"),
        (signature("why: Again."), "9: the key 'why' is there twice"),
        (signature(decisive="{log: one, log: two}"), "8: the key 'log' is there twice"),
        (fix("fixed_in: {classic: 7.10}"), "13: classic: write the version 7.1 in quotes"),
        (fix("fixed_in: {nightly: 2025-10-17}"), "13: nightly: write the version 2025-10-17 in quotes"),
        (fix('fixed_in: {nightly: "7.1"}'), "13: fixed_in: nightly cannot be '7.1'"),
        (fix("risk: It needs {{root}}."), "13: risk: unknown placeholder {{root}}"),
        (fix("install: stable\n    unset: [A]"), "10: fixes: a fix has at most one of"),
        (signature("bad_versions: [{track: torch, last: 2}]"), "9: last: write the version 2 in quotes"),
        (signature().replace("https:", "javascript:"), "5: sources: 'javascript://example.org/widget' is not an https"),
        (signature().replace("[https://example.org/widget]", "[]"), "5: sources: needs at least one item"),
        (signature(decisive="log: {hang|freeze}"), "8: log: expected text; put it in quotes"),
        (signature(decisive="log: #include"), "8: log: the value is missing; put text that starts with '#' in quotes"),
        (signature(decisive="log: error: broke"), "8: broken YAML (mapping values are not allowed"),
        (signature(decisive="log: 'a {b'"), "8: log: stray '{' in pattern"),
        (signature(decisive="log: 'ab ~ c ~ d ~ e'"), "8: log: pattern 'ab ~ c ~ d ~ e' could be slow"),
        (signature(decisive="the widget broke"), "8: decisive: expected keys and values"),
        (signature().replace("- log", "log"), "7: decisive: expected a list"),
        (signature(decisive="{log: broke, gfx: RX 7600}"), "8: gfx: 'RX 7600' is not a target"),
        (signature(decisive="{log: broke, unless: [{log: []}]}"), "8: unless: an empty condition always holds"),
        (signature(decisive="{log: broke, fields: {status: x}}"), "8: decisive: 'fields' needs 'event'"),
        ("- a list", "1: the file: expected keys and values"),
        (signature("---\nformat: 1"), "9: broken YAML"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_mistake_is_named_with_its_file_and_line(text, message):
    assert refusal(text).startswith(f"{PATH}:{message}")


def test_a_tab_is_named_as_the_reason():
    assert "indent with blanks, not tabs" in refusal(signature().replace("  decisive", "\tdecisive"))


def test_a_newer_format_is_refused_before_its_new_keys_are():
    text = signature("novelty: true").replace("format: 1", "format: 2")
    assert refusal(text) == f"{PATH}:1: format 2 needs a newer triagebot"


def test_an_alias_bomb_is_refused_at_its_first_alias():
    levels = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]" for n in range(1, 30)]
    assert refusal("\n".join(["l0: &l0 [x]", *levels])).startswith(f"{PATH}:2: YAML aliases are not allowed")


@pytest.mark.parametrize("value", ["!!python/name:os.getcwd ''", "!!bool maybe", "!!timestamp soon"])
def test_a_yaml_tag_is_never_constructed(value):
    assert refusal(signature(f"scope: {value}")).startswith(f"{PATH}:9: YAML tags are not allowed")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the file is empty"),
        ("[" * 30 + "]" * 30, "nested more than"),
        ("#" * 200_001, "longer than 200,000 characters"),
    ],
    ids=["empty", "deep", "long"],
)
def test_a_file_of_no_use_is_refused_whole(text, message):
    assert message in refusal(text)
