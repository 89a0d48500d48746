import re

from hypothesis import given, settings
from hypothesis import strategies as st

from triagebot.collect.fitting import fit, size
from triagebot.collect.section import GAP, Section

_LENGTHS = st.lists(st.lists(st.integers(0, 80), min_size=1, max_size=40), min_size=1, max_size=4)


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(_LENGTHS, st.integers(30, 3000))
def test_sections_fit_their_room_in_order_with_every_gap_marked(lengths, room):
    sections = [Section("", lines=tuple(f"{n} {'é' * length}" for n, length in enumerate(each))) for each in lengths]
    fitted = fit(sections, [0] * len(sections), None, room, re.compile("1"))
    assert sum(size(line + "\n") for section in fitted for line in section.lines) <= room
    for whole, part in zip(sections, fitted, strict=True):
        shape = "".join("(?:.*\n)+" if line == GAP else f"{line}\n" for line in part.lines)
        assert re.fullmatch(shape, "".join(f"{line}\n" for line in whole.lines))


def test_short_section_stays_whole_beside_a_long_one():
    short, long = (Section("", lines=tuple(f"line {n}" for n in range(count))) for count in (20, 5000))
    fitted = fit([long, short], [0, 0], None, 2000, re.compile("chatter"))
    assert fitted[1] == short
    assert (fitted[0].lines[0], fitted[0].lines[-1], fitted[0].lines.count(GAP)) == ("line 0", "line 4999", 1)
