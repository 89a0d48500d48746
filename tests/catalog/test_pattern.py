import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triagebot.catalog.pattern import check_search_pattern, escape_pattern, find_pattern, may_match
from triagebot.model.line import fold


@pytest.mark.parametrize(
    ("pattern", "line", "expected"),
    [
        ("Ring  Timeout", "a ring timeout!", "ring timeout"),
        ("ring", "string rings", None),
        ("ring", "string, ring", "ring"),
        ("*ring*", "strings", "ring"),
        ("{gfx|:x}#", "agfx1 a:x12", ":x12"),
        ("{un|}able to", "unable to", "unable to"),
        ("load * failed", "load of a long name failed", "load of a long name failed"),
        ("gpu ~ hangs", "gpu always hangs", "gpu always hangs"),
        ("gpu ~ hangs", "gpu is fine. it hangs", None),
        ("gpu ~ hangs", f"gpu {'x' * 40} hangs", None),
        ("^killed$", "killed", "killed"),
        ("^killed$", "it was killed", None),
        (r"a \* b", "a * b", "a * b"),
        ("C:/rocm", r"C:\ROCm", "c:/rocm"),
    ],
)
def test_what_a_pattern_matches(pattern, line, expected):
    span = find_pattern(pattern, fold(line))
    assert (span and fold(line)[slice(*span)]) == expected


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("a {b", "stray"),
        ("{a*|b} cd", "plain text only"),
        ("ab ~ b ~ c ~ d", "could be slow"),
        ("ab" + "{a|aa|}" * 8, "could be slow"),
        ("a" * 601, "600 characters"),
        ("# *", "two characters"),
    ],
)
def test_a_pattern_that_is_malformed_or_could_be_slow_is_refused(pattern, message):
    with pytest.raises(ValueError, match=message):
        check_search_pattern(pattern)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("ab *#{}|~\\^$.(", min_size=1).map(str.split).filter(bool).map(" ".join))
def test_an_escaped_text_matches_itself(text):
    assert find_pattern(escape_pattern(text), fold(text)) == (0, len(text))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(["a", "b", " ", "#", "*", "{a|b1|}"]), min_size=1, max_size=4), st.text("ab1 "))
def test_the_quick_check_never_rules_out_a_match(parts, line):
    pattern = "".join(parts)
    assert may_match(pattern, line) or find_pattern(pattern, line) is None
