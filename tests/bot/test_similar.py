import re

from tests.bot.scripted import MAYBE, SURE, SYMPTOM
from tests.fake_github import Fault


def links(bot, issue):
    return [int(number) for number in re.findall(r"^- #(\d+)$", bot.said(issue), re.M)]


def test_three_earlier_issues_are_linked_resolved_ones_first(bot, repository):
    earlier = [repository.open_issue("Crash", SURE, at=1000) for _ in range(5)]
    earlier[0].close()
    earlier[1].close("not_planned")
    issue = repository.open_issue("Crash", SURE)
    repository.open_issue("Later", SURE)
    bot(issue)
    assert links(bot, issue) == [1, 5, 4]
    assert [one.state for one in (*earlier[2:], issue)] == ["open"] * 4


def test_another_gpu_repository_or_cause_is_not_linked(bot, github, repository):
    bot(github.repository("octo/other", repository.installation).open_issue("Crash", SURE))
    repository.open_issue("Other GPU", f"{SURE} on gfx1030")
    repository.open_issue("Only quoted", MAYBE).comment(SURE, "bob")
    repository.open_issue("Corrected", SURE).comment("/triagebot wrong", "tom")
    issue = repository.open_issue("Crash", SURE)
    bot(issue)
    assert links(bot, issue) == []


def test_a_symptom_or_a_suspicion_is_not_looked_up(bot, github, repository):
    for body in (SYMPTOM, SYMPTOM, MAYBE, MAYBE):
        bot(repository.open_issue("Crash", body))
    assert not any(request.path.startswith("/search") for request in github.requests)


def test_a_recent_issue_is_linked_while_search_does_not_answer(bot, github, repository):
    github.faults.append(Fault(lambda request: request.path.startswith("/search"), 429, times=9))
    bot(repository.open_issue("Crash", SURE))
    issue = repository.open_issue("Crash", SURE)
    bot(issue)
    assert links(bot, issue) == [1]


def test_a_log_line_cannot_change_the_query(bot, github, repository):
    bot(repository.open_issue("Crash", f'{SURE} " repo:octo/other OR "'))
    (query,) = [request.query["q"] for request in github.requests if request.path.startswith("/search")]
    assert query == 'repo:octo/app is:issue "fatal the cache is stale"'
