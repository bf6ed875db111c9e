"""Axes and all that is drawn on them. Methods take data units and whole clouds."""

from __future__ import annotations  # or its inner functions' types are worked out every frame

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Points, Variable
from sandbox.engine.models.fitted import Drawable
from sandbox.engine.points import clamped
from sandbox.input.events import Position
from sandbox.input.pointer import Gesture
from sandbox.ui import WHITE, Colour, Outcome, Page, Rect, Scale
from sandbox.ui.clouds import UNSEEN_SHIFT, Dots, Residuals, SizedDots, dot_radius
from sandbox.ui.geometry import Marker, Segment
from sandbox.ui.plot.axes import TickMaker, place_axes
from sandbox.ui.plot.labels import LabelledArea
from sandbox.ui.plot.nearest import nearest_row, neighbour_row
from sandbox.ui.shapes import Picture, Pixels, Polygon
from sandbox.ui.spoken import Cloud, Spoken
from sandbox.ui.targets import Cursor, Handler, Rank, Target, TargetGroup

RowHandler = Callable[[int, Gesture], Outcome]
UNNAMED = Variable()
HANDLE_RADIUS = 13
CROWD = 300


class Plot(LabelledArea):
    """Draw in this order: shading, residuals, lines, points, handles, labels."""

    lists_points = True  # for a screen reader; not if the scene has a fuller table of its own

    def __init__(self, page: Page, scale: Scale) -> None:
        """A bare plot, with no axes."""
        super().__init__(page, scale)
        self.view = scale.view
        if scale not in page.plots:
            page.plots.append(scale)
        self.weight = 0.8 if page.compact else 1.0  # a projector's zoom thickens enough already
        self.groups = 0  # that its points are parted into
        self._crowded = False  # lines then need an edge to stand out from the squares
        self._under_lines: int | None = None  # the index of the first line among the shapes

    @staticmethod
    def with_axes(
        page: Page,
        rect: Rect,
        view: Bounds,
        x: Variable = UNNAMED,
        y: Variable = UNNAMED,
        *,
        x_labels: bool = True,
        gutter: float = 0.0,
        y_ticks: TickMaker | None = None,
        untitled: str = "",
        fine: bool = False,
    ) -> Plot:
        """A plot that fills `rect`, ticks and titles included."""
        return Plot(
            page, place_axes(page, rect, view, x, y, x_labels, gutter, y_ticks, untitled, fine)
        )

    def shading(self, pixels: Pixels) -> None:
        self.page.add(Picture(self.rect, pixels))

    def residuals(
        self,
        points: Points,
        fitted: Drawable | Points,
        colour: Colour,
        *,
        squares: bool = True,
        sticks: bool = True,
    ) -> None:
        """A translucent `colour` fades them."""
        if len(points) and (squares or sticks):
            self._crowded |= len(points) > CROWD
            self.page.add(Residuals(points, fitted, self.scale, colour, squares, sticks))

    def line(
        self,
        line: Line,
        colour: Colour,
        width: float = 3.5,
        dash: float = 0.0,
        span: tuple[float, float] | None = None,
    ) -> None:
        """Across the view, or only over a span of x that lies in it."""
        if segment := self.scale.segment(line, span):
            if self._crowded:  # one point of a crowd then seldom moves it, and so the whole plot
                segment = Segment(*[(_unseen(x), _unseen(y)) for x, y in segment])
            self._segments.append(segment)
            self._under_lines = self._under_lines or len(self.page.shapes)
            if self._crowded and not dash:
                halo = (width + 3) * self.weight
                self.page.stroke(*segment, colour=self.page.theme.card, width=halo, dash=dash)
            self.page.stroke(*segment, colour=colour, width=width * self.weight, dash=dash)

    def ghost(self, line: Line, colour: Colour) -> None:
        """A line that was, or might have been."""
        self.line(line, colour.mixed(self.page.theme.card, 0.3), 2, dash=7)

    def curve(
        self, x: Floats, y: Floats, colour: Colour, width: float = 3.5, dash: float = 0.0
    ) -> None:
        """A path through finite values, however far they leave the view."""
        across, down = self._far_clipped(x, y)
        with self.page.clipped(self.rect):
            path = zip(across.tolist(), down.tolist(), strict=True)
            self.page.stroke(*path, colour=colour, width=width * self.weight, dash=dash)

    def band(self, x: Floats, low: Floats, high: Floats, fill: Colour) -> None:
        rect = self.rect
        across = clamped(self.scale.across(np.concatenate([x, x[::-1]])), rect.left, rect.right)
        down = clamped(self.scale.down(np.concatenate([low, high[::-1]])), rect.top, rect.bottom)
        self.page.add(Polygon(tuple(zip(across.tolist(), down.tolist(), strict=True)), fill))

    def points(
        self,
        points: Points,
        colour: Colour | None = None,
        radius: float | None = None,
        *,
        radii: Floats | None = None,
        marker: Marker = (),
        crowd: int = 0,
        name: str = "Points",
    ) -> None:
        """Dots that shrink, and then shade by density, as the cloud grows.

        `crowd` is the size of the whole cloud, if these are one part of it.
        """
        if not len(points):
            return
        theme = self.page.theme
        radius = dot_radius(crowd or len(points)) * self.weight if radius is None else radius
        fill, crowd = colour or theme.text, crowd if crowd > len(points) else 0
        dots = Dots(points, self.scale, radius, fill, theme.card, marker, crowd, self.groups)
        # A few points sit on top of the lines; a crowd would bury them.
        shape = dots if radii is None else SizedDots(dots, radii)
        if (crowd or len(points)) > CROWD and self._under_lines:
            self.page.shapes.insert(self._under_lines, shape)
            self._under_lines += 1
        else:
            self.page.add(shape)
        self._clouds.append(points)
        if self.lists_points:
            self.page.reading.append(Cloud(name, points, self.scale))

    def marker(self, x: float, y: float, colour: Colour, radius: float = 8.0) -> None:
        """One point that stands out."""
        if self.view.contains(x, y):
            radius = radius * self.weight + 1.5
            self.page.disc(self._claim(x, y, radius), radius, colour, self.page.theme.card, 1.5)

    def mean_point(self, x: float, y: float) -> None:
        """A diamond, so that it is never taken for data."""
        if self.view.contains(x, y):
            across, down = self._claim(x, y, 11)
            theme = self.page.theme
            for reach, fill in (12, theme.card), (9.5, theme.text), (5, theme.best):
                r = reach * self.weight
                corners = (across - r, down), (across, down - r), (across + r, down)
                self.page.add(Polygon((*corners, (across, down + r)), fill))

    def handle(
        self,
        name: str,
        x: float,
        y: float,
        colour: Colour,
        on_drag: Handler,
        *,
        label: str,
        cursor: Cursor = "move",
        fill: Colour = WHITE,
        on_drop: Handler | None = None,
    ) -> None:
        """A large grip, pinned to the edge if its place is out of view."""
        page, radius = self.page, HANDLE_RADIUS * self.weight
        centre = self._claim(*self.view.clamp(x, y), radius + 6)
        hot = page.hovered(name)
        page.disc(centre, radius * (2.1 if hot else 1.7), colour.faded(0.34 if hot else 0.2))
        page.disc(centre, radius + 1.5, fill, colour, 3.5 * self.weight)
        page.focus_ring(name, Rect.around(centre, 3 * radius, 3 * radius), 1.5 * radius)
        area = Rect.around(centre)
        target = Target(name, area, on_drag=on_drag, on_drop=on_drop, cursor=cursor)
        target.spoken = Spoken("slider", label, at=(self.scale.to_screen(x, y),))
        page.target(target)

    def draggable(self, points: Points, move: Callable[[int, float, float], Outcome]) -> None:
        """`move` is given a row and its new x and y, which stay inside the view."""
        inside = self.scale.to_data_in_view
        self.grabbable(points, on_drag=lambda row, gesture: move(row, *inside(gesture.position)))

    def grabbable(
        self,
        points: Points,
        name: str = "point",
        *,
        on_click: RowHandler | None = None,
        on_drag: RowHandler | None = None,
        on_key: Callable[[int, str], Outcome | Literal[False]] | None = None,
    ) -> TargetGroup:
        """Make each point the target `name.ROW`, with a glow on hover and a ring on focus."""
        page, scale = self.page, self.scale

        def member(row: int) -> Target | None:
            centre = scale.to_screen(*points[row])
            if scale.rect.distance(centre) > 0.02:
                return None
            return Target(
                f"{name}.{row}",
                Rect.around(centre),
                on_click=partial(on_click, row) if on_click else None,
                on_drag=partial(on_drag, row) if on_drag else None,
                on_key=partial(on_key, row) if on_key else None,
                cursor="move" if on_drag else "hand",
                spoken=Spoken(
                    "slider" if on_drag else "button",
                    f"{name.capitalize()} {row + 1:,} of {len(points):,} ([ and ] for others)",
                    at=(centre,),
                ),
            )

        nearest, neighbour = (partial(find, points, scale) for find in (nearest_row, neighbour_row))
        group = TargetGroup(name, len(points), member, nearest, neighbour)
        page.target(group)
        interaction = page.interaction
        eyed = (interaction.held or interaction.hover, interaction.focus)
        for row in {group.row_of(n) for n in eyed}:
            if row is not None and (target := member(row)):
                if page.hovered(target.name):
                    page.disc(target.position, 16 * self.weight, page.theme.selected.faded(0.3))
                page.focus_ring(target.name, Rect.around(target.position, 22, 22), 11)
        return group

    def background(
        self,
        name: str,
        *,
        on_click: Handler | None = None,
        on_drag: Handler | None = None,
        on_drop: Handler | None = None,
        on_wheel: Callable[[Position, float], Outcome] | None = None,
        cursor: Cursor = "cross",
    ) -> None:
        """The empty space of the plot as a target."""
        target = Target(name, self.rect, on_click, on_drag, on_drop, on_wheel)
        target.cursor, target.rank, target.focusable = cursor, Rank.BACKGROUND, False
        self.page.target(target)

    def label(self, text: str, x: float, y: float, colour: Colour) -> None:
        """Words beside a place, on whichever side is clearest."""
        self._label(text, colour, [self.scale.to_screen(*self.view.clamp(x, y))])

    def label_line(self, text: str, line: Line, colour: Colour) -> None:
        """Words beside a line, as near its right end as is clear."""
        if segment := self.scale.segment(line):
            shares = 0.97, 0.88, 0.76, 0.05, 0.6, 0.3
            self._label(text, colour, [segment.at(share) for share in shares], tuple(segment))

    def label_area(self, text: str, area: Rect, colour: Colour) -> None:
        """Words beside a box on the screen, near a corner of it if there is room."""
        places = [(x, y) for y in (area.top, area.bottom) for x in (area.left, area.right)]
        self._label(text, colour, places)

    def _claim(self, x: float, y: float, radius: float) -> Position:
        centre = self.scale.to_screen(x, y)
        self.reserve(Rect.around(centre, 2 * radius, 2 * radius))
        return centre

    def _far_clipped(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        with np.errstate(over="ignore"):
            across, down = self.scale.across(x), self.scale.down(y)
        return clamped(across, -1e6, 1e6), clamped(down, -1e6, 1e6)


def _unseen(along: float) -> float:
    return round(along / UNSEEN_SHIFT) * UNSEEN_SHIFT
