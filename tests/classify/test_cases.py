import pytest

from triagebot.classify.cases import read_cases
from triagebot.errors import InputError

CASE = "---\ntitle: It fails\ncause: none\nrocm: 7.10\nkey_line:\n---\nThe body.\n---\nMore.\n"


def read(tmp_path, data):
    (tmp_path / "none").mkdir()
    (tmp_path / "none" / "one.md").write_bytes(data)
    return read_cases(tmp_path)


@pytest.mark.parametrize(
    "data",
    [
        CASE.encode(),
        CASE.encode("utf-16"),
        CASE.replace("\n", "\r\n").encode("utf-8-sig"),
        ("\n" + CASE.replace("---\n", "--- \n", 2)).encode(),
    ],
)
def test_a_case_reads_the_same_however_it_was_saved(tmp_path, data):
    (case,) = read(tmp_path, data)
    assert (case.name, case.title, case.rocm, case.key_line) == ("none/one.md", "It fails", "7.10", "")
    assert case.body == "The body.\n---\nMore.\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("No header.", "starts with a header"),
        ("---\ntitle: x\n---\nBody", "cause: Field required"),
        ("---\ncause: [\n---\nBody", "broken YAML"),
        ("---\nformat: 2\ncause: none\n---\nBody", "needs a newer triagebot"),
    ],
)
def test_a_bad_case_is_refused_by_name(tmp_path, text, message):
    with pytest.raises(InputError, match=rf"one\.md: .*{message}"):
        read(tmp_path, text.encode())
