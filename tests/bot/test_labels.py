from tests.bot.scripted import MAYBE, SURE
from tests.fake_github import Fault


def test_the_repositorys_labels_are_reused_and_the_others_created_with_a_description(bot, repository):
    repository.define_label("Linux", "000000", "Ours")
    issue = repository.open_issue("Crash", SURE)
    bot(issue)
    assert issue.labels == ["hip", "gfx1100", "Linux"]
    assert repository.labels["linux"]["description"] == "Ours"
    assert repository.labels["gfx1100"]["color"] != "ededed"
    assert "gfx1100" in repository.labels["gfx1100"]["description"]


def test_a_label_that_another_job_has_just_created_is_used(bot, github, repository):
    github.faults.append(Fault(lambda request: request.writes, 422, lands=True))
    issue = repository.open_issue("Crash", SURE)
    bot(issue)
    assert "hip" in issue.labels


def test_label_removed_by_a_maintainer_stays_removed(bot, repository):
    issue = repository.open_issue("Crash", SURE)
    bot(issue)
    issue.unlabel("hip", "maria")
    assert bot(issue) == 0


def test_only_its_own_labels_are_removed(bot, repository):
    issue = repository.open_issue("Crash", MAYBE)
    bot(issue)
    issue.unlabel("gfx1100", "maria")
    issue.label("gfx1100", "maria")
    issue.edit(f"{SURE} on gfx1030")
    bot(issue)
    assert sorted(issue.labels) == ["gfx1030", "gfx1100", "hip", "linux"]


def test_names_can_be_mapped_or_switched_off(bot, repository, configure):
    configure("labels: {driver: area/kernel, linux: false}")
    issue = repository.open_issue("Crash", MAYBE)
    bot(issue)
    assert issue.labels == ["area/kernel", "gfx1100"]
    issue.edit(SURE)
    bot(issue)
    assert issue.labels == ["gfx1100", "hip"]


def test_a_cause_gets_a_label_only_when_asked_for_and_sure(bot, repository, configure):
    configure("cause_labels: true")
    issue = repository.open_issue("Crash", MAYBE)
    bot(issue)
    assert not any(name.startswith("cause") for name in issue.labels)
    issue.edit(SURE)
    bot(issue)
    assert "cause:hip.stale-cache" in issue.labels


def test_needs_info_is_opt_in_and_goes_when_the_reporter_answers(bot, repository, configure):
    repository.define_label("Needs Info")
    issue = repository.open_issue("Crash", MAYBE)
    bot(issue)
    assert "Needs Info" not in issue.labels
    configure("needs_info: true")
    bot(issue)
    assert "Needs Info" in issue.labels
    issue.comment("I cannot run that.")
    bot(issue)
    assert "Needs Info" not in issue.labels


def test_under_a_shared_name_another_workflows_labels_are_not_its_own(bot, repository):
    bot.login, bot.options["shared_login"] = "github-actions[bot]", True
    issue = repository.open_issue("Crash", MAYBE)
    issue.label("triage", bot.login)
    issue.label("linux", bot.login)
    bot(issue)
    issue.edit(SURE)
    bot(issue)
    assert issue.labels == ["triage", "linux", "gfx1100", "hip"]
    issue.comment("/triagebot wrong", "tom")
    bot(issue)
    assert issue.labels == ["triage", "linux"]


def test_a_discussion_is_treated_like_an_issue_when_asked_for(bot, repository, configure):
    configure("discussions: true")
    discussion = repository.open_issue("Help", MAYBE, kind="discussion")
    bot(discussion)
    discussion.unlabel("linux", "maria")
    discussion.comment(SURE, reply_to=bot.comments(discussion)[0])
    bot(discussion)
    diagnosis, _pointer = bot.comments(discussion)
    assert "stale cache" in diagnosis.body
    assert discussion.labels == ["gfx1100", "hip"]
    discussion.comment("/triagebot wrong", "tom")
    bot(discussion)
    assert (bot.comments(discussion), discussion.labels) == ([], [])


def test_without_a_comment_a_discussion_is_labelled_once(bot, repository, configure):
    configure("discussions: true\nmode: labels-only")
    discussion = repository.open_issue("Help", SURE, kind="discussion")
    bot(discussion)
    discussion.unlabel("linux", "maria")
    assert bot(discussion) == 0
    assert (bot.comments(discussion), discussion.labels) == ([], ["hip", "gfx1100"])
