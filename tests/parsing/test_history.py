import pytest

from triagebot import Post, Thread, triage, triage_thread
from triagebot.parsing.outcomes import clause_outcome

OPENING = "On my RX 7600 with ROCm 6.4.1 I get:\n```\nRuntimeError: HIP error: invalid device function\n```"
OUT_OF_MEMORY = "```\ntorch.OutOfMemoryError: HIP out of memory. Tried to allocate 1.88 GiB.\n```"


def thread(*replies):
    comments = [Post(author=author, body=body) for author, body in replies]
    return triage_thread(Thread(author="ann", title="It fails", body=OPENING, comments=comments))


@pytest.mark.parametrize(
    ("clause", "outcome"),
    [
        ("6.3 works", "works"),
        ("6.3 was fine", "works"),
        ("no such trouble on 6.3", "works"),
        ("the nightly fixes the crash", "works"),
        ("6.4 does not work", "fails"),
        ("it never worked and crashes", "fails"),
        ("same error on 6.4", "fails"),
        ("does it work on 6.4?", "unknown"),
        ("i hope 6.4 works", "unknown"),
        ("i have 6.4", "unknown"),
    ],
)
def test_what_a_clause_says(clause, outcome):
    assert clause_outcome(clause) == outcome


def test_a_side_trial_does_not_replace_the_failing_set_up():
    report = thread(("ann", "I tried ROCm 7.1 too, and it still fails."))
    assert report.environment.rocm == "6.4.1"
    assert [(setup.rocm, setup.outcome) for setup in report.setups] == [("6.4.1", "fails"), ("7.1", "fails")]


def test_a_regression_has_its_last_good_and_first_bad_version():
    report = thread(("ann", "ROCm 6.2 works.\nROCm 6.3.3 works too.\nROCm 7.0 crashes."))
    assert report.regression.model_dump() == {"component": "rocm", "last_good": "6.3.3", "first_bad": "6.4.1"}


def test_a_newer_version_that_works_is_a_fix_and_no_regression():
    report = thread(("ann", "ROCm 7.1 fixes it, thanks."))
    assert report.regression is None
    assert report.resolved.origin.post == 1


@pytest.mark.parametrize(
    "replies",
    [
        [("bob", "That fixed it for me.")],
        [("ann", "That has not fixed it.")],
        [("ann", "Is this fixed by the nightly?")],
        [("ann", "It works now."), ("ann", "Sorry, it still crashes.")],
    ],
)
def test_only_the_reporters_last_word_resolves_a_thread(replies):
    assert thread(*replies).resolved is None


@pytest.mark.parametrize(("title", "resolved"), [("[Solved] It fails", True), ("It is not resolved", False)])
def test_a_title_can_be_marked_as_resolved(title, resolved):
    assert (triage(OPENING, title).resolved is not None) == resolved


def test_an_error_that_is_gone_is_not_the_fault():
    report = triage(f"{OPENING}\nThat error is gone since I updated, but now I get:\n{OUT_OF_MEMORY}")
    assert [diagnosis.cause for diagnosis in report.diagnoses] == ["memory.out-of-memory"]


def test_a_same_here_with_another_fault_is_its_own_finding():
    report = thread(("bob", f"Same here on my 7900 XTX:\n{OUT_OF_MEMORY}"))
    assert report.environment.gfx == ("gfx1102",)
    assert "memory.out-of-memory" not in [diagnosis.cause for diagnosis in report.diagnoses]
    (finding,) = report.others
    assert (finding.author, finding.environment.gfx) == ("bob", ("gfx1100",))
    assert finding.diagnoses[0].cause == "memory.out-of-memory"


@pytest.mark.parametrize(
    "advice",
    [
        "This line matters:\n```\nRuntimeError: HIP error: invalid device function\n```\nWhich wheel is it?",
        "Please run `HSA_OVERRIDE_GFX_VERSION=11.0.0 python main.py`. You could also see HIP out of memory.",
    ],
)
def test_advice_is_no_finding_and_no_evidence(advice):
    report = thread(("bob", advice))
    assert report.others == ()
    assert report.environment.gfx_override is None
