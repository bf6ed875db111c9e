"""Reading a table as background work: one try and how far it got, and more of it later."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import islice
from math import nan
from typing import TypeVar

from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.engine.rows import Mask, RowSet
from sandbox.engine.table import Table
from sandbox.files import tables
from sandbox.files.tables import OPENING_SHARE, AmbiguityError, Choices, TableError, TableSource
from sandbox.files.tables.cell_kinds import count_values
from sandbox.files.tables.formats.decoding import WESTERN, EncodingError
from sandbox.files.tables.formats.grid import CellGrid
from sandbox.files.tables.source import file_source
from sandbox.files.tables.structure.heading import look_limit
from sandbox.files.tables.structure.table import LayoutError
from sandbox.files.tables.whole import TableReader
from sandbox.input.file import File
from sandbox.steps import Steps, stage
from sandbox.ui.requests import Notify, Outcome, Work

T = TypeVar("T")
TITLE = "Reading the table"
BYTES_A_STEP, LARGE_FILE = 1 << 20, 8 << 20
SHAPING = ("sheet", "header", "last_row", "max_row", "encoding")


@dataclass(frozen=True, eq=False)
class LoadAttempt:
    """It stays with its data, so that other columns and sheets can be chosen later."""

    origin: File | TableSource  # a file is read once, and is its bytes from then on
    name: str  # for messages
    whole: bool = False  # it is for a scene that holds every column
    choices: Choices = field(default_factory=Choices)
    usual_page: str = WESTERN  # for a file that is not Unicode
    handle: str = ""
    digest: str = ""  # a paste has none
    sheets: tuple[str, ...] = ()
    sheet: int = 0  # its place among them
    code_page: str = ""  # the one that was tried, if the file is not Unicode
    grid: CellGrid | None = None  # even if it made no table
    table: tables.FoundTable | None = None
    reader: TableReader | None = None
    pair: tuple[int, ...] = ()  # the places of x and y among the table's columns

    @property
    def may_be_cured(self) -> bool:
        """Whether another sheet, encoding, row or column could get past a refusal."""
        if len(self.sheets) > 1 or self.grid is None:
            return len(self.sheets) > 1 or bool(self.code_page)
        rows = map(self.grid.row, range(min(self.grid.height, look_limit(self.grid))))
        return len(list(islice((row for row in rows if count_values(row) > 1), 2))) > 1

    def choosing(self, choices: Choices) -> "LoadAttempt":
        """The open table is kept, unless the new choices change which rows it has."""
        old = self.choices
        same = all(getattr(old, f) == getattr(choices, f) for f in SHAPING)
        table = self.table if same else None
        return replace(self, choices=choices, table=table, reader=None, pair=())


@dataclass(frozen=True)
class LoadResult:
    attempt: LoadAttempt
    data: Dataset | TableError
    left_out: str = ""  # the start of the note, if it names rows that were left out
    table: Table | None = None  # if the attempt was for the whole of it
    excluded: RowSet = field(default_factory=RowSet)
    used: Mask | None = None  # the rows of the body that gave a point


def attempting(attempt: LoadAttempt, done: Callable[[LoadResult], Outcome]) -> Work[LoadResult]:
    return Work(_read(attempt), done, TITLE)


def consulting(
    reader: TableReader, steps: Callable[[], Steps[T]], done: Callable[[T], Outcome]
) -> Outcome:
    """Read more of a table that is open. After any question, the steps are taken again."""

    def attempt() -> Steps[T | TableError]:
        try:
            return (yield from steps())
        except (TableError, MemoryError) as error:
            return _refusal(error)

    def answered(choices: Choices) -> Outcome:
        reader.choices = choices
        return consulting(reader, steps, done)

    def settle(result: T | TableError) -> Outcome:
        if isinstance(result, AmbiguityError):
            return ask_about(result, reader.choices, answered)
        if isinstance(result, TableError):
            return Notify(f"Could not read that column. {result.discreet}", error=True)
        return done(result)

    return Work(attempt(), settle, TITLE)


def with_bytes(attempt: LoadAttempt) -> Steps[LoadAttempt]:
    """Raises TableError."""
    file = attempt.origin
    if not isinstance(file, File):
        return attempt
    source, digest = replace(file_source(file), code_page=attempt.usual_page), sha256()
    assert isinstance(source.content, bytes)
    if len(source.content) > LARGE_FILE:
        yield nan  # decoding it is one long step, which progress must be on show for
    for start in range(0, len(source.content), BYTES_A_STEP):
        digest.update(source.content[start : start + BYTES_A_STEP])
        yield 0.0
    return replace(attempt, origin=source, handle=file.handle, digest=digest.hexdigest())


def with_reader(attempt: LoadAttempt) -> Steps[LoadAttempt]:
    """For an attempt that has its bytes. Raises TableError."""
    assert isinstance(attempt.origin, TableSource)
    opening = stage(tables.open_table(attempt.origin, attempt.choices), 0, OPENING_SHARE)
    table = attempt.table or (yield from opening)
    attempt = replace(attempt, table=table, sheets=table.sheets, sheet=table.sheet)
    attempt = replace(attempt, grid=table.grid, code_page=table.grid.code_page)
    return replace(attempt, reader=TableReader(table, attempt.choices))


def _read(attempt: LoadAttempt) -> Steps[LoadResult]:
    try:
        attempt = yield from with_bytes(attempt)
        attempt = yield from with_reader(attempt)
        reader, table = attempt.reader, None
        assert reader
        pair = tables.choose_pair(reader.found, attempt.choices)
        attempt = replace(attempt, pair=tuple(column.index for column in pair))
        pasted = attempt.whole and not attempt.digest
        share = 0.7 if pasted else 1.0
        read = yield from stage(reader.pair(), OPENING_SHARE, share)
        if attempt.whole:
            table = yield from stage(reader.table(read, only_copy=pasted), share, 1.0)
    except (TableError, MemoryError) as error:
        return LoadResult(_as_far_as(attempt, error), _refusal(error))
    left_out = read.tally if len(read.skipped) or read.excluded.any() else ""
    data = replace(read.dataset, source=attempt)
    return LoadResult(attempt, data, left_out, table, RowSet.where(read.excluded), read.used)


def _as_far_as(attempt: LoadAttempt, error: TableError | MemoryError) -> LoadAttempt:
    if isinstance(error, EncodingError):
        return replace(attempt, grid=None, code_page=attempt.choices.encoding or attempt.usual_page)
    if isinstance(error, LayoutError):
        page = error.grid.code_page if error.grid else ""
        attempt = replace(attempt, sheets=error.sheets, sheet=error.sheet)
        return replace(attempt, grid=error.grid, code_page=page)
    return attempt


def _refusal(error: TableError | MemoryError) -> TableError:
    if isinstance(error, MemoryError):
        return TableError("There is not enough memory to read it.")
    return error.with_traceback(None)
