"""What can be grabbed on the plots."""

from functools import partial
from math import isnan

from sandbox.engine.models.fitted import straight
from sandbox.scenes.common.line_handles import line_handles
from sandbox.scenes.sandbox.controls.lower_plot import select_bars
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.gestures import Gestures
from sandbox.scenes.sandbox.model.display import Layer, Tab
from sandbox.scenes.sandbox.model.tools import Tool
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.view.lower.chart import Selectable
from sandbox.scenes.sandbox.view.plots import Plots
from sandbox.scenes.sandbox.view.read_off import read_off_place
from sandbox.ui.geometry import Rect
from sandbox.ui.plot.plot import HANDLE_RADIUS, Plot
from sandbox.ui.spoken import Spoken
from sandbox.ui.targets import Rank, Target


def place_grips(editor: Editor, visible: VisibleResults, plots: Plots) -> None:
    plot, page, tool = plots.main, plots.main.page, editor.tool
    if (pile := editor.pile) and pile.flight:  # these points are not the data
        plot.background("plot", on_click=lambda _: editor.simulator.go_back(), cursor="arrow")
        return
    hand = Gestures(editor, plot.scale, page.interaction, visible.drawn.plotted)
    space = Target("plot", plot.rect, hand.click_space, on_wheel=hand.zoom, on_key=hand.pan_by_key)
    space.rank, space.cursor, space.focusable = Rank.BACKGROUND, "cross", tool is Tool.PAN
    space.on_pinch = hand.pan
    if tool is Tool.PAN:
        space.on_drag, space.cursor = hand.pan, "move"
    elif tool is Tool.SPRAY:
        space.on_drag = hand.spray
    else:
        space.on_drag, space.on_drop = lambda _: None, hand.box_select
        _selection_box(plot, "plot")
    space.spoken = Spoken("group", "The plot: arrow keys pan it")
    page.target(space)
    page.focus_ring("plot", plot.rect, 2)
    if tool in (Tool.ADD, Tool.SELECT) and visible.sees(Layer.POINTS):
        plot.grabbable(
            hand.cloud, on_click=hand.click_point, on_drag=hand.drag_point, on_key=hand.key_on_point
        )
    if visible.mine:
        line_handles(plot, visible.mine, page.theme.player, hand.drag_line)
    if visible.document.display.tab is Tab.PREDICT:
        _prediction_handles(plot, visible, hand)
    if plots.lower and plots.lower.selectable:
        _lower_grips(editor, plots.lower.plot, plots.lower.selectable)


def _lower_grips(editor: Editor, plot: Plot, selectable: Selectable) -> None:
    if selectable.places_between:
        select = partial(select_bars, editor, plot.scale, selectable)
        plot.background("residuals", on_click=select, on_drag=lambda _: None, on_drop=select)
    else:
        hand = Gestures(editor, plot.scale, plot.page.interaction, selectable.dots)
        plot.background(
            "residuals", on_click=hand.deselect, on_drag=lambda _: None, on_drop=hand.box_select
        )
        plot.grabbable(selectable.dots, "residual", on_click=hand.click_point)
    _selection_box(plot, "residuals")


def _prediction_handles(plot: Plot, visible: VisibleResults, hand: Gestures) -> None:
    """One on each axis. The one that was not set follows the other."""
    document, view, quiet = visible.document, plot.view, plot.page.theme.quiet
    x, y = read_off_place(visible)
    if isnan(x) and document.display.predict_from_y is not None:
        x = view.x_min + view.x_span / 2
    if not isnan(x):
        drag = hand.drag_prediction
        plot.handle(
            "predict.handle",
            x,
            view.y_min,
            quiet,
            drag,
            label="Predict from x",
            cursor="horizontal",
        )
    if visible.line and straight(visible.line) and not isnan(y):
        inside = view.x_min + HANDLE_RADIUS / plot.scale.per_x  # clear of the axis's numbers
        plot.handle(
            "predict.y.handle",
            inside,
            y,
            quiet,
            hand.drag_reading,
            label="Read x from y",
            cursor="vertical",
        )


def _selection_box(plot: Plot, name: str) -> None:
    interaction, colour = plot.page.interaction, plot.page.theme.selected
    if interaction.held == name and interaction.drag and not interaction.pinching:
        box = Rect.between(interaction.drag.start, interaction.drag.pointer).within(plot.rect)
        plot.page.box(box, colour.faded(0.12), 0, colour, 1.5)
