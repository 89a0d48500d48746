"""The fake's HTTP server: who is calling, rate limits, faults, and the record of requests."""

import json
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

import jwt
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github.description import violations
from tests.fake_github.routing import ROUTES, Answer, Caller, Request
from tests.fake_github.world import Installation, Repository, next_id


@cache
def _key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


@dataclass
class Fault:
    """Spoils the requests for which `when` holds, `times` times. Status 0 drops the connection.

    With `lands`, the request takes effect all the same. `hold` is called before the answer, and may block.
    """

    when: Callable
    status: int = 502
    times: float = 1
    lands: bool = False
    headers: dict = field(default_factory=dict)
    message: str = "Server Error"
    hold: Callable = lambda: None


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def _serve(self):
        length = int(self.headers.get("Content-Length") or 0)
        if len(raw := self.rfile.read(length)) < length:
            raise ConnectionError("the client died between the headers and the body")
        is_form = "urlencoded" in self.headers.get("Content-Type", "")
        body = dict(parse_qsl(raw.decode())) if is_form else json.loads(raw or "null")
        url, github = urlsplit(self.path), self.server.github
        headers = {name.lower(): value for name, value in self.headers.items()}
        answer = github.answer(Request(github, self.command, url.path, dict(parse_qsl(url.query)), headers, body, 0))
        if answer.status == 0:
            self.close_connection = True
            return
        data = answer.data if isinstance(answer.data, bytes) else json.dumps(answer.data).encode()
        data = b"" if answer.status == 204 else data
        self.send_response(answer.status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **answer.headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = do_PUT = do_DELETE = _serve

    def log_message(self, *arguments):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def handle_error(self, request, client_address):
        """Clients get killed in mid-request here."""


class FakeGitHub:
    """Leaving the `with` block fails if a request broke GitHub's API description, or an endpoint crashed."""

    app_id = "4711"
    slug = "gpu-triage"
    login = f"{slug}[bot]"
    webhook_secret = "a secret for the fake"

    def __init__(self, limits=None):
        self.limits = limits
        self.page_size = 100
        self.repositories, self.installations, self.tokens, self.uploads, self.manifests = {}, {}, {}, {}, {}
        self.requests, self.faults, self.violations = [], [], []
        self._lock = threading.RLock()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.github = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, kind, *exception):
        self._server.shutdown()
        self._server.server_close()
        assert kind or not self.violations, self.violations

    @property
    def private_key(self):
        pem, form = serialization.Encoding.PEM, serialization.PrivateFormat.TraditionalOpenSSL
        return _key().private_bytes(pem, form, serialization.NoEncryption()).decode()

    @property
    def writes(self):
        return [request for request in self.requests if request.writes]

    def install(self, at=None):
        at = time.time() - 86400 if at is None else at
        installation = Installation(at, at)
        self.installations[installation.id] = installation
        return installation

    def repository(self, name, installation=None, **more):
        """In an installation of its own, a day old, unless one is given."""
        self.repositories[name.lower()] = Repository(name, self.url, installation or self.install(), **more)
        return self.repositories[name.lower()]

    def user_token(self, login="octocat", installation=None):
        token = f"ghs_{secrets.token_hex(18)}"
        self.tokens[token] = Caller(login, installation)
        return token

    def upload(self, name, data):
        """Return the link to an attachment. `data` is its bytes, or the URL to which it redirects."""
        number = str(next_id())
        self.uploads[number] = data
        return f"{self.url}/user-attachments/files/{number}/{name}"

    def answer(self, request):
        with self._lock:
            request.at = time.time()
            self.violations += [f"{request.verb} {request.path}: {problem}" for problem in violations(request)]
            self.requests.append(request)
            fault = None
            try:
                request.caller = self._caller(request.headers.get("authorization"))
                metered = self.limits and not request.caller.app and not request.path.startswith(("/user-", "/stor"))
                headers = self.limits.charge(request) if metered else {}
                fault = next((one for one in self.faults if one.times > 0 and one.when(request)), None)
                if fault:
                    fault.times -= 1
                answer = self._route(request) if fault is None or fault.lands else Answer(0)
                answer.headers.update(headers)
            except Answer as refusal:
                answer = refusal
            except Exception as error:
                self.violations.append(f"{request.verb} {request.path}: the fake crashed: {error!r}")
                answer = Answer(500, "Server Error")
            answer = Answer(fault.status, fault.message, dict(fault.headers)) if fault else answer
            request.status = answer.status
        if fault:
            fault.hold()
        return answer

    def _caller(self, authorization):
        if authorization is None:
            return Caller()
        token = authorization.split()[-1]
        if token in self.tokens:
            return self.tokens[token]
        try:
            jwt.decode(token, _key().public_key(), ["RS256"], issuer=self.app_id)
        except jwt.InvalidTokenError:
            raise Answer(401, "Bad credentials") from None
        return Caller(app=True)

    def _route(self, request):
        for verb, pattern, function in ROUTES:
            if verb == request.verb and (found := pattern.fullmatch(request.path)):
                result = function(request, **{name: unquote(value) for name, value in found.groupdict().items()})
                return result if isinstance(result, Answer) else Answer(200, result)
        raise Answer(404, "Not Found")
