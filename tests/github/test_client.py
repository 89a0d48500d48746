import time

import pytest

from tests.fake_github import Fault
from triagebot.errors import InputError
from triagebot.github.client import Client, api_url, web_url
from triagebot.github.failures import RateLimitError, RefusedError, UnavailableError, failure


@pytest.fixture
def client(github, monkeypatch):
    github.repository("octo/app").open_issue("Crash", "text")
    monkeypatch.setenv("GITHUB_TOKEN", github.user_token())
    with Client.from_environment() as client:
        yield client


@pytest.mark.parametrize("status", [0, 502])
def test_a_read_is_tried_again(github, client, status):
    github.faults.append(Fault(lambda request: True, status))
    assert client.get("/repos/octo/app/issues/1")["title"] == "Crash"


@pytest.mark.parametrize("status", [0, 502])
def test_a_write_is_never_repeated(github, client, status):
    github.faults.append(Fault(lambda request: True, status, lands=True))
    with pytest.raises(UnavailableError):
        client.write("POST", "/repos/octo/app/issues/1/comments", {"body": "once"})
    assert len(github.requests) == 1


def test_only_a_patient_client_waits_out_a_rate_limit(github, client):
    github.faults.append(Fault(lambda request: True, 429, times=2, headers={"Retry-After": "0"}))
    with pytest.raises(RateLimitError):
        client.get("/repos/octo/app")
    waits = []
    with Client.from_environment(patience=5, on_wait=waits.append) as patient:
        assert patient.get("/repos/octo/app")["name"] == "app"
    assert len(waits) == 1


def test_a_link_to_the_next_page_cannot_lead_the_token_elsewhere(github, client):
    with type(github)() as other:
        link = {"Link": f'<{other.url}/repos/octo/app/issues?page=2>; rel="next"'}
        github.faults.append(Fault(lambda request: True, 200, headers=link))
        assert len(list(client.pages("/repos/octo/app/issues"))) == 2
        assert not other.requests


@pytest.mark.parametrize(
    ("status", "headers", "data", "kind", "wait"),
    [
        (403, {"retry-after": "7"}, {}, RateLimitError, 7),
        (429, {}, None, RateLimitError, None),
        (403, {}, {"message": "You have exceeded a secondary rate limit"}, RateLimitError, None),
        (400, {}, {"errors": [{"type": "RATE_LIMITED"}]}, RateLimitError, None),
        (403, {"x-ratelimit-remaining": "9"}, {"message": "Resource not accessible"}, RefusedError, None),
        (410, {}, {}, RefusedError, None),
        (503, {"retry-after": "3"}, {}, UnavailableError, 3),
    ],
)
def test_failures_are_told_apart_by_what_to_do(status, headers, data, kind, wait):
    error = failure(status, headers, data)
    assert (type(error), error.wait) == (kind, wait)


def test_a_used_up_quota_is_waited_out_until_its_reset():
    headers = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": str(time.time() + 600)}
    assert failure(403, headers, {}).wait == pytest.approx(601, abs=5)


def test_the_web_address_follows_the_api():
    assert web_url("https://api.github.com") == "https://github.com"
    assert web_url("https://git.example/api/v3") == "https://git.example"
    with pytest.raises(InputError, match="TRIAGEBOT_GITHUB_URL"):
        api_url("api.github.com")
