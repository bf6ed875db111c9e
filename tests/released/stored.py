"""The release's data, and the checks that what it stored is all on screen."""

import json
from datetime import date
from pathlib import Path

import pytest

from tests.released import screen

DATA = Path(__file__).parent / "data"
TODAY = date(2027, 1, 2)
WINDOW = (1280, 720)


def expected(name):
    return json.loads((DATA / "expected" / f"{name}.json").read_text("utf-8"))


def assert_readouts(app, wanted, tolerance=1e-9):
    shown = app.readouts
    for name, value in wanted.items():
        if isinstance(value, float):
            assert shown[name] == pytest.approx(value, rel=tolerance, abs=tolerance), name
        else:
            assert shown[name] == value, name


def assert_whole(app, cloud):
    """It works the controls to find out, so the Driver is spent afterwards."""
    app.advance(1)
    assert_readouts(app, cloud["readouts"])
    assert set(cloud["hidden readouts"]).isdisjoint(app.readouts)
    assert cloud["prompt"] in screen.text(app)
    assert screen.open_tab(app) == cloud["tab"].replace("more", "show")
    assert screen.sized_by(app) == cloud["size by"]
    if cloud["view"]:
        _assert_view(app, **cloud["view"])
    assert screen.points_are_hidden(app) == cloud["points hidden"]
    if cloud["points hidden"]:
        screen.toggle_points(app)
    worksheet = screen.worksheet_text(app)
    assert [words for words in cloud["labels"] if words not in worksheet] == []
    assert screen.drawn_layers(app, cloud["layers"]) == cloud["layers"]
    assert screen.table(app) == cloud["table"]
    assert screen.selected_rows(app) == cloud["selected"]
    assert screen.is_locked(app) == cloud["locked"]
    for moment, x in cloud["dates"].items():
        assert screen.x_of_date(app, moment) == pytest.approx(x)


def _assert_view(app, x, y):
    """Holds for any layout: the view is centred on the plot, and takes much of the window."""
    (left, bottom), (right, top) = app.at(x[0], y[0]), app.at(x[1], y[1])
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(screen.plot_centre(app), abs=1)
    assert 0.4 < (right - left) / WINDOW[0] < 1
    assert 0.2 < (bottom - top) / WINDOW[1] < 1
