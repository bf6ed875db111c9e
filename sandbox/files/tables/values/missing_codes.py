"""Instruments write a run of nines, such as −9.99 or 9999, for no reading."""

from math import nan

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.files.tables.choices import AmbiguityError, Choices
from sandbox.files.tables.values.column_cells import ColumnCells

_NINES = [float(f"{'9' * whole}.{'9' * part}0") for whole in range(7) for part in range(4)]
_CODES = [-code for code in _NINES if code not in (0, 0.9)] + [c for c in _NINES if c >= 99]


def drop_codes(cells: ColumnCells, numbers: Floats, choices: Choices) -> str | None:
    """The first code that was taken as missing. One that stands apart is worth a question."""
    ends = np.fmin.reduce(numbers), np.fmax.reduce(numbers)
    # Other codes, such as −32768, give themselves away by recurring.
    recurs = ends[0] <= -99 and np.count_nonzero(numbers == ends[0]) > 2
    if choices.codes == "data" or not (choices.codes or recurs or set(ends) & set(_CODES)):
        return None
    nines = np.isin(numbers, _CODES)
    coded = _apart(numbers, nines | (numbers == ends[0]) if recurs else nines)
    coded |= nines & (numbers <= -99) & bool(choices.codes)
    if not coded.any():
        return None
    place = int(coded.argmax())
    if not choices.codes:
        labels = {"missing": "Missing: leave it out", "data": "A real value"}
        raise AmbiguityError(cells.asking(place, "a code for a missing value"), "codes", labels)
    numbers[coded] = nan
    return cells.text(place)


def _apart(numbers: Floats, suspects: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Far from all the rest, or the only negatives. −9 and 99 are common, so they must recur."""
    rest, apart = numbers[~suspects & ~np.isnan(numbers)], np.zeros_like(suspects)
    if len(rest) > 1:
        low, high = rest.min(), rest.max()
        for code in np.unique(numbers[suspects]):
            far = code < low - (high - low) or code < 0 <= low or code > high + 3 * (high - low)
            common = code == -9 or 0 < code < 999
            if far and np.count_nonzero(numbers == code) > common:
                apart |= numbers == code
    return apart
