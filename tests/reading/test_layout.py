from triagebot.literals import LiteralIndex
from triagebot.model.thread import Thread
from triagebot.reading.documents import split_text, split_thread
from triagebot.reading.transcript import read

ERROR = "RuntimeError: HIP error: invalid device function"


def lines_of(documents):
    return read(documents, LiteralIndex([])).lines


def voices(text):
    return [(line.number, line.voice, line.text) for line in lines_of(split_text(text))[None]]


def test_a_fence_makes_its_lines_log():
    assert voices("It is broken.\n```text\nit is the end\n```\nWhat is it?") == [
        (1, "prose", "It is broken."),
        (3, "log", "it is the end"),
        (5, "prose", "What is it?"),
    ]


def test_a_fence_that_never_closes_leaves_later_prose_alone():
    assert voices(f"```\n{ERROR}\nIt is what I get.") == [(2, "log", ERROR), (3, "prose", "It is what I get.")]


def test_a_forms_own_words_are_left_out_and_its_answers_know_their_question():
    form = (
        "<!-- Say what\nfails -->\n### ROCm Version\n\n6.4.0\n\n- [x] I have searched all the issues\n\n_No response_"
    )
    assert [(line.number, line.label, line.text) for line in lines_of(split_text(form))[None]] == [
        (5, "ROCm Version", "6.4.0")
    ]


def test_a_comment_that_never_closes_hides_nothing():
    assert voices(f"<!-- oops\n{ERROR}")[-1] == (2, "log", ERROR)


def test_a_reply_is_read_without_what_it_quotes_or_its_mail_footer():
    reply = f"> {ERROR}\n\nMine works.\n\nOn Mon, 1 May 2025, Ann wrote:\n{ERROR}"
    thread = Thread(author="ann", body=ERROR, comments=[{"author": "bo", "body": reply}])
    assert [line.text for line in lines_of(split_thread(thread))["bo"]] == ["Mine works."]


def test_a_quoted_log_that_is_new_to_the_thread_is_the_replys_own():
    thread = Thread(author="ann", body="It hangs.", comments=[{"author": "bo", "body": f"> {ERROR}"}])
    assert [line.text for line in lines_of(split_thread(thread))["bo"]] == [ERROR]


def test_bots_are_not_read():
    comments = [{"author": "helper[bot]", "body": ERROR}, {"author": "bo", "body": f"<!-- triagebot v1 -->\n{ERROR}"}]
    assert lines_of(split_thread(Thread(author="ann", body="It hangs.", comments=comments))).keys() == {None}


def test_a_thread_copied_as_text_is_split_into_posts_that_keep_their_line_numbers():
    lines = lines_of(split_text(f"Title\n\n[ann]\n\nIt hangs.\n\n[bo]\n\n{ERROR}\n\n[ann]\n\nStill so.\n"))
    assert [(line.origin.post, line.number, line.text) for line in lines["bo"]] == [(1, 9, ERROR)]
    assert (lines[None][-1].origin.post, lines[None][-1].number) == (2, 13)
