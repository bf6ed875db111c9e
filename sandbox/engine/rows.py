"""A set of row ids that stays small in the undo history, however large the table."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sandbox.engine.numbering import Rows, among
from sandbox.memo import memoised

Mask = NDArray[np.bool_]
NO_ROWS: Rows = np.empty(0, np.intp)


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
        return RowSet(_compressed(packed), size) if size else RowSet()

    @property
    def rows(self) -> Rows:
        """In rising order."""
        return _unpacked(self.bits)

    def mask(self, length: int) -> Mask:
        if not self.bits:
            return np.zeros(length, bool)
        return np.unpackbits(_packed(self.bits), count=length).view(bool)

    def __len__(self) -> int:
        return self.size

    def __contains__(self, row: int) -> bool:
        place = int(self.rows.searchsorted(row))
        return place < self.size and bool(self.rows[place] == row)

    def __or__(self, other: RowSet) -> RowSet:
        length = 8 * max(len(_packed(self.bits)), len(_packed(other.bits)))
        return RowSet.where(self.mask(length) | other.mask(length))

    def __sub__(self, other: RowSet) -> RowSet:
        length = 8 * len(_packed(self.bits))
        return RowSet.where(self.mask(length) & ~other.mask(length))

    def __le__(self, other: RowSet) -> bool:
        return self.size <= other.size and _within(self, other)


@memoised
def _within(inner: RowSet, outer: RowSet) -> bool:
    return bool(among(inner.rows, outer.rows).all())


@lru_cache(maxsize=2)  # a drag asks in every frame, and zlib is slow to start
def _compressed(packed: bytes) -> bytes:
    return zlib.compress(packed, 1)


def _packed(bits: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(zlib.decompress(bits) if bits else b"", np.uint8)


@memoised
def _unpacked(bits: bytes) -> Rows:
    rows = np.flatnonzero(np.unpackbits(_packed(bits)).view(bool))
    rows.flags.writeable = False
    return rows
