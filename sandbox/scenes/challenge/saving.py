"""The progress file. Play goes on when it cannot be written."""

from dataclasses import astuple, dataclass
from typing import Annotated

from sandbox.files.fields import Constraint, decode
from sandbox.files.storage import Storage
from sandbox.files.store import Json, Store
from sandbox.scenes.challenge.kept import KeptRecord
from sandbox.scenes.challenge.model.codes import (
    ClassCode,
    read_answers,
    tidy_nickname,
    write_answers,
)
from sandbox.scenes.challenge.model.game import DAILY_ROUNDS, Game, Mode
from sandbox.scenes.challenge.model.progress import (
    COUNTS,
    ClassAttempt,
    DailyTry,
    PlacedLine,
    PlayerProgress,
    Tally,
)
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, TOP_STARS, RoundKind, Wager
from sandbox.ui.requests import Outcome

VERSION = 2  # a reader of version 1 would take a bet or a version 2 code for damage
_Count = Annotated[int, Constraint(lambda count: 0 <= count <= 10**9)]
_Stars = Annotated[int, Constraint(lambda stars: 0 <= stars <= TOP_STARS)]
_Share = Annotated[float, Constraint(lambda share: -0.001 <= share <= 1.001)]
_Day = tuple[tuple[_Stars, ...], tuple[tuple[_Share, _Share], ...]]


@dataclass(frozen=True)
class ProgressV2:
    """The file, field for field. Version 1 lacks the last two."""

    levels: dict[str, _Stars]
    dailies: dict[str, tuple[_Stars, ...]]
    tallies: dict[str, tuple[_Count, _Count]]
    shots: tuple[tuple[float, float, float], ...]
    best_quick: _Count
    best_survival: _Count
    ties: _Count
    machine_beaten: _Count
    attempts: dict[str, tuple[str, str]]
    hosted: str | None
    board: dict[str, tuple[str, ...]]
    earlier_attempts: dict[str, tuple[tuple[str, str], ...]] | None = None
    real_dailies: dict[str, _Day] | None = None


class ProgressStore(KeptRecord[PlayerProgress]):
    def __init__(self, storage: Storage) -> None:
        store = Store(storage, "progress.json", VERSION, PlayerProgress(), _decode, _encode)
        super().__init__(store, "Your progress is not being saved", PlayerProgress.merged)

    @property
    def progress(self) -> PlayerProgress:
        return self.value

    def record(self, game: Game) -> Outcome:
        """Keep the round that has just been revealed. Only solo play on dealt rounds counts."""
        if game.mode in (Mode.PARTY, Mode.OWN_DATA):
            return None
        return self.change(lambda progress: progress.after(game))


def _encode(progress: PlayerProgress) -> Json:
    attempts = {
        str(code): [[write_answers(code, each.answers), each.nickname] for each in games]
        for code, games in progress.attempts.items()
    }
    return {
        "levels": progress.levels,
        "dailies": progress.dailies,
        "real_dailies": {day: astuple(tried) for day, tried in progress.real_dailies.items()},
        "tallies": {kind.value: astuple(tally) for kind, tally in progress.tallies.items()},
        "shots": [
            [round(value, 5) for value in astuple(placed)] for placed in progress.placed_lines
        ],
        **{name: getattr(progress, name) for name in COUNTS},
        "attempts": {code: games[-1] for code, games in attempts.items()},
        "earlier_attempts": {code: games[:-1] for code, games in attempts.items() if games[:-1]},
        "hosted": progress.hosted and str(progress.hosted),
        "board": {str(code): results for code, results in progress.class_results.items()},
    }


def _decode(content: Json) -> PlayerProgress:
    saved = decode(ProgressV2, content)
    earlier = saved.earlier_attempts or {}
    return PlayerProgress(
        saved.levels,
        {day: stars[: len(FIRST_KINDS)] for day, stars in saved.dailies.items()},
        {RoundKind(kind): Tally(*tally) for kind, tally in saved.tallies.items()},
        tuple(PlacedLine(*line) for line in saved.shots),
        attempts=dict(
            _attempts(code, *earlier.get(code, ()), latest)
            for code, latest in saved.attempts.items()
        ),
        real_dailies={
            day: DailyTry(stars[:DAILY_ROUNDS], tuple(Wager(*ends) for ends in wagers))
            for day, (stars, wagers) in (saved.real_dailies or {}).items()
        },
        hosted=None if saved.hosted is None else ClassCode.read(saved.hosted),
        class_results={ClassCode.read(code): texts for code, texts in saved.board.items()},
        **{name: getattr(saved, name) for name in COUNTS},
    )


def _attempts(typed: str, *games: tuple[str, str]) -> tuple[ClassCode, tuple[ClassAttempt, ...]]:
    code = ClassCode.read(typed)
    return code, tuple(
        ClassAttempt(read_answers(code, answers)[0], tidy_nickname(nickname))
        for answers, nickname in games
    )
