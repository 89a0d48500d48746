"""Replays five real threads, post by post."""

import re
from functools import cache

import pytest

from tests.shared import SHARED, needs_shared
from triagebot import Thread, triage_thread
from triagebot.catalog.load import load_catalog
from triagebot.render.markdown import render_markdown

pytestmark = needs_shared

DEVICE_FUNCTION = "invalid-device-function-gfx1102"
BATCHNORM = "batchnorm-gfx1151"
FREEZE = "torch-compile-freeze-gfx1151"
FP16 = "fp16-flush-gfx90a"
DISCUSSION = "windows-wheels-discussion"
LINK = re.compile(r"https?://[^\s<>`\"')]*[^\s<>`\"').,]")


@cache
def load(name):
    return Thread.model_validate_json((SHARED / "threads" / f"{name}.json").read_bytes())


@cache
def replay(name):
    """`replay(name)[n]` is the report once comment n is there."""
    thread = load(name)
    return [
        triage_thread(thread.model_copy(update={"comments": thread.comments[:n]})) for n in range(len(thread.posts))
    ]


def said(fixes):
    return " ".join(f"{fix.text} {fix.command or ''}" for fix in fixes)


def batchnorm_on(rocm):
    thread = load(BATCHNORM)
    return triage_thread(Thread(title=thread.title, body=thread.body.replace("7.1.1", rocm)))


@pytest.mark.parametrize("name", [DEVICE_FUNCTION, BATCHNORM, FREEZE, FP16, DISCUSSION])
def test_every_stage_has_a_way_forward(name):
    for report in replay(name):
        for finding in (report, *report.others):
            assert len(finding.next_steps) <= 3
            if finding.verdict in ("suspected", "unknown"):
                assert finding.next_steps
            elif finding.verdict == "diagnosed":
                assert finding.next_steps or finding.diagnoses[0].fixes


def test_the_first_question_is_the_one_that_took_twenty_five_comments():
    assert re.search("get_arch_list|AMD_LOG_LEVEL", replay(DEVICE_FUNCTION)[0].next_steps[0].command)


def test_rocminfo_is_not_asked_for_once_it_is_there():
    commands = [step.command for report in replay(DEVICE_FUNCTION)[2:] for step in report.next_steps]
    assert commands
    assert not any("rocminfo" in command for command in commands)


def test_the_runtime_log_settles_it():
    before, report = replay(DEVICE_FUNCTION)[24:26]
    assert before.verdict == "suspected"
    assert (report.verdict, report.diagnoses[0].cause) == ("diagnosed", "arch.missing-code-object")
    assert "Cannot find CO in the bundle" in report.diagnoses[0].evidence[0].text


def test_a_side_trial_does_not_replace_the_failing_setup():
    assert replay(DEVICE_FUNCTION)[28].environment.rocm.startswith("7.0")


def test_the_install_that_changed_nothing_gets_one_that_would():
    suggested, report = replay(DEVICE_FUNCTION)[29:31]
    assert "changed nothing" not in render_markdown(suggested)
    fix = report.diagnoses[0].fixes[0]
    assert "pip changed nothing" in fix.text
    assert "--force-reinstall" in fix.command
    assert "gfx1102" in fix.command
    assert [(one.outcome, one.evidence.origin.post) for one in report.tried] == [("fails", 30)]


def test_batchnorm_names_the_confirmed_nightly_and_a_current_index():
    current = [index.url for index in load_catalog().tables.wheels.channels.values()]
    for report in replay(BATCHNORM):
        assert (report.verdict, report.diagnoses[0].cause) == ("diagnosed", "miopen.batchnorm-inline-asm")
        fix = report.diagnoses[0].fixes[0]
        assert "7.11.0a20251205" in fix.text
        assert "You have ROCm 7.1.1; fixed in" in fix.text
        assert "device-gfx1151" in fix.command
        assert LINK.search(fix.command)[0] in current


def test_batchnorm_notices_what_fixed_it():
    assert [(one.outcome, one.evidence.origin.post) for one in replay(BATCHNORM)[-1].tried] == [("works", 1)]


def test_batchnorm_on_a_release_with_the_fix_may_be_a_regression():
    fixes = batchnorm_on("7.12.0").diagnoses[0].fixes
    assert "may be a regression" in fixes[0].text
    assert "pip install" not in said(fixes)


def test_batchnorm_on_the_other_line_is_not_known_to_have_the_fix():
    fixes = batchnorm_on("7.2.0").diagnoses[0].fixes
    assert "we do not know whether the fix is in" in fixes[0].text
    assert "regression" not in said(fixes)


def test_the_freeze_gets_the_previous_log_a_supported_pair_and_a_warning():
    for report in replay(FREEZE):
        first = report.diagnoses[0]
        assert "journalctl -k -b -1" in report.next_steps[0].command
        assert any("6.18.4" in fix.text and "ROCm 7.2" in fix.text for fix in first.fixes)
        assert "20251125" in " ".join([*first.avoid, first.fixes[0].risk or ""])


def test_the_freeze_keeps_another_persons_kernel_out():
    assert replay(FREEZE)[-1].environment.kernel is None


def test_the_lost_gradients_get_the_rocblas_switch():
    first = replay(FP16)[0].diagnoses[0]
    assert first.cause == "numerics.hipblaslt-fp16-flush"
    assert re.search(r"preferred_blas_library\(.cublas.\)", said(first.fixes[:1]))


def findings():
    return {finding.author: finding for finding in replay(DISCUSSION)[-1].others}


@pytest.mark.parametrize(
    ("author", "cause", "gfx", "system"),
    [
        ("user3", "driver.windows-tdr", {"gfx1101"}, "windows"),
        ("user5", "setup.wheel-python-mismatch", set(), "linux"),
        ("user8", "setup.windows-dll-load", {"gfx1201"}, "windows"),
        ("user9", None, {"gfx1151"}, "linux"),
        ("user12", "setup.numpy-abi", {"gfx1151"}, "windows"),
        ("user15", "miopen.no-solver", {"gfx1201", "gfx1100"}, "windows"),
        ("user24", "arch.missing-code-object", {"gfx1150"}, "windows"),
    ],
)
def test_each_reporter_in_the_discussion_has_a_finding_on_their_own_machine(author, cause, gfx, system):
    finding = findings()[author]
    assert finding.diagnoses
    assert cause in (None, *(diagnosis.cause for diagnosis in finding.diagnoses))
    assert set(finding.environment.gfx) <= gfx
    assert finding.environment.os == system


def test_talking_about_somebodys_gpu_does_not_make_it_ones_own():
    assert [author for author, finding in findings().items() if "gfx1150" in finding.environment.gfx] == ["user24"]


def test_the_gfx1150_reporter_is_not_told_to_set_the_override():
    fixes = [fix for diagnosis in findings()["user24"].diagnoses for fix in diagnosis.fixes]
    assert "device-gfx1150" in said(fixes)
    assert not re.search(r"HSA_OVERRIDE_GFX_VERSION\W+\d", said(fixes))


def test_no_link_from_the_discussion_is_repeated():
    theirs = {link for post in load(DISCUSSION).posts for link in LINK.findall(post.body)}
    assert theirs
    for report in replay(DISCUSSION):
        assert theirs.isdisjoint(LINK.findall(render_markdown(report)))
