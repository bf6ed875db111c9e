"""The sentence that says what removing the selection does, and a long prompt above it."""

import numpy as np
import pytest

from sandbox.engine.rows import RowSet
from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.model.display import LONGEST_PROMPT
from tests.looks import assert_looks_finished

GIANTS = [10, 19, 29, 33]


def select(app, rows):
    app.app.perform(app.app.scene.select(RowSet.of(rows)))


def slope_without(name, rows):
    points = gallery()[name].dataset.points
    slope = np.polyfit(np.delete(points.x, rows), np.delete(points.y, rows), 1)[0]
    return f"{slope:.3f}".replace("-", "−")


def test_several_points_are_removed_together(app):
    app.choose("real", "data.stars")
    select(app, GIANTS)
    assert app.says("Without them, the slope goes from −0.413 to 2.047 and r goes from −0.21 to")


def test_points_that_are_already_excluded_stay_out_of_both_fits(app):
    app.choose("real", "data.stars")
    select(app, GIANTS[:3])
    app.key("x")
    select(app, GIANTS[3:])
    before = slope_without("stars", GIANTS[:3])
    assert app.says(f"is influential. Without it, the slope goes from {before} to 2.047")
    select(app, GIANTS)
    assert app.says(f"Without them, the slope goes from {before} to 2.047")


def test_an_ordinary_point_keeps_its_residual_and_is_not_called_influential(app):
    app.choose("real", "data.cars")
    select(app, [48])
    assert app.says("more than the line predicts") and not app.says("influential")
    assert app.says(
        f"Without it, the slope goes from 3.93 to {slope_without('cars', [48])[:-1]} and"
    )


@pytest.mark.parametrize("hidden", ["best", "numbers"])
@pytest.mark.parametrize("rows", [[33], GIANTS])
def test_nothing_is_given_away_while_the_answer_is_hidden(app, hidden, rows):
    app.choose("real", "data.stars")
    select(app, rows)
    app.click(f"show.{hidden}")
    assert not app.says("Without") and not app.says("influential")


@pytest.mark.parametrize("letters", ["Which line fits best? ", "WWWWWWW "])
@pytest.mark.parametrize(
    ("size", "projector"), [((1024, 600), False), ((1024, 600), True), ((1024, 768), True)]
)
def test_the_longest_prompt_is_kept_and_shown_whole(launch, size, projector, letters):
    app, prompt = launch(size=size, projector=projector), (letters * 50)[: LONGEST_PROMPT - 1] + "?"
    app.choose("real", "data.cars")
    select(app, [48])
    app.key("ctrl+s")
    app.type(prompt)
    assert app.says(f"{LONGEST_PROMPT}/{LONGEST_PROMPT}")
    assert_looks_finished(app)
    for place in "step.add", "done":
        app.click(place)
    assert app.says(prompt) and LONGEST_PROMPT >= 220
    assert not any(getattr(shape, "text", "").endswith("…") for shape in app.app.page.shapes)
    assert_looks_finished(app)
