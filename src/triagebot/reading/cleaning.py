"""Undoes what terminals, editors, e-mail and log collectors do to a line."""

import html
import re

# A longer line is read in overlapping pieces, so that nothing is cut and no pattern sees more than this.
MAX_PIECE = 16_000
_OVERLAP = 600

ESCAPES = re.compile(
    r"(?:\x1b|␛|←|\^\[|\\u001[bB]|\\x1[bB]|\\033|#033|�)\[[0-9;?]{0,40}[A-Za-z]"
    r"|\x1b\][^\x07\x1b\n]{0,300}(?:\x07|\x1b\\)|\x1b[(=>]B?"
    r"|\[(?:0|1|[01];3\d|3\d|9\d)m(?![a-z]?\]| ?\d{1,2}s)"
)
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f-\x9f\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]+")
_BREAKS = re.compile(r"\r|<br ?/?>|</p>|(?<=</summary>)|(?<=\S)(?=</?pre>)")
_TAGS = re.compile(r"</?(?:details|summary|code|kbd|b|p|span|font|strong)(?: [^<>]{0,200})?>")
_ENTITY = re.compile(r"&(?:nbsp|lt|gt|amp|quot|apos|#\d{2,5}|#x[0-9a-fA-F]{2,4});")
_MOJIBAKE = re.compile("[ÂÃâð][\x80-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]{1,3}")
_JSON_ESCAPE = re.compile(r'\\(?:u([0-9a-fA-F]{4})|(["\\/nrtbf]))')
_JSON_OPENING = re.compile(r'^\{.{0,300}?"(?:log|message|msg|data|text|line|output|stderr|stdout|MESSAGE)": ?"')
_JSON_CLOSING = re.compile(r'(?<!\\)"(?:, ?"\w+": ?(?:"[^"]{0,100}"|[\w.]{1,30})){0,12} ?\},?$')
_WINDOWS_PATH = re.compile(r'\b[A-Za-z]:\\[^\\"]|\w\\[^"\\/nrtux\W]')
_UNESCAPED = {"n": "\r", "r": "\r", "t": " ", "b": "", "f": " "}

_CLOCK = r"\d\d:\d\d:\d\d(?:[.,]\d+)?"
_ISO = rf"\d{{4}}-\d\d-\d\d[T ]{_CLOCK}(?:Z|[+-]\d\d:?\d\d)?"
_PREFIX = re.compile(
    rf"""(?:
      [a-zA-Z][\w.-]{{0,60}}[-_]\d{{1,3}}\ \|(?:\ |$)                       # docker compose
    | [a-z][a-z0-9_.-]{{1,40}}\ \|\ (?![^|]*\|$)                            # the same, with a named container
    | (?:[^\W\d]{{3,5}}\.?\ \d\d?\ {_CLOCK}|{_ISO})\ \S+\ (?!kernel:)[\w.@-]+\[\d+\]:(?:\ |$)   # journald
    | \((?:[\w:]+\ )?pid=\d+[^()]{{0,40}}\)(?:\ |$)                         # Ray, vLLM workers
    | \[(?:rank|default)\ ?\d+\]:\ ?                                        # torchrun
    | (?:ERROR|WARNING|INFO|DEBUG)\ \d\d-\d\d\ {_CLOCK}\ \[?[\w./-]+:\d+\](?:\ |$)   # vLLM
    | \[?{_ISO}\]?(?:\ -|\ std(?:out|err)\ [FP])?(?:\ |$)(?!(?:\S+\ )?kernel:|amd|kfd|\[drm)   # CI, ComfyUI
    | \[(?:INFO|info|DEBUG|debug)\]\ |\[pod/[^\]]{{1,100}}\]\ |\#\d+\ \d+\.\d+\     # levels, kubectl, BuildKit
    )""",
    re.X,
)
_QUOTE = re.compile(r"(?!>>> )(?:> ?)+")
_MAX_PREFIXES = 8


def _unescape(found: re.Match[str]) -> str:
    return chr(int(found[1], 16)).replace("\n", "\r") if found[1] else _UNESCAPED.get(found[2], found[2])


def _mend(found: re.Match[str]) -> str:
    """UTF-8 that was read as cp1252 or Latin-1."""
    try:
        return b"".join(c.encode("latin-1" if c <= "\xff" else "cp1252") for c in found[0]).decode()
    except UnicodeError:
        return found[0]


def pieces(raw: str) -> list[str]:
    """Return the cleaned lines that one line of input holds: usually one, more if it was flattened or is huge."""
    if "\\" in raw or raw.startswith("{"):
        raw, wrapped = _JSON_OPENING.subn("", raw.rstrip())
        if wrapped:
            raw = raw[:-2000] + _JSON_CLOSING.sub("", raw[-2000:])
        if wrapped or (("\\n" in raw or '\\"' in raw) and not _WINDOWS_PATH.search(raw.replace("\\\\", "/"))):
            raw = _JSON_ESCAPE.sub(_unescape, raw)
    if "[" in raw or "\x1b" in raw:
        raw = ESCAPES.sub("", raw)
    if not raw.isascii():
        raw = _MOJIBAKE.sub(_mend, raw)
    cleaned = []
    for part in _BREAKS.split(raw.rstrip("\r")) if "\r" in raw or "<" in raw else (raw,):
        if "<" in part:
            part = _TAGS.sub("", part)
        if "&" in part:
            part = _ENTITY.sub(lambda found: html.unescape(found[0]), part)
        part = " ".join((part if part.isprintable() else _INVISIBLE.sub("", part)).split())
        if len(part) <= MAX_PIECE:
            cleaned.append(part)
        else:
            cleaned += (part[start : start + MAX_PIECE] for start in range(0, len(part), MAX_PIECE - _OVERLAP))
    return cleaned


def strip_prefixes(text: str) -> tuple[str, bool]:
    """Return the line without quoting and collectors' prefixes, and whether it was quoted."""
    position, quoted = 0, False
    for _ in range(_MAX_PREFIXES):
        if quote := _QUOTE.match(text, position) if text.startswith(">", position) else None:
            position, quoted = quote.end(), True
        elif prefix := _PREFIX.match(text, position):
            position = prefix.end()
        else:
            break
    return text[position:], quoted
