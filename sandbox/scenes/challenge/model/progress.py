"""What the game remembers about its player. Each change returns a new PlayerProgress."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from statistics import median
from typing import TypeVar

from sandbox.engine.line import Line
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.game import DAILY_ROUNDS, Game, Mode, Played
from sandbox.scenes.challenge.model.par import Par
from sandbox.scenes.challenge.model.rules import (
    FIRST_KINDS,
    TOP_STARS,
    VERSION,
    Answer,
    RoundKind,
    Wager,
)
from sandbox.scenes.challenge.model.tomorrow import Tomorrow

REMEMBERED_ROUNDS = 200
ROUNDS_FOR_A_HABIT = 5
COUNTS = ("best_quick", "best_survival", "ties", "machine_beaten")
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PlacedLine:
    """One line placed by eye in a Par round."""

    over_par: float
    tilt: float  # 0.12 is 12% too steep
    lift: float  # above the machine's line at x̄, as a share of the plot's height


@dataclass(frozen=True, slots=True)
class Tally:
    rounds: int = 0
    stars: int = 0


@dataclass(frozen=True, slots=True)
class ClassAttempt:
    """A class game as far as it has been played."""

    answers: tuple[Answer, ...] = ()
    nickname: str = ""


@dataclass(frozen=True, slots=True)
class DailyTry:
    """A day's one try, as far as it has been played."""

    stars: tuple[int, ...] = ()
    wagers: tuple[Wager, ...] = ()

    def after(self, game: Game) -> DailyTry:
        """A round that another window has played meanwhile stands."""
        if len(self.stars) != game.index:
            return self
        answer = game.answers[-1]
        wagers = (*self.wagers, answer) if isinstance(answer, Wager) else self.wagers
        return DailyTry((*self.stars, game.stars[-1]), wagers)


@dataclass(frozen=True, slots=True)
class PlayerProgress:
    levels: dict[str, int] = field(default_factory=dict)  # the best stars, by level name
    dailies: dict[str, tuple[int, ...]] = field(default_factory=dict)  # version 1's five rounds
    tallies: dict[RoundKind, Tally] = field(default_factory=dict)
    placed_lines: tuple[PlacedLine, ...] = ()
    best_quick: int = 0
    best_survival: int = 0  # from the first release, which had that game
    ties: int = 0
    machine_beaten: int = 0  # in Tomorrow
    # Each student's game on this computer. Among codes and among games, the latest is last.
    attempts: dict[ClassCode, tuple[ClassAttempt, ...]] = field(default_factory=dict)
    hosted: ClassCode | None = None  # the code that the teacher has set up
    class_results: dict[ClassCode, tuple[str, ...]] = field(default_factory=dict)  # as pasted
    real_dailies: dict[str, DailyTry] = field(default_factory=dict)  # both are by ISO date

    def after(self, game: Game) -> PlayerProgress:
        """With the round that `game` has just revealed."""
        progress, stars = self._with_round(game), game.stars
        match game.mode:
            case Mode.QUICK:
                return replace(progress, best_quick=max(self.best_quick, sum(stars)))
            case Mode.CAMPAIGN:
                best = max(self.levels.get(game.level.name, 0), stars[-1])
                return replace(progress, levels={**self.levels, game.level.name: best})
            case Mode.DAILY if game.recipe.real:
                tried = self.real_dailies.get(game.key, DailyTry()).after(game)
                return replace(progress, real_dailies={**self.real_dailies, game.key: tried})
            case Mode.DAILY:
                kept = self.dailies.get(game.key, ())
                return replace(
                    progress, dailies={**self.dailies, game.key: kept + stars[len(kept) :]}
                )
            case Mode.CLASS:
                return progress.with_attempt(
                    ClassCode.read(game.key),
                    ClassAttempt(game.answers),
                    ClassAttempt(game.answers[:-1]),
                )
        return progress

    def merged(self, other: PlayerProgress) -> PlayerProgress:
        """The two may share their past, so counts are never added: the greater stands."""
        busier = max(self, other, key=lambda each: sum(t.rounds for t in each.tallies.values()))
        progress = replace(
            busier,
            levels=_greater(self.levels, other.levels, int),
            dailies=_greater(self.dailies, other.dailies, len),
            real_dailies=_greater(self.real_dailies, other.real_dailies, lambda t: len(t.stars)),
            attempts=self.attempts,
            hosted=self.hosted or other.hosted,
            class_results=self.class_results,
            **{name: max(getattr(self, name), getattr(other, name)) for name in COUNTS},
        )
        for code, games in other.attempts.items():
            for game in games:
                progress = progress.with_attempt(code, game, game)
        for code, texts in other.class_results.items():
            progress = progress.with_results(code, texts)
        return progress

    def attempt(self, code: ClassCode, answers: tuple[Answer, ...]) -> ClassAttempt:
        """The latest game with just these answers."""
        games = reversed(self.attempts.get(code, ()))
        return next((each for each in games if each.answers == answers), ClassAttempt(answers))

    def with_attempt(
        self, code: ClassCode, attempt: ClassAttempt, instead_of: ClassAttempt
    ) -> PlayerProgress:
        """A game replaces only its own earlier state, never another student's."""
        games = list(self.attempts.get(code, ()))
        if instead_of in games:
            games.remove(instead_of)
        others = {each: kept for each, kept in self.attempts.items() if each != code}
        return replace(self, attempts={**others, code: (*games, attempt)})

    def with_results(self, code: ClassCode, texts: Sequence[str]) -> PlayerProgress:
        """Pasting a growing column again adds only what is new in it."""
        kept = self.class_results.get(code, ())
        new = (Counter(texts) - Counter(kept)).elements()
        return self._with_class(code, (*kept, *new))

    def without_results(self, code: ClassCode, texts: Sequence[str]) -> PlayerProgress:
        """Any that another window has added meanwhile stay."""
        gone = set(texts)
        left = tuple(text for text in self.class_results.get(code, ()) if text not in gone)
        return self._with_class(code, left)

    def hosting(self, code: ClassCode) -> PlayerProgress:
        return replace(self.with_results(code, ()), hosted=code)

    def current_class(self, hosted: ClassCode) -> ClassCode:
        """The hosted one, unless it has no results and another's have been pasted since."""
        latest, results = next(reversed(self.class_results.items()), (hosted, ()))
        return latest if results and not self.class_results.get(hosted) else hosted

    def _with_class(self, code: ClassCode, texts: tuple[str, ...]) -> PlayerProgress:
        """The latest class is last, and is the only one that may be empty."""
        others = {each: kept for each, kept in self.class_results.items() if kept and each != code}
        return replace(self, class_results={**others, code: texts})

    def streak(self, today: date) -> int:
        """Days in a row with the daily finished. Today's being unplayed does not break it yet."""
        day, days = today - timedelta(not self.finished_daily(today)), 0
        while self.finished_daily(day - timedelta(days)):
            days += 1
        return days

    def finished_daily(self, day: date) -> bool:
        rounds = len(FIRST_KINDS) if self.daily_version(day) == 1 else DAILY_ROUNDS
        return len(self.daily_stars(day)) == rounds

    def daily_version(self, day: date) -> int:
        """A day that was begun as five made-up rounds ends as them."""
        return 1 if self.dailies.get(day.isoformat()) else VERSION

    def daily_stars(self, day: date) -> tuple[int, ...]:
        key = day.isoformat()
        return self.dailies.get(key) or self.real_dailies.get(key, DailyTry()).stars

    @property
    def habit(self) -> PlacedLine | None:
        """The median of the recent lines, so that one wild line is no habit."""
        recent = self.placed_lines[-30:]
        if len(recent) < ROUNDS_FOR_A_HABIT:
            return None
        return PlacedLine(
            median(placed.over_par for placed in recent),
            median(placed.tilt for placed in recent),
            median(placed.lift for placed in recent),
        )

    def _with_round(self, game: Game) -> PlayerProgress:
        played = game.played[-1]
        round_, answer, score = played.round, played.answers[0], played.scores[0]
        tally = self.tallies.get(round_.kind, Tally())
        tally = Tally(tally.rounds + 1, tally.stars + score.stars)
        won = (
            isinstance(round_, Tomorrow)
            and isinstance(answer, Line)
            and round_.beats_machine(answer)
        )
        return replace(
            self,
            tallies={**self.tallies, round_.kind: tally},
            placed_lines=(*self.placed_lines, *_placed_line(played))[-REMEMBERED_ROUNDS:],
            ties=self.ties + score.tie,
            machine_beaten=self.machine_beaten + won,
        )


def daily_result(day: date, progress: PlayerProgress) -> str:
    """Stars alone, so that it spoils nothing."""
    stars = progress.daily_stars(day)
    if progress.daily_version(day) == 1:
        rows = [
            f"{'★' * won}{'☆' * (TOP_STARS - won)} {kind.label}"
            for kind, won in zip(FIRST_KINDS, stars, strict=False)
        ]
    else:
        rows = [" ".join("🟩" * won + "⬜" * (TOP_STARS - won) for won in stars)]
    head = f"Least Squares daily {day.isoformat()}: {sum(stars)}/{TOP_STARS * len(stars)}"
    return "\n".join([head, *rows, f"Streak: {progress.streak(day)}"])


def _placed_line(played: Played) -> tuple[PlacedLine, ...]:
    round_, line = played.round, played.answers[0]
    if (
        not isinstance(round_, Par)
        or not isinstance(line, Line)
        or abs(line.slope - round_.start.slope) < 1e-9
    ):
        return ()  # a line left untilted says nothing about the player's eye
    fit = round_.fit
    lift = fit.height_error(line) / round_.view.y_span
    return (PlacedLine(played.scores[0].over_par or 0.0, line.slope / fit.slope - 1, lift),)


def _greater(own: dict[str, T], other: dict[str, T], size: Callable[[T], int]) -> dict[str, T]:
    return {**own, **{key: max(own.get(key, it), it, key=size) for key, it in other.items()}}
