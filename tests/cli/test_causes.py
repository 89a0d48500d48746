import os
import re

import pytest

from tests.catalog.files import signature, write
from tests.cli.running import call, on_terminal
from triagebot.catalog.load import load_catalog


def test_a_pipe_gets_one_line_for_each_cause_and_nothing_else(monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    rows = [line.split(maxsplit=1) for line in call("causes").out.splitlines()]
    signatures = load_catalog().signatures
    assert [cause for cause, _ in rows] == sorted(signatures)
    assert all(title.startswith(signatures[cause].title) for cause, title in rows)


def test_words_narrow_the_list_which_has_ones_own_causes_too(tmp_path):
    write(tmp_path, {"team/fault.yaml": signature("harmless: true")})
    result = call("causes", "WIDGET", "bent", "--signatures", tmp_path)
    assert result.out == "team.fault  the widget’s driver broke (harmless)\n"


def test_words_that_fit_no_cause_point_to_parse():
    assert "triagebot parse" in call("causes", "miopen", "teapot").refusal()


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_narrow_terminal_gets_whole_ids_and_no_longer_line():
    lines = re.sub(r"\x1b\[[\d;]*m", "", on_terminal("causes", COLUMNS="44")).splitlines()
    assert max(map(len, lines)) <= 44
    assert set(load_catalog().signatures) <= set(lines)


def test_signatures_come_from_several_folders(tmp_path):
    for team in "ab":
        write(tmp_path / team, {f"team/{team}.yaml": signature("harmless: true")})
    result = call("causes", "widget", "--signatures", tmp_path / "a", "--signatures", tmp_path / "b")
    assert [line.split()[0] for line in result.out.splitlines()] == ["team.a", "team.b"]
