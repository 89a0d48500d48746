"""A repository's labels, files and collaborators, and uploaded files."""

import base64
import hashlib

from tests.fake_github import shapes
from tests.fake_github.routing import Answer, route


@route("GET", "/repos/{repo}")
def get_repository(request, repo):
    return shapes.repository(request.repository(repo))


@route("GET", "/repos/{repo}/labels")
def list_labels(request, repo):
    return request.page(list(request.repository(repo).labels.values()))


@route("GET", "/repos/{repo}/labels/{name}")
def get_label(request, repo, name):
    return request.repository(repo).labels.get(name.lower()) or Answer(404, "Not Found")


@route("POST", "/repos/{repo}/labels")
def create_label(request, repo):
    repository, label = request.repository(repo), request.body
    if label["name"].lower() in repository.labels or len(label["name"]) > 50 or len(label.get("description", "")) > 100:
        raise Answer(422, "Validation Failed")
    return Answer(201, repository.define_label(**label))


@route("GET", "/repos/{repo}/collaborators/{login}/permission")
def get_permission(request, repo, login):
    if not request.caller.login:
        raise Answer(401, "Requires authentication")
    role = request.repository(repo).roles.get(login, "read")
    return {"permission": {"triage": "read", "maintain": "write"}.get(role, role), "role_name": role}


def _entry(path, files):
    below = {name: data for name, data in files.items() if name == path or name.startswith(f"{path}/")}
    return {
        "type": "file" if path in files else "dir",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(files.get(path, b"")),
        "sha": hashlib.sha1(repr(sorted(below.items())).encode()).hexdigest(),
    }


@route("GET", "/repos/{repo}/contents/{path}")
def get_contents(request, repo, path):
    files = {
        name: data.encode() if isinstance(data, str) else data for name, data in request.repository(repo).files.items()
    }
    if path in files:
        return {**_entry(path, files), "encoding": "base64", "content": base64.encodebytes(files[path]).decode()}
    names = {name[len(path) + 1 :].split("/")[0] for name in files if name.startswith(f"{path}/")}
    return [_entry(f"{path}/{name}", files) for name in sorted(names)] or Answer(404, "Not Found")


@route("GET", "/user-attachments/files/{number}/{name}")
@route("GET", "/{repo}/files/{number}/{name}")
def get_attachment(request, number, name, repo=None):
    if number not in request.github.uploads:
        raise Answer(404, "Not Found")
    data = request.github.uploads[number]
    return Answer(302, b"", {"Location": data if isinstance(data, str) else f"{request.github.url}/storage/{number}"})


@route("GET", "/storage/{number}")
def get_stored(request, number):
    return Answer(200, request.github.uploads[number], {"Content-Type": "application/octet-stream"})


@route("GET", "/repos/{repo}/commits")
def list_commits(request, repo):
    at = request.repository(repo).changed_at.get(request.query["path"])
    return [] if at is None else [{"commit": {"committer": {"date": shapes.stamp(at)}}}]
