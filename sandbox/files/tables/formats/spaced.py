"""Text whose columns are set apart by spaces."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from sandbox.files.tables.cell_kinds import count_values, is_comment
from sandbox.files.tables.formats.grid import GridRow

SPACE = " "

# A word, which keeps its quotes, a date's time of day, and a unit in brackets.
_WORD = re.compile(
    r'"[^"]*"|\d+[-/.]\d+[-/.]\d+ \d+:\d\S*(?: [AP]M)?|[^ \t\n]+(?: [(\[][^\d)\]]+[)\]])?'
)
_NAME = re.compile(rf"(?i:date +time)\b|{_WORD.pattern}")  # one name, as their cells are one word
_PHRASE = re.compile(r"[^ \t\n]+(?: [^ \t\n]+)*")  # words up to a wider gap


class Spacing:
    """Learns from a sample where the columns lie, so that a gap in a row stays in its column."""

    def __init__(self, sample: list[str]) -> None:
        lines = [line.expandtabs() for line in sample if count_values(line.split()) >= 2]
        phrases = [_PHRASE.findall(line) for line in lines]
        run_together = any(
            count_values(words) == len(words) > 1 and not count_values([phrase])
            for row in phrases
            for phrase in row
            for words in [_WORD.findall(phrase)]
        )
        wide_gaps = 2 * sum(len(row) > 1 for row in phrases) > len(phrases)
        self._cell = _PHRASE if wide_gaps and not run_together else _WORD
        found = [[match.span() for match in self._cell.finditer(line)] for line in lines]
        sizes = Counter(map(len, found))
        self._width = max(sizes, key=lambda size: (sizes[size], size), default=0)
        if self._cell is _PHRASE and 4 * sizes[max(sizes)] >= sizes[self._width]:
            self._width = max(sizes)
        columns = list(zip(*(row for row in found if len(row) == self._width), strict=True))
        self._spans = [(min(a for a, _ in cells), max(b for _, b in cells)) for cells in columns]
        # Single spaces line up by chance; only padding shows that the columns are aligned.
        self._aligned = any("  " in line.rstrip() for line in lines) and all(
            left[1] < right[0] for left, right in zip(self._spans, self._spans[1:], strict=False)
        )
        self._simple = all(len(line.split()) == self._width and '"' not in line for line in lines)

    def split(self, lines: Iterable[str]) -> Iterator[GridRow]:
        return (self._cell.findall(line) for line in lines)

    def rows(self, lines: Iterable[str]) -> Iterator[GridRow]:
        for line in lines:
            cells = line.split()
            regular = self._simple and len(cells) == self._width and not _is_comment_line(line)
            yield cells if regular else self._careful(line.expandtabs())

    def _careful(self, line: str) -> GridRow:
        if _is_comment_line(line):
            cells = self._careful(re.sub("^[#/% ]+", lambda mark: " " * len(mark[0]), line))
            return ["# " + cells[0], *cells[1:]] if any(cells) else []
        line = line.partition(" # ")[0] if line.strip()[:1] != "#" else line
        for regex in (self._cell, _PHRASE, _WORD, _NAME):
            cells = [cell.strip('"') for cell in regex.findall(line)]
            if len(cells) == self._width and (regex is self._cell or not count_values(cells)):
                return cells
        matches = list(self._cell.finditer(line))
        if not self._aligned:
            cells = [match[0].strip('"') for match in matches]
            is_prose = len(cells) > self._width and not count_values(cells)
            return [line.strip()] if is_prose else cells
        placed = [""] * self._width
        for match in matches:
            gaps = [max(start - match.end(), match.start() - end) for start, end in self._spans]
            column = gaps.index(min(gaps))
            placed[column] = f"{placed[column]} {match[0]}".strip()
        return placed


def _is_comment_line(line: str) -> bool:
    if line[:1] not in ("#", "/", "%"):
        return False
    return is_comment(line[:2] if line[1:2] == " " else line.split()[0])
