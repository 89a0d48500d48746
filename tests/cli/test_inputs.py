import pytest

from triagebot.cli import inputs
from triagebot.cli.inputs import documents_of
from triagebot.errors import InputError


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"a.log": "one\n", "b.log": "two\n", "empty.log": " \n"}.items():
        (tmp_path / name).write_text(text)


def test_the_first_file_with_text_gets_the_title_and_an_empty_one_is_an_omission():
    empty, first, second = documents_of(["empty.log", "a.log", "b.log", "a.log"], "Title", progress=False)
    assert (empty.origin.file, empty.reason) == ("empty.log", "it is empty")
    assert (first.title, second.title) == ("Title", "")


@pytest.mark.parametrize(
    ("name", "message"), [("empty.log", "is empty"), (".", "is a folder"), ("gone", "no such file"), ("x" * 5000, "^x")]
)
def test_a_name_that_gives_no_text_is_refused(name, message):
    with pytest.raises(InputError, match=message):
        list(documents_of([name], "", progress=False))


@pytest.mark.parametrize(("quiet", "progress", "shown"), [(-1, True, True), (-1, False, False), (600, True, False)])
def test_only_a_long_read_shows_progress_and_then_wipes_it(quiet, progress, shown, monkeypatch, capsys):
    monkeypatch.setattr(inputs, "_QUIET_SECONDS", quiet)
    list(documents_of(["a.log"], "", progress=progress))
    printed = capsys.readouterr().err
    assert printed.startswith("\rreading: 0") and printed.endswith(" \r") if shown else printed == ""
