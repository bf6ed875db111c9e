"""What clicks and drags on the plots do."""

from dataclasses import dataclass
from functools import cached_property
from math import ceil, dist, log10
from typing import Literal

import numpy as np

from sandbox.engine.line import Line, X
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats, Points, clamped
from sandbox.engine.rows import RowSet
from sandbox.input.events import Position
from sandbox.input.keymap import ARROWS
from sandbox.input.pointer import Gesture
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model import views
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.tools import Tool
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.printing import given_digits
from sandbox.ui.geometry import Rect
from sandbox.ui.interaction import InteractionState
from sandbox.ui.plot.nearest import rows_within
from sandbox.ui.requests import Notify, Outcome
from sandbox.ui.scale import Scale

MOST_DRAGGED = 5000
SNAP = 3.0  # layout units within which a point joins a column of all the others
SPRAY_SPREAD, SPRAY_GAP, SPRAY_BURST = 20.0, 7.0, 8


def pointed_decimals(per_unit: float) -> int:
    """As many as a pointer can mean, so that the table reads 3.47 and not 3.4691358."""
    return min(ceil(log10(per_unit)), 300)


def rounded(value: X, per_unit: float) -> X:
    tidy: X = np.round(value, pointed_decimals(per_unit)) + 0.0
    return tidy


@dataclass
class Gestures:
    """For one plot as it was laid out. A drag keeps this object, and so its start, to the end."""

    editor: Editor
    scale: Scale
    interaction: InteractionState
    cloud: Points  # as this plot draws it, place for place with the plotted points
    sprayed_to: Position | None = None

    def __post_init__(self) -> None:
        self._visible = self.editor.visible
        self.analysis = self._visible.analysis
        self.x_scale, self.y_scale = self._visible.document.axis_scales

    @cached_property
    def start(self) -> Document:
        return self._visible.editable

    def click_point(self, place: int, gesture: Gesture) -> Outcome:
        one, selected = self._rows(np.array([place])), self.start.display.selected
        if gesture.shift or self.editor.tool is Tool.SELECT:
            return self.editor.select(selected | one if one - selected else selected - one)
        return self.editor.select(one)

    def key_on_point(self, place: int, key: str) -> Outcome | Literal[False]:
        """With the keyboard, the point in focus is the one meant."""
        one = self._rows(np.array([place]))
        if key in ("shift+enter", "shift+space"):
            return self.editor.select(self.start.display.selected | one)
        if key in ("delete", "backspace", "x") and self.interaction.focus_visible:
            chosen = self.editor.select(one) if one - self.start.display.selected else None
            return [chosen, self.editor.exclude() if key == "x" else self.editor.delete()]
        return False

    def drag_point(self, place: int, gesture: Gesture) -> Outcome:
        if self.editor.refuses():
            return None
        document, one = self.start, self._rows(np.array([place]))
        group = document.display.selected if one <= document.display.selected else one
        if len(group) > MOST_DRAGGED:
            return Notify(f"At most {MOST_DRAGGED:,} points can be dragged at once.")
        places = self.analysis.places_of(group.rows)
        rows = self.analysis.rows_of(places)
        before, (dx, dy) = self.cloud.subset(places), gesture.offset
        x, y, view = document.x.values.at(rows), document.y.values.at(rows), self.scale.view
        if dx:  # a drag along one axis leaves the other value exactly as it was
            across = _shifted(before.x, dx, self.scale.per_x, view.x_min, view.x_max)
            x = self.x_scale.nearest_back(across, x)
            if len(group) == 1 and not gesture.by_key:
                x = np.array([self._snapped(float(x[0]), float(across[0]), place)])
        if dy:
            down = _shifted(before.y, -dy, self.scale.per_y, view.y_min, view.y_max)
            y = self.y_scale.nearest_back(down, y)
        self.editor.drag_to(document.selecting(group).with_moved(rows, x, y))
        return None

    def click_space(self, gesture: Gesture) -> Outcome:
        editor, document = self.editor, self.start
        if editor.tool is Tool.SPRAY:
            self.spray(gesture)
            return editor.end_drag(kept=True)
        busy = len(document.display.selected) > 1 or (
            document.display.selected and document.display.locked
        )
        if editor.tool is not Tool.ADD or busy:
            return self.deselect(gesture)
        x, y = self.scale.to_data_in_view(gesture.pointer)
        x, y = self.scale.view.clamp(rounded(x, self.scale.per_x), rounded(y, self.scale.per_y))
        return editor.add(self._snapped(x, x, None) if self.x_scale is Transform.PLAIN else x, y)

    def deselect(self, gesture: Gesture) -> Outcome:
        return None if gesture.shift else self.editor.select(RowSet())

    def box_select(self, gesture: Gesture) -> Outcome:
        if Layer.POINTS not in self.start.display.layers:
            return None
        box = Rect.between(gesture.start, gesture.pointer)
        inside = self._rows(rows_within(self.cloud, self.scale, box))
        return self.editor.select(inside | self.start.display.selected if gesture.shift else inside)

    def spray(self, gesture: Gesture) -> None:
        if self.editor.refuses():
            return
        here = self.scale.rect.clamp(gesture.pointer)
        last = self.sprayed_to or gesture.start
        count = int(dist(last, here) / SPRAY_GAP) if self.sprayed_to else SPRAY_BURST
        if not count:
            return
        self.sprayed_to, scale, rng, document = (
            here,
            self.scale,
            self.editor.rng,
            self.editor.document,
        )
        across, down = (
            np.linspace(start, end, count) + SPRAY_SPREAD * rng.normals(count)
            for start, end in zip(last, here, strict=True)
        )
        view = scale.view
        x = rounded(view.x_min + (across - scale.rect.left) / scale.per_x, scale.per_x)
        y = rounded(view.y_max - (down - scale.rect.top) / scale.per_y, scale.per_y)
        kept = (view.x_min <= x) & (x <= view.x_max) & (view.y_min <= y) & (y <= view.y_max)
        x, y = (
            self.x_scale.nearest_back(x[kept]),
            self.y_scale.nearest_back(y[kept]),
        )
        self.editor.drag_to(document.with_added(x, y))

    def pan(self, gesture: Gesture) -> None:
        """What was under the pointer, or between two fingers, stays there."""
        (dx, dy), scale, spread = gesture.offset, self.scale, gesture.spread
        view = scale.view
        if spread != 1:
            view = views.zoomed(view, spread, scale.to_data(gesture.start))
        view = views.panned(view, -dx / scale.per_x / spread, dy / scale.per_y / spread)
        self.editor.drag_to(self.start.showing(view=view))

    def pan_by_key(self, key: str) -> Outcome | Literal[False]:
        if key not in ARROWS:
            return False
        (right, down), view = ARROWS[key], self.scale.view
        step = right * view.x_span / 10, -down * view.y_span / 10
        return self.editor.look_at(views.panned(view, *step))

    def zoom(self, position: Position, notches: float) -> Outcome:
        return self.editor.zoom(1.15 ** min(max(notches, -20), 20), self.scale.to_data(position))

    def drag_line(self, line: Line) -> None:
        self.editor.drag_to(self.editor.placing(my_line=line))

    def drag_prediction(self, gesture: Gesture) -> None:
        x = self.scale.to_data_in_view(gesture.position)[0]
        at = given_digits(self.editor.visible).nearest_x(
            _pointed(x, self.scale.per_x, self.x_scale)
        )
        self.editor.drag_to(self.start.showing(predict_at=at, predict_from_y=None))

    def drag_reading(self, gesture: Gesture) -> None:
        """Along the y axis, to find x."""
        y = self.scale.to_data_in_view(gesture.position)[1]
        at = given_digits(self.editor.visible).nearest_y(
            _pointed(y, self.scale.per_y, self.y_scale)
        )
        self.editor.drag_to(self.start.showing(predict_from_y=at))

    def _rows(self, places: Rows) -> RowSet:
        return RowSet.of(self.analysis.rows_of(places))

    def _snapped(self, x: float, plotted_x: float, moving: int | None) -> float:
        """Directly above the others means exactly their x, which no hand could hit unaided."""
        if not 0 < len(self.cloud) - (moving is not None) <= 100:
            return x
        others = np.delete(np.arange(len(self.cloud)), [] if moving is None else [moving])
        column = self.cloud.x[others]
        if np.ptp(column) or abs(column[0] - plotted_x) * self.scale.per_x > SNAP:
            return x
        return self.start.x.value(int(self.analysis.rows_of(others)[0]))


def _pointed(place: float, per_unit: float, scale: Transform) -> float:
    """A place on an axis, as a round value in the data's own units."""
    value = float(scale.nearest_back(rounded(place, per_unit / 4)))
    return value if scale is Transform.PLAIN else float(f"{value:.5g}")


def _shifted(values: Floats, distance: float, per_unit: float, low: float, high: float) -> Floats:
    """Values moved together by a distance on screen, which stops when the first reaches an edge."""
    least, most = min(low - values.min(), 0.0), max(high - values.max(), 0.0)
    shift = min(max(distance / per_unit, least), most)
    if len(values) > 1:
        return values + min(max(rounded(shift, per_unit), least), most)
    return clamped(rounded(values + shift, per_unit), low, high)
