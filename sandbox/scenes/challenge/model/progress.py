"""What the game remembers about its player. Each change returns a new PlayerProgress."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from statistics import median

from sandbox.engine.line import Line
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.game import Game, Mode, Played
from sandbox.scenes.challenge.model.par import Par
from sandbox.scenes.challenge.model.rules import TOP_STARS, Answer, RoundKind
from sandbox.scenes.challenge.model.tomorrow import Tomorrow

REMEMBERED_ROUNDS = 200
REMEMBERED_CLASSES = 20
ROUNDS_FOR_A_HABIT = 5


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
class PlayerProgress:
    levels: dict[str, int] = field(default_factory=dict)  # the best stars, by level name
    dailies: dict[str, tuple[int, ...]] = field(default_factory=dict)  # first tries, by ISO date
    tallies: dict[RoundKind, Tally] = field(default_factory=dict)
    placed_lines: tuple[PlacedLine, ...] = ()
    best_quick: int = 0
    best_survival: int = 0
    ties: int = 0
    machine_beaten: int = 0  # on the day, in Tomorrow
    attempts: dict[ClassCode, ClassAttempt] = field(default_factory=dict)  # the latest last
    hosted: ClassCode | None = None  # the code that the teacher has set up
    class_results: dict[ClassCode, tuple[str, ...]] = field(default_factory=dict)  # as pasted

    def after(self, game: Game) -> PlayerProgress:
        """With the round that `game` has just revealed."""
        progress, stars = self._with_round(game), game.stars
        match game.mode:
            case Mode.QUICK:
                return replace(progress, best_quick=max(self.best_quick, sum(stars)))
            case Mode.SURVIVAL:
                return replace(progress, best_survival=max(self.best_survival, sum(stars)))
            case Mode.CAMPAIGN:
                best = max(self.levels.get(game.level.name, 0), stars[-1])
                return replace(progress, levels={**self.levels, game.level.name: best})
            case Mode.DAILY:
                kept = self.dailies.get(game.key, ())
                return replace(
                    progress, dailies={**self.dailies, game.key: kept + stars[len(kept) :]}
                )
            case Mode.CLASS:
                return progress.with_attempt(ClassCode.read(game.key), ClassAttempt(game.answers))
        return progress

    def with_attempt(self, code: ClassCode, attempt: ClassAttempt) -> PlayerProgress:
        others = [each for each in self.attempts.items() if each[0] != code]
        return replace(self, attempts=dict([*others, (code, attempt)][-REMEMBERED_CLASSES:]))

    def streak(self, today: date) -> int:
        """Days in a row with the daily finished. Today's being unplayed does not break it yet."""
        day, days = today - timedelta(not self.finished_daily(today)), 0
        while self.finished_daily(day - timedelta(days)):
            days += 1
        return days

    def finished_daily(self, day: date) -> bool:
        return len(self.dailies.get(day.isoformat(), ())) == len(RoundKind)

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
    stars = progress.dailies.get(day.isoformat(), ())
    rows = [
        f"{'★' * won}{'☆' * (TOP_STARS - won)} {kind.label}"
        for kind, won in zip(RoundKind, stars, strict=False)
    ]
    head = f"Least Squares daily {day.isoformat()}: {sum(stars)}/{TOP_STARS * len(RoundKind)}"
    return "\n".join([head, *rows, f"Streak: {progress.streak(day)}"])


def _placed_line(played: Played) -> tuple[PlacedLine, ...]:
    round_, line = played.round, played.answers[0]
    if not isinstance(round_, Par) or not isinstance(line, Line) or line.slope == 0:
        return ()  # a line left flat says nothing about the player's eye
    fit = round_.fit
    lift = fit.height_error(line) / round_.view.y_span
    return (PlacedLine(played.scores[0].over_par or 0.0, line.slope / fit.slope - 1, lift),)
