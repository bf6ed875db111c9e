"""Nothing is lost, and what is taken away is right."""

import csv
from xml.etree import ElementTree

import numpy as np
import pytest
from pytest import approx

from sandbox.files.tables import read_dataset
from sandbox.ui.requests import Quit, Work

SVG = "{http://www.w3.org/2000/svg}"
AWKWARD = '=HYPERLINK("x")<b>&'


def test_the_sandbox_comes_back_after_being_killed(launch):
    app = launch()
    app.click(app.at(2, 8))
    app.click("point.1")
    for key in "x25":
        app.key(key)
    app.drag("handle.left", by=(0, 30))
    app.click("panel.table")
    again = launch()  # the first was never closed
    assert (again.readouts, again.texts) == (app.readouts, app.texts)


def test_opening_a_file_can_be_undone_and_keeps_the_old_work(launch, tmp_path):
    app = launch()
    app.click(app.at(2, 8))
    (tmp_path / "a.csv").write_text("a,b\n1,2\n2,4\n3,7\n")
    app = launch(file=tmp_path / "a.csv")
    assert app.readouts["n"] == 3
    later = launch()
    later.choose("yours", "yours.0")
    app.key("ctrl+z")
    assert app.readouts["n"] == later.readouts["n"] == 10


def test_a_folder_that_cannot_be_written_is_reported_once(launch, tmp_path):
    app = launch()
    (tmp_path / "saved" / "sandbox.json").mkdir(parents=True)
    app.click(app.at(2, 8))
    assert app.says("cannot be kept for next time")
    app.advance(3)
    app.key("escape")
    app.click(app.at(3, 9))
    assert app.readouts["n"] == 11 and not app.says("cannot be kept")


@pytest.mark.parametrize("again", ["answer.quit", "ctrl+q"])
def test_quitting_asks_first_while_work_cannot_be_saved(launch, tmp_path, again):
    app = launch()
    (tmp_path / "saved" / "sandbox.json").mkdir(parents=True)
    app.click(app.at(2, 8))
    app.key("ctrl+q")
    assert app.says("Quit without saving?") and app.app.host.exit_error is None
    app.click("answer.stay")
    assert app.readouts["n"] == 10 and app.app.host.exit_error is None
    app.key("ctrl+q")
    (app.click if again.startswith("answer") else app.key)(again)
    assert app.app.host.exit_error == ""


def test_quitting_asks_first_if_the_last_thing_typed_cannot_be_saved(launch, tmp_path):
    app = launch()
    app.click("panel.table")
    app.click("cell.2.y")
    (saved := tmp_path / "saved" / "sandbox.json").unlink(missing_ok=True)
    saved.mkdir(parents=True)
    app.type("77")
    app.app.perform(Quit())  # as the window's own button does
    assert app.says("Quit without saving?") and app.app.host.exit_error is None
    assert app.document.point(2) == (3, 77)


def test_quitting_waits_for_the_last_save_and_for_no_other_work(launch):
    def endless():
        while True:
            yield 0.5

    app = launch()
    app.waits = False
    app.app.perform([Work(endless(), title="Opening"), app.app.scene.changed(), Quit()])
    assert app.app.host.exit_error == "" and not app.app.host.jobs.saving


def test_quitting_asks_first_while_the_last_save_is_slow(launch, monkeypatch):
    monkeypatch.setattr("sandbox.app.application.LAST_SAVE_SECONDS", 0)
    app = launch()
    app.waits = False
    app.app.perform([app.app.scene.changed(), Quit()])
    assert app.says("The last save has not finished") and app.app.host.exit_error is None


def test_a_newer_autosave_is_left_alone(launch, tmp_path):
    (saved := tmp_path / "saved" / "sandbox.json").parent.mkdir()
    saved.write_text('{"version": 3}')
    app = launch()
    assert app.says("newer Least Squares")
    app.click(app.at(2, 8))
    assert saved.read_text() == '{"version": 3}'


def test_a_lesson_is_written_saved_and_walked(launch, tmp_path):
    app = launch()
    app.choose("real", "data.faithful")
    for prompt in "Guess the line.", "Were you close?":
        app.key("1")
        app.key("ctrl+s")
        app.fill("prompt", prompt)
        app.click("step.add")
        app.click("done")
    app.key("ctrl+s")
    app.click("lesson.save")
    app.type("Geyser\n")
    app = launch(file=tmp_path / "Geyser.lesson")
    assert app.says("Guess the line.") and "slope" not in app.readouts
    app.key("pagedown")
    app.key("pagedown")
    assert app.says("Were you close?") and app.readouts["slope"] == approx(10.7296, abs=1e-4)
    app.key("pageup")
    assert "slope" not in app.readouts


def test_a_clicker_works_after_a_list_was_scrolled(app):
    app.choose("lessons", "lesson.first-fit")
    app.click("panel.table")
    app.app.router.focus("table")
    app.key("pagedown")
    assert app.readouts["step"] == 2


@pytest.mark.parametrize(
    ("rest", "cause"), [("9}", "needs a newer"), ('1, "steps": [{"data": 3}]}', "“data” in step 1")]
)
def test_a_bad_lesson_changes_nothing(app, tmp_path, rest, cause):
    (tmp_path / "a.lesson").write_text('{"format": "least-squares lesson", "version": ' + rest)
    app.drop(tmp_path / "a.lesson")
    assert app.says(cause) and app.readouts["n"] == 9


def export(app, kind):
    app.act(f"export.{kind}")
    app.type("out\n")


def name_x(app, name):
    app.act("names")
    app.fill("name.x.name", name)
    app.click("done")


def test_the_csv_has_every_digit_and_no_formula(app, tmp_path):
    app.enter_points((1 / 3, -2), (2, 5), (3, 4), (6, 9))
    name_x(app, AWKWARD)
    export(app, "csv")
    head, *rows = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert head == [
        "'" + AWKWARD,
        "y",
        "Predicted y",
        "Residual of y",
        "Squared residual of y",
        "Excluded",
    ]
    assert sum(float(row[4]) for row in rows) == approx(app.readouts["sse"], rel=1e-14)
    assert read_dataset(tmp_path / "out.csv").points[0] == (1 / 3, -2)


def test_the_svg_has_every_mark_and_names_stay_text(app, tmp_path):
    name_x(app, AWKWARD)
    app.key("6")
    export(app, "svg")
    svg = ElementTree.parse(tmp_path / "out.svg").getroot()
    texts = [text.text for text in svg.iter(f"{SVG}text")]
    squares, sticks = svg.findall(f"{SVG}g/{SVG}g[{SVG}rect]")
    assert len(sticks) == 9 and svg.find(f".//{SVG}image") is None
    assert AWKWARD in texts and len(list(svg.iter(f"{SVG}circle"))) == len(squares) == 9
    assert all(square.get("width") == square.get("height") for square in squares)


def test_the_svg_of_a_large_cloud_stays_small_and_keeps_its_outlier(app, tmp_path):
    random = np.random.default_rng(1)
    np.savetxt(tmp_path / "a.csv", [*random.random((20_000, 2)), (9, 9)], delimiter=",")
    app.drop(tmp_path / "a.csv")
    app.key("6")
    export(app, "svg")
    svg = ElementTree.parse(tmp_path / "out.svg")
    (outlier,), (_squares, _dots) = svg.iter(f"{SVG}circle"), svg.iter(f"{SVG}image")
    assert float(outlier.get("cx")) > 800 and (tmp_path / "out.svg").stat().st_size < 100_000


def test_exports_leave_out_a_hidden_answer(app, tmp_path):
    app.key("1")
    export(app, "csv")
    export(app, "svg")
    assert (tmp_path / "out.csv").read_text("utf-8-sig").startswith('"x","y","Excluded"\n')
    assert not any(mark in (tmp_path / "out.svg").read_text("utf-8") for mark in ("ŷ", "polyline"))


def test_a_png_never_replaces_a_file_unasked(app, tmp_path):
    pygame = pytest.importorskip("pygame")
    (tmp_path / "out.png").write_text("precious")
    export(app, "png")
    app.click("answer.keep")
    assert (tmp_path / "out.png").read_text() == "precious"
    picture = pygame.image.load(tmp_path / "out 2.png")
    best_line = (pygame.surfarray.array3d(picture) == (0x00, 0x68, 0xA8)).all(axis=2)
    assert picture.size == (1920, 1360) and best_line.any(axis=1).sum() > 1600
