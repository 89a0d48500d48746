"""Inputs built to hurt. Each is a function of its size in characters, so that growth can be measured."""

import random
import string

_AMD = "My Radeon RX 7900 XTX fails with ROCm 6.4.\n"


def _repeated(unit, start=_AMD):
    return lambda size: start + unit * (size // len(unit))


def _numbered(make):
    def text(size):
        words, parts, length = random.Random(0), [_AMD], 0
        while length < size:
            parts.append(make(len(parts), "".join(words.choices(string.ascii_lowercase, k=10))))
            length += len(parts[-1])
        return "".join(parts)

    return text


HOSTILE = {
    "one line of letters": _repeated("x"),
    "one line of errors": _repeated("HIP error: invalid device function "),
    "one line of distinct errors": _numbered(lambda n, word: f"amdgpu: ring gfx_{word} timeout, HIP error {n} "),
    "one line of versions": _repeated("rocm 6.4 works but torch 2.9 on gfx1100 fails, and "),
    "one line of cards": _repeated("7900xtx mi300x "),
    "one line of digits": _repeated("1"),
    "one line of dots": _repeated("a."),
    "one line of paths": _repeated("/home/a"),
    "one line of exceptions": _repeated("aError"),
    "one line of stamps": _repeated("[ 1.000000] "),
    "one line of JSON escapes": _repeated('\\n\\"', '{"log":"'),
    "[": _repeated("["),
    ">": _repeated(">"),
    "> and blanks": _repeated("> "),
    "backticks": _repeated("`"),
    "fences": _repeated("```\n"),
    "<details>": _repeated("<details>"),
    "<!--": _repeated("<!--"),
    "backslashes": _repeated("\\"),
    "escapes": _repeated("\x1b["),
    "blank lines": _repeated("\n"),
    "carriage returns": _repeated("50%|#\r"),
    "NULs": _repeated("\0\0\0HIP\0"),
    "headings": _repeated("### ROCm Version\n6.4\n"),
    "posts": _numbered(lambda n, word: f"{word} commented on May 1\nHIP error: invalid device function\n"),
    "errors that are gone": _repeated("I got HIP error: out of memory and that error is gone.\n"),
    "distinct error lines": _numbered(lambda n, word: f"RuntimeError: HIP error: {word} failed at {n}\n"),
    "endless call trace": _numbered(lambda n, word: f"[ 12.{n % 10**6:06}] amdgpu_{word}+0x{n:x}/0x60 [amdgpu]\n"),
    "endless traceback": _numbered(lambda n, word: f'  File "/app/{word}.py", line {n}, in {word}\n'),
    "distinct versions": _numbered(lambda n, word: f"It works with rocm 6.{n % 99} but fails on torch 2.{n % 97}.\n"),
}
