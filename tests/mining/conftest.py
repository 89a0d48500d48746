import pytest

from tests.mining.trackers import corpus_issues, mine, off_topic_issues, write
from triagebot.catalog.load import load_catalog


@pytest.fixture(scope="session")
def catalog():
    return load_catalog()


@pytest.fixture(scope="session")
def tracker(tmp_path_factory):
    """The corpus and the off-topic issues as one tracker, mined on two cores: its records, its folder and its rows."""
    folder, records = tmp_path_factory.mktemp("tracker"), corpus_issues() + off_topic_issues()
    return records, folder, mine(folder, write(folder / "tracker.jsonl", records), "--jobs", 2)
