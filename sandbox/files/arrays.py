"""A folder of large arrays, each written once, so that saving after a small edit costs little."""

from io import BytesIO
from secrets import token_hex
from typing import Any
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from sandbox.files.storage import Storage

Array = NDArray[Any]


class ArrayFolder:
    def __init__(self, storage: Storage, name: str) -> None:
        self._storage, self._folder = storage, name + "/"
        self._names: dict[int, str] = {}  # by the identity of an array that is still alive
        self._read: dict[str, Array] = {}

    def put(self, array: Array) -> str:
        """The name of a file that holds `array`, which must never change."""
        name = self._names.get(id(array)) or self._remember(array, f"{token_hex(8)}.npy")
        if not self._storage.names(self._folder + name):
            content = BytesIO()
            np.save(content, array)
            self._storage.write(self._folder + name, content.getvalue())
        return name

    def get(self, name: str) -> Array:
        """Raises ValueError if the file is missing or damaged."""
        if name not in self._read:
            if not (content := self._storage.read(self._folder + name)):
                raise ValueError(f"{name} is missing or empty")
            array = np.load(BytesIO(content))
            array.flags.writeable = False
            self._read[self._remember(array, name)] = array
        return self._read[name]

    def keep_only(self, names: set[str]) -> None:
        self._read.clear()
        for stored in self._storage.names(self._folder):
            if stored.removeprefix(self._folder) not in names:
                self._storage.remove(stored)

    def _remember(self, array: Array, name: str) -> str:
        self._names[id(array)] = name
        finalize(array, self._names.pop, id(array), None)
        return name
