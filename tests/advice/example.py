"""A made-up cause, so that these tests hold whatever the catalog says about real ones."""

from functools import cache

import yaml

from triagebot import Post, Thread
from triagebot.catalog.load import load_catalog
from triagebot.pipeline import Triager

CAUSE = "hip.example"
SOURCE = "https://example.org/fix"
ERROR = "HIP error: the example failed"

LINUX = "OS: Ubuntu 24.04.3 LTS"
WINDOWS = "OS: Windows 11"
WSL = "Kernel: 5.15.167.4-microsoft-standard-WSL2"
TORCH = "PyTorch version: 2.9.1+rocm6.4"
PORTABLE = r"C:\ComfyUI_windows_portable>.\python_embeded\python.exe -s ComfyUI\main.py --windows-standalone-build"
OLLAMA = "ollama version is 0.11.4"
CONTAINER = "$ docker run -it --device=/dev/kfd --device=/dev/dri rocm/pytorch:latest"


def signature(strength="decisive", pattern=ERROR, **fields):
    fields["fixes"] = [
        {"id": f"fix-{number}", "text": "Do this.", "source": SOURCE, **fix}
        for number, fix in enumerate(fields.get("fixes", ()))
    ]
    basics = {"format": 1, "title": "An example", "why": "It is one.", "owner": "rocm", "sources": [SOURCE]}
    return yaml.safe_dump({**basics, "evidence": {strength: [{"log": pattern}]}, **fields})


@cache
def _triager(files):
    return Triager(load_catalog(dict(files)), ranked=False)


def run(*lines, gfx="gfx1100", prose="", replies=(), others=None, **fields):
    """Triage the example's error, with `lines` in its log and `replies` by the same reporter."""
    files = {"hip/example.yaml": signature(**fields), **(others or {})}
    log = "\n".join([*([f"GPU: {gfx}"] if gfx else []), *lines, ERROR])
    comments = [reply if isinstance(reply, Post) else Post(author="ann", body=reply) for reply in replies]
    thread = Thread(author="ann", body=f"{prose}\n\n```\n{log}\n```\n", comments=comments)
    return _triager(tuple(files.items())).thread(thread, assume_amd=True)


def fixes_for(fix, *lines, **details):
    report = run(*lines, fixes=fix if isinstance(fix, list) else [fix], **details)
    return next(diagnosis for diagnosis in report.diagnoses if diagnosis.cause == CAUSE).fixes
