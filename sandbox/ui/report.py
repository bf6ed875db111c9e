"""The regression output table, as statistics packages print it."""

import re
from dataclasses import dataclass
from unicodedata import combining, east_asian_width

from sandbox.engine.fit import Fit
from sandbox.engine.inference import Coefficient
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.models.straight import as_model
from sandbox.engine.undefined import Measure, Undefined
from sandbox.ui.digits import ESTIMATE_DIGITS, Digits
from sandbox.ui.font import printable
from sandbox.ui.numbers import MINUS, decimal, fixed, number, raised, value_of

HEADINGS = ("Term", "Coef", "SE", "t", "p")
# A paste may be split at commas, semicolons or spaces, and loses a cell's opening quote.
_FORMULA = re.compile(r'(?:^|[,;] ?)(?="*[-=+@])| (?="*[=@]|"*[-+][^ ])')


@dataclass(frozen=True, slots=True)
class Report:
    rows: tuple[tuple[str, ...], ...]  # in rising powers of x, under HEADINGS
    summary: tuple[tuple[str, str], ...]  # label and value: S, R², n
    remark: str  # why some figures are a dash; empty when all are defined

    def text(self) -> str:
        """Aligned for a fixed-width font. Figures are ASCII, so that they can be pasted on."""
        table = [HEADINGS, *((_name(term), *map(pasteable, rest)) for term, *rest in self.rows)]
        widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
        lines = []
        for row in table:
            gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
            figures = (gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True))
            lines.append("  ".join([row[0] + gaps[0], *figures]))
        lines += ["", "   ".join(f"{label} = {pasteable(value)}" for label, value in self.summary)]
        return "\n".join([*lines, self.remark] if self.remark else lines)


def report(fit: Fit | FittedModel, x_name: str = "x", digits: Digits | None = None) -> Report:
    """The coefficients have the digits of the equation, and more where a package gives more.

    Only a `Fit` can do without `digits`.
    """
    if digits is None:
        assert isinstance(fit, Fit)
        digits = Digits.without_points(fit)
    fit = as_model(fit)
    rows, terms = fit.terms, digits.terms(fit)
    reasons = [m.reason for m in (fit.r2, rows[1].t) if isinstance(m, Undefined)]
    errors = [rows[power].se if power in rows else 0.0 for power in range(len(terms))]
    estimates, x = digits.estimates(terms, errors), x_name or "x"
    base = x if x.isalpha() else f"({x})"
    names = "Intercept", x, raised(base, 2), raised(base, 3)
    return Report(
        rows=tuple(_row(names[power], estimates[power], row) for power, row in rows.items()),
        summary=(
            ("S", number(fit.s, ESTIMATE_DIGITS)),
            ("R²", decimal(fit.r2)),
            ("n", f"{fit.n:,}"),
        ),
        remark=f"A dash is undefined: {reasons[0]}." if reasons else "",
    )


def p_value(p: Measure) -> str:
    return "<0.0001" if not isinstance(p, Undefined) and p < 0.0001 else fixed(p, 4)


def statistic(value: Measure) -> str:
    """t or F."""
    return (
        fixed(value, 2) if isinstance(value, Undefined) or abs(value) < 1000 else number(value, 4)
    )


def _row(term: str, estimate: str, coefficient: Coefficient) -> tuple[str, ...]:
    se = number(coefficient.se, ESTIMATE_DIGITS)
    return term, estimate, se, statistic(coefficient.t), p_value(coefficient.p)


def _name(term: str) -> str:
    """On one line and in one cell, where no spreadsheet takes any part of it for a formula."""
    return _FORMULA.sub(r"\g<0>'", " ".join(printable(term).split()))


def pasteable(figure: str) -> str:
    mantissa, times, _ = figure.partition("×")
    power = f"e{value_of(figure).adjusted()}" if times else ""
    return mantissa.replace(MINUS, "-").replace(",", "") + power


def _width(text: str) -> int:
    """Terminal cells: Chinese takes two for a character, and an accent none."""
    return sum(0 if combining(c) else 2 if east_asian_width(c) in "WF" else 1 for c in text)
