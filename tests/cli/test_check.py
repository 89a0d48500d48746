import json

from tests.catalog.files import signature, write
from tests.cli.running import call
from triagebot.catalog.load import load_catalog
from triagebot.resources import resource


def test_the_shipped_signatures_pass_whether_or_not_their_folder_is_named():
    expected = (0, f"No faults in {len(load_catalog().signatures)} signatures and their tables.\n", "")
    assert call("check") == call("check", resource("signatures")) == expected


def test_every_bad_file_is_reported_and_no_good_one(tmp_path, monkeypatch):
    files = {
        "loose.yaml": signature(),
        "team/binary.yaml": b"\x89PNG\r\n",
        "team/child.yaml": signature("parent: team.key"),
        "team/key.yaml": signature("fixs: []"),
        "team/names.yaml": signature("\n\nprobes: absent", "event: hip.eror"),
        "team/syntax.yaml": signature("avoid: a: b"),
    }
    write(tmp_path / "own", files)
    monkeypatch.chdir(tmp_path)
    result = call("check", "own")
    assert (result.status, result.out) == (2, "")
    assert [line.split(": ")[0].replace("\\", "/") for line in result.err.splitlines()] == [
        "own/loose.yaml",
        "own/team/binary.yaml",
        "own/team/key.yaml:9",
        "own/team/names.yaml:8",
        "own/team/names.yaml:11",
        "own/team/syntax.yaml:9",
    ]


def test_it_says_when_a_shipped_signature_is_replaced(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"hip/gpu-hang.yaml": signature(), "team/fault.yaml": signature()}))
    lines = call("check", ".").out.replace("\\", "/").splitlines()
    assert lines == ["hip/gpu-hang.yaml replaces the shipped hip.gpu-hang.", "No faults in 2 signatures."]


def test_a_missing_folder_or_a_file_is_one_line(tmp_path):
    write(tmp_path, {"fault.yaml": signature()})
    assert call("check", tmp_path / "absent").refusal().endswith("absent: no such folder")
    assert "is a file; name the folder" in call("check", tmp_path / "fault.yaml").refusal()


def test_the_schema_is_printed_for_editors():
    assert "evidence" in json.loads(call("check", "--schema").out)["required"]
