"""Webhook deliveries for the fake's objects, built on GitHub's own example payloads where those are at hand."""

import hashlib
import hmac
import json
import uuid
from pathlib import Path

from tests.fake_github import shapes

EXAMPLES = Path(__file__).resolve().parents[3] / "shared/public/webhooks"


def _example(event, action):
    file = EXAMPLES / f"{event}.{action}.json"
    return json.loads(file.read_bytes()) if file.exists() else {}


def event_of(issue, action=None, comment=None, sender=None):
    """Return the event's name and its payload. By default: the thread was opened, or the comment created."""
    kind = "discussion" if issue.kind == "discussion" else "issue"
    event = f"{kind}_comment" if comment else {"issue": "issues"}.get(kind, kind)
    action = action or ("opened" if event == "issues" else "created")
    ours = {
        kind: shapes.issue(issue),
        "repository": shapes.repository(issue.repository),
        "installation": {"id": issue.repository.installation.id},
        "sender": shapes.user(sender or (comment or issue).author),
        **({"comment": shapes.comment(issue, comment)} if comment else {}),
    }
    payload = _example(event, action)
    return event, {
        **payload,
        **{key: {**payload.get(key, {}), **value} for key, value in ours.items()},
        "action": action,
    }


def signed(event, payload, secret, guid=None):
    """Return the headers and the body."""
    body = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
    headers = {
        "Content-Type": "application/json",
        "X-GitHub-Event": event,
        "X-GitHub-Delivery": guid or str(uuid.uuid4()),
        "X-Hub-Signature-256": "sha256=" + hmac.new(secret.encode(), body, hashlib.sha256).hexdigest(),
    }
    return headers, body
