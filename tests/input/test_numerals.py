import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.files.tables import Choices, TableSource, read_table
from sandbox.input.numerals import typed_number
from sandbox.steps import finish
from sandbox.ui.numbers import number

WRITTEN = {
    "2.000×10¹⁰": 2e10,
    "−2 x 10^-3": -0.002,
    "1.234,5": 1234.5,
    "1,234.5": 1234.5,
    "1 234,5": 1234.5,
    "1'234.5": 1234.5,
    "12,34,567": 1234567,
    "0,435": 0.435,
    "1,62E+2": 162,
    "1.234": 1.234,
    ".5": 0.5,
    "(3)": -3,
    "3-": -3,
    "12%": 12,
    "-$5": -5,
    "5 kg": 5,
    "１２": 12,
}


@pytest.mark.parametrize(("text", "value"), WRITTEN.items())
def test_a_field_and_a_cell_read_a_number_alike(text, value):
    source = TableSource("", f'x,y\n1,"{text}"\n2,"{text}"\n')
    cells = finish(read_table(source, Choices("x", "y"))).dataset.points.y
    assert typed_number(text) == cells[0] == value


@pytest.mark.parametrize(("text", "value"), [("- 5", -5), ("5,", 5), ("1_000", 1000), ("۴۲", 42)])
def test_a_field_forgives_loose_typing(text, value):
    assert typed_number(text) == value


@given(st.floats(-1e100, 1e100).filter(lambda value: not 0 < abs(value) < 1e-300))
def test_what_is_printed_can_be_typed(value):
    assert typed_number(repr(value)) == value
    assert typed_number(number(value, 12)) == pytest.approx(value, rel=1e-11, abs=0)


@pytest.mark.parametrize(
    ("text", "why"),
    [("1,234", "Type 1234 or 1.234"), ("−$12,500", "two ways"), (" ", "Type a number")]
    + [
        (text, "is not a number") for text in ("5k", "$5m", "1O", "2x", "1e", "nan", "1.2.3", "1/2")
    ],
)
def test_a_field_does_not_guess(text, why):
    with pytest.raises(ValueError, match=why):
        typed_number(text)
