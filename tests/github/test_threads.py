import pytest

from tests.fake_github import Limits
from triagebot.errors import InputError
from triagebot.github.threads import fetch_thread


def test_an_issue_comes_with_every_page_of_comments_and_its_logs(github):
    github.page_size = 2
    issue = github.repository("octo/app").open_issue("Crash", f"[log]({github.upload('run.log', b'boom')})", "ann")
    for number in range(5):
        issue.comment(f"reply {number}", "bob", association="MEMBER")

    thread = fetch_thread("https://github.com/octo/app/issues/1#issuecomment-7")

    assert (thread.title, thread.author) == ("Crash", "ann")
    assert [(file.name, file.text) for file in thread.attachments] == [("run.log", "boom")]
    assert [post.body for post in thread.comments] == [f"reply {number}" for number in range(5)]
    assert thread.comments[0].by_maintainer


def test_a_discussion_comes_with_its_replies_in_the_order_written(github, monkeypatch):
    monkeypatch.setenv("GH_TOKEN", github.user_token())
    github.page_size = 1
    discussion = github.repository("octo/app").open_issue("Help", None, kind="discussion")
    first = discussion.comment("one", "bob", at=10)
    discussion.comment("two", "helper[bot]", at=20)
    discussion.comment("three", at=30, reply_to=first)
    discussion.comment("four", at=40, reply_to=first)

    thread = fetch_thread(discussion.html_url)

    assert [post.body for post in thread.posts] == ["", "one", "two", "three", "four"]
    assert thread.comments[1].author == "helper[bot]"


def test_a_private_issue_needs_a_token(github, monkeypatch):
    issue = github.repository("octo/app", private=True).open_issue("Crash", "text")
    with pytest.raises(InputError, match="not found; if it is private, set GITHUB_TOKEN"):
        fetch_thread(issue.html_url)
    monkeypatch.setenv("GITHUB_TOKEN", "stale")
    with pytest.raises(InputError, match="does not accept the token"):
        fetch_thread(issue.html_url)
    monkeypatch.setenv("GITHUB_TOKEN", github.user_token())
    assert fetch_thread(issue.html_url).body == "text"


@pytest.mark.parametrize(
    ("url", "message"),
    [
        ("https://github.com/octo/app", "not the URL of an issue"),
        ("https://github.com/octo/../issues/1", "not the URL of an issue"),
        ("https://github.com/octo/app/pull/1", "pull request"),
        ("https://github.com/octo/app/discussions/1", "only with a token"),
        ("https://git.example/octo/app/issues/1", "TRIAGEBOT_GITHUB_URL"),
    ],
)
def test_a_url_that_cannot_be_read_is_refused_before_any_request(github, url, message):
    with pytest.raises(InputError, match=message):
        fetch_thread(url)
    assert not github.requests


def test_a_rate_limit_says_when_to_try_again(github):
    github.limits = Limits(hourly=1)
    issue = github.repository("octo/app").open_issue("Crash", "text")
    with pytest.raises(InputError, match=r"try again in 6\d min, or set GITHUB_TOKEN"):
        fetch_thread(issue.html_url)


def test_an_attachment_that_is_gone_is_a_warning(github, caplog):
    issue = github.repository("octo/app").open_issue("Crash", f"{github.url}/user-attachments/files/1/gone.txt")
    assert fetch_thread(issue.html_url).attachments == ()
    assert "'gone.txt' was not read" in caplog.text
