import json

import pytest

from sandbox.files.data_folder import remove_everything
from sandbox.scenes.challenge.forger.model.solutions import BEST_KNOWN
from sandbox.testing import Driver
from tests.scenes.challenge.forger.forging import BY_KEY, ROOMY, forge, opened
from tests.scenes.challenge.test_looks import SCREENS, look


@pytest.mark.parametrize("screen", SCREENS)
def test_every_puzzle_looks_finished(screen):
    app = Driver("challenge", **screen)
    app.click("forger")
    look(app)
    app.key("enter")
    for key in BY_KEY:
        look(app)
        app.click("nudge")
        assert app.says(BY_KEY[key].nudge)
        look(app)
        forge(app, BEST_KNOWN[key])  # so that the result has a row for an earlier best
        app.click("reset")
        app.advance(0.4)
        forge(app, ROOMY[key])
        look(app)
        app.click("hand_in")
        app.advance(1.3)
        app.click("best")
        look(app)
        app.click("next")
    app.move("back")
    look(app)
    assert app.says("You have forged them all")


def test_with_one_move_a_second_point_takes_the_first_back_and_undo_returns_it():
    app = opened("thumb")
    start = app.targets["point.8"]
    app.drag("point.8", by=(50, -150))
    assert app.readouts["solved"] and app.targets["point.8"][0] == start[0]
    app.drag("point.3", by=(0, 30))
    assert app.targets["point.8"] == start and app.readouts["touched"] == 1
    app.key("ctrl+z")
    assert app.readouts["solved"]


def test_too_many_points_do_not_solve_it_and_one_can_be_dragged_home():
    app = opened("blur")
    forge(app, ROOMY["blur"])
    spare = [f"point.{row}" for row in range(9) if row not in ROOMY["blur"]][:2]
    home = app.targets[spare[0]]
    for name, step in zip(spare, (-12, 12), strict=True):
        app.drag(name, by=(step, 0))
    assert app.says("1 point too many") and "hand_in" not in app.targets
    app.drag(spare[0], to=(home[0] + 4, home[1]))
    assert app.readouts["touched"] == 3


def test_sealed_points_stay():
    app = opened("see-saw")
    app.drag("point.7", by=(0, -200))
    assert app.readouts["touched"] == 0


def test_a_click_adds_a_point_or_moves_the_last_and_delete_removes_it():
    app = opened("far-point")
    app.click(app.at(20, 40))
    app.click(app.at(48, 30))
    assert app.readouts["touched"] == 1 and app.readouts["solved"]
    app.key("delete")
    assert app.readouts["touched"] == 0


@pytest.mark.parametrize("key", ["pause", "range", "extremes", "berkson"])
def test_deleting_everything_leaves_no_figures(key):
    app = opened(key)
    forge(app, dict.fromkeys(range(12)))
    assert app.readouts["condition.0"] is None and not app.readouts["solved"]
    look(app)


def test_stars_go_by_points_and_then_distance():
    for key, changes, stars in [
        ("pause", dict.fromkeys([0, 1, 2, 11]), 1),
        ("thumb", {0: (1, 5)}, 2),
        ("thumb", {8: (11, 77)}, 3),
    ]:
        app = opened(key)
        forge(app, changes)
        app.click("hand_in")
        assert app.readouts["stars"] == stars


def test_beating_the_best_known_is_recognised(monkeypatch):
    monkeypatch.setitem(BEST_KNOWN, "thumb", {8: (11, 90)})
    app = opened("thumb")
    forge(app, {8: (11, 80)})
    app.click("hand_in")
    assert app.says("You beat the best known!")
    app.click("back")
    app.move("puzzle.1")
    assert app.says("You beat the best known.")


def test_a_skipped_puzzle_waits_as_it_was_left():
    app = opened("thumb")
    app.drag("point.2", by=(0, 40))
    app.click("skip")
    assert app.readouts["puzzle"] == "lift"
    assert opened("thumb", app).readouts["touched"] == 1


def test_two_windows_keep_the_better_of_each_without_handing_in(tmp_path):
    first, second = (opened("thumb", data_folder=tmp_path) for _ in range(2))
    forge(first, {8: (11, 76)})
    forge(second, {8: (11, 95)})
    forge(opened("bad-day", second), {9: None})
    assert json.loads((tmp_path / "forger.json").read_text()) == {
        "version": 1,
        "bests": {
            "thumb": {"touched": 1, "distance": 22.0},
            "bad-day": {"touched": 1, "distance": 0},
        },
    }
    later = Driver("challenge", data_folder=tmp_path)
    later.click("forger")
    assert later.readouts["forger_stars"] == 6
    remove_everything(later.app.scene.context.storage)
    assert not (tmp_path / "forger.json").exists()


def test_a_damaged_file_is_set_aside(tmp_path):
    (tmp_path / "forger.json").write_text('{"version": 1, "bests": {"thumb": {"touched": -1}}}')
    assert Driver("challenge", data_folder=tmp_path).says("forger.json was damaged")
    assert (tmp_path / "forger.damaged-1.json").exists()


def test_a_drag_from_empty_space_adds_one_point_and_carries_it():
    app = opened(next(key for key, each in BY_KEY.items() if each.trick.name == "ADD"))
    app.drag((600, 200), by=(90, 40))
    assert app.readouts["touched"] == 1
    assert app.targets["added.0"] == pytest.approx((690, 240), abs=2)


def test_a_solution_says_what_it_is_worth_and_a_hint_can_still_be_read():
    key, puzzle = next(iter(BY_KEY.items()))
    app = opened(key)
    app.click("nudge")
    app.drag("point.8", by=(0, -200))
    assert app.says("Hand it in for 2 stars, or see if less would do.")
    app.drag("point.8", by=(0, 98))
    assert app.says("Hand it in for 3 stars.")
    app.click("nudge")
    assert app.says(puzzle.nudge)
