"""Columns whose kind no single cell can tell: May is also a name, and 120/80 is no mark."""

import re
from collections.abc import Collection
from dataclasses import replace

from sandbox.files.tables.cell_kinds import CellKind, kind_of
from sandbox.files.tables.date_formats import month_number
from sandbox.files.tables.structure.columns import MOST_SEARCHED, FileColumn

_SLASHED = re.compile(r"\s*(\d[\d.,]*) ?/ ?(\d{1,4})\s*")


def with_whole_kinds(columns: tuple[FileColumn, ...]) -> tuple[FileColumn, ...]:
    return (*map(_judged, columns[:MOST_SEARCHED]), *columns[MOST_SEARCHED:])


def slashed_pairs(cells: Collection[str], mostly: bool = False) -> set[tuple[str, int]]:
    """Each different 12/20 as ("12", 20). With `mostly`, none unless most numbers are such."""
    found = [match for cell in cells if "/" in cell and (match := _SLASHED.fullmatch(cell))]
    if mostly and found and 2 * len(found) <= sum(kind_of(c) is CellKind.NUMBER for c in cells):
        return set()
    return {(match[1], int(match[2])) for match in found}


def could_be_dates(pairs: set[tuple[str, int]]) -> bool:
    firsts = [int(first) if first.isdecimal() and len(first) < 3 else 0 for first, _ in pairs]
    nexts = [total for _, total in pairs]
    months, days = sorted((max(firsts), max(nexts)))
    return min(*firsts, *nexts) > 0 and months <= 12 and days <= 31


def _judged(column: FileColumn) -> FileColumn:
    if column.kind is CellKind.TEXT:
        months = [month_number(c) for c in column.first_cells() if kind_of(c) is CellKind.TEXT]
        # Room for a row such as "Annual", but not for a class with a May and a June in it.
        in_order = len(months) > 3 and months[:-1] == sorted(set(months) - {0})
        if in_order or (len(set(months) - {0}) > 1 and 8 * months.count(0) < len(months)):
            return replace(column, kind=CellKind.NUMBER, month_names=True)
    pairs = slashed_pairs(column.first_cells(), True) if column.kind is CellKind.NUMBER else set()
    if len({total for _, total in pairs}) > 1 and not could_be_dates(pairs):
        return replace(column, kind=CellKind.TEXT)
    return column
