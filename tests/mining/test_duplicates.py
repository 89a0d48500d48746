import pytest

from tests.mining.trackers import SYMPTOM, mined
from triagebot.mining.duplicates import find_duplicates

LINE = "OSError: /home/user/venv/lib/libhiprtc.so: cannot enable executable stack at 0x7f00"


def report(**changes):
    return mined(**{"evidence": LINE, "gfx": "gfx1100", "rocm": "6.2.4", "os": "linux"} | changes)


@pytest.mark.parametrize(
    "change",
    [
        {"evidence": LINE.replace("/home/user/venv", "/opt/rocm-6.2").replace("7f00", "beef")},
        {"evidence": f"[  812.004] {LINE}"},
        {"evidence": f"Oct 3 10:00:01 host python[41]: {LINE}"},
        {"evidence": f"2025-10-03T10:00:01.5Z {LINE}"},
        {"rocm": "6.2.1"},
        {"rocm": None, "os": None},
    ],
)
def test_what_varies_between_machines_does_not_part_duplicates(catalog, change):
    later, first = report(day=5), report(**change)
    assert find_duplicates([later, first], catalog) == [[first, later]]


@pytest.mark.parametrize(
    "change",
    [
        {"evidence": LINE.replace("hiprtc", "amdhip64")},
        {"cause": "setup.numpy-abi"},
        {"gfx": "gfx1030"},
        {"rocm": "7.0"},
        {"os": "wsl"},
    ],
)
def test_another_cause_evidence_or_environment_is_no_duplicate(catalog, change):
    assert not find_duplicates([report(), report(**change)], catalog)


@pytest.mark.parametrize("both", [{"cause": SYMPTOM}, {"verdict": "suspected"}, {"verdict": "unknown"}])
def test_a_shared_symptom_is_not_enough(catalog, both):
    assert not find_duplicates([report(**both), report(**both)], catalog)


def test_an_issue_without_a_version_does_not_join_two_versions(catalog):
    assert not find_duplicates([report(), report(rocm=None), report(rocm="7.0")], catalog)
