"""Forecaster's file. It holds choices, from which the rules give every measurement and coin."""

from dataclasses import dataclass
from typing import Annotated

from sandbox.files.fields import Constraint, decode, encode
from sandbox.files.storage import Storage
from sandbox.files.store import Json, Store
from sandbox.scenes.challenge.kept import KeptRecord

from .model.assignment import Worksheet
from .model.career import Career, RunResult
from .model.code import RunCode
from .model.contracts import CONTRACTS
from .model.run import replayed
from .model.tools import ForecastTool, Method

_Rents = Annotated[int, Constraint(lambda rents: 0 <= rents <= CONTRACTS)]
_Coins = Annotated[int, Constraint(lambda coins: abs(coins) < 10_000)]


@dataclass(frozen=True)
class WorksheetV1:
    tools: tuple[ForecastTool, ...] = ()
    took_coins: bool = False
    bought: tuple[int, ...] = ()
    opened: bool = False
    using: tuple[ForecastTool, ...] = ()
    left_out: tuple[int, ...] = ()
    hand: tuple[float, float] | None = None
    delivered: bool = False

    @staticmethod
    def of(sheet: Worksheet) -> "WorksheetV1":
        method = sheet.method.using, sheet.method.left_out, sheet.method.hand
        choices = sheet.tools, sheet.took_coins, sheet.bought, sheet.opened
        return WorksheetV1(*choices, *method, sheet.delivered)

    @property
    def sheet(self) -> Worksheet:
        method = Method(self.using, self.left_out, self.hand)
        choices = self.tools, self.took_coins, self.bought, self.opened
        return Worksheet(*choices, method, self.delivered)


@dataclass(frozen=True)
class CareerV1:
    """The file, field for field. docs/file-formats.md describes it."""

    runs: dict[str, tuple[WorksheetV1, ...]]
    results: dict[str, tuple[_Rents, _Coins]]


def _code(text: str) -> RunCode:
    if (code := RunCode.found_in(text)) is None:
        raise ValueError("not a run's code")
    return code


def _decode(content: Json) -> Career:
    saved = decode(CareerV1, content)
    runs = (
        replayed(_code(code), tuple(each.sheet for each in sheets))
        for code, sheets in saved.runs.items()
    )
    results = {_code(code): RunResult(*result) for code, result in saved.results.items()}
    return Career({run.code: run for run in runs}, results)


def _encode(career: Career) -> Json:
    runs = {str(code): tuple(map(WorksheetV1.of, run.sheets)) for code, run in career.runs.items()}
    content: Json = encode(CareerV1(runs, {str(code): r for code, r in career.results.items()}))
    return content


def kept_career(storage: Storage) -> KeptRecord[Career]:
    store = Store(storage, "forecaster.json", 1, Career(), _decode, _encode)
    return KeptRecord(store, "Your Forecaster run is not being saved", Career.merged)
