"""The App: its creation from a manifest, its installations and their tokens."""

import json
import secrets
import time
from urllib.parse import urlencode

from tests.fake_github import shapes
from tests.fake_github.routing import Answer, route


def _app(request):
    github = request.github
    return {"id": int(github.app_id), "slug": github.slug, "html_url": f"{github.url}/apps/{github.slug}"}


def _as_app(request):
    if not request.caller.app:
        raise Answer(401, "A JSON web token could not be decoded")
    return request.github


def _installation(request, number):
    if found := _as_app(request).installations.get(int(number)):
        return found
    raise Answer(404, "Not Found")


@route("GET", "/app")
def get_app(request):
    _as_app(request)
    return _app(request)


@route("GET", "/app/installations")
def list_installations(request):
    return request.page(list(_as_app(request).installations.values()), shapes.installation)


@route("GET", "/app/installations/{number}")
def get_installation(request, number):
    return shapes.installation(_installation(request, number))


@route("POST", "/app/installations/{number}/access_tokens")
def create_token(request, number):
    installation = _installation(request, number)
    if installation.suspended:
        raise Answer(403, "This installation has been suspended")
    token = request.github.user_token(request.github.login, installation)
    return Answer(201, {"token": token, "expires_at": shapes.stamp(time.time() + 3600)})


@route("GET", "/installation/repositories")
def list_repositories(request):
    found = [
        one for one in list(request.github.repositories.values()) if one.installation is request.caller.installation
    ]
    return request.page(found, shapes.repository, lambda page: {"total_count": len(found), "repositories": page})


@route("POST", "/settings/apps/new")
@route("POST", "/organizations/{organization}/settings/apps/new")
def register_app(request, organization=None):
    """As if the person had pressed "Create GitHub App"."""
    code, manifest = secrets.token_hex(10), json.loads(request.body["manifest"])
    request.github.manifests[code] = manifest
    query = urlencode({"code": code, "state": request.query["state"]})
    return Answer(302, b"", {"Location": f"{manifest['redirect_url']}?{query}"})


@route("POST", "/app-manifests/{code}/conversions")
def convert_manifest(request, code):
    github = request.github
    if code not in github.manifests:
        raise Answer(404, "Not Found")
    return Answer(201, {**_app(request), "pem": github.private_key, "webhook_secret": github.webhook_secret})
