"""A folder of large arrays, each written once, so that saving after a small edit costs little."""

import os
from io import BytesIO
from pathlib import Path
from typing import Any
from weakref import finalize

import numpy as np
from numpy.typing import NDArray

from sandbox.shell.desktop.disk.atomic import write_atomically

Array = NDArray[Any]


class ArrayFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._names: dict[int, str] = {}  # by the identity of an array that is still alive
        self._read: dict[str, Array] = {}

    def put(self, array: Array) -> str:
        """The name of a file that holds `array`, which must never change."""
        name = self._names.get(id(array)) or self._remember(array, f"{os.urandom(8).hex()}.npy")
        if not (self.path / name).exists():
            self.path.mkdir(exist_ok=True)
            content = BytesIO()
            np.save(content, array)
            write_atomically(self.path / name, content.getvalue())
        return name

    def get(self, name: str) -> Array:
        """Raises ValueError if the file is missing or damaged."""
        if name not in self._read:
            try:
                array = np.load(self.path / Path(name).name)
            except (FileNotFoundError, EOFError) as error:
                raise ValueError(f"{name} is missing or empty") from error
            array.flags.writeable = False
            self._read[self._remember(array, name)] = array
        return self._read[name]

    def keep_only(self, names: set[str]) -> None:
        self._read.clear()
        for path in self.path.glob("*"):
            if path.name not in names:
                path.unlink()

    def _remember(self, array: Array, name: str) -> str:
        self._names[id(array)] = name
        finalize(array, self._names.pop, id(array), None)
        return name
