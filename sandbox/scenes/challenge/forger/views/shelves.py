"""All the puzzles, a row for each shelf. Any can be opened, and each waits as it was left."""

from collections.abc import Sequence
from functools import partial

from sandbox.scenes.challenge.forger.model import scoring
from sandbox.scenes.challenge.forger.model.puzzle import Puzzle
from sandbox.scenes.challenge.forger.model.puzzles import PUZZLES, SHELVES
from sandbox.scenes.challenge.forger.saving import PuzzleBests
from sandbox.scenes.challenge.forger.views.evidence import sketch
from sandbox.scenes.challenge.forger.views.forging import Forging
from sandbox.scenes.challenge.parts import grid, stars_of
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.common.stage import inside_margins, say, titled
from sandbox.ui import Outcome, Page, Rect, Shortcut, part
from sandbox.ui.widgets import Label, Stars, Text, clickable, lit


class Shelves(ChallengeView):
    def __init__(self, hub: Hub, bests: PuzzleBests) -> None:
        super().__init__(hub)
        self.bests = bests
        self._opened: dict[Puzzle, Forging] = {}

    def stars(self, puzzle: Puzzle) -> int:
        return scoring.stars(puzzle, self.bests.value.get(puzzle.key))

    @property
    def suggested(self) -> Puzzle:
        """The first that is unsolved, or else the one with most to gain."""
        return min(PUZZLES, key=self.stars)

    def shortcuts(self) -> Sequence[Shortcut]:
        play = partial(self.open, self.suggested)
        return [Shortcut("enter space", "Play the ringed puzzle", play), *super().shortcuts()]

    def open(self, puzzle: Puzzle) -> Outcome:
        if puzzle not in self._opened:
            back, later = partial(self.hub.show, self), PUZZLES[PUZZLES.index(puzzle) + 1 :]
            onward = partial(self.open, later[0]) if later else back
            self._opened[puzzle] = Forging(self.context, puzzle, self.bests, back, onward)
        return self.hub.show(self._opened[puzzle])

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, total, suggested = page.sizes, sum(map(self.stars, PUZZLES)), self.suggested
        page.readout("forger_stars", total)
        body, caption = inside_margins(page, rect).split_y(-sizes.control, sizes.gap / 2)
        body = self.heading(page, body, "Forger", stars_of(total, len(PUZZLES)))
        rows = grid(body, len(SHELVES), 1, sizes.gap / 1.5)
        for (name, shelf), row in zip(SHELVES.items(), rows, strict=True):
            words, rest = titled(page, row, sizes.heading * 4.4)
            Text(name, sizes.heading, bold=True).place_centred(page, words)
            cells = grid(rest, len(shelf), 3 if page.narrow else len(shelf), sizes.gap / 1.5)
            for puzzle, cell in zip(shelf, cells, strict=True):
                beaten = scoring.beats_best_known(puzzle, self.bests.value.get(puzzle.key))
                _tile(page, cell, puzzle, self.stars(puzzle), beaten, puzzle is suggested)
                clickable(page, _name(puzzle), cell, partial(self.open, puzzle), sizes.radius)
        say(page, caption, self._sentence(page))

    def _sentence(self, page: Page) -> str:
        for puzzle in PUZZLES:
            if page.hovered(_name(puzzle)) or page.focused(_name(puzzle)):
                best = self.bests.value.get(puzzle.key)
                beaten = (
                    " You beat the best known." if scoring.beats_best_known(puzzle, best) else ""
                )
                return f"{puzzle.title}. {puzzle.idea}.{beaten}" if best else puzzle.title
        if all(map(self.stars, PUZZLES)):
            return "You have forged them all. Now you know what to ask of anyone else’s line."
        return "The machine believes any data. Make it say what you like, with the lightest touch."


def _name(puzzle: Puzzle) -> str:
    return f"puzzle.{PUZZLES.index(puzzle) + 1}"


@part
def _tile(page: Page, rect: Rect, puzzle: Puzzle, stars: int, beaten: bool, ringed: bool) -> None:
    theme, sizes = page.theme, page.sizes
    edge = theme.best if ringed else theme.player if beaten else None
    page.box(rect, lit(page, _name(puzzle), theme.card), sizes.radius, edge, 2)
    inside = rect.inset(sizes.gap * 0.8, sizes.gap / 2)
    picture, foot = inside.split_y(-sizes.small * 1.3)
    if page.narrow:  # a wide, low tile
        picture, foot = inside.split_x(-sizes.small * 3.2, sizes.gap / 2)
    sketch(page, picture, puzzle, puzzle.start, 0.65)
    number, rest = foot.split_y(foot.height / 2) if page.narrow else foot.split_x(sizes.small * 1.7)
    Label(
        str(PUZZLES.index(puzzle) + 1),
        sizes.small,
        bold=True,
        align="centre" if page.narrow else "left",
    ).place(page, number)
    if stars or page.compact:
        Stars(stars, sizes.small * 0.45).place(page, rest)
    else:
        Text(puzzle.title, sizes.least, theme.quiet, most_lines=1).place(page, rest)
