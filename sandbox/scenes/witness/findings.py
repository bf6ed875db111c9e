"""The witness's findings: its verdict, each check's expected and found, and a sentence."""

from collections.abc import Callable
from functools import partial

from sandbox.engine.checks import Check, Finding
from sandbox.engine.undefined import Undefined
from sandbox.scenes.witness.formula import figure
from sandbox.scenes.witness.model import WitnessState
from sandbox.ui import Outcome, Page, Rect
from sandbox.ui.widgets import Card, Drawing, Widget, clickable, icon

TITLES = {
    "diagonal": "(1,1) (2,2) (3,3)",
    "collinear": "Points on a line",
    "scattered": "(1,2) (2,5) (3,4) (6,9)",
    "minimum": "This fit is the minimum",
}


def verdict(page: Page, state: WitnessState) -> Widget:
    theme, failures, total = page.theme, state.failures, len(state.checks)
    page.readout("checks_failed", failures)
    words = f"Failed: {failures} of {total} checks" if failures else f"All {total} checks pass"

    def draw(page: Page, rect: Rect) -> None:
        size, middle = page.sizes.heading, rect.centre[1]
        face, ink = theme.page.mixed(theme.passed, 0.15), theme.passed.mixed(theme.text, 0.3)
        if failures:
            face, ink = theme.failed, theme.on_accent
        page.box(rect, face, page.sizes.radius)
        at = rect.centre[0] + size * 0.7, middle
        left = page.text(words, at, size, ink, bold=True, align="centre").left
        mark = "close" if failures else "tick"
        icon(page, mark, (left - size * 0.85, middle), size * 0.55, ink)

    return Drawing(draw, page.sizes.control * 1.15)


def check_table(page: Page, state: WitnessState, show: Callable[[str], Outcome]) -> Widget:
    """Each check is a button that puts its points on the plot."""
    pitch = page.sizes.small * (1.2 if page.compact else 1.4)
    rows = [
        Drawing(
            partial(_draw_check, check, check.name == state.on_show, show, pitch),
            3 * pitch + page.sizes.gap,
            grows=True,
        )
        for check in state.checks
    ]
    return Card(Drawing(_draw_headings, pitch), *rows, gap=page.sizes.gap / 3)


def sentence(state: WitnessState, m: str) -> str:
    line, on_show = state.line, state.on_show
    if not state.failures:
        if isinstance(line, Undefined):
            return f"No line: {line.reason}. With no fit to be wrong, the last check passes."
        return (
            "The function that fits every scene is tested here, live, on answers known in advance. "
            "Plant the fault, and see whether the checks notice."
        )
    slope = state.checks[0].findings[0]
    caught = f"Caught: (1,1) (2,2) (3,3) must give {m} = 1, but gave {m} ≈ {figure(slope.found)}."
    if state.checks[-1].passed:
        return (
            f"{caught} On the points shown the fault hides, which is why one check is not enough."
        )
    if on_show == "diagonal":
        return f"{caught} The checks never see the switch: they fit the points and compare."
    return f"{caught} Here too the line is wrong, though its misses still add up to zero."


def _columns(rect: Rect) -> tuple[float, float]:
    """The right edges of the expected and found columns."""
    return rect.left + rect.width * 0.7, rect.right


def _draw_headings(page: Page, rect: Rect) -> None:
    for heading, right in zip(("expected", "found"), _columns(rect), strict=True):
        at = right, rect.centre[1]
        page.text(heading, at, page.sizes.small, page.theme.quiet, align="right")


def _draw_check(
    check: Check, chosen: bool, show: Callable[[str], Outcome], pitch: float, page: Page, rect: Rect
) -> None:
    theme, name, radius = page.theme, f"check.{check.name}", page.sizes.small * 0.62
    tile, top = rect.inset(-page.sizes.padding / 2, 0), rect.centre[1] - pitch
    if chosen or page.hovered(name):
        page.box(tile, theme.page if chosen else None, 8, theme.rule if chosen else theme.quiet)
    centre = rect.left + radius, top
    page.disc(centre, radius, theme.passed if check.passed else theme.failed)
    icon(page, "tick" if check.passed else "close", centre, radius * 0.68, theme.on_accent)
    left = rect.left + 2 * radius + 8
    page.text(TITLES[check.name], (left, top), page.sizes.body, bold=True, room=rect.right - left)
    for index, finding in enumerate(check.findings, 1):
        page.readout(f"{check.name}.{finding.quantity}", finding.found)
        _draw_finding(page, finding, left, top + index * pitch, _columns(rect))
    clickable(page, name, tile, partial(show, check.name), 8)


def _draw_finding(
    page: Page, finding: Finding, left: float, middle: float, columns: tuple[float, float]
) -> None:
    theme, size, notation = page.theme, page.sizes.small, page.settings.notation
    symbols = {"slope": f"slope {notation.slope}", "intercept": f"intercept {notation.intercept}"}
    page.text(symbols.get(finding.quantity, finding.quantity), (left, middle), size, theme.quiet)
    page.text(figure(finding.expected), (columns[0], middle), size, align="right")
    ink, wrong = theme.passed if finding.passed else theme.failed, not finding.passed
    page.text(figure(finding.found), (columns[1], middle), size, ink, bold=wrong, align="right")
