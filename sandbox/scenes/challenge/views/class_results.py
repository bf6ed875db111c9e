"""The class's results: the ranking, and everyone's answers over each cloud."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import median

from sandbox.scenes.challenge.model.classroom import (
    MOST_RESULTS,
    RankedResult,
    Ranking,
    RejectedCode,
    answering,
    filed,
    mark,
    readable,
)
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.progress import PlayerProgress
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
from sandbox.ui.requests import AskToPaste, Notify, Outcome, Work
from sandbox.ui.screen import Shortcut
from sandbox.ui.tween import Tween
from sandbox.ui.widgets.buttons import Button, IconButton, Tabs, Tile
from sandbox.ui.widgets.dialog import Choice, popup
from sandbox.ui.widgets.layout import Card, Column, Drawing, Row, Widget
from sandbox.ui.widgets.scroll import Scroll, ScrollList
from sandbox.ui.widgets.text import Label, Text

MOST_LISTED = 200  # problems
MOST_NAMED = 3
MOST_ANIMATED = 200  # answers; more would glide in jerks


class ClassResults(ChallengeView):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.shown = hub.hosted  # the class whose results these are
        self.codes: list[str] = []
        self._cleared: list[tuple[ClassCode, list[str]]] = []  # for undo
        self.room = Ranking(None, (), ())
        self.index, self.tab, self._clock = 0, "ranking", Tween()
        self.chosen: RankedResult | None = None

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("right pagedown", "Next round", partial(self._turn, 1)),
            Shortcut("left pageup", "Previous round", partial(self._turn, -1)),
            *super().shortcuts(),
        ]

    def open(self, code: ClassCode) -> Outcome:
        """Show what is kept for a class."""
        codes = list(self.hub.store.progress.class_results.get(code, ()))
        if (code, codes) == (self.shown, self.codes):
            return None
        return Work(mark(codes, code), partial(self._show, code, codes), "Marking the results")

    def add(self, pasted: list[str], code: ClassCode) -> Outcome:
        """Keep pasted result codes, with the class `code` unless they plainly belong to another."""
        if not pasted:
            return Notify(
                "There is no result code in that text. Each starts with LS2- or LS1-.", error=True
            )
        hosted, before = self.hub.hosted, self.hub.store.progress.class_results
        answered = answering(pasted[:MOST_RESULTS])
        code = hosted if hosted in answered and code not in answered else code
        known = before.get(code, ())
        stay = code in answering(known)
        strays = [] if stay else [text for text in known if text not in pasted[:MOST_RESULTS]]
        classes = filed(strays + pasted[:MOST_RESULTS], code, stay)
        code = next(iter(classes))

        def keep(progress: PlayerProgress) -> PlayerProgress:
            for each, texts in reversed(classes.items()):
                progress = progress.with_results(each, texts)
            return replace(progress, hosted=progress.hosted or hosted)

        saving, notice = self.hub.store.change(keep), None
        if (extra := len(pasted) - MOST_RESULTS) > 0:
            limit = f"A paste is limited to {MOST_RESULTS:,} codes"
            notice = Notify(f"{limit}, so the last {extra:,} were left out.", error=True)
        elif self.hub.store.progress.class_results[code] == before.get(code):
            notice = Notify("Nothing new: those codes are all here already.")
        return [saving, self.open(code), notice]

    @property
    def can_undo(self) -> bool:
        return bool(self._cleared)

    def undo(self) -> Outcome:
        if not self._cleared:
            return None
        code, codes = self._cleared.pop()
        return [self.hub.store.change(lambda was: was.with_results(code, codes)), self.open(code)]

    def _clear(self) -> Outcome:
        code, codes = self.shown, self.codes
        self._cleared.append((code, codes))
        saving = self.hub.store.change(lambda was: was.without_results(code, codes))
        told = Notify(f"Cleared {count(len(codes), 'result')}. Undo (Ctrl+Z) brings them back.")
        return [saving, self.open(code), told]

    def _show(self, code: ClassCode, codes: list[str], room: Ranking) -> None:
        if room.code != self.room.code:
            self.index = 0
        self.shown, self.codes, self.room, self.chosen = code, codes, room, None
        self.tab = "problems" if codes and not room.entries else "ranking"
        self._turn(0)

    def _classes(self) -> dict[ClassCode, tuple[str, ...]]:
        """The hosted class, then every other that has results, newest first."""
        kept = reversed(self.hub.store.progress.class_results.items())
        return {self.hub.hosted: (), **{code: texts for code, texts in kept if texts}}

    def _list_classes(self, anchor: Rect) -> Outcome:
        choices = [
            Choice(
                f"class.{code}",
                str(code),
                partial(self.open, code),
                _who(texts),
                code == self.shown,
            )
            for code, texts in self._classes().items()
        ]
        return popup(anchor, choices)

    def _classes_button(self, page: Page, rect: Rect) -> None:
        action = partial(self._list_classes, rect)
        Button("classes", "Other classes…", action, small=True).place(page, rect)

    def _turn(self, by: int) -> None:
        if self.room.code:
            self.index, self._clock = (self.index + by) % self.room.code.rounds, self.animate(1.8)
            if len(self.room.entries) > MOST_ANIMATED:
                self._clock.finish()

    def _choose(self, entry: RankedResult) -> None:
        self.chosen = None if entry is self.chosen else entry

    def _show_tab(self, tab: str) -> None:
        self.tab = tab

    def layout(self, page: Page, rect: Rect) -> None:
        stage, room = Stage.of(page, rect, False, 0.36), self.room
        card = self.heading(page, stage.plot, "Class results", str(room.code or self.shown))
        page.card(card)
        asks = self.context.platform.asks_to_paste
        page.readout("players", len(room.entries))
        page.readout("problems", len(room.problems))
        if room.code and room.entries:
            round_ = deal(room.code.recipes[self.index])
            self._draw_round(page, card, round_, room.code.rounds)
            stage.say(self._sentence(round_))
        else:
            _invite(page, card, "Paste the results" if asks else "Press Ctrl+V")
            stage.say("Results are on trust: they are for play, not for grades.")
        tabs = {
            "ranking": f"Ranking {len(room.entries)}",
            "problems": f"Problems {len(room.problems)}",
        }
        others = any(code != self.shown for code in self._classes())
        Card(
            Drawing(self._classes_button, page.sizes.slim) if others else None,
            Tabs("list", tabs, self.tab, self._show_tab),
            ScrollList("ranking", len(room.entries), page.sizes.row, partial(self._entry, page))
            if self.tab == "ranking"
            else Scroll(
                "problems", Column(*map(partial(_problem, page), room.problems[:MOST_LISTED]))
            ),
            Row(
                Button("paste", "Paste results", AskToPaste, small=True)
                if asks
                else quiet(page, "Ctrl+V adds more"),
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
        rest, foot = rect.split_y(-sizes.slim - sizes.gap)
        plot, progress = round_view.plot(page, rest), RevealProgress.of(self._clock)
        faint = theme.player.mixed(theme.card, 0.7 if self.chosen else 0.3)
        answers = [
            (e.answers[self.index], faint) for e in self.room.entries if e is not self.chosen
        ]
        if self.chosen:
            answers.append((self.chosen.answers[self.index], theme.text))
        round_view.sketch(plot, answers, progress)
        if self.chosen:
            round_view.pick_out(plot, self.chosen.answers[self.index], self.chosen.nickname)
        if progress.stars:
            round_view.label_best(plot)
        page.readout("round", self.index + 1)
        Row(
            IconButton("round.previous", "left", partial(self._turn, -1), "Previous round"),
            Label(
                f"Round {self.index + 1} of {rounds}: {round_.kind.label}",
                bold=True,
                align="centre",
            ),
            IconButton("round.next", "right", partial(self._turn, 1), "Next round"),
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


def _who(texts: Sequence[str]) -> str:
    """Enough to tell one class from another."""
    names = [result.nickname for result in readable(texts[:MOST_NAMED]).values()]
    named = f": {', '.join(names)}{'…' * (len(texts) > MOST_NAMED)}" if names else ""
    return count(len(texts), "result") + named


def _problem(page: Page, problem: RejectedCode) -> Widget:
    size = page.sizes.small
    return Column(
        Label(problem.who, size, bold=True), Text(problem.what, size, page.theme.quiet), gap=0
    )


def _invite(page: Page, rect: Rect, title: str) -> None:
    words = Column(
        Label(title, page.sizes.hero, page.theme.best, bold=True, align="centre"),
        Text(
            "Copy any text that holds the students’ result codes, such as a form’s column or a "
            "chat, and paste it here.",
            align="centre",
        ),
    )
    words.place_centred(page, rect, min(rect.width - 2 * page.sizes.padding, 440))
