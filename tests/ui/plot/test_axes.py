from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.dataset import Variable
from sandbox.engine.points import Bounds
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.plot.plot import Plot
from sandbox.ui.settings import Settings
from sandbox.ui.shapes import Words


def test_a_short_plot_still_has_two_labels_on_its_y_axis():
    page = Page(Rect(0, 0, 400, 150), Settings(projector=True))
    Plot.with_axes(page, page.rect, Bounds(0, 1, 25, 99), x_labels=False)
    assert len(page.texts) >= 2


@given(st.floats(-1000, 1000), st.floats(0.001, 1000), st.sampled_from([240, 300, 400]))
def test_a_projector_has_enough_labels_on_the_y_axis_to_read_from(low, span, height):
    page = Page(Rect(0, 0, 600, height), Settings(projector=True))
    plot = Plot.with_axes(page, page.rect, Bounds(0, 1, low, low + span), Variable("x"))
    labels = [s.rect for s in page.shapes if isinstance(s, Words) and s.align == "right"]
    assert len(labels) >= 4 and all(label.right < plot.rect.left for label in labels)
    assert not any(one.overlaps(other) for one, other in pairwise(labels))
