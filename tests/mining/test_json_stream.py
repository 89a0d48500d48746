import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from triagebot.mining.json_stream import json_objects

RECORDS = st.lists(st.dictionaries(st.text(max_size=3), st.text() | st.integers() | st.lists(st.none())), max_size=5)
LAYOUTS = [
    json.dumps,
    lambda records: json.dumps(records, indent=2),
    lambda records: "\r\n".join(json.dumps(one, ensure_ascii=False) for one in records),
    lambda records: "\n".join(json.dumps(one, indent=2) for one in records),
    lambda records: json.dumps(records[:2]) + json.dumps(records[2:]),
    lambda records: json.dumps([records[:2], records[2:]]),
]


def read(text, size=7):
    return list(json_objects(text[at : at + size] for at in range(0, len(text), size)))


@settings(derandomize=True, database=None, deadline=None)
@given(RECORDS, st.sampled_from(LAYOUTS), st.integers(1, 50))
def test_every_layout_gives_the_same_records_wherever_chunks_are_cut(records, layout, size):
    assert [record for _, record in read(layout(records), size)] == records


@pytest.mark.parametrize(
    "bad", ["oops", '{"a": "cut', '{"a":', "[1, 2]", "null", '{"a":' * 100_000], ids=lambda bad: bad[:9]
)
def test_a_bad_line_costs_only_itself(bad):
    found = read(f'{{"n": 1}}\n\n{bad}\n{bad}\n{{"n": 2}}\n', size=4096)
    assert [(line, isinstance(value, str)) for line, value in found] == [(1, False), (3, True), (4, True), (5, False)]


def test_a_broken_item_of_an_indented_list_costs_only_itself():
    text = json.dumps([{"n": 1}, {"n": 2, "labels": [{"name": "x"}]}, {"n": 3}], indent=2).replace(": 2", ": two")
    assert read(text) == [(2, {"n": 1}), (5, "broken JSON (Expecting value)"), (13, {"n": 3})]


def test_a_list_on_one_line_says_that_its_rest_is_lost():
    first, second = read('[{"n": 1}, {"n": two}, {"n": 3}]')
    assert first == (1, {"n": 1}) and "rest of the list" in second[1]
