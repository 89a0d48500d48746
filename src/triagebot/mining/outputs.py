"""Writes the findings into the output folder."""

import csv
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

from triagebot.errors import InputError
from triagebot.mining.drafts import write_drafts
from triagebot.mining.findings import Findings
from triagebot.mining.page.document import render_page
from triagebot.render.quoting import one_line

OUTPUTS = _SHEET, _LINES, _PAGE = "issues.csv", "issues.jsonl", "report.html"
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


@contextmanager
def _replacing(path: Path, encoding: str = "utf-8") -> Iterator[IO[str]]:
    """The old file stays until the new one is whole."""
    partial = path.with_name(f"{path.name}.partial")
    try:
        with partial.open("w", encoding=encoding, errors="replace", newline="") as file:
            yield file
        partial.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot be written ({error.strerror}); is another program using it?") from None
    finally:
        partial.unlink(missing_ok=True)


def _cell(value: Any) -> Any:
    """A spreadsheet runs text that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    text = one_line(value)
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def write_outputs(findings: Findings, folder: Path) -> None:
    # Excel takes a file without a byte order mark for the system's code page.
    with _replacing(folder / _SHEET, "utf-8-sig") as sheet, _replacing(folder / _LINES) as lines:
        table = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
        for index, row in enumerate(findings.rows()):
            lines.write(json.dumps(row) + "\n")
            if index == 0:
                table.writerow(row)
            table.writerow(map(_cell, row.values()))
    with _replacing(folder / _PAGE) as page:
        page.writelines(render_page(findings))
    write_drafts(folder / "drafts", findings.drafts)
