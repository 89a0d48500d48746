import sqlite3
from contextlib import closing

import pytest

from tests.mining.trackers import issue
from triagebot.errors import InputError
from triagebot.mining.records import read_issue
from triagebot.mining.store import VERSION, open_store

KEY = "octo/app#1"


def state(body, day):
    return read_issue(issue(1, body, updated_at=f"2025-07-0{day}", comments=[{"body": f"On {body}"}]), "")


def texts(store):
    thread = store.thread(KEY)
    return [thread["body"], *(comment["body"] for comment in thread["comments"])]


def test_the_latest_state_in_the_files_wins_and_earlier_runs_do_not_count(tmp_path):
    with open_store(tmp_path / "store") as store:
        store.begin_run([], [state("new", 2), state("old", 1)])
        assert texts(store) == ["new", "On new"]
        store.begin_run([], [state("old", 1)])
        assert texts(store) == ["old", "On old"]


def test_a_file_never_replaces_what_was_fetched(tmp_path):
    with open_store(tmp_path / "store") as store:
        store.save_page("octo/app", "issues", [state("fetched", 1)], "2025-07-01T00:00:00Z")
        store.begin_run([], [state("file", 2)])
        assert texts(store) == ["fetched", "On fetched"] and list(store.digests()) == [KEY]


def test_a_file_that_breaks_midway_changes_nothing(tmp_path):
    def broken():
        yield state("new", 2)
        raise InputError("broken gzip archive")

    with open_store(tmp_path / "store") as store:
        store.begin_run([], [state("old", 1)])
        with pytest.raises(InputError):
            store.begin_run([], broken())
        assert texts(store) == ["old", "On old"]


@pytest.mark.parametrize(
    ("change", "message"),
    [(f"user_version = {VERSION + 1}", "upgrade triagebot"), ("application_id = 7", "not a store of triagebot's")],
)
def test_a_newer_store_or_another_database_is_refused_untouched(tmp_path, change, message):
    path = tmp_path / "store"
    with open_store(path):
        pass
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA {change}")
    before = path.read_bytes()
    with pytest.raises(InputError, match=message), open_store(path):
        pass
    assert path.read_bytes() == before


def test_two_runs_do_not_share_a_store(tmp_path):
    with open_store(tmp_path / "store"), pytest.raises(InputError, match="in use"), open_store(tmp_path / "store"):
        pass
