"""A table as CSV that a spreadsheet opens with every name as text and every digit kept."""

import csv
from collections.abc import Sequence
from io import StringIO

from sandbox.engine.points import Floats
from sandbox.steps import Steps

CsvColumn = Floats | Sequence[str]  # NaN is an empty cell

BLOCK = 100  # rows at a time; a frame waits while one block is written


def csv_bytes(columns: Sequence[tuple[str, CsvColumn]]) -> Steps[bytes]:
    text = StringIO()
    table = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    table.writerow(as_text(heading) for heading, _ in columns)
    count = len(columns[0][1])
    for start in range(0, count, BLOCK):
        yield start / count
        block = (_cells(column[start : start + BLOCK]) for _, column in columns)
        table.writerows(zip(*block, strict=True))
    return text.getvalue().encode("utf-8-sig", "replace")  # the mark tells Excel that it is UTF-8


def as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{name}" if name.lstrip()[:1] in ("=", "+", "-", "@") else name


def from_text(cell: str) -> str:
    """What `as_text` was given."""
    return cell[1:] if cell.startswith("'") and as_text(cell[1:]) == cell else cell


def _cells(column: CsvColumn) -> Sequence[str | float]:
    if isinstance(column, Sequence):
        return [as_text(cell) for cell in column]
    return [value if value == value else "" for value in column.tolist()]
