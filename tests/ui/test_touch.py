import pytest

from sandbox.input import events
from sandbox.testing import Driver
from sandbox.ui.picking import target_at
from sandbox.ui.targets import Rank, Target
from tests.scenes.challenge.playing import play

PHONE = 390, 844


def by_finger(scene, size=(1280, 720)):
    app = Driver(scene, size=size)
    app.touch = True
    return app


@pytest.mark.parametrize(("touch", "roll", "added"), [(True, 9, 1), (True, 14, 0), (False, 9, 0)])
def test_a_tap_may_roll_further_than_a_click(touch, roll, added):
    app = Driver("sandbox")
    app.touch, count = touch, app.readouts["n"]
    app.drag(app.at(2, 8), by=(roll, 0))
    assert app.readouts["n"] == count + added


def test_a_lifted_finger_points_at_nothing():
    app = by_finger("playground")
    app.click("new")
    assert not app.app.page.hovered("new")


def test_a_list_is_dragged_by_its_rows_and_none_is_chosen():
    app = by_finger("sandbox", PHONE)
    app.click("gallery")
    first, second = [name for name in app.targets if name.startswith("data.")][2:4]
    before = app.targets[second][1]
    app.drag(first, by=(3, -90))
    assert app.targets[second][1] == pytest.approx(before - 90)


def test_a_table_is_dragged_both_ways_by_its_cells_and_only_a_tap_opens_one():
    app = by_finger("sandbox", PHONE)
    app.paste("A\tB\n" + "".join(f"{row}123456.5\t{row**2}654321.5\n" for row in range(30)))
    app.click("panel.table")
    app.click("lock")

    def cells():
        return [name for name in app.targets if name.startswith("cell.")]

    for by in (0, -80), (-150, 0):
        before = cells()
        app.drag(before[len(before) // 2], by=by)
        assert before[0] not in cells() and not app.app.router.interaction.buffer
    app.drag("table", by=(250, 0))
    cell = cells()[len(cells()) // 2]
    app.drag(cell, by=(4, 4))
    assert app.focus == cell and app.app.router.interaction.buffer


def test_what_is_between_two_fingers_stays_there_and_one_undo_takes_it_back():
    app = by_finger("sandbox")
    (x, y), unit, count = app.at(3, 7), app.at(4, 7)[0] - app.at(3, 7)[0], app.readouts["n"]
    app.pinch((x, y), 2, by=(30, 20))
    assert app.at(3, 7) == pytest.approx((x + 30, y + 20), abs=8)  # the axis's numbers may widen
    assert app.at(4, 7)[0] - app.at(3, 7)[0] == pytest.approx(2 * unit, rel=0.02)
    assert app.readouts["n"] == count
    app.key("ctrl+z")
    assert app.at(3, 7) == pytest.approx((x, y))


def test_a_second_finger_gives_up_the_point_that_the_first_had_moved():
    app = by_finger("sandbox")
    slope, (x, y) = app.readouts["slope"], app.targets["point.1"]
    app.press("point.1")
    app.move((x, y - 40))
    assert app.readouts["slope"] != slope
    app.send(events.SecondFinger((x + 100, y)))
    app.send(events.SecondFinger(None))
    app.release()
    assert app.readouts["slope"] == slope


def test_a_resting_hand_does_not_spoil_a_drag_where_nothing_zooms():
    app = by_finger("lever", PHONE)
    x, y = app.targets["point"]
    app.press("point")
    app.send(events.SecondFinger((100, 200)))
    app.release((x, y - 50))
    assert app.targets["point"] == pytest.approx((x, y - 50))


@pytest.mark.parametrize("scene", ["menu", "playground", "lever", "challenge"])
def test_every_control_on_a_phone_answers_to_a_finger_that_is_20_pixels_out(scene):
    page = Driver(scene, size=PHONE).app.page
    controls = [t for t in page.targets if isinstance(t, Target) and t.rank is Rank.CONTROL]
    for target in (each for each in controls if each.on_click and not each.name.startswith("term")):
        x, y = target.position
        for place in (x - 20, y), (x + 20, y), (x, y - 20), (x, y + 20):
            if not target.clip or target.clip.contains(place):
                assert target_at(page, place, 44) is target, target.name


@pytest.mark.parametrize("size", [PHONE, (360, 640), (820, 1180)])
def test_upright_the_panel_is_under_the_plot_and_its_main_button_is_in_view(size):
    app = by_finger("challenge", size)
    app.click("quick")
    plot = app.app.page.plots[0].rect
    assert plot.width > 0.75 * app.app.page.rect.width
    assert plot.bottom * app.app.zoom < app.targets["lock"][1] < size[1]


def test_a_scrolled_panel_is_back_at_its_top_on_the_next_screen():
    app = by_finger("challenge", (390, 660))
    app.click("campaign")
    app.click("level.1-1")
    top = app.targets["back"]
    app.drag("back", by=(0, -50))
    assert app.targets.get("back") != top
    app.drag("handle.right", by=(0, -40))
    app.click("lock")
    assert app.targets["back"] == top


def test_a_phone_with_no_room_for_the_plot_says_to_turn_it():
    app = by_finger("sandbox", (390, 660))
    app.click("show.mine")
    assert app.says("Turn the phone") and "plot" not in app.targets
    app.resize(660, 390)
    assert not app.says("Turn the phone") and "handle.left" in app.targets


@pytest.mark.parametrize("size", [PHONE, (390, 660), (844, 390), (768, 1024)])
def test_the_table_has_rows_for_a_finger_and_shows_several(size):
    app = by_finger("sandbox", size)
    app.click("panel.table")
    first, second = app.targets["cell.0.x"][1], app.targets["cell.1.x"][1]
    assert min(second - first, first - app.targets["heading.x"][1]) >= 32
    assert {"cell.1.x", "plot"} <= app.targets.keys()
    assert "cell.2.x" in app.targets or size[1] == 660


@pytest.mark.parametrize("size", [PHONE, PHONE[::-1], (820, 1180)])
def test_the_sandboxs_tabs_stay_under_the_finger(size):
    app = by_finger("sandbox", size)
    tabs = {name: at for name, at in app.targets.items() if name.startswith("panel.")}
    for name in "panel.predict", "panel.output", "panel.test", "panel.show":
        app.click(name)
        assert all(app.targets[tab] == pytest.approx(at, abs=2) for tab, at in tabs.items()), name


def test_on_a_phone_a_bet_shows_what_its_stars_take():
    app = by_finger("challenge", PHONE)
    app.click("daily")
    play(app, 0)
    assert app.says("of par")
