"""A GitHub on loopback, for tests, the benchmark and the demonstration.

    with FakeGitHub() as github:
        issue = github.repository("octo/app").open_issue("Title", "Body")
        issue.comment("A reply", author="bob")
        ...  # Point TRIAGEBOT_GITHUB_URL at github.url. GITHUB_TOKEN may be github.user_token().

To add an endpoint, write a module with `@route` functions, and import it here.
"""

from tests.fake_github import app_routes, graphql_routes, issue_routes, repository_routes  # noqa: F401
from tests.fake_github.limits import Limits
from tests.fake_github.server import FakeGitHub, Fault

__all__ = ["FakeGitHub", "Fault", "Limits"]
