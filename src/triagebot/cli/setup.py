"""`triagebot setup`: create the GitHub App, and save its settings."""

import argparse
import os
import re
import secrets
import shlex
import webbrowser
from pathlib import Path
from typing import Any

from triagebot.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("url", metavar="SERVER_URL", help="where 'triagebot serve' will be reached: https://HOST")
    parser.add_argument("--org", help="the organisation that owns the App (default: your own account)")
    parser.add_argument("--name", help="the App's name, which you can still change on GitHub")
    parser.add_argument("--discussions", action="store_true", help="also ask for access to discussions")
    parser.add_argument("--public", action="store_true", help="let other accounts install it")
    parser.add_argument("--out", type=Path, default=Path("triagebot.env"), metavar="FILE", help="default: %(default)s")
    parser.add_argument("--port", type=int, default=0, help="of the page on this machine (default: any free one)")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")


def run(arguments: argparse.Namespace) -> int:
    from triagebot.github.client import PUBLIC_API, api_url

    server, api = arguments.url.rstrip("/").removesuffix("/webhook"), api_url()
    if not re.fullmatch(r"https?://[^\s/?#]+(/[^\s?#]*)?", server):
        raise InputError(f"{arguments.url}: not a URL such as https://triage.example.org")
    if arguments.org and not re.fullmatch(r"[\w-]+", arguments.org, re.ASCII):
        raise InputError(f"{arguments.org}: not the name of an organisation")
    # GitHub hands the key over once, so be sure first that it can be saved.
    try:
        descriptor = os.open(arguments.out, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except OSError as error:
        raise InputError(f"{arguments.out}: {error.strerror}; name another file with --out") from None
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            app = _create(arguments, server, api)
            settings = {"APP_ID": app["id"], "WEBHOOK_SECRET": app["webhook_secret"], "PRIVATE_KEY": app["pem"]}
            settings |= {} if api == PUBLIC_API else {"GITHUB_URL": api}
            file.writelines(f"TRIAGEBOT_{name}={shlex.quote(str(value))}\n" for name, value in settings.items())
    finally:
        if not arguments.out.stat().st_size:
            arguments.out.unlink()
    print(f"Created the App {app['slug']}. Its settings are in {arguments.out}: keep that file secret.\n")
    print(f"1. Start the server:  set -a; . {shlex.quote(str(arguments.out.resolve()))}; set +a; triagebot serve")
    print(f"2. Install the App:   {app['html_url']}/installations/new")
    return 0


def _create(arguments: argparse.Namespace, server: str, api: str) -> Any:
    from triagebot.bot.manifest import Registration, app_manifest
    from triagebot.github.client import Client, web_url
    from triagebot.github.failures import explained

    name = arguments.name or f"gpu-triage-{secrets.token_hex(2)}"  # Names are unique across GitHub.
    manifest = app_manifest(name, server, discussions=arguments.discussions, public=arguments.public)
    owner = f"/organizations/{arguments.org}" if arguments.org else ""
    with Registration(manifest, f"{web_url(api)}{owner}/settings/apps/new", arguments.port) as registration:
        print(f"Open this page in a browser on this machine: {registration.url}", flush=True)
        if not arguments.no_browser:
            webbrowser.open(registration.url)
        code = registration.wait_for_code()
    with Client(url=api) as client, explained("the App exists, but its key was not fetched", anonymous=False):
        return client.write("POST", f"/app-manifests/{code}/conversions")
