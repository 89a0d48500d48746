"""Bytes to text, however the file was saved."""

import codecs
from collections.abc import Iterator
from pathlib import Path

from triagebot.errors import InputError

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY_KINDS = {
    b"\x89PNG": "a PNG image; paste the text itself",
    b"\xff\xd8\xff": "a JPEG image; paste the text itself",
    b"%PDF-": "a PDF; paste the text itself",
    b"\x7fELF": "a program or core dump",
    b"ElfFile\0": "a Windows event log; save the events as text",
    b"LPKSHHRH": "a systemd journal; read it with journalctl --file",
    b"7z\xbc\xaf": "a 7z archive; unpack it first",
    b"Rar!\x1a": "a RAR archive; unpack it first",
    b"\xfd7zXZ": "an xz archive; unpack it first",
    b"\x28\xb5\x2f\xfd": "a Zstandard archive; unpack it first",
}
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])
_SAMPLE = 65536


def _as_cp1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 come from Windows, often in a file that is UTF-8 elsewhere."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("triagebot.cp1252", _as_cp1252)


def _encoding(name: str, head: bytes) -> str:
    for bom, encoding in _BOMS:
        if head.startswith(bom):
            return encoding
    for magic, kind in _BINARY_KINDS.items():
        if head.startswith(magic):
            raise InputError(f"{name}: not a text file, but {kind}")
    if head[257:262] == b"ustar":
        raise InputError(f"{name}: not a text file, but a tar archive; unpack it first")
    even, odd, pairs = head[::2].count(0), head[1::2].count(0), len(head) // 2
    if max(even, odd) > pairs * 0.4 and min(even, odd) < pairs * 0.05:
        return "utf-16-le" if odd > even else "utf-16-be"
    # A log that was open during a crash has runs of NULs, so those alone do not make it binary.
    content = head.replace(b"\0", b"")
    controls = len(content) - len(content.translate(None, _CONTROLS))
    if head and (not content or controls > 2 + len(content) * 0.03):
        raise InputError(f"{name}: not a text file (binary data)")
    return "utf-8-sig"


def decode(name: str, blocks: Iterator[bytes]) -> Iterator[str]:
    """Raise InputError if the first block is not text."""
    head = next(blocks, b"")
    encoding = _encoding(name, head[:_SAMPLE])
    decoder = codecs.getincrementaldecoder(encoding)("triagebot.cp1252" if encoding == "utf-8-sig" else "replace")
    yield decoder.decode(head)
    for block in blocks:
        yield decoder.decode(block)
    yield decoder.decode(b"", final=True)


def read_text(file: Path) -> str:
    """Return a small file whole, with plain line ends."""
    try:
        data = file.read_bytes()
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from None
    return "".join(decode(str(file), iter([data]))).replace("\r\n", "\n").replace("\r", "\n")
