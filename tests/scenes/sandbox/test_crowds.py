"""What is drawn and said of thousands of points."""

import numpy as np
import pytest

from sandbox.render.frame import to_paint
from sandbox.render.primitives import Shading
from sandbox.testing import Driver
from sandbox.ui.clouds import Dots


def with_groups(count, gap):
    """The same cloud twice, one above the other and `gap` to its right."""
    x = np.linspace(0, 10, count)
    y = 2 * x + np.sin(np.arange(count))
    rows = (
        f"{a + gap * at},{b + 5 * at},{g}"
        for at, g in enumerate("AB")
        for a, b in zip(x, y, strict=True)
    )
    app = Driver("sandbox")
    app.paste("x,y,kind\n" + "\n".join(rows))
    app.advance(1)
    return app


def test_a_selected_crowd_lies_over_the_points_that_it_marks():
    app = with_groups(500, 0)
    app.key("ctrl+a")
    page = app.app.page
    dots = [each for each in page.shapes if isinstance(each, Dots) and each.scale == page.plots[0]]
    assert [each.fill for each in dots] == [page.theme.text, page.theme.selected]


def test_an_exclusion_too_small_to_show_is_said_to_leave_the_slope():
    app = with_groups(5000, 0)
    app.click("point.2500")
    app.key("x")
    assert app.says("Excluding 1 point leaves the slope at 2.00")


def test_the_pooled_line_is_called_shallower_only_if_it_clearly_is():
    for gap, called in (2.6, False), (9, True):
        app = with_groups(500, gap)
        app.click("colour")
        app.click("colour.2")
        assert app.readouts["slope"] < 1.995
        assert app.says("shallower") == called


@pytest.mark.parametrize("shares", [(4, 1), (6, 6, 5, 5), (9, 2, 2, 2, 2)])
def test_groups_of_any_size_are_shaded_on_the_same_cells(shares):
    kinds = np.repeat(list("ABCDE"[: len(shares)]), np.array(shares) * 40_000 // sum(shares))
    x, y = np.random.default_rng(1).normal(size=(2, len(kinds))).round(3)
    app = Driver("sandbox")
    app.paste("x,y,kind\n" + "\n".join(map("{},{},{}".format, x, y, kinds)))
    app.click("colour")
    app.click("colour.2")
    app.advance(1)
    parts = [part for s in app.app.page.shapes if isinstance(s, Dots) for part in to_paint(s, 1)]
    cells = [part.cell for part in parts if isinstance(part, Shading)]
    assert len(cells) == 2 * len(shares) and len(set(cells)) == 1


@pytest.mark.parametrize("kinds", ["A" * 3000 + "B" * 1000, "AB" * 2000], ids=["sorted", "in turn"])
def test_a_long_table_offers_its_groups_in_any_order(kinds):
    app = Driver("sandbox")
    app.paste("x,y,kind\n" + "".join(f"{at},{at % 7},{kind}\n" for at, kind in enumerate(kinds)))
    app.click("colour")
    assert "colour.2" in app.targets
