"""Rows that come wrapped: each in quotation marks, or in brackets as an ordered pair."""

import re
from collections.abc import Callable
from functools import partial

from sandbox.files.tables.cell_kinds import count_values

_QUOTED = re.compile(r'^"((?:[^"\n]|"")*)"[;,]* *$', re.MULTILINE)
_PAIR = r"[{\[]? *(?:[A-Z] ?=? ?)?\( *([^()\n,;]*+[,;][^()\n]*)\)[ ,;.}\]]*"


def unwrapper(sample: list[str]) -> Callable[[str], str] | None:
    """What takes the wrapping off some whole lines, if most of the sample has one."""
    lines = [line.rstrip("\n") for line in sample]
    rows = [row[1] for row in map(_QUOTED.fullmatch, lines) if row and re.search("[,;\t]", row[1])]
    # One column of "1,5" is not two.
    if 2 * len(rows) > len(lines) and not count_values(rows[:1]):
        return partial(_QUOTED.sub, lambda row: row[1].replace('""', '"'))
    listed = [re.findall(_PAIR, line) for line in lines if not re.sub(_PAIR, "", line)]
    # An accountant's (1,234) (2,345) is two negative numbers.
    negatives = len(listed) > 1 and all(1 < len(row) == count_values(row) for row in listed)
    if listed and 2 * len(listed) >= len(lines) and not negatives:
        return partial(re.compile(_PAIR + "\n?").sub, "\\1\n")
    return None
