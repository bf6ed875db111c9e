"""The witness's findings: its verdict, each check, the worked formula, and a sentence."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from sandbox.engine.checks import Check, Finding
from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.witness.model import RawSums, WitnessState
from sandbox.ui import Colour, Outcome, Page, Rect, text_width
from sandbox.ui.numbers import factor, number
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Card, Column, Drawing, Row, Stat, Widget, clickable, icon

TITLES = {
    "diagonal": "(1,1) (2,2) (3,3)",
    "collinear": "Points on a line",
    "scattered": "(1,2) (2,5) (3,4) (6,9)",
    "minimum": "This fit is the minimum",
}
LEAST_SHOWN = 1e-9  # anything smaller is the rounding of numbers that have two decimals


def checks_banner(page: Page, state: WitnessState) -> Widget:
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
    draws = (partial(_draw_check, c, c.name == state.on_show, show, pitch) for c in state.checks)
    rows = [Drawing(draw, 3 * pitch + page.sizes.gap, grows=True) for draw in draws]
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
    caught = (
        f"Caught: (1,1) (2,2) (3,3) must give {m} = 1, but gave {m} ≈ {without_noise(slope.found)}."
    )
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
    spoken = Spoken(value="passed" if check.passed else "failed")
    clickable(page, name, tile, partial(show, check.name), 8, spoken)


def _draw_finding(
    page: Page, finding: Finding, left: float, middle: float, columns: tuple[float, float]
) -> None:
    theme, size, notation = page.theme, page.sizes.small, page.settings.notation
    symbols = {"slope": f"slope {notation.slope}", "intercept": f"intercept {notation.intercept}"}
    page.text(symbols.get(finding.quantity, finding.quantity), (left, middle), size, theme.quiet)
    page.text(without_noise(finding.expected), (columns[0], middle), size, align="right")
    ink, wrong = theme.passed if finding.passed else theme.failed, not finding.passed
    page.text(
        without_noise(finding.found), (columns[1], middle), size, ink, bold=wrong, align="right"
    )


class WrittenFraction(NamedTuple):
    above: str
    below: str
    dropped: str = ""  # the end of the denominator, which the fault strikes out


class WorkedValue(NamedTuple):
    text: str


FormulaPart = str | WrittenFraction | WorkedValue


def without_noise(value: Measure, digits: int = 3) -> str:
    tiny = not isinstance(value, Undefined) and abs(value) < LEAST_SHOWN
    return "0" if tiny else number(value, digits, trim=True)


def worked_formula(page: Page, state: WitnessState, colour: Colour) -> Widget:
    sums, line, notation = RawSums.of(state.points), state.line, page.settings.notation
    m, b = notation.slope, notation.intercept
    n, x, y, xx, xy = (_factor(value) for value in sums)
    slope, intercept = (line, line) if isinstance(line, Undefined) else (line.slope, line.intercept)
    general: list[FormulaPart] = [f"{m} =", WrittenFraction("nΣxy − ΣxΣy", "nΣx²", "− (Σx)²")]
    filled: list[FormulaPart] = [
        "=",
        WrittenFraction(f"{n} × {xy} − {x} × {y}", f"{n} × {xx}", f"− {x}²"),
    ]
    then: list[FormulaPart] = [f"{b} =", WrittenFraction(f"Σy − {m}Σx", "n")]
    slope_parts: list[FormulaPart] = [*general, *filled, "=", WorkedValue(without_noise(slope))]
    intercept_parts: list[FormulaPart] = [*then, "=", WorkedValue(without_noise(intercept))]
    size = page.sizes.sentence

    def written(parts: list[FormulaPart], width: float | None = None) -> Widget:
        def draw(page: Page, rect: Rect) -> None:
            _write(page, rect, parts, colour, state.planted)

        return Drawing(draw, size * 2.75, width=width)

    if page.compact:
        first = Row(written(slope_parts[:2], size * 10), written(intercept_parts))
        return Column(_sums(page, sums), first, written([general[0], *slope_parts[3:]]), gap=3)
    return Column(_sums(page, sums), Row(written(slope_parts), written(intercept_parts, size * 12)))


def _factor(value: float) -> str:
    return factor(without_noise(value, 7))


def _sums(page: Page, sums: RawSums) -> Widget:
    labels, names = ("n", "Σx", "Σy", "Σx²", "Σxy"), ("n", "sum_x", "sum_y", "sum_xx", "sum_xy")
    size = page.sizes.body if page.compact else page.sizes.heading
    stats = [
        Stat(label, name, value, without_noise(value, 7), size=size)
        for label, name, value in zip(labels, names, sums, strict=True)
    ]
    return Row(*stats, weights=(2, 4, 4, 5, 5))


def _write(page: Page, rect: Rect, parts: list[FormulaPart], colour: Colour, struck: bool) -> None:
    size, left, middle = page.sizes.sentence, rect.left, rect.centre[1]
    for part in parts:
        if isinstance(part, WrittenFraction):
            left = _write_fraction(page, left, middle, part, struck)
        elif isinstance(part, WorkedValue):
            at, large = (left, middle), page.sizes.figure
            left = page.text(part.text, at, large, colour, bold=True, room=rect.right - left).right
        else:
            left = page.text(part, (left, middle), size).right
        left += size * 0.4


def _write_fraction(
    page: Page, left: float, middle: float, part: WrittenFraction, struck: bool
) -> float:
    theme, size = page.theme, page.sizes.sentence
    below = text_width(f"{part.below} {part.dropped}".strip(), size)
    width = max(text_width(part.above, size), below) + 4
    centre, lower = left + width / 2, middle + size * 0.78
    page.text(part.above, (centre, middle - size * 0.78), size, align="centre")
    page.box(Rect(left, middle - 0.75, width, 1.5), theme.quiet)
    page.text(part.below, (centre - below / 2, lower), size)
    if part.dropped:
        ink = theme.failed if struck else theme.text
        term = page.text(part.dropped, (centre + below / 2, lower), size, ink, align="right")
        if struck:
            ends = (term.left - 2, term.bottom - 2), (term.right + 3, term.top + 3)
            page.stroke(*ends, colour=ink, width=2)
    return left + width
