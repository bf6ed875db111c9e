"""Row numbers in rising order, and what becomes of them when some rows are removed."""

from bisect import bisect_right

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.intp]


def all_but(rows: Rows, length: int) -> NDArray[np.bool_]:
    keep = np.ones(length, bool)
    keep[rows] = False
    return keep


def among(rows: Rows, members: Rows) -> NDArray[np.bool_]:
    """Which of `rows` are in the sorted `members`, with no pass over a long `members`."""
    return members.searchsorted(rows, "right") > members.searchsorted(rows)


def after_removal(rows: Rows, gone: Rows) -> Rows:
    """The numbers that surviving rows have once the sorted rows `gone` are removed."""
    return rows - gone.searchsorted(rows)


def before_removal(rows: Rows, gone: Rows) -> Rows:
    """The reverse of `after_removal`."""
    if not len(gone):
        return rows
    if rows.size == 1:  # as for a point in the hand, which is worth no pass over a long `gone`
        return rows + bisect_right(range(len(gone)), rows.item(), key=lambda at: gone[at] - at)
    return rows + (gone - np.arange(len(gone))).searchsorted(rows, "right")


def union(first: Rows, second: Rows) -> Rows:
    if len(first) < 2 > len(second):  # as under a drag
        return np.array(sorted({*first.tolist(), *second.tolist()}), np.intp)
    # Rows come nearly sorted, which a stable sort finishes far sooner than np.union1d does.
    rows = np.sort(np.concatenate([first, second]), kind="stable")
    first_of_kind = np.ones(len(rows), bool)
    np.not_equal(rows[1:], rows[:-1], out=first_of_kind[1:])
    return rows[first_of_kind]
