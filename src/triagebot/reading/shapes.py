"""What stays the same when a program prints a line again. Whole blocks are done at once: there can be gigabytes."""

from collections.abc import Iterable

_NUMERIC = b"0123456789abcdefABCDEF\0 "


def shapes(text: str) -> list[bytes]:
    """Return each line with its times and addresses blanked out: clocks, and runs of nine or more of `0-9a-f.,:`.

    Shorter numbers stay, since codes such as 0xc0000409 and names such as gfx1100 tell one fault from another.
    """
    import numpy as np  # Slow to import, and only long logs come here.

    data = np.frombuffer(text.encode(errors="replace") + b"\n" * 9, np.uint8)
    # Subtraction wraps round, so one comparison checks both ends of a range. `:` follows `9`, and `,|2` is `.`.
    numeric = (data - ord("0") <= 10) | (data - ord("a") < 6) | (data | 2 == ord("."))
    colon = data == ord(":")
    # True where a run of eight starts, and then on all that such runs cover.
    blank = numeric.copy()
    for step in (1, 2, 4):
        blank[:-step] = blank[:-step] & blank[step:]
    nine = blank[:-1] & blank[1:]
    blank[:-5] &= colon[2:-3] & colon[5:]
    blank[:-1] |= nine
    blank[1:] |= nine
    for step in (1, 2, 4):
        blank[step:] = blank[step:] | blank[:-step]
    return (data * ~blank)[:-9].tobytes().split(b"\n")


def skeletons(lines: Iterable[bytes]) -> list[bytes]:
    """Return each shape without any number at all. Words lose a few letters too, and still differ."""
    return b"\n".join(lines).translate(None, _NUMERIC).split(b"\n")
