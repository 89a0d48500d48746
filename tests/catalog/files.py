"""Signatures to load, as text."""

import pytest

from triagebot.catalog.load import load_catalog
from triagebot.errors import InputError

PATH = "own/team/fault.yaml"


def signature(more="", decisive="log: the widget broke"):
    """The condition is on line 8, and `more` starts on line 9."""
    return f"""\
format: 1
title: the widget’s driver broke
why: It was bent.
owner: application
sources: [https://example.org/widget]
evidence:
  decisive:
    - {decisive}
{more}
"""


def refusal(files):
    with pytest.raises(InputError) as caught:
        load_catalog({PATH: files} if isinstance(files, str) else files)
    return str(caught.value)


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
