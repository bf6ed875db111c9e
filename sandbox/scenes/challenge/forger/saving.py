"""The player's best effort at each puzzle, in forger.json."""

from dataclasses import dataclass
from typing import Annotated

from sandbox.files.fields import Constraint, decode, encode
from sandbox.files.storage import Storage
from sandbox.files.store import Json, Store
from sandbox.scenes.challenge.forger.model.forgery import Effort
from sandbox.scenes.challenge.forger.model.scoring import merged_bests
from sandbox.scenes.challenge.kept import KeptRecord

PuzzleBests = KeptRecord[dict[str, Effort]]


@dataclass(frozen=True)
class EffortV1:
    touched: Annotated[int, Constraint(lambda touched: 0 < touched < 1000)]
    distance: Annotated[float, Constraint(lambda distance: 0 <= distance < 1e6)]


@dataclass(frozen=True)
class ForgerV1:
    bests: dict[str, EffortV1]


def _decode(content: Json) -> dict[str, Effort]:
    saved = decode(ForgerV1, content).bests
    return {key: Effort(best.touched, best.distance) for key, best in saved.items()}


def _encode(bests: dict[str, Effort]) -> Json:
    content: Json = encode(ForgerV1({key: EffortV1(*best) for key, best in bests.items()}))
    return content


def kept_bests(storage: Storage) -> PuzzleBests:
    store = Store[dict[str, Effort]](storage, "forger.json", 1, {}, _decode, _encode)
    return KeptRecord(store, "Your puzzles are not being saved", merged_bests)
