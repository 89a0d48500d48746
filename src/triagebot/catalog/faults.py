"""Gathers what is wrong in several files into one error."""

from collections.abc import Iterator
from contextlib import contextmanager

from triagebot.errors import InputError


class CatalogError(InputError):
    """`args` has a line for each fault. The message is the first of them."""

    def __str__(self) -> str:
        first, *rest = self.args
        return f"{first} (and {len(rest):,} more; 'triagebot check' lists them)" if rest else str(first)


class Faults:
    def __init__(self) -> None:
        self._lines: set[str] = set()

    def add(self, error: InputError) -> None:
        self._lines.update(error.args)

    @contextmanager
    def noting(self) -> Iterator[None]:
        """Note an InputError, and carry on after the block."""
        try:
            yield
        except InputError as error:
            self.add(error)

    def error(self) -> CatalogError:
        return CatalogError(*sorted(self._lines, key=_by_file_and_line))

    def refuse(self) -> None:
        if self._lines:
            raise self.error()


def _by_file_and_line(fault: str) -> tuple[str, int, str]:
    place = fault.partition(": ")[0]
    file, _, line = place.rpartition(":")
    return (file, int(line), fault) if line.isdecimal() and len(line) < 10 else (place, 0, fault)
