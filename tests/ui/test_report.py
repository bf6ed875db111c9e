import re

from hypothesis import example, given
from hypothesis import strategies as st

from sandbox.engine.fit import least_squares
from sandbox.engine.points import Points
from sandbox.ui.report import p_value, report

FIT = least_squares(Points.of((1, 2), (2, 5), (3, 4), (6, 9)))


def test_rows_hold_the_textbook_figures():
    table = report(FIT, "dose")
    # m = 9/7, b = 8/7, s² = 10/7 and Sxx = 14
    assert table.rows == (
        ("Intercept", "1.1429", "1.1294", "1.01", "0.4181"),
        ("dose", "1.2857", "0.31944", "4.02", "0.0565"),
    )
    assert table.summary == (("S", "1.1952"), ("R²", "0.8901"), ("n", "4"))
    assert not table.remark


def test_text_is_aligned_even_for_wide_characters():
    assert report(FIT, "身長").text().splitlines()[:3] == [
        "Term         Coef       SE     t       p",
        "Intercept  1.1429   1.1294  1.01  0.4181",
        "身長       1.2857  0.31944  4.02  0.0565",
    ]


@given(st.text(' \t\r\n\u2028\u200b,;"=+-@A1(', max_size=8))
@example('=HYPERLINK("a")')
def test_no_part_of_a_name_is_pasted_as_a_formula(name):
    lines = report(FIT, name).text().splitlines()
    assert len(lines) == 5
    printed = lines[2].partition("1.2857")[0]
    assert not any(re.match(r'\s*"*[-=+@]', cell) for cell in re.split("[\t,;]", printed))
    assert not any(re.match('"*([=@]|[-+].)', word) for word in printed.split())


def test_an_ordinary_name_is_left_alone():
    assert "\nMay - June, x-ray + CT  " in report(FIT, "May - June, x-ray + CT").text()


def test_copied_figures_are_numbers_to_any_program():
    points = Points.of((1e12, 2e4), (2e12, 5e4), (3e12, 4e4), (6e12, 9e4))
    rows = report(least_squares(points)).text().splitlines()[1:3]
    assert [float(row.split()[1]) for row in rows] == [11429, 1.2857e-8]


def test_undefined_figures_are_dashes_with_a_reason():
    table = report(least_squares(Points.of((1, 1), (2, 3))))
    assert table.rows[1][2:] == ("—", "—", "—")
    assert "two points" in table.text()


def test_rounding_error_in_a_perfect_fit_prints_as_zero():
    table = report(least_squares(Points.of((0.1, 0.3), (0.2, 0.6), (0.3, 0.9))))
    assert table.rows[0][1] == "0"


def test_a_tiny_p_is_never_shown_as_zero():
    assert p_value(1e-9) == "<0.0001"


def test_a_close_fit_is_not_printed_as_perfect():
    fit = least_squares(Points.of((1, 1), (2, 2.01), (3, 3)))
    assert "R² = 0.99997" in report(fit, "x").text()
