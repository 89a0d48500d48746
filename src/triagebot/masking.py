"""Reduce a log line to its shape, so that one message from two machines reads the same."""

import re

_PATH_PART = r"[^\s\"'`<>|,;:()\[\]]"
_VARIABLE = re.compile(
    rf"(?P<path>\b[a-z]{{2,8}}://[^\s\"'`<>)\]]+|\b[A-Za-z]:[\\/]{_PATH_PART}*"
    rf"|(?<![\w.~/\\>-])(?:(?:~|\.\.?)?[\\/]{{1,2}}[\w.]|[\w.-]++[\\/][\w.-]++[\\/]){_PATH_PART}*)"
    r"|(?P<hex>\b0[xX][0-9a-fA-F]+|\b[0-9a-f]{4}:[0-9a-f]{2}:[0-9a-f]{2}\.\d"
    r"|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b|\b(?=[0-9]*+[a-f])(?=[a-f]*+[0-9])[0-9a-f]{7,}+\b)"
    r"|(?P<n>(?<![A-Za-z0-9])\d+(?:\.\d+)*|(?<=gfx)\d[0-9a-f]*|(?<=[A-Za-z])\d{3,})"
)


def mask(text: str) -> str:
    """Replace numbers, addresses and paths with `<n>`, `<hex>` and `<path>`. Names such as `fp16` stay."""
    return _VARIABLE.sub(lambda found: f"<{found.lastgroup}>", text)
