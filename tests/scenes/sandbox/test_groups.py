import json

import numpy as np
import pytest
from pytest import approx

from sandbox import fit_command
from sandbox.engine.fit import least_squares
from sandbox.engine.points import Points
from sandbox.scenes.sandbox.saving.csv_table import exported_columns
from sandbox.ui.clouds import Dots
from tests.fresh import assert_fresh
from tests.looks import assert_looks_finished

ROWS = "x,y,kind\n1,2,a\n2,3,a\n3,5,a\n4,1,b\n5,3,b\n6,4,b\n7,9,c\n8,2,\n9,,b\n"


def colour_by(app, key):
    app.click("colour")
    app.click(f"colour.{key}")


@pytest.fixture
def penguins(app):
    app.choose("real", "data.penguin-bills")
    colour_by(app, 2)
    return app


def test_each_group_has_a_look_and_a_line_and_the_paradox_is_named(penguins):
    shown, keys = penguins.readouts, ["all", "group1", "group2", "group3"]
    assert [shown[f"{key}.slope"] for key in keys] == approx(
        [-0.0850, 0.1788, 0.2222, 0.2048], abs=5e-5
    )
    assert [shown[f"{key}.n"] for key in keys] == [342, 151, 68, 123]
    assert penguins.says("Simpson’s paradox") and penguins.says("Chinstrap")
    main = [s for s in penguins.shapes(Dots) if s.scale == penguins.app.page.plots[0]]
    assert len({dots.fill for dots in main}) == len({dots.marker for dots in main}) == 3


def test_the_picked_group_drives_the_panel_and_can_be_excluded(penguins):
    penguins.click("group.group3")
    penguins.click("panel.output")
    assert (penguins.readouts["n"], penguins.readouts["slope"]) == (123, approx(0.2048, abs=5e-5))
    assert penguins.readouts["se_slope"] == approx(0.02216, abs=5e-5)
    penguins.click("exclude")
    assert penguins.readouts["n"] == 219 and penguins.readouts["group3.slope"] is None
    penguins.click("group.group3")
    assert penguins.says("No line for Gentoo")
    penguins.click("exclude")
    assert penguins.readouts["all.n"] == 342


@pytest.mark.parametrize("key", "18")
def test_hiding_the_answer_hides_the_groups_figures(penguins, key):
    penguins.key(key)
    assert not [name for name in penguins.readouts if name.endswith(("slope", ".r"))]
    assert penguins.says("Gentoo") and not penguins.says("0.2048") and not penguins.says("paradox")


def test_the_control_appears_only_with_a_category(app):
    assert "colour" not in app.targets
    app.choose("real", "data.mammals")  # every name differs
    assert "colour" not in app.targets


def test_a_group_with_no_line_and_a_row_with_no_category_get_reasons(app):
    app.paste(ROWS)
    assert not app.says("kind")
    colour_by(app, 2)
    assert app.says("No line for c: add another point") and app.says("1 row with no category")
    assert (app.readouts["all.n"], app.readouts["group2.slope"]) == (8, approx(1.5))


def test_past_eight_groups_the_smallest_are_grey(app):
    rows = [f"{at},{at * at % 17},g{size}" for size in range(3, 13) for at in range(size)]
    app.paste("x,y,kind\n" + "\n".join(rows))
    colour_by(app, 2)
    assert sorted(app.readouts[f"group{at}.n"] for at in range(1, 9)) == list(range(5, 13))
    assert app.says("2 smaller groups") and app.readouts["all.n"] == len(rows)


@pytest.mark.parametrize("count", [30, 3000])
def test_a_drag_refits_its_own_group_and_a_new_point_joins_the_picked_one(app, count):
    x, y = np.random.default_rng(1).random((2, count)).round(4)
    app.paste("x,y,kind\n" + "".join(f"{x[at]},{y[at]},{'abc'[at % 3]}\n" for at in range(count)))
    colour_by(app, 2)
    app.key("l")
    before, (across, down) = app.readouts, app.targets["point.4"]
    app.press("point.4")
    app.move((across + 9, down + 20))
    assert_fresh(app)
    app.release()
    fresh = least_squares(Points(app.points.x[1::3], app.points.y[1::3]))
    assert app.readouts["group2.slope"] == approx(fresh.slope, rel=1e-9) != before["group2.slope"]
    assert app.readouts["group1.slope"] == approx(before["group1.slope"], rel=1e-9)
    app.click("group.group3")
    app.app.perform(app.app.scene.add(0.5, 0.5))
    assert app.readouts["group3.n"] == count // 3 + 1


def test_groups_come_back_after_a_restart_and_in_a_lesson_and_an_export(penguins, launch, tmp_path):
    penguins.click("group.group2")
    assert launch().readouts["n"] == 68
    penguins.act("export.svg")
    penguins.type("out\n")
    picture = (tmp_path / "out.svg").read_text("utf-8")
    assert "Gentoo (n = 123)" in picture and picture.count("<polygon") > 68 + 123
    penguins.key("ctrl+s")
    penguins.click("lesson.save")
    penguins.type("Bills\n")
    assert launch(file=tmp_path / "Bills.lesson").readouts["slope"] == approx(0.2222, abs=5e-5)


def test_an_exported_table_says_whose_line_its_residuals_are_from(penguins):
    def headings():
        columns = exported_columns(penguins.app.scene.visible)
        return [column.variable.name for column in columns][-4:-1]

    assert not any("Gentoo" in heading for heading in headings())
    penguins.click("group.group3")
    assert all(heading.endswith("by Gentoo’s fit") for heading in headings())


def test_fit_prints_every_group(tmp_path, capsys):
    (tmp_path / "a.csv").write_text(ROWS)
    assert fit_command.main([str(tmp_path / "a.csv"), "--group", "kind", "--json"]) == 0
    whole = json.loads(capsys.readouterr().out)
    groups = whole.pop("groups")
    assert {name: group["slope"] for name, group in groups.items()} == approx(
        {"a": 1.5, "b": 1.5, "c": None}
    )
    assert groups["b"].keys() == whole.keys() and groups["b"]["skipped_rows"] == [10]
    assert whole["n"] == 8 and "1 row with no category" in whole["note"]
    assert fit_command.main([str(tmp_path / "a.csv"), "--group", "sort"]) == 1
    assert "There is no column “sort”" in capsys.readouterr().err


@pytest.mark.parametrize(
    "look", [{"theme": "light"}, {"size": (1024, 600)}, {"projector": True, "size": (1024, 768)}]
)
def test_groups_look_finished(launch, look):
    app = launch(**look)
    app.choose("real", "data.penguin-bills")
    colour_by(app, 2)
    for target in "group.group2", "panel.table", "panel.predict", "panel.output", "point.0":
        app.click(target)
        app.advance(1)
        assert_looks_finished(app)


@pytest.mark.parametrize("model", ["line", "origin", "absolute"])
def test_the_toolbar_keeps_to_its_card_on_a_small_projector(launch, model):
    app = launch(projector=True, size=(1024, 768))
    app.choose("real", "data.penguin-bills")
    steps = "model", f"model.{model}", "panel.test", "colour", "colour.2", "group.group1"
    for target in *steps, "lock", "point.0", "tool", "tool.pan":
        app.click(target)
        areas = {t.name: t.area for t in app.app.page.targets if t.name in ("lock", "gallery")}
        assert not areas or areas["lock"].right < areas["gallery"].left
