"""What parts the cells of a text file."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from sandbox.files.tables.cell_kinds import count_values
from sandbox.files.tables.formats.grid import GridRow
from sandbox.files.tables.formats.spaced import SPACE, Spacing

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", SPACE: "spaces"}
SAMPLE_SIZE = 65_536
SAMPLE_LINES = 300


def delimited(lines: Iterable[str], separator: str) -> Iterator[GridRow]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def sample_of(lines: Iterable[str]) -> list[str]:
    """The first lines that may hold data, and the one before, which may be their header."""
    sample: list[str] = []
    size = 0
    for line in lines:
        if not line.strip() or (line[0] == "#" and not line[1:2].isdigit()):
            continue
        if size or re.search(r"\d", line):
            size += len(line)
        else:
            sample.clear()
        sample.append(line[:SAMPLE_SIZE])
        if size > SAMPLE_SIZE or len(sample) == SAMPLE_LINES:
            break
    return sample


def separator_of(sample: list[str]) -> str:
    counts = Counter(mark for line in sample for mark in SEPARATORS if mark in line)
    marks = [mark for mark in SEPARATORS if mark != SPACE and counts[mark]]

    def worth(separator: str) -> tuple[bool, int]:
        rows = Spacing(sample).split(sample) if separator == SPACE else delimited(sample, separator)
        try:
            return _tidiness(list(rows))
        except csv.Error:
            return False, 0

    # A tie goes to the mark that is on more lines, and never to spaces.
    return max([*sorted(marks, key=lambda mark: -counts[mark]), SPACE], key=worth)


def _tidiness(rows: list[GridRow]) -> tuple[bool, int]:
    """Whether names fit the commonest rows, and how much of their text is whole values."""
    sizes: Counter[int] = Counter()
    names: dict[int, bool] = {}
    for before, row in pairwise([[], *rows]):
        values = [cell.strip() for cell in row if count_values([cell])]
        if len(row) > 1 and values:
            sizes[len(row)] += sum(map(len, values))
            names.setdefault(len(row), len(before) == len(row) and not count_values(before))
    width = max(sizes, key=sizes.__getitem__, default=0)
    has_names = names.get(width, False) and 2 * sum(len(row) == width for row in rows) > len(rows)
    return has_names, sizes[width]
