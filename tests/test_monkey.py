import pytest

from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.lever.scene import LeverScene
from sandbox.ui.requests import ChangeSetting
from tests import monkey
from tests.routes import ROUTES, WIDE_TABLE
from tests.scenes.challenge.forger.forging import opened


@pytest.mark.parametrize("seed", range(2 * len(SCENES)))
def test_a_short_random_run_finds_no_fault(seed):
    assert len(monkey.run(seed, 200).log) == 200


@pytest.mark.parametrize("key", ["arch", "range", "copies", "simpson"])
def test_a_short_random_run_from_inside_a_puzzle_finds_no_fault(key):
    with monkey.own_home() as home:
        player = monkey.Monkey(list(SCENES).index("challenge"), home)
        player.app.click("back") if "back" in player.app.targets else None
        opened(key, player.app)
        player.play(150)
    assert len(player.log) == 150


@pytest.mark.parametrize("level", ["2-4", "3-4", "4-6", "5-6"])
def test_a_short_random_run_from_inside_a_level_finds_no_fault(level):
    with monkey.own_home() as home:
        player = monkey.Monkey(list(SCENES).index("challenge"), home)
        player.app.app.perform(ChangeSetting("unlock_all", True))
        for place in "tab.challenge", "campaign", f"level.{level}":
            player.app.click(place)
        player.play(150)
    assert len(player.log) == 150


def test_the_monkey_goes_down_routes_into_the_sandbox():
    with monkey.own_home() as home:
        player = monkey.Monkey(list(SCENES).index("sandbox"), home)
        player.app.paste(WIDE_TABLE)
        player.ahead = list(ROUTES[0])
        player.play(len(ROUTES[0]))
    assert [move[-1] for move in player.log] == list(ROUTES[0])


def test_the_monkey_notices_a_stuck_drag(monkeypatch):
    monkeypatch.setattr(LeverScene, "end_drag", lambda *_, **__: None)
    with monkey.own_home() as home, pytest.raises(AssertionError, match="left behind"):
        monkey.Monkey(list(SCENES).index("lever"), home).perform("drag", "point", (300, 300))
