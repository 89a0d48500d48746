import pytest

from triagebot.grammar.rules import _compile
from triagebot.model.line import fold

GRAMMAR = r"""
TEXT: /.+/
//! error | unit 3 failed
fault: "unit" unit [TEXT "because" reason] | "unit" unit "failed" [":" status_as_code]
unit: /\d+/
reason: /\w+/
status_as_code: "1" -> busy | "12" -> gone
"""


@pytest.fixture(scope="module")
def parse(tmp_path_factory):
    (file := tmp_path_factory.mktemp("grammar") / "mine.lark").write_text(GRAMMAR)
    driver = _compile(file).driver
    return lambda text, start=0: driver.parse("fault", text, fold(text), start)


def test_sub_rules_are_fields_and_an_alias_is_the_value(parse):
    assert parse("unit 3 failed: 12 and so on") == (17, {"unit": "3", "status": "gone"})


def test_literals_ignore_case_and_blanks_are_optional(parse):
    assert parse("UNIT3 Failed:1") == (14, {"unit": "3", "status": "busy"})


def test_a_cut_off_line_keeps_its_longest_reading(parse):
    assert parse("unit 3 fai") == (6, {"unit": "3"})


def test_a_gap_reaches_to_the_next_token_but_not_without_end(parse):
    assert parse("unit 3 stopped because Heat")[1] == {"unit": "3", "reason": "Heat"}
    assert parse(f"unit 3 {'x ' * 400}because heat")[1] == {"unit": "3"}


def test_a_literal_stands_between_words(parse):
    assert parse("subunit 3", 3) is None
    assert parse("unit 3 failed: 13")[1] == {"unit": "3"}


def test_one_parse_leaves_no_trace_in_the_next(parse):
    assert [parse(f"unit {unit} failed")[1] for unit in (1, 22, 1)] == [{"unit": "1"}, {"unit": "22"}, {"unit": "1"}]
