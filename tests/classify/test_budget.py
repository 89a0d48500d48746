import pytest

from triagebot.catalog.load import load_catalog
from triagebot.classify import budget
from triagebot.errors import InputError
from triagebot.pipeline import Triager

HEAD = "format: 1\ntitle: t\nwhy: w\nowner: setup\nsources: [https://example.com/a]\n"
AMD = "RuntimeError: HIP error: invalid device function\n"


def with_signature(evidence):
    return Triager(load_catalog({"team/slow.yaml": f"{HEAD}evidence:\n  decisive: {evidence}\n"}))


@pytest.mark.parametrize("key", ["log", "log: 'bb', also", "log: 'bb', except"])
def test_a_signature_built_to_backtrack_is_refused_before_it_runs(key):
    triager = with_signature(f"[{{{key}: '-- ~ {'{-|--}' * 6} ~ bb'}}]")
    assert triager.text(f"{AMD}-- ------ bb").verdict != "none"
    with pytest.raises(InputError, match="the signatures take too long"):
        triager.text(f"{AMD}bb {'-' * 15_000}")


def test_thousands_of_quick_conditions_add_up(monkeypatch):
    monkeypatch.setattr(budget, "_BASE", 500_000)
    report = AMD + "qq\n" * 1000
    assert with_signature("[{log: qq, also: zz}]").text(report).verdict != "none"
    with pytest.raises(InputError, match="the signatures take too long"):
        with_signature(f"[{'{log: qq, also: zz}, ' * 2000}]").text(report)


def test_a_signature_that_expands_without_end_is_refused_on_loading():
    with pytest.raises(InputError, match="aliases are not allowed"):
        with_signature("[&a {log: qq}, &b {any: [*a, *a]}, {any: [*b, *b]}]")
