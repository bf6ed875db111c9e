from datetime import datetime
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.engine.fit import Fit, fit_of, least_squares
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.points import BLOCK, Points
from sandbox.ui.digits import Digits
from sandbox.ui.formats import column_format
from sandbox.ui.numbers import Notation, polynomial, value_of
from sandbox.ui.report import report
from tests import printed
from tests.printed import assert_reproduces, clouds, read, read_date, read_equation, shape

NOTATIONS = st.sampled_from(Notation)


def fitted(points):
    fit = least_squares(points)
    assume(isinstance(fit, Fit) and fit.sst)
    return fit, Digits.of(points)


def interval(fit, x):
    half = float(FittedLine(fit).band(np.array([x]), 0.95, new_point=False)[0])
    return fit.line.at(x) - half, fit.line.at(x), fit.line.at(x) + half


@given(clouds(), NOTATIONS)
def test_printed_coefficients_reproduce_the_fitted_values(points, notation):
    fit, digits = fitted(points)
    assert_reproduces(read_equation(digits.equation(fit, notation)), points, fit)
    for table in report(fit, "x", digits), report(fit):
        assert_reproduces([read(row[1]) for row in table.rows], points, fit)
        copied = table.text().splitlines()[1:3]
        assert_reproduces([read(line.split()[1]) for line in copied], points, fit)


def test_an_intercept_is_not_tidied_away_when_the_line_needs_it():
    x = 1.7e9 + 30 * np.arange(20)
    points = Points(x, x + 5)
    assert Digits.of(points).equation(fit_of(points)) == "ŷ = x + 5"


@given(st.integers(0, 99), st.sampled_from([2, 3]), st.sampled_from([0, 1, 2000]), NOTATIONS)
def test_a_curve_is_reproduced_too(seed, degree, offset, notation):
    terms, x = np.random.default_rng(seed).normal(size=degree + 1), np.linspace(-5, 5, 11)
    curve = np.polynomial.Polynomial(terms)(np.polynomial.Polynomial([-offset, 1]))
    points = Points(x + offset, curve(x + offset))
    text = polynomial(Digits(points, 0.0).coefficients(curve.coef.tolist()), notation)
    typed = np.polynomial.Polynomial([float(term) for term in read_equation(f"ŷ = {text}")])
    assert np.abs(typed(points.x) - points.y).max() <= points.bounds.y_span / 1000


@given(clouds())
def test_an_interval_has_two_ends_with_the_prediction_between(points):
    fit, digits = fitted(points)
    assume(not fit.perfect)
    values = interval(fit, fit.mean_x)
    assume(len(set(values)) == 3)
    low, middle, high = (read(digits.prediction(value)) for value in values)
    assert low < middle < high
    assert abs(middle - Fraction(values[1])) <= fit.s / 5


@given(clouds(), st.floats(-1, 2), NOTATIONS)
def test_a_calculator_gets_the_printed_prediction(points, share, notation):
    fit, digits = fitted(points)
    x = points.bounds.x_min + share * points.bounds.x_span
    _, written, answer = digits.working(digits.terms(fit), x, notation)
    assert abs(printed.read_sum(written) - read(answer)) <= points.bounds.y_span / 2000
    assert abs(read(answer) - printed.height(fit.line, x)) <= printed.allowance(points, fit)


@given(clouds())
@example(Points([-0.34, 0.68, 2.03], [429308263984.4, -584305299123.7, -196966414321.1]))
def test_a_table_adds_up_in_one_format_and_keeps_its_rows_apart(points):
    fit, digits = fitted(points)
    across, up, misses = digits.x, digits.y, fit.line.residuals(points).tolist()
    rows = [
        (across(x), up(y), *digits.worked(y, e, up))
        for (x, y), e in zip(points, misses, strict=True)
    ]
    for (_, y, height, e, _), miss in zip(rows, misses, strict=True):
        assert read(y) - read(height) == read(e)
        assert abs(read(e) - Fraction(miss)) <= 2 * printed.allowance(points, fit)
    columns = list(zip(*rows, strict=True))
    assert all(len(set(map(shape, column))) == 1 for column in columns)
    assert len(set(columns[0])) == len(set(points.x.tolist()))
    assert max(map(len, columns[0])) == len(across.widest)
    y = digits.y(points.y.sum())
    height, e, _ = digits.worked_totals(points.y.sum(), 0.37 * fit.sy, fit.sse)
    assert read(y) - read(height) == read(e)


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([30, 41.5, np.nan], ["30.0", "41.5", "—"]),
        ([0.012, -0.095, 0.0012], ["0.0120", "−0.0950", "0.0012"]),
        ([1.7e9, 1.7e9 + 30], ["1,700,000,000", "1,700,000,030"]),
        ([1700000000.123, 1700000900.5], ["1,700,000,000.123", "1,700,000,900.500"]),
        ([1990, 2020], ["1990", "2020"]),
        ([0.1 + 0.2, 0.3, 1], ["0.3", "0.3", "1.0"]),
        ([1 / 3, 41.5, 0.125], ["0.333", "41.500", "0.125"]),
        ([2e-9, 1.25e-8], ["0.20×10⁻⁸", "1.25×10⁻⁸"]),
        ([1e-9, 2e-9, 1e12], ["1.000×10⁻⁹", "2.000×10⁻⁹", "1.000×10¹²"]),
        ([0, 0], ["0", "0"]),
        ([], []),
    ],
)
def test_a_column_reads_as_it_was_typed(values, texts):
    assert list(map(column_format(np.array(values, float)), values)) == texts


@given(st.lists(st.floats(-1e150, 1e150), min_size=2, max_size=6, unique=True))
@example([0.0, 1e150, 2.7e-251])
def test_any_values_that_differ_by_more_than_rounding_print_differently(values):
    column, values = column_format(np.array(values)), sorted(values)
    for low, high in pairwise(values):
        if high - low > max(1e-15 * max(-low, high), 1e-300):
            assert read(column(low)) < read(column(high))


@given(
    st.sampled_from(list(SECONDS_IN)),
    st.sampled_from([0.001, 1, 60, 86400]),
    st.sampled_from([1, 50, 3000]),
    st.integers(0, 99),
)
def test_dates_add_up_and_stay_dates(unit, tick, spread, seed):
    calendar, rng = Calendar(datetime(2015, 1, 1), unit), np.random.default_rng(seed)
    ticks = np.round(spread * (np.arange(12) + rng.normal(size=12)))
    points = Points(np.arange(12), ticks * tick / SECONDS_IN[unit])
    fit, digits = fit_of(points), Digits.of(points, None, calendar)
    assert len(set(map(digits.y, points.y))) == len(set(ticks))
    rows = [(digits.y(y), *digits.worked(y, y - fit.line.at(x))) for x, y in points]
    for y, height, e, _ in rows:
        gap = read_date(y, calendar) - read_date(height, calendar)
        assert read(e) == round(gap, -value_of(e).as_tuple().exponent)
    assert all(len(set(map(shape, column))) == 1 for column in zip(*rows, strict=True))
    values = interval(fit, fit.mean_x)
    low, middle, high = (read_date(digits.prediction(value), calendar) for value in values)
    assert low < middle < high
    assert abs(middle - Fraction(values[1])) <= fit.s / 5


def test_times_of_day_say_when_they_pass_midnight():
    clock = column_format(np.array([9.5, 25]), Calendar(datetime(1970, 1, 1), "hour", True))
    assert [clock(9.5), clock(25)] == ["09:30:00", "01:00:00 +1 d"]


@pytest.mark.parametrize("at", [0, 1500, BLOCK - 1, BLOCK, 2 * BLOCK + 5])
def test_one_value_anywhere_in_a_long_column_counts_in_its_format(at):
    typed = np.arange(3.0 * BLOCK) * 10
    typed[at] += 0.25
    assert column_format(typed)(30) == "30.00"
    calculated = (np.arange(3.0 * BLOCK) + 1) * np.pi
    calculated[at] = calculated[at + 1] - 1e-5
    form = column_format(calculated)
    assert form(calculated[at]) != form(calculated[at + 1])
