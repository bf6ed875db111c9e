"""A file's bytes for the reader. Only `read_dataset`, which is for scripts, takes a path."""

from pathlib import Path

from sandbox.engine.dataset import Dataset
from sandbox.files.local import file_at
from sandbox.files.store import cause
from sandbox.files.tables import limits
from sandbox.files.tables.choices import Choices, TableError, one_line
from sandbox.files.tables.reading import read_table
from sandbox.files.tables.structure.table import TableSource
from sandbox.input.file import File, TooLargeError
from sandbox.steps import finish


def read_dataset(path: Path | str, choices: Choices | None = None) -> Dataset:
    return finish(read_table(file_source(file_at(path)), choices)).dataset


def file_source(file: File) -> TableSource:
    try:
        return TableSource(one_line(file.name), file.read(limits.MAX_BYTES))
    except TooLargeError:
        raise limits.too_large() from None
    except IsADirectoryError:
        raise TableError("It is a folder, not a file.") from None
    except FileNotFoundError:
        raise TableError("There is no such file.") from None
    except OSError as error:
        raise TableError(f"It cannot be opened: {cause(error)}.") from None
    except ValueError:
        raise TableError("That is not a possible file name.") from None
