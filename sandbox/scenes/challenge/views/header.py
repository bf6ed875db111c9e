"""The top of the panel during a game: where the player is, and the way out."""

from sandbox.scenes.challenge.model.game import LIVES, Game, Mode
from sandbox.scenes.challenge.parts import hearts, quiet
from sandbox.scenes.challenge.views.view import Hub
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import Action
from sandbox.ui.widgets.buttons import IconButton
from sandbox.ui.widgets.layout import Drawing, Row, Widget

MOST_DOTS = 6


def way_out(hub: Hub, game: Game) -> Action:
    return hub.level_map if game.mode is Mode.CAMPAIGN else hub.home


def game_header(page: Page, hub: Hub, game: Game) -> Widget:
    page.readout("round", game.index + 1)
    marks = None
    if game.length is None:
        page.readout("lives", game.lives)
        page.readout("score", sum(game.stars))
        words = f"Round {game.index + 1} · ★ {sum(game.stars)}"
        marks = Drawing(
            lambda _, rect: hearts(page, rect.centre, 18, game.lives, LIVES), 20, width=62
        )
    elif game.mode is Mode.CAMPAIGN:
        words = f"{game.round.kind.label} {game.level.name}"
    elif game.own and game.own.data:
        words = game.own.data.title or game.mode.label
    else:
        name = {Mode.DAILY: "Daily", Mode.CLASS: "Class"}.get(game.mode, "Round")
        words = f"{name} {game.index + 1} of {game.length}"
    if game.length and 1 < game.length <= MOST_DOTS:
        pitch = page.sizes.small + (2 if not page.compact else -3)
        marks = Drawing(lambda _, rect: _dots(page, rect, game), 12, width=pitch * game.length)
    return Row(IconButton("back", "left", way_out(hub, game)), quiet(page, words), marks)


def _dots(page: Page, rect: Rect, game: Game) -> None:
    pitch = rect.width / len(game.recipes)
    for index in range(len(game.recipes)):
        centre = rect.left + (index + 0.65) * pitch, rect.centre[1]
        page.disc(
            centre, 0.35 * pitch, page.theme.player if index <= game.index else page.theme.rule
        )
