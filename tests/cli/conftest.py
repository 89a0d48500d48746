import pytest

from tests.cli.running import use_small_corpus


@pytest.fixture(autouse=True)
def plain_pipe(monkeypatch):
    """CI services set these, and they make a pipe count as a terminal."""
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.fixture
def small_corpus(monkeypatch, tmp_path):
    use_small_corpus(monkeypatch, tmp_path / "corpus")
    return tmp_path / "corpus"
