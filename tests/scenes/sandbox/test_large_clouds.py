import numpy as np
import pytest

from sandbox.engine.dataset import Dataset
from sandbox.engine.fit import TOO_LARGE, least_squares
from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document
from sandbox.testing import Driver
from sandbox.ui.clouds import Dots
from sandbox.ui.requests import OpenScene


@pytest.mark.parametrize("count", [400, 30_000])
def test_a_drag_keeps_the_numbers_exact_and_the_residual_plot_within_a_pixel(count):
    rng = SeededRandom(count)
    x = np.append(14, rng.uniforms(count, 0, 10))
    app = Driver("sandbox")
    app.app.perform(OpenScene("sandbox", Dataset(Points(x, x + rng.normals(count + 1)))))
    app.key("l")
    across, down = app.targets["point.0"]
    app.press((across, down))
    for step in range(1, 6):
        app.move((across, down + 50 * step))
        cloud = app.app.scene.cloud
        fresh = least_squares(Points(cloud.x.copy(), cloud.y.copy()))
        assert cloud[0][1] < 13
        assert app.readouts["sse"] == pytest.approx(fresh.sse, rel=1e-12)
        below = app.app.page.plots[1]
        dots = next(s for s in app.app.page.shapes if isinstance(s, Dots) and s.scale == below)
        assert np.abs(dots.points.y - fresh.line.residuals(cloud)).max() * below.per_y < 0.2


def test_a_line_whose_sse_overflows_has_none():
    document = Document.of(Dataset(Points([1e140, 2e140, 4e140], [1, 3, 2])))
    assert analyse(document).sse(Line.of(1e100, 0)) == TOO_LARGE
