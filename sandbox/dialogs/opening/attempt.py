"""One try at reading a table, off the window's thread, and how far it got."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from sandbox.engine.dataset import Dataset
from sandbox.files.tables import (
    OPENING_SHARE,
    Choices,
    FoundTable,
    TableError,
    TableSource,
    choose_pair,
    open_table,
    read_pair,
)
from sandbox.files.tables.choices import one_line
from sandbox.files.tables.disk import file_source
from sandbox.steps import Steps, stage
from sandbox.ui.requests import Outcome, Progress, Work


@dataclass(frozen=True, eq=False)
class Attempt:
    """It goes with its data as `Dataset.source`, so that other columns can be chosen later."""

    origin: Path | TableSource  # a file is read once, and is a Source from then on
    choices: Choices = field(default_factory=Choices)
    sheets: tuple[str, ...] = ()
    table: FoundTable | None = None
    pair: tuple[int, ...] = ()  # the places of x and y among the table's columns

    @property
    def name(self) -> str:
        return one_line(self.origin.name) or str(self.origin)

    @property
    def has_alternatives(self) -> bool:
        return len(self.sheets) > 1 or (self.table is not None and len(self.table.usable) > 2)

    def choosing(self, choices: Choices) -> "Attempt":
        """The open table is kept, unless the new choices change which rows it has."""
        old = self.choices
        same = all(getattr(old, f) == getattr(choices, f) for f in ("sheet", "header", "last_row"))
        return replace(self, choices=choices, table=self.table if same else None, pair=())


@dataclass(frozen=True)
class Result:
    attempt: Attempt
    data: Dataset | TableError
    left_out: str = ""  # the start of the note, if it names rows that were left out


def reading(attempt: Attempt, done: Callable[[Result], Outcome]) -> Work[Result]:
    def run(progress: Progress) -> Result:
        steps = _read(attempt)
        try:
            while True:
                progress(next(steps))
        except StopIteration as end:
            result: Result = end.value
            return result

    return Work(run, done, title="Reading the table")


def _read(attempt: Attempt) -> Steps[Result]:
    try:
        origin, choices = attempt.origin, attempt.choices
        source = file_source(origin) if isinstance(origin, Path) else origin
        attempt = replace(attempt, origin=source)
        table = attempt.table or (yield from stage(open_table(source, choices), 0, OPENING_SHARE))
        attempt = replace(attempt, table=table, sheets=table.sheets)
        attempt = replace(attempt, pair=tuple(c.index for c in choose_pair(table, choices)))
        read = yield from stage(read_pair(table, choices), OPENING_SHARE, 1)
    except TableError as error:
        return Result(attempt, error.with_traceback(None))
    except MemoryError:
        return Result(attempt, TableError("There is not enough memory to read it."))
    return Result(
        attempt, replace(read.dataset, source=attempt), read.tally if len(read.skipped) else ""
    )
