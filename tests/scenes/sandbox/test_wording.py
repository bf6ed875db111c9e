"""Exam language, worksheets, the shipped lessons, and hiding the answer."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from sandbox.engine.models import Model
from sandbox.scenes.sandbox.model.display import Layer, LowerPlot, Tab
from sandbox.scenes.sandbox.saving.lessons import SHIPPED, shipped_lessons
from sandbox.scenes.sandbox.saving.records import DisplayRecord, display_record
from tests.looks import assert_looks_finished
from tests.released.screen import exported
from tests.scenes.sandbox.test_models import GROWTH, clicks, table


def test_the_equation_can_use_the_names_on_screen_and_on_paper(app):
    named = "predicted stopping distance = −17.58 + 3.93 × speed"
    app.choose("real", "data.cars")
    assert app.readouts["r"] == approx(0.8069, abs=5e-5)
    clicks(app, "equation", "named")
    assert named in " ".join(app.texts).replace("\u00a0", " ") and named in exported(app, "svg")
    clicks(app, "equation", "notation.a_bx")
    assert app.says("ŷ = −17.58 + 3.93x")


def test_mx_plus_c_says_gradient_and_is_remembered(launch):
    app = launch()
    app.choose("real", "data.cars")
    clicks(app, "settings", "notation.mx_c", "close")
    app = launch()
    for tab in "panel.output", "words", "panel.test", "shuffle.many", "anova":
        app.click(tab)
        app.advance(5)
        assert not app.says("slope") and not app.says("Slope")
    assert app.says("Gradient")


@pytest.mark.parametrize(
    ("names", "slope", "intercept"),
    [
        ("Bands,Drop (cm)", "increase of 1 in bands, the predicted drop", "At bands = 0 the"),
        ("Age (years),Home runs", "1 year of age, the predicted value of home runs", "an age of 0"),
        ("CO₂ (ppm),Mass", "increase of 1 ppm in CO₂, the predicted mass", "At CO₂ = 0 ppm"),
        ("Slope (deg),Time", "extra 1 deg of slope, the predicted time", "At a slope of 0 deg"),
    ],
)
def test_the_sentences_suit_the_names(app, names, slope, intercept):
    app.paste(table(GROWTH).replace("x,y", names))
    clicks(app, "equation", "notation.mx_c")
    app.key("w")
    told = " ".join(app.texts).replace("\u00a0", " ")
    assert slope in told and intercept in told


def test_typed_limits_and_a_finer_grid_are_saved_and_exported(app):
    app.choose("real", "data.cars")
    app.click("axis.x")
    app.fill("limit.min", 40)  # past the other end
    app.fill("limit.max", 90)
    app.fill("limit.max", "wide")
    assert app.says("wide")
    app.advance(9)
    app.key("escape")
    app.click((5, 300))
    view = app.document.display.view
    assert (view.x_min, view.x_max) == (40, 90)
    coarse = exported(app, "svg")
    assert ">90<" in coarse
    clicks(app, "axis.y", "fine_grid")
    app.key("escape")
    assert exported(app, "svg").count("<rect") > coarse.count("<rect") + 40
    blank = app.document.showing(view=None, fine_grid=False)
    saved = display_record(DisplayRecord, app.document).displaying(blank).display
    assert saved.fine_grid and saved.view == view


def test_the_limits_of_dates_are_typed_as_dates(app):
    app.paste("Day,Rain\n2024-03-01,1\n2024-03-20,4\n2024-04-09,3\n")
    clicks(app, "axis.x", "fine_grid")
    app.fill("limit.min", "2024-01-01")
    app.fill("limit.max", "2024-12-31")
    assert app.document.display.view.x_span == approx(365) and app.says("2024-12-31")


@pytest.mark.parametrize("key", SHIPPED[3:])
def test_every_step_of_a_lesson_fits_a_projector(launch, key):
    app = launch(size=(1366, 768), projector=True)
    app.choose("lessons", f"lesson.{key}")
    for step in shipped_lessons()[key].steps:
        app.advance(1)
        assert app.says(step.display.prompt)
        assert_looks_finished(app)
        app.key("pagedown")


@pytest.mark.parametrize("key", "18")
@pytest.mark.parametrize("model", Model)
def test_hiding_the_answer_hides_every_figure(app, model, key):
    """Two clouds have the same values in another order, so only a fit can tell them apart."""
    x, kinds = np.arange(1, 13), "aaaaaabbbbbb"
    one, other = (
        [9, 2, 4, 3, 7, 6, 8, 12, 11, 15, 13, 17],
        [9, 7, 6, 2, 4, 3, 17, 11, 15, 13, 8, 12],
    )

    def figures(texts):
        """With the numbers hidden the residuals and lines are still drawn: ticks may differ, and
        so may which lines have room for a name."""
        return sorted(
            t for t in texts if key == "1" or not re.fullmatch(r"−?\d+(\.[05])?|[a-z -]{,15}", t)
        )

    app.resize(1280, 1000)  # for the whole table

    def seen(y):
        rows = (f"{a},{b},{kind}\n" for a, b, kind in zip(x, y, kinds, strict=True))
        app.paste("u,v,kind\n" + "".join(rows))
        clicks(app, "model", f"model.{model.name.lower()}", "panel.show", "point.0")
        scene, start = app.app.scene, app.document
        start = start.showing(layers=frozenset(Layer) - {Layer.MINE}, named=True)
        start = start.with_pin_toggled(start.modelled(Model.QUADRATIC).spec.fitting)
        grouped = start.grouped_by(2).selecting(type(start.display.selected)())
        found = []
        for document in start, start.with_exclusion_toggled(), grouped, grouped.focusing("b"):
            for tab, lower in zip([*Tab, Tab.PREDICT], [*LowerPlot] * 2, strict=True):
                from_y = 9.0 if lower is LowerPlot.NORMAL and not document.spec.focus else None
                shown = document.showing(tab=tab, lower=lower, predict_from_y=from_y)
                app.app.perform(scene.commit(replace(scene.state, document=shown)))
                app.key(key)
                app.advance(9)
                printed = {k: v for k, v in app.readouts.items() if "histogram" not in k}
                found.append((figures(app.texts), printed))
            app.key("ctrl+c")
            words = re.findall(r">([^<]+)</text>", exported(app, "svg"))
            cells = re.split("[,\r\n]", exported(app, "csv"))
            found.append(([figures(words), sorted(cells), app.clipboard], {}))
            app.key(key)
        return found

    for first, second in zip(seen(one), seen(other), strict=True):
        assert first[0] == second[0] and first[1] == approx(second[1])
