"""A set of row numbers that stays small in the undo history, however large the cloud."""

from __future__ import annotations

import zlib
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sandbox.engine.points import Rows, after_removal
from sandbox.memo import memoised

Mask = NDArray[np.bool_]


@dataclass(frozen=True, slots=True)
class RowSet:
    bits: bytes = b""  # one for each row up to the last member, compressed
    size: int = 0

    @staticmethod
    def of(rows: ArrayLike) -> RowSet:
        members = np.atleast_1d(np.asarray(rows, np.intp))
        mask = np.zeros(members.max(initial=-1) + 1, bool)
        mask[members] = True
        return RowSet.where(mask)

    @staticmethod
    def where(mask: Mask) -> RowSet:
        size = int(np.count_nonzero(mask))
        packed = np.packbits(mask).tobytes().rstrip(b"\0")
        return RowSet(zlib.compress(packed, 1), size) if size else RowSet()

    @property
    def rows(self) -> Rows:
        """In rising order."""
        return _unpacked(self.bits)

    def mask(self, length: int) -> Mask:
        mask = np.zeros(length, bool)
        mask[self.rows] = True
        return mask

    def __len__(self) -> int:
        return self.size

    def __contains__(self, row: int) -> bool:
        place = int(self.rows.searchsorted(row))
        return place < self.size and bool(self.rows[place] == row)

    def __or__(self, other: RowSet) -> RowSet:
        return RowSet.of(np.concatenate([self.rows, other.rows]))

    def __sub__(self, other: RowSet) -> RowSet:
        return RowSet.of(self.rows[np.isin(self.rows, other.rows, invert=True)])

    def after_deleting(self, gone: RowSet) -> RowSet:
        """The same points, under the numbers that they have once the rows in `gone` are deleted."""
        left = (self - gone).rows
        return RowSet.of(after_removal(left, gone.rows))


@memoised
def _unpacked(bits: bytes) -> Rows:
    packed = np.frombuffer(zlib.decompress(bits) if bits else b"", np.uint8)
    rows = np.flatnonzero(np.unpackbits(packed).view(bool))
    rows.flags.writeable = False
    return rows
