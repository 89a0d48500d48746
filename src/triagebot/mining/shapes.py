"""The shape of an error line: what is left when all that differs between two machines is gone."""

import re

from triagebot.masking import mask
from triagebot.model.line import fold

PLACEHOLDER = re.compile(r"<(?:n|hex|path)>")

# What a logger puts first: a system log's header, bracketed times and tags, and bare times.
_ENVELOPE = re.compile(
    r"(?:[\w.]{2,5} <n> <n>:<n>:<n> \S+ \S+: |(?:host )?kernel: |\[[^\[\]]{0,60}<n>[^\[\]]{0,40}\]:? ?"
    r"|(?:<(?:n|hex|path)>|[\s:,+|>`'\]-]|\* |t\d\d?:|z\b)++)*+"
)
_FOLDERS = re.compile(r"(?<![^\s\"'`(\[=:])(?:[A-Za-z]:)?(?:[^\s\"'`\\/:(\[=]{0,100}+[\\/]{1,2})++(?=[\w.-]+\.\w)")


def shape(text: str) -> str:
    """Lower case, masked, and without a logger's prefix."""
    masked = fold(mask(text.replace("[redacted]", "<hex>")))
    prefix = _ENVELOPE.match(masked)
    return masked[prefix.end() if prefix else 0 :].strip(" `")


def exact_shape(text: str) -> str:
    """Also keeps the names of files, since one missing library is not another."""
    return shape(_FOLDERS.sub("", text))
