"""What the letters after a column's numbers are: its unit, a scale such as k, or a status mark."""

import re

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.files.tables.values.column_cells import ColumnCells
from sandbox.input.numerals import CURRENCY, UNIT, Numeral
from sandbox.steps import Steps

_POWERS = {
    **dict.fromkeys(("k", "K", "thousand"), "e3"),
    **dict.fromkeys(("M", "mn", "mio", "million"), "e6"),
    **dict.fromkeys(("B", "bn", "mrd", "billion"), "e9"),
}
_SCALES = re.compile(rf"%|‰|\b(m|{'|'.join(_POWERS)})s?\b", re.IGNORECASE)
_STATUS = re.compile("[abcdefnprsuxz]{1,3}|[EPR]")  # as statistical offices flag a figure


def with_letters_read(cells: ColumnCells, forms: dict[str, Numeral]) -> dict[str, Numeral]:
    """Letters that all the cells share, or that the column's name gives, stay a unit."""
    letters = {pattern: _spelling(form.letters) for pattern, form in forms.items()}
    if len(set(letters.values())) < 2:
        return forms
    priced = any(form.currency for form in forms.values())
    read = dict(forms)
    for pattern, form in forms.items():
        word = "M" if form.currency and form.letters == "m" else letters[pattern]
        if not word or _is_named(cells, word):
            continue
        if word in _POWERS and "e" not in pattern[form.digits].lower():
            read[pattern] = form._replace(letters="", power=_POWERS[word])
        # Among prices, 50p is no provisional 50.
        elif _is_status(form.letters) and priced == bool(form.currency):
            read[pattern] = form._replace(letters="", noted=True)
    return read


def unit_of(cells: ColumnCells, forms: dict[str, Numeral], numbers: Floats) -> Steps[str]:
    """The unit that the cells carry. Some may leave it off, unless it changes the scale."""
    units: dict[str, set[str]] = {}
    for pattern, form in forms.items():
        units.setdefault(_spelling(form.unit), set()).add(pattern)
    bare = units.pop("", set())
    if len(units) > 1:
        raise cells.mixture("units", *map(cells.first, units.values()))
    if not units:
        return ""
    (patterns,) = units.values()
    unit = max(sorted(forms[pattern].unit for pattern in patterns), key=len)
    if bare:
        marked = yield from cells.having(patterns)
        plain_cells = (yield from cells.having(bare)) & (numbers != 0)
        # A unit on a few cells says that those differ from the rest, or is a slip such as 1O.
        exceptional = marked.sum() < plain_cells.sum() and not re.search(CURRENCY, unit)
        if (
            plain_cells.any()
            and not _is_named(cells, unit)
            and (exceptional or _SCALES.search(unit))
        ):
            raise cells.mixture("units", int(marked.argmax()), int(plain_cells.argmax()))
    return unit


def check_scales(
    cells: ColumnCells, forms: dict[str, Numeral], numbers: Floats, marked: NDArray[np.bool_]
) -> None:
    """Beside 290, 300K may be kelvins, and beside 0.25, 0.5M may be molar."""
    scaled = {pattern for pattern, form in forms.items() if form.power}
    powers = {forms[pattern].power for pattern in scaled}
    if len(powers) == 1 and all(re.search("9 ?[KMB]", p) and not forms[p].currency for p in scaled):
        others = np.where(marked, 0.0, np.nan_to_num(np.abs(numbers)))
        if 0 < others.max() < 3 * np.abs(numbers[marked]).max() / float(f"1{powers.pop()}"):
            raise cells.mixture("units", int(marked.argmax()), int(others.argmax()))


def _is_status(letters: str) -> bool:
    return bool(_STATUS.fullmatch(letters)) and not re.fullmatch(UNIT, letters)


def _is_named(cells: ColumnCells, unit: str) -> bool:
    words = re.findall(r"[^\s()\[\],:;?!]+", cells.column.variable.label)
    return _spelling(unit) in map(_spelling, words)


def _spelling(unit: str) -> str:
    """`Hours` and `hour` are one unit, but `Mm` and `mm` are not."""
    return unit if len(unit) < 3 else unit.casefold().rstrip("s.")
