"""The fast ways of drawing agree with plain ones."""

import numpy as np
import pygame
import pytest

from sandbox.engine.line import Line
from sandbox.engine.models.curve import fit_curve
from sandbox.engine.points import Bounds, Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.render import style
from sandbox.shell.desktop.canvas import render
from sandbox.ui.clouds import Dots, Residuals, dot_radius
from sandbox.ui.geometry import Rect
from sandbox.ui.scale import Scale
from sandbox.ui.shapes import Box, Stroke, Words
from sandbox.ui.theme import WHITE, Colour

WIDTH, HEIGHT = 240, 160
AREA = Rect(0, 0, WIDTH, HEIGHT)
SCALE = Scale(Bounds(0, 10, 0, 10), AREA)
BLACK = Colour(0, 0, 0)


def brightness(*shapes, zoom=1):
    surface = render([Box(AREA, BLACK), *shapes], (WIDTH, HEIGHT), zoom)
    return pygame.surfarray.array_red(surface).T.astype(int)


def cloud(count):
    rng = SeededRandom(count)
    x = 5 + 2 * rng.normals(count)
    return Points(x, 2 + 0.6 * x + rng.normals(count))


def square_by_square(points, line, cell=1):
    depth = np.zeros((HEIGHT, WIDTH), int)
    for x, y in zip(points.x.tolist(), points.y.tolist(), strict=True):
        (across, point), foot = SCALE.to_screen(x, y), SCALE.down(line.at(x))
        leftwards = (y > line.at(x)) == (line.slope >= 0)
        far = across + abs(point - foot) * (-1 if leftwards else 1)
        left, right = (max(round(edge / cell) * cell, 0) for edge in sorted((across, far)))
        top, bottom = (max(round(edge / cell) * cell, 0) for edge in sorted((point, foot)))
        depth[top:bottom, left:right] += 1
    return 255 * style.square_shades(len(points), depth.mean(), depth.max())[depth]


@pytest.mark.parametrize("line", [Line.of(0.6, 2), Line.of(-2, 19)])
@pytest.mark.parametrize("count", [400, 401, 3000])
def test_counted_squares_match_plain_ones(count, line):
    points = cloud(count)
    fast = brightness(Residuals(points, line, SCALE, WHITE, sticks=False))
    # Tinting square by square rounds at every layer.
    cell, rounding = (1, 10) if count <= style.MOST_WITH_EDGES else (2, 1)
    assert np.abs(fast - square_by_square(points, line, cell)).max() <= rounding
    assert np.abs(fast - square_by_square(points, line)).mean() < 3  # of 255


@pytest.mark.parametrize("line", [Line.of(0.6, 2), Line.of(-2, 19)])
def test_merging_points_by_pixel_changes_next_to_nothing(line):
    points = cloud(30_000).moved(7, 1.0, 9.0)
    fast = brightness(Residuals(points, line, SCALE, WHITE))
    assert np.abs(fast - square_by_square(points, line)).mean() < 2  # of 255


@pytest.mark.parametrize("squares", [True, False])
def test_edited_points_laid_over_the_rest_look_as_if_counted_with_them(squares):
    line = Line.of(0.6, 2)
    edited = cloud(3000).moved([1, 2, 3], [5.0, 5.0, 8.0], [9.5, 9.0, 0.5])
    laid_over, counted, without = (
        brightness(Residuals(each, line, SCALE, WHITE, squares))
        for each in (edited, Points(edited.x, edited.y), edited.steady_and_edited()[0])
    )
    alone = (without == 0) & (counted > 0)
    assert len(np.unique(counted[alone])) > 1  # two of them overlap
    assert np.abs(laid_over - counted)[alone].max() <= 2
    assert np.abs(laid_over - counted).mean() < 0.5


@pytest.mark.parametrize("count", [400, 401, 402, 404, 450])
def test_an_edited_points_square_is_in_its_place_in_the_smallest_crowds(count):
    edited = cloud(count).moved([1, 2], [5.0, 8.0], [9.5, 0.5])
    laid_over, counted = (
        brightness(Residuals(each, Line.of(0.6, 2), SCALE, WHITE))
        for each in (edited, Points(edited.x, edited.y))
    )
    assert ((laid_over > 0) == (counted > 0)).mean() > 0.998


def test_there_is_no_jolt_where_dots_turn_into_density():
    points = cloud(style.MOST_AS_DISCS + 1)
    before, after = (
        brightness(Dots(each, SCALE, dot_radius(len(each)), WHITE, BLACK))
        for each in (points.subset(np.arange(style.MOST_AS_DISCS)), points)
    )
    assert np.abs(before - after).mean() < 0.12 * before.mean()


def test_a_lone_outlier_stays_bright_in_a_huge_cloud():
    noise = np.random.default_rng(1).normal(3, 0.4, (2, 300_000))
    points = Points(np.append(noise[0], 9), np.append(noise[1], 9))
    picture = brightness(Dots(points, SCALE, dot_radius(len(points)), WHITE, BLACK))
    assert (picture[10:22, 210:222] > 200).sum() >= 12


@pytest.mark.parametrize("zoom", [1, 1.5, 2])
def test_squares_are_square_on_any_axes(zoom):
    scale = Scale(Bounds(0, 1000, 0, 1), AREA)
    shape = Residuals(Points.of((500, 0.8)), Line.of(0, 0.3), scale, WHITE, sticks=False)
    rows, columns = np.nonzero(brightness(shape, zoom=zoom))
    assert np.ptp(rows) + 1 == np.ptp(columns) + 1 == 80 * zoom


def test_huge_coordinates_are_clipped():
    steep = Line.through((1, 0), (1.000001, 10))
    segment = SCALE.segment(steep)
    assert [end[1] for end in segment] == [HEIGHT, 0]
    picture = brightness(
        Stroke(segment, WHITE, 3),
        Stroke(((-3e9, 80), (3e9, 80)), WHITE, 3),
        Residuals(Points.of((9, 5)), Line.of(1e30, 0), SCALE, WHITE),
    )
    assert picture[140, 24] == picture[80, 100] == 255


@pytest.mark.parametrize("text", ["身高 height", "الطول", "\u0301", "😀"])
def test_text_outside_the_font_stays_in_its_place(text):
    picture = brightness(Words(text, Rect(20, 60, 100, 20), 20, WHITE))
    assert not picture[:, 130:].any()


@pytest.mark.parametrize("size", [(1, 150), (150, 1), (0.2, 0.2), (2, 150), (200, 3)])
@pytest.mark.parametrize("radius", [0, 1, 12])
def test_a_box_can_be_any_thinness(size, radius):
    assert brightness(Box(Rect(5, 5, *size), WHITE, radius, WHITE)).any()


@pytest.mark.parametrize("squares", [True, False])
def test_counted_misses_from_a_curve_cover_what_those_drawn_singly_do(squares):
    x = np.linspace(1, 9, 30)
    few = Points(x, 1 + (x - 5) ** 2 / 3 + np.sin(7 * x))
    many, curve = Points(np.repeat(few.x, 20), np.repeat(few.y, 20)), fit_curve(2, few)
    singly, counted = (
        brightness(Residuals(each, curve, SCALE, WHITE, squares, not squares)) > 0
        for each in (few, many)
    )
    assert singly[counted].mean() > 0.85
    assert counted[singly].mean() > (0.85 if squares else 0.4)  # a lone stick is twice as wide


@pytest.mark.parametrize("zoom", [1, 1.3, 2.5, 3])
def test_counted_squares_are_in_their_place_at_any_zoom(zoom):
    points = Points(np.full(500, 9.0), np.full(500, 4.0))
    rows, columns = np.nonzero(
        brightness(Residuals(points, Line.of(0, 1), SCALE, WHITE), zoom=zoom)
    )
    sides = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / zoom
    assert sides == pytest.approx([216 - 48, 96, 216, 144], abs=1.2)
