"""The fake's objects as the REST API writes them."""

from collections import Counter
from datetime import UTC, datetime


def stamp(at):
    return None if at is None else datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def user(login):
    return {"login": login, "id": sum(login.encode()), "type": "Bot" if login.endswith("[bot]") else "User"}


def _message(message):
    return {
        "id": message.id,
        "node_id": f"N_{message.id}",
        "user": user(message.author),
        "author_association": message.association,
        "body": message.body,
        "created_at": stamp(message.created_at),
        "updated_at": stamp(message.updated_at),
        "reactions": {"total_count": len(message.reactions), **Counter(content for _, content in message.reactions)},
    }


def issue(found):
    base = f"{found.repository.web}/repos/{found.repository.name}"
    return {
        **_message(found),
        "url": f"{base}/issues/{found.number}",
        "repository_url": base,
        "html_url": found.html_url,
        "number": found.number,
        "title": found.title,
        "state": found.state,
        "state_reason": found.state_reason,
        "closed_at": stamp(found.closed_at),
        "locked": found.locked,
        "labels": [found.repository.labels[name.lower()] for name in found.labels],
        "comments": len(found.comments),
        **({"pull_request": {"url": f"{base}/pulls/{found.number}"}} if found.kind == "pull" else {}),
    }


def comment(parent, found):
    base = f"{parent.repository.web}/repos/{parent.repository.name}"
    return {
        **_message(found),
        "url": f"{base}/issues/comments/{found.id}",
        "issue_url": f"{base}/issues/{parent.number}",
        "html_url": f"{parent.html_url}#issuecomment-{found.id}",
    }


def repository(found):
    owner, name = found.name.split("/")
    return {
        "id": found.id,
        "name": name,
        "full_name": found.name,
        "owner": user(owner),
        "private": found.private,
        "url": f"{found.web}/repos/{found.name}",
        "html_url": f"{found.web}/{found.name}",
        "default_branch": "main",
        "archived": False,
        "has_issues": True,
        "has_discussions": any(one.kind == "discussion" for one in list(found.issues.values())),
    }


def installation(found):
    return {
        "id": found.id,
        "created_at": stamp(found.created_at),
        "updated_at": stamp(found.updated_at),
        "suspended_at": stamp(found.updated_at) if found.suspended else None,
    }
