"""The class's results: the ranking, and everyone's answers over each cloud."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from sandbox.engine.line import Line
from sandbox.scenes.challenge.model.classroom import (
    MOST_RESULTS,
    RankedResult,
    Ranking,
    RejectedCode,
    mark,
)
from sandbox.scenes.challenge.model.recipes import Round, deal
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.parts import quiet
from sandbox.scenes.challenge.round_views.base import RevealProgress
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.common.stage import Stage
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import count, percent
from sandbox.ui.page import Page
from sandbox.ui.requests import Notify, Outcome, Work
from sandbox.ui.screen import Shortcut
from sandbox.ui.tween import Tween
from sandbox.ui.widgets.buttons import Button, IconButton, Tabs, Tile
from sandbox.ui.widgets.layout import Card, Column, Drawing, Row, Widget
from sandbox.ui.widgets.scroll import Scroll, ScrollList
from sandbox.ui.widgets.text import Label, Text

MOST_LISTED = 200  # problems


class ClassResults(ChallengeView):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.codes: list[str] = []
        self.room = Ranking(None, (), ())
        self.index, self.tab, self._clock = 0, "ranking", Tween()
        self.chosen: RankedResult | None = None

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("right pagedown", "Next round", partial(self._turn, 1)),
            Shortcut("left pageup", "Previous round", partial(self._turn, -1)),
            *super().shortcuts(),
        ]

    @property
    def _known(self) -> list[str]:
        """The result codes that were pasted while the present class code was hosted."""
        return list(self.hub.store.progress.class_results.get(self.hub.hosted, ()))

    def restore(self) -> Outcome:
        if self._known == self.codes:
            return None
        return self._mark(self._known, self._show)

    def add(self, codes: list[str]) -> Outcome:
        """Pasting a growing column again adds only what is new in it."""
        if not codes:
            return Notify(
                "There is no result code in that text. Each starts with LS1-.", error=True
            )
        everything = self._known + list((Counter(codes) - Counter(self._known)).elements())
        if everything == self.codes:
            return Notify("Nothing new: those codes are all here already.")
        return self._mark(everything, self._keep)

    def _mark(self, codes: list[str], then: Callable[[list[str], Ranking], Outcome]) -> Outcome:
        return Work(mark(codes, self.hub.hosted), partial(then, codes), title="Marking the results")

    def _show(self, codes: list[str], room: Ranking) -> None:
        if room.code != self.room.code:
            self.index = 0
        self.codes, self.room, self.chosen = codes, room, None
        self.tab = "problems" if codes and not room.entries else "ranking"
        self._turn(0)

    def _keep(self, codes: list[str], room: Ranking) -> Outcome:
        self._show(codes, room)
        hosted, kept = self.hub.hosted, tuple(codes[:MOST_RESULTS])
        return self.hub.store.change(
            lambda was: replace(was, hosted=hosted, class_results={hosted: kept})
        )

    def _clear(self) -> Outcome:
        return self._keep([], Ranking(None, (), ()))

    def _turn(self, by: int) -> None:
        if self.room.code:
            self.index, self._clock = (self.index + by) % self.room.code.rounds, self.animate(1.8)

    def _choose(self, entry: RankedResult) -> None:
        self.chosen = None if entry is self.chosen else entry

    def _show_tab(self, tab: str) -> None:
        self.tab = tab

    def layout(self, page: Page, rect: Rect) -> None:
        stage, room = Stage.of(page, rect, card=False), self.room
        card = self.heading(page, stage.plot, "Class results", str(room.code or ""))
        page.card(card)
        page.readout("players", len(room.entries))
        page.readout("problems", len(room.problems))
        if room.code and room.entries:
            round_ = deal(room.code.recipes[self.index])
            self._draw_round(page, card, round_, room.code.rounds)
            stage.say(self._sentence(round_))
        else:
            _invite(page, card)
            stage.say("Results are on trust: they are for play, not for grades.")
        tabs = {
            "ranking": f"Ranking {len(room.entries)}",
            "problems": f"Problems {len(room.problems)}",
        }
        Card(
            Tabs("list", tabs, self.tab, self._show_tab),
            ScrollList("ranking", len(room.entries), page.sizes.row, partial(self._entry, page))
            if self.tab == "ranking"
            else Scroll(
                "problems", Column(*map(partial(_problem, page), room.problems[:MOST_LISTED]))
            ),
            Row(
                quiet(page, "Ctrl+V adds more"),
                Button(
                    "clear",
                    "Clear",
                    self._clear if self.codes else None,
                    "link",
                    hug=True,
                    small=True,
                ),
            ),
        ).place(page, stage.side)

    def _draw_round(self, page: Page, rect: Rect, round_: Round, rounds: int) -> None:
        sizes, theme, round_view = page.sizes, page.theme, view_for(round_)
        rest, foot = rect.split_y(-min(sizes.control, 36) - sizes.gap)
        plot, progress = round_view.plot(page, rest), RevealProgress.of(self._clock)
        faint = theme.player.mixed(theme.card, 0.7 if self.chosen else 0.3)
        answers = [
            (e.answers[self.index], faint) for e in self.room.entries if e is not self.chosen
        ]
        if self.chosen:
            answers.append((self.chosen.answers[self.index], theme.text))
        round_view.sketch(plot, answers, progress)
        if self.chosen and isinstance(line := self.chosen.answers[self.index], Line):
            plot.line(line, theme.text)
            plot.label_line(self.chosen.nickname, line, theme.text)
        if progress.stars:
            round_view.label_best(plot)
        page.readout("round", self.index + 1)
        Row(
            IconButton("round.previous", "left", partial(self._turn, -1)),
            Label(
                f"Round {self.index + 1} of {rounds}: {round_.kind.label}",
                bold=True,
                align="centre",
            ),
            IconButton("round.next", "right", partial(self._turn, 1)),
        ).place(page, foot.trimmed(sizes.padding, 0, sizes.padding, sizes.gap))

    def _entry(self, page: Page, place: int) -> Widget:
        entry = self.room.entries[place]
        page.readout(f"stars.{entry.nickname}", entry.stars)
        rank = quiet(page, str(self.room.rank(entry)))
        row = Row(
            Drawing(
                rank.place, page.sizes.body, width=page.sizes.small * (1.4 if place < 99 else 2.6)
            ),
            Label(entry.nickname),
            Label(f"★ {entry.stars}", bold=True, hug=True),
            gap=page.sizes.gap / 2,
        )
        return Tile(f"player.{place}", row, partial(self._choose, entry), entry is self.chosen)

    def _sentence(self, round_: Round) -> str:
        entries, round_view = self.room.entries, view_for(round_)
        if self.chosen:
            score = self.chosen.scores[self.index]
            stars = count(score.stars, "star")
            return f"{self.chosen.nickname}: {round_view.headline(score)} ({stars})"
        scores = [entry.scores[self.index] for entry in entries]
        aces = sum(score.stars == TOP_STARS for score in scores)
        top = f"{aces} of {len(scores)} earned three stars."
        measured = [
            (score.over_par, entry.nickname)
            for score, entry in zip(scores, entries, strict=True)
            if score.over_par is not None
        ]
        if not measured:
            return top
        (over, name), typical = min(measured), median(over for over, _ in measured)
        return f"{top} Closest: {name}, {percent(over)} over par. Median: {percent(typical)}."


def _problem(page: Page, problem: RejectedCode) -> Widget:
    size = page.sizes.small
    return Column(
        Label(problem.who, size, bold=True), Text(problem.what, size, page.theme.quiet), gap=0
    )


def _invite(page: Page, rect: Rect) -> None:
    words = Column(
        Label("Press Ctrl+V", page.sizes.hero, page.theme.best, bold=True, align="centre"),
        Text(
            "Copy any text that holds the students’ result codes, such as a form’s column or a "
            "chat, and paste it here.",
            align="centre",
        ),
    )
    width = min(rect.width - 2 * page.sizes.padding, 440)
    words.place(page, Rect.around(rect.centre, width, words.height(page, width)))
