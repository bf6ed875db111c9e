"""What back ends may rely on, and that the SVG one paints what the window does."""

import io
from base64 import b64decode
from xml.etree import ElementTree

import numpy as np
import pytest
from pytest import approx

from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points
from sandbox.render.frame import to_paint
from sandbox.render.primitives import Discs, Rectangles, Shading
from sandbox.render.svg import svg_bytes
from sandbox.ui.clouds import Dots, Residuals, SizedDots, dot_radius
from sandbox.ui.geometry import Rect
from sandbox.ui.scale import Scale
from sandbox.ui.theme import WHITE, Colour

SVG = "{http://www.w3.org/2000/svg}"
SIZE = 300, 200
SCALE = Scale(Bounds(0, 10, 0, 10), Rect(30, 20, 240, 160))
INK, LINE = Colour(200, 30, 90), Line.of(0, 5)


def cloud(count):
    return Points(*np.random.default_rng(count).normal(5, 0.7, (2, count)))


def dots(points):
    return Dots(points, SCALE, dot_radius(len(points)), INK, WHITE)


def svg(*shapes):
    return ElementTree.fromstring(svg_bytes(shapes, SIZE, ""))


@pytest.mark.parametrize("count", [22, 1000, 30_000])
def test_an_unchanged_shape_gives_the_same_primitives(count):
    points = cloud(count)
    for make in dots, lambda each: Residuals(each, LINE, SCALE, INK):
        first, second = (list(to_paint(make(points), 1)) for _ in range(2))
        assert first and all(a is b for a, b in zip(first, second, strict=True))


@pytest.mark.parametrize(("count", "kind"), [(1000, Discs), (30_000, Shading)])
def test_dragging_a_point_keeps_the_crowd(count, kind):
    points = cloud(count)
    (*before, old), (*after, new) = (to_paint(dots(points.moved(3, x, 9)), 1) for x in (1, 2))
    assert isinstance(before[0], kind) and before == after
    assert new.x - old.x == approx([24])


def test_small_sized_dots_lie_on_top():
    (discs,) = to_paint(SizedDots(dots(cloud(3)), np.array([3.0, 9.0, 5.0])), 2)
    assert discs.radii.tolist() == [18, 10, 6]


def test_the_zoom_does_not_change_the_shade_even_where_areas_pass_32_bits():
    shape = Residuals(cloud(50), Line.of(0, 3), SCALE, INK)
    near, far = (to_paint(shape, zoom)[0] for zoom in (1, 10_000))
    assert isinstance(far, Rectangles) and far.fill == near.fill and far.fill.alpha < 30


def test_svg_marks_are_not_snapped_to_pixels():
    points = Points.of((1.23, 4.56))
    drawn = svg(Residuals(points, LINE, SCALE, INK, sticks=False), dots(points))
    dot, square = drawn.find(f".//{SVG}circle"), drawn.find(f".//{SVG}rect")
    place = SCALE.to_screen(*points[0])
    assert (float(dot.get("cx")), float(dot.get("cy"))) == approx(place, abs=0.006)
    assert float(square.get("x")) == approx(place[0], abs=0.006)
    assert square.get("width") == square.get("height") == "7.04"


@pytest.mark.parametrize("count", [1000, 30_000])
def test_svg_shading_is_the_windows(count):
    pygame = pytest.importorskip("pygame")
    shape = Residuals(cloud(count), LINE, SCALE, INK)
    (shading,), image = to_paint(shape, 1), svg(shape).find(f".//{SVG}image")
    png = b64decode(image.get("{http://www.w3.org/1999/xlink}href").partition(",")[2])
    rgba = pygame.image.tobytes(pygame.image.load(io.BytesIO(png)), "RGBA")
    pixels = np.frombuffer(rgba, np.uint8).reshape(*shading.counts.shape, 4)
    assert (pixels[..., 3] == shading.alphas[shading.counts]).all() and pixels[..., 3].any()
    assert (pixels[..., :3] == INK[:3]).all()
    assert [float(image.get(key)) for key in ("x", "y", "width", "height")] == list(SCALE.rect)
