import json

import numpy as np
import pytest

from sandbox.app.launch import LaunchError
from sandbox.files.data_folder import remove_everything
from sandbox.scenes.challenge.forecaster.model import clients
from sandbox.scenes.challenge.forecaster.model.contracts import Twist
from sandbox.scenes.challenge.forecaster.model.run import STARTING_COINS
from sandbox.scenes.challenge.forecaster.model.source import Quirk
from sandbox.scenes.challenge.forecaster.model.tools import ForecastTool as Tool
from sandbox.testing import Driver
from sandbox.ui.requests import ChangeSetting
from tests import monkey
from tests.looks import assert_fits
from tests.scenes.challenge.forecaster.runs import (
    CODE,
    choose_tool,
    play_run,
    run_at,
    run_of,
    showing,
    work_contract,
)
from tests.scenes.challenge.test_looks import SCREENS
from tests.test_fresh import drag_everything

CLIENTS = [each for name, pool in vars(clients).items() if name.isupper() for each in pool]


def start(folder=None, code=CODE, **options):
    return Driver("challenge", code=str(code), data_folder=folder, **options)


def buy(app, *stations):
    for station in stations:
        app.click(f"station.{station}")


def go_broke(app):
    while True:
        app.click("fit.hand")
        app.drag("line", by=(0, 900))
        for _ in "deliver", "skip", "next":
            app.key("enter")
        if run_of(app).over:
            return
        app.click("offer.coins")


def test_a_newcomer_goes_straight_to_the_first_contract():
    app = Driver("challenge")
    app.click("forecaster")
    assert app.says("made-up") and "deliver" not in app.targets
    app.key("enter")
    assert app.says("There is no forecast yet")
    buy(app, 0, 14, 20)
    assert app.says("Nobody can measure there")
    assert (app.readouts["n"], app.readouts["coins"]) == (2, STARTING_COINS - 5)
    app.click("deliver")
    app.advance(4)
    said = app.readouts
    assert said["coins"] == STARTING_COINS - 5 + said["paid"] + said["rent"]
    assert said["least_miss"] < said["miss"] == said["machine_miss"]
    assert app.says("The truth was a straight line.")


def test_a_contract_by_keyboard_alone():
    app = Driver("challenge")
    for key in "enter", "space", "space", *["right"] * 12, "space", "h":
        app.key(key)
    assert run_of(app).sheet.bought == (0, 12)
    before = run_of(app).sheet.method.hand
    while app.focus != "handle.right":
        app.key("tab")
    app.key("up")
    assert run_of(app).sheet.method.hand[1] > before[1]
    for key in "enter", "enter", "enter", "2":
        app.key(key)
    assert app.readouts["contract"] == 2 and len(run_of(app).sheet.tools) == 1


def test_runs_in_a_row_open_with_different_clients():
    app, first = Driver("challenge"), []
    for _ in range(3):
        app.app.perform(app.app.scene.ways[0].new_run(2))
        first.append(run_of(app).now.contract.client)
    assert len(set(first)) == 3 and app.says("A run as Analyst. The rent is higher.")


def test_a_line_by_hand_can_follow_a_steep_curve_across_the_range():
    app = showing(
        run_at(lambda each: each.client.name == "The lily pond" and each.terrain.first == 16)
    )
    app.click("fit.hand")
    app.advance(1)
    app.drag("handle.left", by=(0, 900))
    app.drag("handle.right", by=(0, -900))
    now = run_of(app).now
    assert now.forecast.at(now.contract.wanted[[0, -1]]) == pytest.approx([0, 1], abs=0.01)


def test_a_sliding_finger_shows_prices_and_buys_nothing():
    app = start()
    app.drag("station.2", to="station.10")
    assert app.readouts["n"] == 0 and app.says(": 3 coins")


def test_a_drag_that_is_given_up_leaves_the_line():
    app = start()
    app.click("fit.hand")
    before, (x, y) = run_of(app), app.targets["handle.left"]
    app.press((x, y))
    app.move((x, y + 60))
    app.key("escape")
    assert run_of(app) == before and app.targets["handle.left"] == (x, y)


def test_the_eraser_strikes_out_by_tap_or_key_and_buys_nothing():
    app = showing(run_at(lambda _: True, Tool.ERASER))
    buy(app, 0, 7, 14)
    app.click("tool.eraser")
    app.click("point.2")
    app.key("tab")
    while app.focus != "point.0":
        app.key("tab")
    app.key("enter")
    assert run_of(app).sheet.method.left_out == (0, 2) and app.readouts["n"] == 3
    app.key("1")
    assert app.says("needs points at two different places") and "deliver" not in app.targets


def test_a_restart_changes_no_measurement_and_no_delivery(tmp_path):
    app = start(tmp_path)
    buy(app, 0, 14)
    before = run_of(app)
    app = Driver("challenge", data_folder=tmp_path, seed=9)  # with no orderly close
    app.click("forecaster")
    assert run_of(app) == before and run_of(app).now.measurements == before.now.measurements
    app.click("deliver")
    coins = run_of(app).coins
    app = start(tmp_path)
    app.advance(4)
    assert "deliver" not in app.targets and app.readouts["coins"] == coins


def test_two_windows_on_one_run_share_it(tmp_path):
    first, second = start(tmp_path), start(tmp_path)
    buy(first, 0)
    buy(second, 14)
    first.click("station.7")
    first.click("deliver")
    second.click("station.3")
    assert second.says("moved on in another window")
    assert run_of(second) == run_of(first) and run_of(first).sheet.bought == (0, 14, 7)


def test_two_windows_on_two_runs_keep_both(tmp_path):
    first, second = start(tmp_path), Driver("challenge", data_folder=tmp_path)
    second.click("forecaster")
    second.click("back")
    second.click("new")
    buy(second, 1, 2)
    buy(first, 3)
    app = Driver("challenge", data_folder=tmp_path)
    assert [run.sheet.bought for run in app.app.scene.ways[0].career.unfinished] == [(3,), (1, 2)]


def test_a_run_that_ended_in_another_window_cannot_go_on(tmp_path):
    first, second = start(tmp_path), start(tmp_path)
    go_broke(first)
    first.click("again")
    buy(second, 0)
    assert second.says("ended in another window") and "new" in second.targets


def test_a_win_opens_the_next_tier_and_its_text_opens_the_run(tmp_path):
    app = start(tmp_path)
    play_run(app)
    assert run_of(app).won
    app.click("copy")
    friend = Driver("challenge")
    friend.paste(app.clipboard)
    assert run_of(friend).code == CODE and friend.readouts["contract"] == 1
    app = Driver("challenge", data_folder=tmp_path)
    app.click("forecaster")
    app.click("tier.3")
    assert app.says("Win a run as Analyst") and app.says("won with")
    app.click("new")
    assert run_of(app).code.tier == 2


def test_unpaid_rent_ends_the_run_and_a_second_try_sets_no_record(tmp_path):
    app = start(tmp_path)
    go_broke(app)
    assert app.says("Out of business") and app.readouts["coins"] < 0
    app = start(tmp_path)
    play_run(app)
    assert run_of(app).won and app.says("only your first try")
    assert app.app.scene.ways[0].career.top_tier == 1


def test_a_code_works_where_a_class_code_does():
    app = Driver("challenge")
    app.click("together")
    app.click("join")
    app.type(f"{str(CODE).lower()}\n")
    assert run_of(app).code == CODE
    with pytest.raises(LaunchError, match="7 characters after RUN, not 6"):
        start(code=str(CODE)[:-1])


@pytest.mark.parametrize(
    "sheets",
    [
        [],
        [{"bought": [20]}],
        [{"bought": [99]}],
        [{"delivered": True}],
        [{"tools": ["bend"]}],
        [{"hand": [1e300, 0]}],
        [{"left_out": [3]}],
        [{}] * 9,
    ],
)
def test_a_run_that_breaks_the_rules_is_set_aside(tmp_path, sheets):
    text = json.dumps({"version": 1, "runs": {str(CODE): sheets}, "results": {}})
    (tmp_path / "forecaster.json").write_text(text)
    app = Driver("challenge", data_folder=tmp_path)
    assert app.says("forecaster.json was damaged")
    assert (tmp_path / "forecaster.damaged-1.json").read_text() == text


def test_play_goes_on_beside_a_newer_file_and_leaves_it_alone(tmp_path):
    (path := tmp_path / "forecaster.json").write_text('{"version": 2}')
    app = start(tmp_path)
    buy(app, 0, 0, 14)
    assert app.readouts["n"] >= 2 and path.read_text() == '{"version": 2}'


def test_removing_everything_removes_the_file(tmp_path):
    remove_everything(start(tmp_path).app.context.storage)
    assert not list(tmp_path.glob("forecaster*"))


def assert_plain_numbers(value):
    """The window compares one frame's shapes with the next's, which numpy's scalars break."""
    assert not isinstance(value, np.generic)
    for each in value if isinstance(value, list | tuple) else ():
        assert_plain_numbers(each)


def look(app):
    app.app.perform(app.app.screen.skip_animations())
    assert_plain_numbers(app.app.page.shapes)
    assert_fits(app)


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_of_a_run_looks_finished(screen):
    app = start(**screen)
    app.app.perform(ChangeSetting("reduced_motion", True))
    play_run(app, look)
    for place in "back", "new", "back":
        app.click(place)
        look(app)


@pytest.mark.parametrize("screen", SCREENS[1:])
def test_every_client_and_tool_looks_finished(screen):
    tools = list(Tool) * 2
    for index, client in enumerate(CLIENTS):
        kit = tools[index % len(Tool) :][:3]
        run = (
            run_at(lambda each, client=client: each.client == client and each.twist, *kit, tier=4)
            if client not in clients.STRAIGHT
            else run_at(lambda each, client=client: each.client == client, *kit)
        )
        app = showing(run, **screen)
        for station in [at for at in range(21) if run.now.price(at)][::3]:
            buy(app, station)
        for tool in kit:
            app.click(f"tool.{tool.value}")
            look(app)


def test_the_reveal_moves_and_every_frame_can_be_drawn():
    app, frames = start(), set()
    buy(app, *[0, 14] * 6)
    app.click("deliver")
    assert app.readouts["stars"] == 3  # so there is confetti
    for _ in range(8):
        app.advance(0.5)
        assert_plain_numbers(app.app.page.shapes)
        frames.add(hash(app.render().get_buffer().raw))
    assert len(frames) >= 7


def test_a_drag_shows_nothing_stale():
    app = showing(run_at(lambda each: each.client.quirk is Quirk.GLITCHY, Tool.RESIDUALS))
    buy(app, 0, 3, 17, 20)
    app.click("fit.hand")
    app.advance(1)
    assert {"handle.left", "line", "station.0"} <= set(drag_everything(app))


def test_sealed_envelopes_show_nothing_until_they_are_opened():
    app = showing(run_at(lambda each: each.twist is Twist.SEALED and each.terrain.prices[0]))
    buy(app, 0, 1, 1)
    assert app.readouts["n"] == 0 and app.says("Open the envelopes")
    app.click("deliver")
    buy(app, 0)
    assert app.readouts["n"] == 3 and app.says("No more measurements")


@pytest.mark.parametrize("contracts", [0, 3, 6])
def test_a_monkey_finds_no_fault_in_a_run(contracts):
    with monkey.own_home() as home:
        player = monkey.Monkey(contracts, home)
        player.app = app = monkey.CountingDriver(
            "challenge", code=str(CODE), data_folder=home / "f"
        )
        player.scene = "challenge"
        for _ in range(contracts):
            work_contract(app)
            app.click("next")
            choose_tool(app)
        player.play(250)
        assert len(player.log) == 250


@pytest.mark.parametrize(
    ("pasted", "fault"),
    [
        (str(CODE)[:-1] + ("0" if str(CODE)[-1] != "0" else "1"), "has a typo"),
        (f"{str(CODE)[:-2]}\n", "should have 7 characters after RUN, not 5"),
        (f"Forecaster {str(CODE)[:-1]} 🟩🟥 1 of 8 rents paid", "should have 7 characters"),
        ("AZ50001R", "has a typo"),
    ],
)
def test_a_damaged_code_pasted_anywhere_is_called_one(pasted, fault):
    app = Driver("challenge")
    app.paste(pasted)
    assert app.says(f"This code {fault}") and app.scene == "challenge"


def test_a_table_of_runs_is_still_a_table():
    app = Driver("challenge")
    app.paste("run,x,y\nRUN-1,1,2\nRUN-2,2,5\nRUN-3,3,4")
    assert app.scene == "sandbox" and app.readouts["n"] == 3


@pytest.mark.parametrize("route", [(), ("together", "join"), ("forecaster", "back", "code")])
def test_a_code_is_found_after_a_long_greeting(route):
    app = Driver("challenge")
    for target in route:
        app.click(target)
    app.paste(f"{'Bet you cannot beat this. ' * 8}Forecaster {CODE} 🟩🟥 1 of 8 rents paid")
    if route:
        app.key("enter")
    assert run_of(app).code == CODE


@pytest.mark.parametrize(("twist", "bought"), [(Twist.SEALED, 1), (Twist.RUSH, 6), (None, 30)])
def test_with_no_line_and_nothing_left_to_buy_the_advice_is_to_draw_one(twist, bought):
    run = run_at(lambda contract: contract.twist is twist)
    station = min(run.now.open_stations, key=run.now.price)
    for _ in range(bought - 1):
        run = run.buying(station)
    app = showing(run)
    assert not app.says("draw the line by hand")
    app = showing(run.buying(station).opening())
    assert app.says("draw the line by hand") and not app.says("Measure somewhere else")
