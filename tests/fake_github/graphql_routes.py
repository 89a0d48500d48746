"""Discussions. The operation's name picks the answer; the query's text is not interpreted."""

import re

from tests.fake_github import shapes
from tests.fake_github.routing import Answer, route


def _missing():
    return Answer(200, {"data": None, "errors": [{"type": "NOT_FOUND", "message": "Could not resolve to a node"}]})


def _node(request, node_id):
    """Return the discussion, and the message in it."""
    for repository in list(request.github.repositories.values()):
        for discussion in list(repository.issues.values()):
            for message in (discussion, *discussion.comments):
                if f"N_{message.id}" == node_id and request.repository(repository.name):
                    return discussion, message
    raise _missing()


def _connection(request, items, shape, after=None):
    start = int(after or 0)
    end = start + min(request.github.page_size, 50)
    return {
        "nodes": [shape(one) for one in items[start:end]],
        "pageInfo": {"hasNextPage": end < len(items), "endCursor": str(end)},
    }


def _message(discussion, message):
    return {
        "id": f"N_{message.id}",
        "body": message.body or "",
        "url": discussion.html_url + ("" if message is discussion else f"#discussioncomment-{message.id}"),
        "createdAt": shapes.stamp(message.created_at),
        "updatedAt": shapes.stamp(message.updated_at),
        "authorAssociation": message.association,
        "author": {"__typename": shapes.user(message.author)["type"], "login": message.author.removesuffix("[bot]")},
    }


def _replies(request, discussion, comment, after=None):
    replies = [one for one in discussion.comments if one.reply_to is comment]
    return {"replies": _connection(request, replies, lambda one: _message(discussion, one), after)}


def _discussion(request, owner, name, number, after):
    found = request.repository(f"{owner}/{name}").issues.get(number)
    if found is None or found.kind != "discussion":
        raise _missing()
    top = [one for one in found.comments if one.reply_to is None]
    discussion = {
        **_message(found, found),
        "title": found.title,
        "closed": found.state == "closed",
        "locked": found.locked,
        "isAnswered": None,
        "labels": {"nodes": [{"name": label} for label in found.labels]},
        "comments": _connection(request, top, lambda one: _message(found, one) | _replies(request, found, one), after),
    }
    return {"repository": {"discussion": discussion}}


def _discussions(request, owner, name, after):
    found = [one for one in request.repository(f"{owner}/{name}").issues.values() if one.kind == "discussion"]
    found.sort(key=lambda one: -one.updated_at)
    page = _connection(
        request, found, lambda one: {"number": one.number, "updatedAt": shapes.stamp(one.updated_at)}, after
    )
    return {"repository": {"discussions": page}}


def _reactions(request, id):
    reactions = _node(request, id)[1].reactions
    groups = [{"content": content, "viewerHasReacted": login == request.caller.login} for login, content in reactions]
    return {"node": {"reactionGroups": groups}}


def _mutate(request, operation, fields):
    target = next(
        fields[key] for key in ("subjectId", "discussionId", "commentId", "labelableId", "id") if key in fields
    )
    (discussion, message), login = _node(request, target), request.caller.login
    labels = [
        one["name"] for one in discussion.repository.labels.values() if one["node_id"] in fields.get("labelIds", ())
    ]
    match operation:
        case "AddReaction":
            message.reactions.append((login, fields["content"]))
        case "AddDiscussionComment":
            discussion.comment(fields["body"], login)
        case "UpdateDiscussionComment":
            message.body, message.updated_at = fields["body"], discussion.touch()
        case "DeleteDiscussionComment":
            discussion.comments.remove(message)
        case "AddLabelsToLabelable" | "RemoveLabelsFromLabelable":
            for name in labels:
                (discussion.label if operation.startswith("Add") else discussion.unlabel)(name, login)
        case _:
            raise LookupError(operation)
    return {}


_QUERIES = {
    "Discussion": _discussion,
    "Discussions": _discussions,
    "Reactions": _reactions,
    "Replies": lambda request, id, after: {"node": _replies(request, *_node(request, id), after)},
}


@route("POST", "/graphql")
def graphql(request):
    if not request.caller.login:
        raise Answer(401, "This endpoint requires you to be authenticated.")
    operation, variables = re.match(r"\w+ (\w+)", request.body["query"])[1], request.body["variables"]
    if request.writes:
        return {"data": _mutate(request, operation, variables["input"])}
    return {"data": _QUERIES[operation](request, **variables)}
