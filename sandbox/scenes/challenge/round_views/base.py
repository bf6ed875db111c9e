"""What the play screen asks of a kind of round."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import ClassVar, Generic, TypeVar

from sandbox.engine import Line, Points
from sandbox.engine.scoring import TIE
from sandbox.input.keymap import ARROWS
from sandbox.scenes.challenge.model.recipes import Round
from sandbox.scenes.challenge.model.rules import LINE_STARS, Aid, Answer, Score
from sandbox.scenes.challenge.parts import subject_plot, team_name
from sandbox.ui import Colour, Outcome, Page, Rect, Shortcut, Theme, Tween, ease
from sandbox.ui.numbers import number, percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets.layout import Widget

R = TypeVar("R", bound=Round, covariant=True)
THUMBNAIL = 250  # a plot less tall than this is one
KEY_STEP = 1 / 64  # of the plot's height
FEW = 4  # more answers than this are drawn thin
STARS_FROM = 0.72  # of the way through a reveal
NEXT_STAR = ("a star", "two stars", "the third star")


@dataclass(frozen=True)
class RevealProgress:
    """How far each part of a reveal has got, from 0 to 1. The default is its end."""

    glide: float = 1.0
    rain: float = 1.0
    pour: float = 1.0
    stars: float = 1.0

    @staticmethod
    def of(clock: Tween) -> "RevealProgress":
        phase = clock.phase
        glide, stars = ease(phase(0.02, 0.24)), phase(STARS_FROM, 1)
        return RevealProgress(glide, phase(0.04, 0.32), phase(0.26, STARS_FROM), stars)

    @property
    def count(self) -> float:
        return min(max((self.pour - 0.45) / 0.55, 0.0), 1.0)  # in step with what has landed


@dataclass(frozen=True)
class Amount:
    """One bar of the comparison, and the squares or sticks that pour into it."""

    label: str
    name: str
    value: float
    colour: Colour
    printed: Callable[[float], str] = number
    pours: tuple[Points, Line] | None = None


@dataclass(frozen=True)
class AnswerCallbacks:
    """The ways in which a view changes the answer."""

    preview: Callable[[Answer], Outcome]  # during a drag
    commit: Callable[[Answer], Outcome]
    lock: Callable[[], Outcome]


class RoundView(ABC, Generic[R]):
    rule: str  # the round in one sentence
    par_is: ClassVar[str] = ""
    keys: ClassVar[str]
    unready: ClassVar[str]  # said when the player locks without having done anything
    limits: ClassVar[tuple[float, ...]] = LINE_STARS
    squares: ClassVar[bool] = True
    seconds: ClassVar[float] = 2.6

    def __init__(self, round_: R) -> None:
        self.round = round_

    @property
    def title(self) -> str:
        return self.round.kind.label

    def plot(self, page: Page, rect: Rect) -> Plot:
        return subject_plot(page, rect, self.round.view, self.round.subject)

    def shortcuts(self, answer: Answer, callbacks: AnswerCallbacks) -> Sequence[Shortcut]:
        return ()

    @abstractmethod
    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None: ...

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget | None:
        """What the panel shows while the player aims."""
        return None

    @abstractmethod
    def hint(self, answer: Answer, aid: Aid) -> str: ...

    @abstractmethod
    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None: ...

    @abstractmethod
    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]: ...

    def detail(self, page: Page, answer: Answer) -> Widget | None:
        return None

    @abstractmethod
    def lesson(self, answer: Answer) -> str: ...

    @abstractmethod
    def sketch(
        self, plot: Plot, answers: Sequence[tuple[Answer, Colour]], progress: RevealProgress
    ) -> None:
        """Many answers at once beside the best one, at any size."""

    def team_lesson(self, answer: Answer) -> str:
        """For a party, given the closest answer."""
        return self.lesson(answer)

    def label_teams(self, plot: Plot, answers: Sequence[tuple[Answer, Colour]]) -> None:
        for team, (line, colour) in enumerate(answers):
            if isinstance(line, Line):
                plot.label_line(team_name(team), line, colour)

    def pick_out(self, plot: Plot, answer: Answer, name: str) -> None:
        """One of a class's answers, over the sketch."""
        if isinstance(answer, Line):
            plot.line(answer, plot.page.theme.text)
            plot.label_line(name, answer, plot.page.theme.text)

    def label_best(self, plot: Plot) -> None:
        """Name what `sketch` drew, where there is room."""
        plot.label_line("machine", self.round.fit.line, plot.page.theme.best)

    def headline(self, score: Score, count: float = 1.0) -> str:
        if score.tie and count == 1:
            return "Dead on par!"
        return f"{self.over((score.over_par or 0.0) * count)} over par"

    def note(self, score: Score) -> str:
        if score.tie:
            return "Within 0.1%: the top result"
        if score.stars == len(self.limits):
            return "Get within 0.1% to tie par"
        return f"Get within {self.limits[score.stars]:.0%} for {NEXT_STAR[score.stars]}"

    def over(self, share: float) -> str:
        """A near miss is never printed as the limit that it missed."""
        if any(share > limit and percent(share) == percent(limit) for limit in (*self.limits, TIE)):
            return f"{number(ceil(share * 1e4) / 100, trim=True)}%"
        return percent(share)


def arrow_keys(nudge: Callable[[float, float], Outcome], up: str, left: str) -> list[Shortcut]:
    """`nudge` takes a step right and a step down. `up` and `left` describe those keys."""
    described = {"up": up, "left": left}
    return [
        Shortcut(held + key, described.get(held + key, ""), partial(nudge, x * step, y * step))
        for held, step in (("", KEY_STEP), ("shift+", KEY_STEP / 8))
        for key, (x, y) in ARROWS.items()
    ]


def dot_size(plot: Plot) -> float | None:
    """Smaller on a thumbnail; None leaves it to the plot."""
    return 1.6 + plot.rect.width / 160 if plot.rect.height < THUMBNAIL else None


def line_width(plot: Plot, lines: int = 1) -> float:
    if lines > FEW:
        return 1.3
    return 2.0 if plot.rect.height < THUMBNAIL else 3.5
