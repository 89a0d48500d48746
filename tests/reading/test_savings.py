"""However a report was saved or pasted, it gets the diagnosis of the clean text."""

import io
import sys

import pytest

from tests.cases import answer, clean_report, report_of_file, settled, spread, triager
from tests.reading.savings import ENCODINGS, PASTINGS
from triagebot.cli.inputs import documents_of

# These lose something: which lines a program printed, or where each of them ended.
LOSSY = ("no fence", "flattened")


def places(report):
    return [
        (quote.line, quote.text) for each in (*(d.evidence for d in report.diagnoses), report.events) for quote in each
    ]


@pytest.mark.parametrize("way", ENCODINGS)
def test_every_encoding_and_archive_gives_the_same_diagnosis_from_the_same_lines(way):
    for case in spread()[::2]:
        if way == "cp1252" and case.body.encode("cp1252", "replace").decode("cp1252") != case.body:
            continue
        report, clean = report_of_file(ENCODINGS[way](case.body), case.title), clean_report(case)
        assert (answer(report), places(report)) == (answer(clean), places(clean)), case.name


@pytest.mark.parametrize("way", [way for way in PASTINGS if way not in LOSSY])
def test_every_way_of_pasting_gives_the_same_diagnosis(way):
    for case in spread()[list(PASTINGS).index(way) % 2 :: 2]:
        assert answer(triager().text(PASTINGS[way](case.body), case.title)) == answer(clean_report(case)), case.name


@pytest.mark.parametrize("way", LOSSY)
def test_a_log_without_fence_or_line_ends_nearly_always_keeps_its_diagnosis_and_never_gets_another(way):
    pairs = [(answer(clean_report(c)), answer(triager().text(PASTINGS[way](c.body), c.title))) for c in settled()]
    changed = [(clean, pasted) for clean, pasted in pairs if clean != pasted]
    assert len(changed) <= 0.05 * len(pairs), changed
    assert not [pasted for _, pasted in changed if pasted[0] == "diagnosed"]


def test_standard_input_gives_the_same_diagnosis(monkeypatch):
    for case in spread()[::4]:
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(case.body.encode("utf-16"))))
        report = triager().documents(documents_of(["-"], case.title, progress=False))
        assert (answer(report), places(report)) == (answer(clean_report(case)), places(clean_report(case))), case.name


@pytest.mark.parametrize("way", ["utf-16", "crlf", "cr", "gz", "zip"])
def test_a_long_log_keeps_its_line_numbers_however_it_was_saved(way):
    chatter = "".join(f"step {number} of the run went well\n" for number in range(80_000))
    report = report_of_file(ENCODINGS[way](f"{chatter}RuntimeError: HIP error: invalid device function\n{chatter}"))
    assert [event.line for event in report.events] == [80_001]
