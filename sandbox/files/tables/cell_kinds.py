"""What kind of thing one cell holds."""

import re
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache

from sandbox.files.tables.date_formats import date_format
from sandbox.input.digit_patterns import digit_pattern, plain
from sandbox.input.numerals import numeral

_MISSING = re.compile(
    r"[-—_.…*?:/#]+|: ?[a-z]{1,3}|-?nan|na|nat|n[/.][adv]\.?|nd|<na>|null|none|nil|missing|unknown"
    r"|no data|not available|k\. ?a\.|\\n|#(?:n/?[av]|div/9!|[a-z]+[!?])|err:9+",
    re.IGNORECASE,
)


class CellKind(Enum):
    EMPTY = auto()
    MISSING = auto()
    NUMBER = auto()
    DATE = auto()
    TEXT = auto()


VALUES = (CellKind.NUMBER, CellKind.DATE)


@lru_cache(maxsize=4096)
def kind_of_pattern(pattern: str) -> CellKind:
    if not pattern.strip():
        return CellKind.EMPTY
    if date_format(pattern):
        return CellKind.DATE
    if numeral(pattern):
        return CellKind.NUMBER
    return CellKind.MISSING if _MISSING.fullmatch(pattern.strip()) else CellKind.TEXT


def kind_of(cell: str) -> CellKind:
    return kind_of_pattern(digit_pattern(plain(cell[:400]))) if cell else CellKind.EMPTY


def wordless(number: str) -> str:
    """What was read as a unit may be a remark, as in "12 resit"."""
    return re.sub(r"[(\[]\W*[)\]]", "", re.sub(r"[^\W\d_]{2,}", "", number))


def count_values(row: Iterable[str]) -> int:
    return sum(kind_of(cell) in VALUES for cell in row)


def is_comment(first_cell: str) -> bool:
    if not first_cell.startswith(("#", "//", "% ")) or first_cell[1:5].lower() == " of ":
        return False
    return len(first_cell) < 3 or kind_of(first_cell) is CellKind.TEXT
