from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from triagebot.render.quoting import code_block, code_span, printable, prose

PIECES = st.lists(st.sampled_from([*"`~\n\r \\<>!-@#*_[]a\x1b\u202e", "```", "<!--"]), max_size=20).map("".join)


@settings(derandomize=True, database=None, deadline=None)
@given(PIECES)
def test_quoted_text_is_one_piece_of_code_even_after_prose(text):
    assert [token.type for token in MarkdownIt().parse(code_block(text) + "\n\nafter")][:2] == [
        "fence",
        "paragraph_open",
    ]
    parts = MarkdownIt().parseInline(f"{prose(text)} {code_span('x' + text)} after")[0].children
    assert {part.type for part in parts} <= {"text", "code_inline"}
    assert parts[-2].content.startswith("x") and parts[-1].content == " after"
    assert "<!--" not in code_block(text) + code_span(text) + prose(text)


def test_ordinary_text_is_quoted_unchanged():
    assert code_block("a\n\tb") == "```text\na\n\tb\n```"
    assert code_span("gfx1102") == "`gfx1102`"
    assert prose("Set `A_B=1`, or HIP_VISIBLE_DEVICES.") == "Set `A_B=1`, or HIP_VISIBLE_DEVICES."


def test_prose_mentions_nobody_and_refers_to_no_issue():
    assert prose("Ask @amd about ROCm/ROCm#12 or #13.") == "Ask `@amd` about `ROCm/ROCm#12` or `#13`."


def test_escape_sequences_go_whole():
    assert printable("\x1b[31mred\x1b[0m \x1b]0;title\x07\u202etext\x08") == "red text"
