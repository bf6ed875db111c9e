import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.fit import least_squares
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points
from sandbox.engine.undefined import Undefined
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import Notation, fixed, number, percent, value_of
from sandbox.ui.plot.ticks import round_ticks, view_around


def printed(pairs, notation=Notation.MX_B):
    points = Points.of(*pairs)
    return Digits.of(points).equation(least_squares(points), notation)


@pytest.mark.parametrize(
    ("pairs", "expected"),
    [
        ([(0, -3), (1, -1)], "ŷ = 2x − 3"),
        ([(0, 0), (10000, 2)], "ŷ = 0.0002x"),
        ([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], "ŷ = 3x"),
        ([(100.1, 300.3), (100.2, 300.6), (100.3, 300.9)], "ŷ = 3x"),
        ([(1, 5), (2, 5), (3, 5)], "ŷ = 5"),
        ([(100.1, 1), (100.2, 2), (100.3, 1)], "ŷ = 1.3333"),
        ([(1, -1), (2, -2)], "ŷ = −x"),
        ([(0, 0), (1e9, 2)], "ŷ = 2×10⁻⁹ x"),
    ],
)
def test_equations_read_like_a_textbook(pairs, expected):
    assert printed(pairs) == expected


def test_other_notations_put_the_intercept_first():
    assert printed([(0, 3), (1, 1)], Notation.A_BX) == "ŷ = 3 − 2x"


@given(st.sampled_from([0, 2000, 1.7e9]), st.integers(-7, 7), st.floats(-1, 1), st.floats(0, 1))
def test_a_printed_line_typed_back_lands_on_the_drawn_one(left, power, tilt, height):
    span = 10.0**power
    view, line = Bounds(left, left + 30, 0, span), Line(tilt * span / 30, left, height * span)
    digits = Digits.of(Points.of((left, 0), (left + 30, span)))
    typed = Line.of(*(float(value_of(text)) for text in digits.slope_and_intercept(line)))
    for x in view.x_min, view.x_max:
        assert abs(typed.at(x) - line.at(x)) <= span / 400
    assert (typed.slope == 0) == (line.slope == 0)


def test_plain_numbers():
    assert [fixed(-0.001, 2), fixed(-1.5, 1), fixed(Undefined("no"), 2)] == ["0.00", "−1.5", "—"]
    assert [number(11353.5), number(9.99999), number(1.5e12)] == ["11,354", "10.00", "1.500×10¹²"]
    assert [percent(0.075), percent(1e-9), percent(0)] == ["7.5%", "<0.001%", "0%"]


@given(st.lists(st.tuples(*[st.floats(-1e100, 1e100)] * 2), min_size=1, max_size=5))
def test_a_view_holds_its_points_and_has_distinct_round_ticks(pairs):
    view = view_around(Points.of(*pairs))
    assert all(view.contains(*pair) for pair in pairs)
    labels = [label for _, label in round_ticks(view.x_min, view.x_max, 6)]
    assert 2 <= len(labels) == len(set(labels)) <= 7


def test_nearly_all_is_never_printed_as_all():
    shares = 0.994, 0.996, 0.99999, 1, 1e307
    assert list(map(percent, shares)) == ["99%", "99.6%", ">99.9%", "100%", "—"]


def test_an_equation_prints_on_the_most_lopsided_data():
    assert Digits.of(Points.of((0, 0), (1e-199, 1e150))).equation(Line.of(2, 3)) == "ŷ = 2x + 3"
