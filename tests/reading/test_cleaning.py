import pytest

from triagebot.reading.cleaning import MAX_PIECE, pieces, strip_prefixes


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        ("  a \t b\u00a0c\r", ["a b c"]),
        ("\x1b[1;31merror\x1b[0m: x", ["error: x"]),
        ("←[31merror^[[0m #033[1mx", ["error x"]),
        ("[31merror[0m after [1m 5s]", ["error after [1m 5s]"]),
        ("\x1b]0;title\x07text\0\u202e", ["text"]),
        ("50%|##\r60%|###\rerror", ["50%|##", "60%|###", "error"]),
        ("a<br>b &lt;c&gt; <b>d</b>", ["a", "b <c> d"]),
        ("std::vector<int> & x", ["std::vector<int> & x"]),
        ("canâ€™t", ["can’t"]),
        (r'{"log":"a \"b\"\nc","stream":"stderr"}', ['a "b"', "c"]),
        (r"C:\new\table.dll", [r"C:\new\table.dll"]),
    ],
)
def test_a_line_is_what_a_person_would_see(raw, expected):
    assert pieces(raw) == expected


@pytest.mark.parametrize(
    "stamp", ["[ 12.000001]", "[Wed Jun 11 18:45:56 2025]", "Jun 11 18:45:56 box kernel: [ 12.000001]", "[rank0]:"]
)
def test_a_flattened_log_is_split_at_its_stamps(stamp):
    lines = [f"{stamp} message number {number} of a log that lost its line ends" for number in range(4)]
    assert pieces(" ".join(lines)) == lines


def test_a_huge_line_is_read_in_pieces_that_cut_no_message():
    message = "HIP error: invalid device function"
    for before in range(MAX_PIECE - 60, MAX_PIECE + 10, 7):
        parts = pieces(f"{'x' * before} {message} {'y' * MAX_PIECE}z")
        assert max(map(len, parts)) <= MAX_PIECE
        assert any(message in part for part in parts)
        assert parts[-1].endswith("z")


@pytest.mark.parametrize(
    "prefix",
    [
        "ollama-1 | ",
        "Jun 11 18:45:56 box ollama[42]: ",
        "(VllmWorker pid=7) ERROR 06-11 18:45:56 [core.py:12] ",
        "[rank1]: ",
        "2025-06-11T18:45:56.123Z ",
        "#12 3.456 ",
        "web-1 | [rank1]: ",
    ],
)
def test_a_collectors_prefix_is_dropped(prefix):
    assert strip_prefixes(f"{prefix}boom") == ("boom", False)
    assert strip_prefixes(f"> > {prefix}boom") == ("boom", True)


@pytest.mark.parametrize("line", [">>> import torch", "Jun 11 18:45:56 box kernel: amdgpu: x", "name | value |"])
def test_what_only_looks_like_a_prefix_stays(line):
    assert strip_prefixes(line) == (line, False)
