from datetime import date

import pytest

from sandbox.scenes.challenge.model.campaign import LEVELS
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.testing import Driver
from sandbox.ui.requests import ChangeSetting
from tests.looks import assert_fits
from tests.scenes.challenge.playing import lock

SCREENS = [
    {"theme": "dark"},
    {"theme": "light", "size": (1024, 600)},
    {"projector": True, "size": (1024, 768)},
    {"size": (390, 844)},
]


def look(app):
    app.advance(0.01)
    assert_fits(app)


def look_at_round(app, *slips):
    for slip in slips:
        look(app)
        lock(app, slip)
    look(app)
    app.click("next")


@pytest.mark.parametrize("screen", SCREENS)
def test_every_view_looks_finished(screen):
    app = Driver("challenge", today=date(2027, 1, 2), **screen)
    app.app.perform([ChangeSetting("reduced_motion", True), ChangeSetting("unlock_all", True)])

    def visit(*places):
        for place in places:
            app.click(place)
            look(app)

    visit("record", "back", "campaign", "why", "next", "level.1-1")
    for slip in 0, 0.15, 0.3, 1, -0.2:
        look_at_round(app, slip)
    visit("next", "back", "record", "back", "quick")
    for slip in 0.15, 0, 0.3, 1, 0.15:
        look_at_round(app, slip)
    visit("back", "together", "join", "back", "together", "party", "teams.4")
    for _ in range(5):
        look_at_round(app, 0.1, -0.2, 1, 0)
    for way in "daily", "together":
        visit("back", way)
        if way == "together":
            visit("host")
            app.paste(app.readouts["class_code"])
        for slip in (1, 0, 1) if way == "daily" else (1, 0, 1, 1, 0, 0.3):
            look_at_round(app, slip)
        look(app)
    app.type("Wilhelmina Marsh\n")
    look(app)
    visit("back", "together", "host", "collect")
    app.paste(f"{app.clipboard} {app.clipboard} LS1-CUT")
    visit(*["round.next"] * 5, "player.0", "round.next", "player.0", "list.problems", "clear")


@pytest.mark.parametrize("screen", SCREENS)
def test_every_level_and_the_ending_look_finished(screen):
    app = Driver("challenge", **screen)
    app.app.perform(ChangeSetting("reduced_motion", True))
    app.click("campaign")
    for level in LEVELS:
        while "lock" not in app.targets:
            look(app)
            app.key("enter")
        look_at_round(app, (0, 1, 0.3, 0.1)[level.number % 4])
    look(app)
    app.click("improve")
    app.click("back")
    look(app)


def test_every_frame_of_every_reveal_can_be_drawn():
    app = Driver("challenge", code=str(ClassCode(tuple(RoundKind), 6, 1)))
    for _ in RoundKind:
        lock(app, 0.1)
        frames = set()
        for _ in range(6):
            app.advance(0.3)
            frames.add(hash(app.render().get_buffer().raw))
        assert len(frames) >= 4
        app.advance(2)
        app.click("next")


def test_a_near_miss_is_not_printed_as_the_limit():
    round_view = view_for(deal(LEVELS[0].recipe))
    assert [round_view.over(share) for share in (0.0199, 0.02003, 0.2531)] == [
        "2.0%",
        "2.01%",
        "25.31%",
    ]
