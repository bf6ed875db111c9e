import re
from datetime import datetime
from math import nan
from random import Random

import numpy as np
import pytest

from sandbox.engine.dataset import Calendar, Variable
from sandbox.files.csv_export import as_text, csv_bytes, from_text, number_column
from sandbox.steps import finish

NOON = datetime(2024, 1, 31, 12)


@pytest.mark.parametrize(
    ("calendar", "values", "cells"),
    [
        (None, [30, 0.1 + 0.2, nan], ["30", "0.30000000000000004", ""]),
        (Calendar(NOON, "day"), [0.5, nan, 1.5], ["2024-02-01", "", "2024-02-02"]),
        (Calendar(NOON, "hour"), [0, 12], ["2024-01-31 12:00:00", "2024-02-01 00:00:00"]),
        (Calendar(NOON, "second"), [0.25], ["2024-01-31 12:00:00.250"]),
        (Calendar(NOON, "hour", clock_only=True), [-3, 13.5], ["09:00:00", "25:30:00"]),
        (Calendar(NOON, "year"), [1, 1e150], ["1", "1e+150"]),
    ],
)
def test_values_are_written_as_finely_as_they_need(calendar, values, cells):
    rows = np.arange(len(values))
    column = finish(number_column(Variable("t", "", calendar), np.array(values).take, rows))
    assert finish(csv_bytes([column], rows)).decode().splitlines()[1:] == cells


def test_no_cell_starts_a_formula_however_a_spreadsheet_splits_it():
    rng = Random(1)
    for _ in range(2000):
        text = "".join(rng.choices("=+-@;\t\r\n a'", k=5))
        cells = re.split("[;\t\r\n]", as_text(text))
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
        assert from_text(as_text(text)) == text
