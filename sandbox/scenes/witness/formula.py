"""The raw sums, and the textbook's formula filled in with them."""

from typing import NamedTuple

from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.witness.model import RawSums, WitnessState
from sandbox.ui import Colour, Page, Rect, text_width
from sandbox.ui.numbers import factor, number
from sandbox.ui.widgets import Column, Drawing, Row, Stat, Widget

LEAST_SHOWN = 1e-9  # anything smaller is the rounding of numbers that have two decimals


class Fraction(NamedTuple):
    above: str
    below: str
    dropped: str = ""  # the end of the denominator, which the fault strikes out


class WorkedValue(NamedTuple):
    text: str


FormulaPart = str | Fraction | WorkedValue


def figure(value: Measure, digits: int = 3) -> str:
    tiny = not isinstance(value, Undefined) and abs(value) < LEAST_SHOWN
    return "0" if tiny else number(value, digits, trim=True)


def worked_formula(page: Page, state: WitnessState, colour: Colour) -> Widget:
    sums, line, notation = RawSums.of(state.points), state.line, page.settings.notation
    m, b = notation.slope, notation.intercept
    n, x, y, xx, xy = (_factor(value) for value in sums)
    slope, intercept = (line, line) if isinstance(line, Undefined) else (line.slope, line.intercept)
    general: list[FormulaPart] = [f"{m} =", Fraction("nΣxy − ΣxΣy", "nΣx²", "− (Σx)²")]
    filled: list[FormulaPart] = ["=", Fraction(f"{n} × {xy} − {x} × {y}", f"{n} × {xx}", f"− {x}²")]
    then: list[FormulaPart] = [f"{b} =", Fraction(f"Σy − {m}Σx", "n")]
    slope_parts: list[FormulaPart] = [*general, *filled, "=", WorkedValue(figure(slope))]
    intercept_parts: list[FormulaPart] = [*then, "=", WorkedValue(figure(intercept))]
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
    return factor(figure(value, 7))


def _sums(page: Page, sums: RawSums) -> Widget:
    labels, names = ("n", "Σx", "Σy", "Σx²", "Σxy"), ("n", "sum_x", "sum_y", "sum_xx", "sum_xy")
    size = page.sizes.body if page.compact else page.sizes.heading
    stats = [
        Stat(label, name, value, figure(value, 7), size=size)
        for label, name, value in zip(labels, names, sums, strict=True)
    ]
    return Row(*stats, weights=(2, 4, 4, 5, 5))


def _write(page: Page, rect: Rect, parts: list[FormulaPart], colour: Colour, struck: bool) -> None:
    size, left, middle = page.sizes.sentence, rect.left, rect.centre[1]
    for part in parts:
        if isinstance(part, Fraction):
            left = _write_fraction(page, left, middle, part, struck)
        elif isinstance(part, WorkedValue):
            at, large = (left, middle), page.sizes.figure
            left = page.text(part.text, at, large, colour, bold=True, room=rect.right - left).right
        else:
            left = page.text(part, (left, middle), size).right
        left += size * 0.4


def _write_fraction(page: Page, left: float, middle: float, part: Fraction, struck: bool) -> float:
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
