"""The lower plot's controls: its title, which picks its kind, and selecting in it."""

from collections.abc import Callable
from functools import partial
from types import MethodType

from sandbox.engine.rows import RowSet
from sandbox.input.pointer import Gesture
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import LowerPlot
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.simulator import may_pile
from sandbox.scenes.sandbox.verdicts import tally
from sandbox.scenes.sandbox.view.lower.chart import Selectable
from sandbox.scenes.sandbox.view.lower.kinds import CHARTS
from sandbox.scenes.sandbox.view.lower.slopes import pile_title
from sandbox.scenes.sandbox.view.plots import Lower
from sandbox.ui import Outcome, Page, Rect, Scale, part, text_width
from sandbox.ui.widgets import Button, Choice, DropDown, popup


def place_lower_head(editor: Editor, page: Page, lower: Lower, pile: Pile | None) -> None:
    title = _place_title(page, lower.head, lower.title, MethodType(_offer, editor))
    if pile is None or pile.outdated:
        return
    rest, size, simulator = lower.head.trimmed(left=title.width), page.sizes.small, editor.simulator
    button = None
    if pile.flight and pile.flight.end is not None:
        roomy = rest.width > text_width("Back to my data", size, True) + size * 1.5
        label = "Back to my data" if roomy else "Back"
        button = Button("pile.back", label, simulator.go_back, "primary", hug=True, small=True)
    elif pile.pouring:
        button = Button("pile.stop", "Stop", simulator.stop, hug=True, small=True)
        page.readout("pile_progress", share := len(pile.landed) / pile.wanted)
        track = Rect(lower.plot.rect.left, lower.plot.rect.bottom, lower.plot.rect.width, 3)
        page.box(track._replace(width=track.width * share), page.theme.rival)
    if button:
        rest, place = rest.split_x(-(button.width(page) or 0.0), page.sizes.gap)
        button.place(page, place)
    text = tally(pile, editor.state.document.display)
    if text_width(text, size, True) < rest.width:
        page.text(
            text, (rest.right, rest.centre[1]), size, page.theme.rival, bold=True, align="right"
        )


def select_bars(editor: Editor, scale: Scale, bars: Selectable, gesture: Gesture) -> Outcome:
    """The points in every bar from where the gesture began to where it is."""
    assert bars.places_between
    ends = sorted(scale.to_data_in_view(at)[0] for at in (gesture.start, gesture.pointer))
    rows = RowSet.of(bars.analysis.rows_of(bars.places_between(*ends)))
    selected = editor.state.document.display.selected
    if gesture.shift:
        return editor.select(rows | selected)
    return editor.select(RowSet() if rows == selected else rows)


@part
def _place_title(page: Page, head: Rect, words: str, offer: Callable[[Rect], Outcome]) -> Rect:
    title = DropDown("lower", words, offer, "quiet", hug=True, bold=False)
    title.place(page, rect := head._replace(width=title.width(page) or 0.0))
    return rect


def _offer(editor: Editor, anchor: Rect) -> Outcome:
    simulator = editor.simulator
    now = None if simulator.seen(editor.visible) else editor.state.document.display.lower
    choices = [
        Choice(f"lower.{kind.value}", chart.title, partial(_show, editor, kind), "", kind is now)
        for kind, chart in CHARTS.items()
    ]
    if (pile := simulator.pile) and may_pile(editor.visible):
        choices.append(
            Choice(
                "lower.pile",
                editor.context.settings.notation.worded(pile_title(pile)),
                simulator.bring_out,
                "",
                now is None,
            )
        )
    return popup(anchor, choices, 290)


def _show(editor: Editor, kind: LowerPlot) -> Outcome:
    editor.simulator.put_away()
    return editor.edit(editor.document.showing(lower=kind))
