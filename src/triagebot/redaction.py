"""Mask secrets and personal details, and leave the rest of a line as it is.

Stand-ins keep the shape of what they replace (`user`, `host`, `192.0.2.0`), so a redacted log still parses.
Each expression starts at a literal or a word's edge, or has bounded repeats, so time is linear in the text.
"""

import re
from collections.abc import Callable
from functools import cache
from ipaddress import ip_address

_SECRET = "[redacted]"

_TOKEN = (
    r"(?<![A-Za-z0-9_-])(?P<hide>gh[pousr]_[\w.-]{19,}[\w-]|github_pat_\w{20,}|glpat-[\w-]{20,}|hf_[A-Za-z0-9]{30,}"
    r"|sk-[\w-]{20,}|xox[a-z]-[\w-]{10,}|A[KS]IA[A-Z0-9]{16}\b|AIza[\w-]{35}|pypi-Ag[\w-]{30,}|npm_[A-Za-z0-9]{36}"
    r"|eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]+)"
)
_SETTING = (
    r"(?i)(?P<key>token|secret|passw(?:or)?d|(?:api|access|private|secret)[_-]?key)"
    r"(?P<joint>\\?[\"']?[ \t]{0,4}[=:][ \t]{0,4}| )(?P<quote>\\?[\"'])?"
    r"(?P<hide>(?(quote)[^\"'\\\n]{1,2000}|[^\s\"'`,;&)}\\]{1,2000}))"
)
_NAME = r"[A-Za-z0-9][\w.-]{0,252}+"
_CLOCK = r":\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?"
_ACCOUNT = r"[^\s\\/:*?\"'`<>|,;()\[\]{}$#%=]{1,64}"
_NOT_A_PERSON = frozenset({"public", "default", "shared", "all users", "linuxbrew", "root", "..."})
_NOT_A_HOST = frozenset({"localhost", "info", "warn", "warning", "error", "debug", "fatal", "critical", "kernel"})
# Units of systemd, source files and images have an @ in their names too.
_NOT_A_DOMAIN = "service|socket|target|slice|timer|mount|scope|cpp|hpp|cu|hip|py|so|dll|js|png|jpg|svg|txt|log|conf"

Decide = Callable[[re.Match[str]], str | None]


def _before(found: re.Match[str], width: int) -> str:
    return found.string[max(found.start() - width, 0) : found.start()].rpartition("\n")[2]


def _setting(found: re.Match[str]) -> str | None:
    """Logs of language models are full of `token = 2`, and tracebacks of `token=token`."""
    key, value = found["key"], found["hide"]
    is_option = re.search(r"(?:^|\s)--[\w-]*$", _before(found, 30)) is not None
    if value.lower() in ("none", "null", "true", "false", key.lower()) or value[0] in "$%<*[{(-":
        return None
    if found["joint"] == " " and not is_option:
        return None
    if is_option or key.lower().startswith("pass") or (key.isupper() and found["joint"] == "=" and not value.isdigit()):
        return _SECRET
    mixed = re.search(r"\d", value) and re.search(r"[A-Za-z]", value)
    return _SECRET if len(value) >= 8 and re.fullmatch(r"[\w+/=.~-]+", value) and (mixed or found["quote"]) else None


def _account(found: re.Match[str]) -> str | None:
    name = found["hide"]
    in_url = re.search(r"https?://\S*$", _before(found, 120))
    if in_url or name.lower() in _NOT_A_PERSON or name.startswith("."):
        return None
    return "user" + name[len(name.rstrip(".")) :]


def _host(found: re.Match[str]) -> str | None:
    name = found["hide"]
    return None if name.lower() in _NOT_A_HOST or not re.search("[A-Za-z]", name) else "host"


def _login(found: re.Match[str]) -> str:
    return "root@host" if found["hide"].startswith("root@") else "user@host"


def _identity(found: re.Match[str]) -> str | None:
    """The output of `id` names the user again as a group."""
    return None if found["name"] == "root" else found["hide"].replace(f"({found['name']})", "(user)")


def _ipv4(found: re.Match[str]) -> str | None:
    """Four numbers are as often a version, so a low first number needs an address's surroundings."""
    text = found["hide"]
    try:
        ip_address(text)
    except ValueError:
        return None
    if text.startswith(("0.", "127.", "255.", "192.0.2.")):
        return None
    before = _before(found, 48).lower()
    networked = r"(?://|@|(?<![a-z])(?:ip|ipv4|addr|address|host|inet|peer|dns|gateway|ssh|ping|connect\w* to)\W{1,4})$"
    if re.search(networked, before) or re.match(r":\d|<\d", found.string[found.end() : found.end() + 2]):
        return "192.0.2.0"
    versioned = r"(?:(?:version|ver|rocm|hip|sdk|driver|firmware|kernel|cu\d+|nvidia-\S+)\W*|[=<>~]=|\w[/-])$"
    first = int(text.partition(".")[0])
    return "192.0.2.0" if (first == 10 or first >= 40) and not re.search(versioned, before) else None


def _ipv6(found: re.Match[str]) -> str | None:
    try:
        ip_address(found["hide"])
    except ValueError:
        return None
    return None if found["hide"].startswith("2001:db8:") else "2001:db8::"


# Literals of which the lower-case text must hold one, the expression, and what replaces its group `hide`.
_RULES: tuple[tuple[tuple[str, ...], str, str | Decide], ...] = (
    (
        ("private key-",),
        r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?:\s|\\[rn])*+"
        r"(?P<hide>[\w+/=:,-]{16,}+(?:(?:\s|\\[rn])++(?!-----)(?:[\w+/=:,-]{16,}+|[\w+/=]++(?=(?:\s|\\[rn])*+-----)))*+)",
        _SECRET,
    ),
    (("gh", "_pat_", "glpat-", "hf_", "sk-", "xox", "akia", "asia", "aiza", "pypi-", "npm_", "eyj"), _TOKEN, _SECRET),
    (("://",), r"://(?!git@)(?P<hide>[^\s/@:\"']{0,256}+(?::[^\s/\"']{1,2000})?)@(?=[\w\[])", "redacted"),
    (("://",), r"(?i)[?&](?:key|sig|jwt|auth|(?:x-amz-)?(?:signature|credential))=(?P<hide>[\w%+/=.~-]{8,})", _SECRET),
    (("bearer ",), r"(?i)\bbearer (?P<hide>[\w+/=.~-]{16,})", _SECRET),
    (("authorization",), r"(?i)authorization\W{1,5}(?:basic|token|bearer) (?P<hide>[\w+/=.~-]+)", _SECRET),
    (("token", "secret", "passw", "key"), _SETTING, _setting),
    (("-key", "_key"), r"(?<!\S)--[\w-]{1,40}[_-]key[ =][\"']?(?P<hide>[\w+/=.~-]{16,})", _SECRET),
    (
        ("auth", "credential"),
        r"(?<!\S)--[\w-]{0,40}(?:auth|credentials?)[ =][\"']?(?P<hide>[^\s\"'\[-][^\s\"']*)",
        _SECRET,
    ),
    (
        ("@",),
        rf"(?<![\w.@/\\-])(?P<hide>[A-Za-z_][\w.-]{{0,31}}+@{_NAME})"
        r"(?=:[~/]|:[^\s:]{0,200}[$#](?:\s|$)| [~/]| [^\s\]]{1,200}\][$#]| in [~/]| MINGW|[$#>%] |\) \(|\)-\[)",
        _login,
    ),
    (("ssh ",), rf"\bssh (?:-\w (?:\S{{1,100}} )?){{0,4}}(?!git@)(?P<hide>[\w.-]{{1,32}}@{_NAME})", _login),
    (
        ("@",),
        r"(?<![\w.+%-])(?<!://)(?!git@)(?P<hide>[\w.+%-]{1,64}+@(?!\d+\.\d)(?:[A-Za-z0-9-]{1,63}+\.){1,8}"
        rf"(?!(?:{_NOT_A_DOMAIN})\b)[A-Za-z]{{2,24}}+)(?![\w-]|\.\w)",
        "user@example.com",
    ),
    (
        ("users\\", "users/"),
        rf"(?:(?:\b[A-Za-z]:|/[a-z])[\\/]{{1,4}}(?i:users)|/Users)[\\/]{{1,4}}"
        rf"(?P<hide>{_ACCOUNT}(?:(?:[ ']{_ACCOUNT}){{1,3}}(?=[\\/]))?)",
        _account,
    ),
    (("/home", "\\home\\"), rf"[\\/]home\d?[\\/]{{1,2}}(?P<hide>{_ACCOUNT})", _account),
    (("/users/", "/scratch/"), rf"/(?:users|scratch(?!/users/))/(?P<hide>{_ACCOUNT})(?=/)", _account),
    (("member of",), rf"(?m)^(?P<hide>{_ACCOUNT}) is (?:not )?member of \"?\w+\"? group", _account),
    (("/media/",), rf"(?:/run|(?<![\w.]))/media/(?P<hide>{_ACCOUNT})(?=/)", _account),
    (("torchinductor_", "pytest-of-"), rf"[\\/](?:torchinductor_|pytest-of-)(?P<hide>{_ACCOUNT})", _account),
    (("user=", "name="), rf"\b(?:(?:SUDO_)?USER|USERNAME|LOGNAME)=(?P<hide>{_ACCOUNT})", _account),
    (("password for ",), rf"\[sudo\] password for (?P<hide>{_ACCOUNT})", _account),
    (("uid=",), r"\buid=\d{1,10}(?P<hide>\((?P<name>[^()\s]{1,64})\)(?: gid=\S{1,80}(?: groups=\S+)?)?)", _identity),
    (
        (": ",),
        rf"(?:(?:[A-Z][a-z]{{2}}|[a-z]{{3,4}}\.?|\d月) [ \d]?\d \d\d{_CLOCK}"
        rf"|\d[T ]\d\d{_CLOCK}(?: [A-Z]{{3,5}})?|\d\.\d{{6}}\]) "
        rf"(?P<hide>{_NAME}) (?:kernel|sudo|[\w.@()-]{{1,64}}+\[\d{{1,10}}\]): ",
        _host,
    ),
    (("linux ", "darwin "), rf"\b(?:Linux|Darwin) (?P<hide>{_NAME}) \d+\.\d+\.\d\S{{0,80}} (?:#\d|Darwin)", _host),
    (("] ",), rf"(?<![\w.-])(?P<hide>{_NAME}):\d{{1,10}}:\d{{1,10}} \[-?\d{{1,4}}\] ", _host),
    # A library's exception names the host that threw it, then the source file and line.
    (("pp:",), rf"[:\]] (?P<hide>(?![A-Za-z]:){_NAME}):(?:/(?!/)|[A-Z]:[\\/])[^\s:]{{1,300}}\.[ch]pp:\d", _host),
    (("] *** ", "] signal", "] [ "), rf"\[(?P<hide>{_NAME}):\d{{1,10}}\] (?:\*\*\* |Signal|\[ \d)", _host),
    (
        ("host", "computer"),
        r"(?m)(?:\b(?i:host[ _]?name|computer ?name)[\"']?[ \t]{0,30}[=:]|^[ \t]{0,8}(?:host[ \t]{1,8}|Computer):)"
        rf"[ \t]{{0,30}}[\"']?(?P<hide>{_NAME})",
        _host,
    ),
    (("srun: ",), rf"srun: error: (?P<hide>{_NAME}): tasks? \d", _host),
    (
        ("connect",),
        rf"(?i:connect(?:ed)? to) [(\[]{{0,2}}(?P<hide>(?=[A-Za-z]){_NAME})(?=<\d|, \d{{2,5}}\)|\]?:\d)",
        _host,
    ),
    (("host=",), rf"ConnectionPool\(host='(?P<hide>{_NAME})'", _host),
    ((".",), r"(?<![\w.+])(?P<hide>\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3})(?![\w+]|[.-]\w)", _ipv4),
    ((":",), r"(?<![\w.])(?P<hide>(?:[23][0-9a-f]{3}|f[cde][0-9a-f]{2})(?::[0-9a-f]{0,4}){2,7})(?![\w:])", _ipv6),
)


@cache
def _compiled(expression: str) -> re.Pattern[str]:
    return re.compile(expression)


def _apply(expression: str, replacement: str | Decide, text: str) -> str:
    pattern = _compiled(expression)
    parts, copied, position = [], 0, 0
    while found := pattern.search(text, position):
        stand_in = replacement if isinstance(replacement, str) else replacement(found)
        if stand_in is None:
            position = found.start("hide") + (found.start("hide") == found.start())
        else:
            parts += [text[copied : found.start("hide")], stand_in]
            copied = position = found.end("hide")
    return "".join([*parts, text[copied:]])


def redact(text: str) -> str:
    """Mask tokens, keys, passwords, e-mail and IP addresses, host names and user names. Idempotent."""
    folded = text.lower()
    for literals, expression, replacement in _RULES:
        for literal in literals:
            if literal in folded:
                text = _apply(expression, replacement, text)
                break
    return text
