"""Reading by path, for scripts and the `fit` command. The rest of the reader opens no file."""

from pathlib import Path
from typing import BinaryIO

from sandbox.engine.dataset import Dataset
from sandbox.files.store import cause
from sandbox.files.tables import limits
from sandbox.files.tables.choices import Choices, TableError, one_line
from sandbox.files.tables.reading import read_table
from sandbox.files.tables.structure.table import TableSource
from sandbox.steps import finish


def read_dataset(path: Path | str, choices: Choices | None = None) -> Dataset:
    return finish(read_table(file_source(Path(path)), choices)).dataset


def file_source(path: Path) -> TableSource:
    try:
        if path.is_dir():
            raise TableError("It is a folder, not a file.")
        limits.check_bytes(path.stat().st_size)
        with path.open("rb") as file:
            return TableSource(
                one_line(path.name), file.read() if path.is_file() else drained(file)
            )
    except FileNotFoundError:
        raise TableError("There is no such file.") from None
    except OSError as error:
        raise TableError(f"It cannot be opened: {cause(error)}.") from None
    except ValueError:
        raise TableError("That is not a possible file name.") from None


def drained(pipe: BinaryIO) -> bytes:
    """A pipe's size is not known beforehand, and it may never end."""
    content = bytearray()
    while piece := pipe.read(1 << 22):
        content += piece
        limits.check_bytes(len(content))
    return bytes(content)
