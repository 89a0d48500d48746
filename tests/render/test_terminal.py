import io
import re

import pytest
from rich.console import Console

from tests.render.reports import ERROR, INSTALL, PROBE, SOURCE, event, report, report_quoting
from triagebot.model.report import Origin
from triagebot.render.terminal import print_report


def shown(report, **options):
    console = Console(file=io.StringIO(), **{"width": 80, "_environ": {"TERM": "xterm"}, **options})
    print_report(report, console)
    return console.file.getvalue()


def headings(text):
    return [line.partition(":")[0] for line in text.splitlines() if line[:1].strip()]


def test_the_answer_comes_before_the_background():
    assert headings(shown(report_quoting("x"), width=120)) == [
        "Cause", "Evidence", "Reported as fixed", "What to do", "If that does not help", "Already tried", "Also",
        "Other possible causes", "Harmless messages", "Environment", "Set-ups", "Other people in this thread",
        "Events", "Not read",
    ]  # fmt: skip


def test_a_suspicion_asks_first():
    assert headings(shown(report("suspected")))[:4] == [
        "Likely cause",
        "Evidence",
        "To confirm",
        "If this is the cause",
    ]


def test_files_and_comments_are_named_only_where_there_are_several():
    assert f"  line 54  {ERROR}" in shown(report())
    text = shown(report(events=(event(origin=Origin(file="dmesg.txt", post=2)),)))
    assert "log.txt, line 54" in text and "dmesg.txt, comment 2, line 54" in text


@pytest.mark.parametrize("width", [24, 40, 80])
def test_only_commands_and_links_overrun_a_narrow_terminal(width):
    lines = shown(report(), width=width, force_terminal=True, color_system=None).splitlines()
    whole = {INSTALL, PROBE, f"Source: {SOURCE}"}
    assert {line.strip() for line in lines if len(line) > width} <= whole <= {line.strip() for line in lines}


def test_colour_is_for_terminals_that_want_it():
    colour = re.compile(r"\x1b\[(?:\d+;)*3\dm")
    assert colour.search(shown(report(), force_terminal=True))
    assert not colour.search(shown(report(), force_terminal=True, _environ={"NO_COLOR": "1", "TERM": "xterm"}))
    assert "\x1b" not in shown(report())


def test_decoration_is_ascii_for_old_windows_consoles():
    assert shown(report_quoting("x" * 300, times=12), legacy_windows=True).isascii()


def test_a_log_cannot_drive_the_terminal():
    text = shown(report_quoting("\x1b[2J\x1b]0;t\x07\x9b1m\u202e\x08[bold]x[/nope] :smile:"))
    assert "[bold]x[/nope] :smile:" in text and text.replace("\n", "").isprintable()


def test_lines_that_differ_only_in_numbers_are_shown_once():
    texts = ["bad v4 at 0xa", "bad v3 at 0xc", "no code for gfx1100", "no code for gfx1036"]
    text = shown(report(events=tuple(map(event, texts))))
    assert [one in text for one in texts] == [True, False, True, True] and "and 1 more" in text


def test_errors_are_shown_before_warnings_and_the_rest_are_counted():
    events = (*(event("noise" + "!" * n, severity="warning") for n in range(30)), event("the fault", count=1200))
    text = shown(report(events=events))
    assert "error: the fault (x1,200)" in text and "and 23 more" in text
