"""One try at reading a table, as background work, and how far it got."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.files import tables
from sandbox.files.tables import (
    OPENING_SHARE,
    AmbiguityError,
    Choices,
    FoundTable,
    TableError,
    TableSource,
)
from sandbox.files.tables.source import file_source
from sandbox.files.tables.whole import TableReader
from sandbox.input.file import File
from sandbox.steps import Steps, stage
from sandbox.ui.requests import Notify, Outcome, Work

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class LoadAttempt:
    """It goes with its data as `Dataset.source`, so that other columns can be chosen later."""

    origin: File | TableSource  # a file is read once, and is its bytes from then on
    name: str  # for messages
    choices: Choices = field(default_factory=Choices)
    sheets: tuple[str, ...] = ()
    table: FoundTable | None = None
    pair: tuple[int, ...] = ()  # the places of x and y among the table's columns

    @property
    def has_alternatives(self) -> bool:
        return len(self.sheets) > 1 or (self.table is not None and len(self.table.usable) > 2)

    def choosing(self, choices: Choices) -> "LoadAttempt":
        """The open table is kept, unless the new choices change which rows it has."""
        old = self.choices
        same = all(getattr(old, f) == getattr(choices, f) for f in ("sheet", "header", "last_row"))
        return replace(self, choices=choices, table=self.table if same else None, pair=())


@dataclass(frozen=True)
class LoadResult:
    attempt: LoadAttempt
    data: Dataset | TableError
    left_out: str = ""  # the start of the note, if it names rows that were left out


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

    return Work(attempt(), settle, title="Reading the table")


def _refusal(error: TableError | MemoryError) -> TableError:
    if isinstance(error, MemoryError):
        return TableError("There is not enough memory to read it.")
    return error.with_traceback(None)


def reading(attempt: LoadAttempt, done: Callable[[LoadResult], Outcome]) -> Work[LoadResult]:
    return Work(_read(attempt), done, title="Reading the table")


def _read(attempt: LoadAttempt) -> Steps[LoadResult]:
    try:
        origin, choices = attempt.origin, attempt.choices
        source = file_source(origin) if isinstance(origin, File) else origin
        attempt = replace(attempt, origin=source)
        opening = stage(tables.open_table(source, choices), 0, OPENING_SHARE)
        table = attempt.table or (yield from opening)
        attempt = replace(attempt, table=table, sheets=table.sheets)
        attempt = replace(attempt, pair=tuple(c.index for c in tables.choose_pair(table, choices)))
        read = yield from stage(tables.read_pair(table, choices), OPENING_SHARE, 1)
    except (TableError, MemoryError) as error:
        return LoadResult(attempt, _refusal(error))
    left_out = read.tally if len(read.skipped) else ""
    return LoadResult(attempt, replace(read.dataset, source=attempt), left_out)
