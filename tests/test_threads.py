"""The diagnosis and the environment of five real threads."""

import json

import pytest

from tests.shared import SHARED, needs_shared
from triagebot import Thread, triage, triage_thread

pytestmark = needs_shared

OPENINGS = {
    "batchnorm-gfx1151": ("miopen.batchnorm-inline-asm", {"gfx": ("gfx1151",), "rocm": "7.1.1", "torch": "2.9.1"}),
    "invalid-device-function-gfx1102": (
        "arch.missing-code-object",
        {"gfx": ("gfx1102",), "rocm": "7.0.0", "torch": "2.8.0", "kernel": "6.14.0"},
    ),
    "fp16-flush-gfx90a": ("numerics.hipblaslt-fp16-flush", {"gfx": ("gfx90a",), "rocm": "6.4", "torch": "2.9.1"}),
    "torch-compile-freeze-gfx1151": ("driver.gfx1151-exit-freeze", {"gfx": ("gfx1151",), "rocm": "7.1.0"}),
}
DISCUSSION = {
    20: "setup.wheel-python-mismatch",
    26: "setup.windows-dll-load",
    32: "driver.xdna-soft-lockup",
    33: "miopen.batchnorm-inline-asm",
    44: "setup.numpy-abi",
    51: "miopen.no-solver",
    83: "arch.missing-code-object",
}


def load(name):
    return Thread.model_validate(json.loads((SHARED / "threads" / f"{name}.json").read_text(encoding="utf-8")))


def opening(name):
    return triage(load(name).body, load(name).title)


@pytest.mark.parametrize("name", OPENINGS)
def test_the_opening_post_gives_cause_and_environment(name):
    cause, facts = OPENINGS[name]
    report = opening(name)
    assert report.diagnoses[0].cause == cause
    assert {fact: getattr(report.environment, fact) for fact in facts} == facts


def test_a_log_settles_it_and_prose_does_not():
    assert opening("batchnorm-gfx1151").verdict == "diagnosed"
    assert opening("torch-compile-freeze-gfx1151").verdict == "suspected"


@pytest.mark.parametrize("name", [*OPENINGS, "windows-wheels-discussion"])
def test_the_text_copy_gives_the_same_cause(name):
    as_text = triage((SHARED / "threads" / f"{name}.txt").read_text(encoding="utf-8"))
    assert [each.cause for each in as_text.diagnoses[:1]] == [
        each.cause for each in triage_thread(load(name)).diagnoses[:1]
    ]


@pytest.mark.parametrize(("post", "cause"), DISCUSSION.items())
def test_each_fault_in_the_discussion_gets_its_own_cause(post, cause):
    assert triage(load("windows-wheels-discussion").posts[post].body, assume_amd=True).diagnoses[0].cause == cause


def test_the_fp16_report_is_a_regression():
    regression = opening("fp16-flush-gfx90a").regression
    assert (regression.component, regression.last_good, regression.first_bad) == ("torch", "2.3.0", "2.9.1")


def test_a_maintainer_who_points_at_the_reporters_line_has_no_finding():
    assert triage_thread(load("invalid-device-function-gfx1102")).others == ()
