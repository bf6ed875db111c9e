"""Random tables, written in random styles, come back exactly; random damage never crashes."""

import csv
import io
import random
from contextlib import suppress
from datetime import datetime, timedelta
from decimal import Decimal

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.files.tables import AmbiguityError, Choices, TableError, TableSource, read_table
from sandbox.steps import finish

SEEDS = st.integers(0, 2**32)
DATE_FORMATS = {
    "%Y-%m-%d": None,
    "%d/%m/%Y": "dmy",
    "%m/%d/%Y": "mdy",
    "%d.%m.%Y": "dmy",
    "%d %b %Y": None,
    "%B %d, %Y": None,
    "%Y-%m-%d %H:%M:%S": None,
}


def number_column(rng, size, decimal, separator):
    spaced = separator == " "
    places, scale = rng.randrange(5), 10 ** rng.randrange(1, 8)
    lowest = rng.choice([0, -scale])
    values = [Decimal(rng.randint(lowest, scale)).scaleb(-places) for _ in range(size)]
    group = rng.choice(["", "", "," if decimal == "." else ".", "'" if spaced else " "])
    if group == "." and separator in ", " and not places:
        group = ""  # in such a file 1.234 is taken for a decimal, and the note says so
    form = rng.choice(["{}", "{}", "${}", "{}%", "{}kg" if spaced else "{} kg", "e"])
    if form == "${}" and decimal == "," and places == 3:
        form = "{}"  # $1,234 is taken for thousands
    negative = rng.choice(["-{}", "−{}", "-{}" if spaced else "({})"])

    def written(value):
        text = f"{abs(value):E}" if form == "e" else form.format(f"{abs(value):,f}")
        text = text.translate({ord(","): group, ord("."): decimal})
        return negative.format(text) if value < 0 else text

    return [float(value) for value in values], [written(value) for value in values]


def date_column(rng, size, form):
    start = datetime(rng.randrange(1900, 2050), 1, 1)
    moments = [start + timedelta(seconds=rng.randrange(10**8)) for _ in range(size)]
    cells = [moment.strftime(form) for moment in moments]
    return [datetime.strptime(cell, form) for cell in cells], cells


def random_file(rng):
    """A file's bytes, what its writer would answer if asked, and the points that it holds."""
    size, decimal = rng.choice([4, 6, 12, 40]), rng.choice(".,")
    separator = rng.choice(",;\t ")
    spaced = separator == " "
    form = rng.choice(
        [None] * 10 + [f for f in DATE_FORMATS if not spaced or " %b" not in f.lower()]
    )
    form = None if spaced and form and "," in form else form
    x, x_cells = (
        date_column(rng, size, form) if form else number_column(rng, size, decimal, separator)
    )
    y, y_cells = number_column(rng, size, decimal, separator)
    gaps = rng.sample(range(size), rng.randrange(size // 3))
    for row in gaps:
        cells = rng.choice([x_cells, y_cells])
        cells[row] = rng.choice(["NA", "-", "#N/A", "?" if spaced else ""])
    columns = [["dose", *x_cells], ["Größe", *y_cells]]
    if rng.random() < 0.5:
        names = ["Al", "Zoë"] if spaced else ["Al", "Smith, J", 'Bo "B"', "a;b", "Zoë Y"]
        columns.insert(rng.randrange(3), ["who", *rng.choices(names, k=size)])
    rows = [list(row) for row in zip(*columns, strict=True)]
    if rng.random() < 0.3:
        rows.insert(rng.randrange(2, size), [])

    out = io.StringIO()
    out.write(rng.choice(["", "", "Results 2024\n\n", "# run 7, at 20 °C\n", "Lab, week 3\n"]))
    if spaced:
        out.writelines("".join(f"{cell:>22}" for cell in row) + "\n" for row in rows)
    else:
        quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
        csv.writer(out, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    out.write(rng.choice(["", "", "\n\n", "\nSource: our class, 2024\n"]))
    text = out.getvalue().replace("\n", rng.choice(["\n", "\r\n", "\r"]))
    encodings = ["utf-8", "utf-8-sig", "utf-16"] + ["cp1252"] * ("−" not in text)
    answers = {
        "decimal": "point" if decimal == "." else "comma",
        "dates": DATE_FORMATS.get(form),
        "codes": "data",
        "last_row": "data",
    }
    points = [pair for row, pair in enumerate(zip(x, y, strict=True)) if row not in gaps]
    return text.encode(rng.choice(encodings)), answers, points, len(gaps)


def check_round_trip(seed):
    content, answers, points, gaps = random_file(random.Random(seed))
    given_answers = {}
    while True:
        try:
            reading = finish(
                read_table(TableSource("", content), Choices("dose", "größe", **given_answers))
            )
            break
        except AmbiguityError as asked:
            assert asked.field not in given_answers
            given_answers[asked.field] = answers[asked.field]
    data = reading.dataset
    x = data.points.x.tolist()
    if calendar := data.x.calendar:
        unit = {"year": 365.25 * 86400, "day": 86400, "hour": 3600}[calendar.unit]
        x = [calendar.origin + timedelta(seconds=round(value * unit)) for value in x]
    assert list(zip(x, data.points.y.tolist(), strict=True)) == points
    assert len(reading.skipped) == gaps


def check_damage(seed):
    rng = random.Random(seed)
    content = bytearray(random_file(rng)[0])
    scraps = [*(bytes([b]) for b in b'",;\t\n\r #.-:/e09(%\0\f\xff'), b"Total", b"\n\n", b"12:30"]
    for _ in range(rng.choice([1, 3, 20])):
        at = rng.randrange(len(content) + 1)
        content[at : at + rng.choice([0, 1, 1, 30, 500])] = rng.choice(scraps)
    choices = Choices(header=rng.choice([None, None, None, 0, 1, 2, 5]))
    with suppress(TableError):
        points = finish(read_table(TableSource("", bytes(content)), choices)).dataset.points
        assert np.isfinite([points.x, points.y]).all()


@given(SEEDS)
@settings(max_examples=200, derandomize=True, deadline=None)
def test_a_table_in_any_style_reads_back_exactly(seed):
    check_round_trip(seed)


@given(SEEDS)
@settings(max_examples=200, derandomize=True, deadline=None)
def test_a_damaged_file_gives_finite_points_or_a_message(seed):
    check_damage(seed)


def test_a_file_of_many_blocks_keeps_every_row_and_its_number():
    rows = [f"{row};{row * 7 % 1000},5" for row in range(30_000)]
    rows[12_345], rows[20_000], rows[29_000] = "12345;", "", "29000; 0,5"
    for quote in ("", '"'):
        reading = finish(read_table(TableSource("", f"{quote}x{quote};y\n" + "\n".join(rows))))
        points = reading.dataset.points
        assert reading.skipped.tolist() == [12_347]
        assert np.array_equal(points.x, np.delete(np.arange(30_000), [12_345, 20_000]))
        assert np.array_equal(points.y, points.x * 7 % 1000 + 0.5)
