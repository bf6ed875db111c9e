"""Text whose columns are set apart by spaces."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from sandbox.files.tables.cell_kinds import count_values, is_comment
from sandbox.files.tables.formats.grid import GridRow

SPACE = " "

# A word, which keeps its quotes, a date's time of day, a unit in brackets, and an error.
_WORD = re.compile(
    r'"[^"]*"|\d+[-/.]\d+[-/.]\d+ \d+:\d\S*(?: [AP]M)?'
    r"|[^ \t\n]+(?: [(\[][^\d)\]]+[)\]]|(?<=\d) (?:±|\+/-) ?\d\S*)?"
)
_NAME = re.compile(rf"(?i:date +time)\b|{_WORD.pattern}")  # one name, as their cells are one word
_PHRASE = re.compile(r"[^ \t\n]+(?: [^ \t\n]+)*")  # words up to a wider gap


class Spacing:
    """Learns from a sample where the columns lie, so that a gap in a row stays in its column."""

    def __init__(self, sample: list[str]) -> None:
        counts = [count_values(line.split()) for line in sample]
        least = 2 if max(counts, default=0) > 1 else 1  # the other column may be months' names
        lines = [line.expandtabs() for line, n in zip(sample, counts, strict=True) if n >= least]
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
        padded = any("  " in line.rstrip() for line in lines)
        self._aligned = padded and all(left[1] < right[0] for left, right in pairwise(self._spans))
        # Labels of several words give rows of several lengths, but leave the gutters clear.
        self._by_place = False
        if padded and len(sizes) > 1 and self._cell is _WORD and (spans := _between_gutters(found)):
            self._spans, self._width = spans, len(spans)
            self._aligned = self._by_place = True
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
            text = re.sub("^[#/% ]+", lambda mark: " " * len(mark[0]), line)
            cells = self._careful(text)
            fitting = [regex.findall(text) for regex in (_PHRASE, _WORD, _NAME)]
            if sum(map(bool, cells)) < min(map(len, fitting[1:])) and cells not in fitting:
                cells = [text.strip()]  # prose, which only happens to lie over the columns
            return ["# " + cells[0], *cells[1:]] if any(cells) else []
        line = line.partition(" # ")[0] if line.strip()[:1] != "#" else line
        words = list(_WORD.finditer(line))
        if [word.end() for word in words] == [end for _, end in self._spans[1:]] and self._aligned:
            return ["", *(word[0].strip('"') for word in words)]  # R and pandas name no row labels
        placed_only = self._by_place and count_values(word[0] for word in words)
        for regex in () if placed_only else (self._cell, _PHRASE, _WORD, _NAME):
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


def _between_gutters(rows: list[list[tuple[int, int]]]) -> list[tuple[int, int]]:
    """The stretches that some row writes in, if only the first ever holds several words."""
    spans: list[tuple[int, int]] = []
    for start, end in sorted(set(chain.from_iterable(rows))):
        if spans and start <= spans[-1][1]:
            start, end = spans[-1][0], max(end, spans.pop()[1])
        spans.append((start, end))
    starts = [start for start, _ in spans]
    columns = [[bisect_right(starts, start) - 1 for start, _ in row] for row in rows]
    apart = all(left < right or not left for row in columns for left, right in pairwise(row))
    return spans if apart and len(spans) > 2 and any(row.count(0) > 1 for row in columns) else []


def _is_comment_line(line: str) -> bool:
    if line[:1] not in ("#", "/", "%") or line[1:5].lower() == " of ":
        return False
    return is_comment(line[:2] if line[1:2] == " " else line.split()[0])
