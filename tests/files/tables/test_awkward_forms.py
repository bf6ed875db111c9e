"""Forms that public files take: marks on numbers, wrapped rows, calendars, and the opening pair."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from sandbox.files.tables import AmbiguityError, TableError, read_dataset
from sandbox.files.tables.formats.decoding import CODE_PAGES
from tests.files.tables.test_text_files import CLEAN, ROWS, labelled, pairs, read

FORMS = {
    "R's printed frame": "    a    b\n1 1.5 2.00\n2 2.0 5.00\n3 4.0 4.25\n4 7.0 9.00\n",
    "row names of several words": (
        "                a    b\nFiat 128      1.5 2.00\nVolvo         2.0 5.00\n"
        "Ford Capri GT 4.0 4.25\nLand-Cruiser  7.0 9.00\n"
    ),
    "a tibble": (
        "# A tibble: 4 × 2\n      a     b\n  <dbl> <dbl>\n1   1.5  2\n2   2    5\n"
        "3   4    4.25\n4   7    9\n"
    ),
    "one name short, with commas": labelled("a,b\n"),
    "one name short, quoted": labelled('"a","b"\n', ['"1"', '"2"', '"3"', '"4"']),
    "one name short, with tabs": labelled("a,b\n").replace(",", "\t"),
    "names, units, and more": "a,b\ns,m\nSample,Average\n" + ROWS,
    "a comment under the names": "a,b\n# measured twice, then averaged\n" + ROWS,
    "rows in quotes": "".join(f'"{row}"\r\n' for row in ["a,b", *ROWS.split()]),
    "rows in quotes, with quotes inside": "".join(
        f'"{row}"\n' for row in ['""a"";""b""', *ROWS.replace(",", ";").split()]
    ),
    "pairs": "(a, b)\n" + "".join(f"({row}),\n" for row in ROWS.split()),
    "pairs on a line": "a,b\n{(1.5, 2), (2, 5), (4, 4.25), (7, 9)}",
    "lettered pairs": "a;b\nA(1,5; 2)\nB(2; 5)\nC(4; 4,25)\nD(7; 9)\n",
    "errors in spaced text": "a b\n1.5 2 ± 0.1\n2 5 ± 0.1\n4 4.25 ± 0.2\n7 9 ± 0.3\n",
    "errors before a unit": "a,b\n1.5,2 ± 0.1 s\n2,5±1 s\n4,4.25 +/- 0.2 s\n7,9 s\n",
    "marks out of one total": "who,a,b\nA,1.5/10,2/25\nB,2/10,5/25\nC,4/10,4.25/25\nD,7/10,9/25\n",
    "full marks first": labelled("who,a,b\nMax,10,20\n"),
    "full marks last": labelled("who,a,b\n") + "Max.,10,20\n",
}


@pytest.mark.parametrize("case", FORMS)
def test_an_ordinary_form_gives_the_clean_points(case):
    reading = read(FORMS[case])
    assert (reading.x.name, reading.y.name, pairs(reading)) == ("a", "b", CLEAN)
    assert not len(reading.skipped)


def column(*cells, name="y", **choices):
    text = f"x\t{name}\n" + "".join(f"{row}\t{cell}\n" for row, cell in enumerate(cells))
    return read(text, x=1, y=2, **choices).dataset


@pytest.mark.parametrize(
    "comment", ["#Gauge: Predicted tide", "# Taken at the harbour by night", "# Made by Jo Smith."]
)
def test_a_comment_is_not_the_names(comment):
    reading = read(f"{comment}\n" + "".join(f"{x:>8}{y:>12}\n" for x, y in CLEAN))
    assert (reading.x.name, pairs(reading)) == ("Column 1", CLEAN)


@pytest.mark.parametrize("name", ["# of coins", "% of total", "% correct"])
def test_a_name_keeps_its_sign(name):
    assert read(f"{name},b\n{ROWS}").x.name == name


def test_a_sheet_has_no_comments(tmp_path):
    book = Workbook()
    for row in ["# sold", "b"], *CLEAN:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    assert read_dataset(tmp_path / "a.xlsx").x.name == "# sold"


@pytest.mark.parametrize(
    "names", ["1990,2020", "2020,1990", "1990,2020*", "1990 [YR1990],2020 (p)"]
)
def test_years_are_names_even_over_rising_rows(names):
    reading = read(f"land,{names}\nA,62,71\nB,70,79\nC,55,66\n")
    assert [reading.x.name, reading.y.name] == names.split(",") and len(pairs(reading)) == 3


def test_years_can_head_a_second_table_or_the_same_one_again():
    rows = "land,1990,2000\nA,62,71\nB,70,79\nland,{}\nC,72,81\nD,75,80\n"
    assert len(pairs(read(rows.format("1990,2000")))) == 4
    with pytest.raises(AmbiguityError, match="another table"):
        read(rows.format("2010,2020"))


def test_a_year_in_a_comment_does_not_make_it_the_names():
    assert read("# Taken from Smith, 2020\n" + ROWS).x.name == "Column 1"


def test_a_last_row_for_the_whole_year_is_no_month():
    assert pairs(read("m,rain\nJan,3\nFeb,5\nApr,4\nAnnual,12\n")) == [(1, 3), (2, 5), (4, 4)]


def test_numbers_that_could_be_years_stay_data_among_their_like():
    assert len(pairs(read("1850,1900\n2400,2600\n3000,3300\n"))) == 3


@pytest.mark.parametrize("between", ["", "Mean,3.6,5.1\n", "Second try\n"])
def test_stacked_tables_are_not_pooled(between):
    text = labelled("who,a,b\n") + between + "who,c,b\nE,1,3\nF,2,8\n"
    with pytest.raises(AmbiguityError, match="another table") as asked:
        read(text)
    apart, together = (read(text, last_row=answer.value) for answer in asked.value.answers)
    assert pairs(apart) == CLEAN and pairs(together)[-2:] == [(1, 3), (2, 8)]
    assert pairs(read(text, header=6 + bool(between))) == [(1, 3), (2, 8)]


@pytest.mark.parametrize(
    "cells",
    [
        (0.3, -9.99, 0.5, 0.4),
        (3, -99.9, 250, 40),
        (3, 9999, 5, 4),
        (3, 99.9, 5, 99.9, 4),
        (3, -9, 50, -9, 4),
        (3, -9900, 16100, -9900, -9900, 4),
    ],
)
def test_a_run_of_nines_that_stands_apart_is_asked_about(cells):
    with pytest.raises(AmbiguityError, match="code"):
        column(*cells)
    assert column(*cells, codes="missing").points.y.tolist() == [c for c in cells if c != cells[1]]
    assert len(column(*cells, codes="data").points) == len(cells)


@pytest.mark.parametrize(
    "cells", [(-8, -9.99, 3, -2), (50, 52, 99, 51), (199, 999, 499), (-9, 1, 2), (9.99, 1, 2)]
)
def test_ordinary_nines_are_data(cells):
    assert column(*cells).points.y.tolist() == list(cells)


NOTES = ["*", "**", " †", "#", "[a]", " [12]", " (p)", "¹", " p", "e", " bp", " E", " est."]
NOTES += [" provisional", " ± 0.2", "±3%", " +/- 1", " (revised)*"]


@given(
    st.lists(st.integers(-5000, 5000), min_size=2, max_size=8),
    st.lists(st.sampled_from(NOTES), min_size=1, max_size=8),
)
@settings(max_examples=100, derandomize=True, deadline=None)
def test_a_mark_never_changes_a_number_and_is_counted(quarters, notes):
    values = [1.5, *(q / 4 for q in quarters)]
    notes = ["", *notes, *[""] * 8][: len(values)]
    data = column(*map("{}{}".format, values, notes), codes="data", last_row="data")
    assert data.points.y.tolist() == values
    assert f"{sum(map(bool, notes))} marked number" in data.note


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        (["860", "28.4k", "12.4M", "1.1 bn"], [860, 28_400, 12_400_000, 1.1e9], ""),
        (["950K", "1.2M"], [950_000, 1_200_000], ""),
        (["$800", "$5m"], [800, 5e6], "$"),
        (["28.4k", "41k"], [28.4, 41], "k"),
        (["$5,320", "$574"], [5320, 574], "$"),
        (["£1,250", "£2,500"], [1250, 2500], "£"),
        (["*3", "4", ": c", "5 e"], [3, 4, 5], ""),
        (["1", "2", "1/2", "3"], [1, 2, 3], ""),
    ],
)
def test_scales_and_prices(cells, values, unit):
    data = column(*cells)
    assert (data.points.y.tolist(), data.y.unit) == (values, unit)


@pytest.mark.parametrize(
    "cells",
    [
        ("2 kg*", "300 g"),
        ("5k", "800m"),
        ("£1.20", "50p"),
        ("0.25", "0.1", "0.5M"),
        ("3", "4", "2 weeks"),
        ("3", "4", "12 s"),
    ],
)
def test_mixed_units_are_still_refused(cells):
    with pytest.raises(TableError, match="mixes units"):
        column(*cells)


@pytest.mark.parametrize(
    ("cells", "x"),
    [
        (("January", "MARCH", "Apr."), [1, 3, 4]),
        (("Nov", "Dez", "Jan", "Feb"), [11, 12, 13, 14]),
        (("Mar", "Jan", "Feb"), [3, 1, 2]),
        (("27-Feb", "01-Mar", "3-Mar"), [0, 2, 4]),
        (("Feb 28", "Feb 29", "March 1st"), [0, 1, 2]),
        (("30 Dec", "2 Jan", "5 Jan"), [0, 3, 6]),
        (("3/14", "3/20", "4/1"), [0, 6, 18]),
    ],
)
@pytest.mark.parametrize("separator", [",", "\t", "    "])
def test_months_and_days_with_no_year(cells, x, separator):
    rows = "".join(f"{cell}{separator}{at * at + 5}\n" for at, cell in enumerate(cells))
    assert read(f"date{separator}sold\n{rows}").dataset.points.x.tolist() == x


@pytest.mark.parametrize(
    ("cells", "days"),
    [
        (("202401", "202403"), [0, 60]),
        (("991230", "000102"), [0, 3]),
        (("240130", "240215"), [0, 16]),
        (("010324", "020324"), [10324, 20324]),
    ],
)
def test_six_digits_named_as_a_date(cells, days):
    assert column(*cells, name="date").points.y.tolist() == days


def test_a_weather_station_with_marks_gaps_and_a_status_word():
    text = (
        "Harbour\nAn estimate has a * after it.\n   yyyy  mm   tmax      af     sun\n"
        "              degC    days   hours\n   2019  11    8.5     ---    55.1#\n"
        "   2019  12    6.5*      3    40.2#\n   2020   1    7.0       5    48.0#\n"
        "   2020   2    9.5       0*   70.3#  Provisional\n"
    )
    assert pairs(read(text)) == [(2019, 8.5), (2019, 6.5), (2020, 7), (2020, 9.5)]
    assert pairs(read(text, x="af", y="sun")) == [(3, 40.2), (5, 48), (0, 70.3)]


def test_a_buoy_with_commented_names_and_its_time_in_five_columns():
    text = (
        "#YY  MM DD hh mm WSPD WVHT\n#yr  mo dy hr mn m/s m\n2024 05 01 23 30  5.5 1\n"
        "2024 05 02 00 00  6.0 2\n2024 05 02 00 30  7.5 2\n"
    )
    reading = read(text)
    assert (reading.y.name, pairs(reading)) == ("WSPD", [(0, 5.5), (30, 6), (60, 7.5)])


def test_months_along_a_row_are_turned_but_pupils_are_not_months():
    assert pairs(read("month,Jan,Feb,Apr\nsold,3,5,4\n")) == [(1, 3), (2, 5), (4, 4)]
    assert pairs(read(labelled("who,a,b\n", ["May", "June", "Tom", "April"]))) == CLEAN


def test_marks_that_could_be_dates_are_asked_about():
    cells = "7/20", "12/20", "9/20"
    with pytest.raises(AmbiguityError, match="a mark or a date"):
        column(*cells)
    assert column(*cells, slashes="marks").points.y.tolist() == [7, 12, 9]
    assert column(*cells, slashes="dates").points.y.tolist() == [0, 153, 62]
    assert "out of 20" in column(*cells, "15/20").note
    with pytest.raises(TableError, match="different totals"):
        column("7/20", "9/10", slashes="marks")


def test_a_blood_pressure_is_no_mark():
    assert pairs(read(labelled("bp,a,b\n", ["120/80", "130/85", "118/76", "141/90"]))) == CLEAN


def test_a_top_row_called_max_is_asked_about_unless_its_marks_are_round():
    text = labelled("who,a,b\nMax,12,24\n")
    with pytest.raises(AmbiguityError, match="full marks"):
        read(text)
    assert pairs(read(text, max_row="marks")) == CLEAN
    assert pairs(read(text, max_row="data")) == [(12, 24), *CLEAN]


@pytest.mark.parametrize("names", ["Year,Month,Day", "yyyy,mm,dd", "Y,M,D"])
@pytest.mark.parametrize("months", [(12, 1, 2), ("Dec", "Jan", "Feb")])
def test_a_year_month_and_day_are_joined(names, months):
    rows = "2023,{},30,5\n2024,{},2,7\n2024,{},30,1\n2024,{},1,8\n".format(*months, months[2])
    reading = read(f"{names},rain\n{rows}")
    assert pairs(reading) == [(0, 5), (3, 7), (33, 8)]
    assert (reading.dataset.x.unit, reading.skipped.tolist()) == ("days from 2023-12-30", [4])


@pytest.mark.parametrize(
    ("text", "x", "y"),
    [
        ("month,year,t\n1,2001,4\n7,2001,9\n1,2002,5\n", "year", "t"),
        ("year,month,t\n2001,1,4\n2001,4,9\n2001,7,5\n", "month", "t"),
        (
            "year,month,decimal date,c\n1990,3,1990.2,5\n1990,9,1990.7,4\n1991,3,1991.2,7",
            "year",
            "c",
        ),
        ("time_s,time_min,v\n0,0.0,5\n30,0.5,4\n60,1.0,9\n", "time_s", "v"),
        ("date,year,v\n2001-05-01,2001,5\n2002-06-01,2002,4\n2004-01-09,2004,9", "date", "v"),
        ("sales,year\n5,2001\n9,2002\n7,2004\n", "year", "sales"),
        ("height,time\n5,10\n9,20\n7,30\n", "time", "height"),
        ("height,time\n5,1.0E-3\n9,2.0E-3\n7,3.0E-3\n", "time", "height"),
        ("length,time\n20,9.0\n40,12.7\n80,17.9\n", "length", "time"),
        ("y,a,b\n5,1,7\n9,2,3\n7,4,6\n", "a", "y"),
        ("a,b,x\n5,1,7\n9,2,3\n7,4,6\n", "x", "a"),
        ("t,x\n0.1,7\n0.2,3\n0.3,6\n", "t", "x"),
        ("X,a,b\n1,5,7\n2,9,3\n3,7,6\n", "a", "b"),
        *(
            (f"L,{error},F\n1,0.1,2\n2,0.3,5\n4,0.2,7\n", "L", "F")
            for error in ("dL", "e_L", "u(L)", "L sd", "± (cm)", "ΔL", "Uncertainty in L", "Lerr")
        ),
        ("n,error rate,F\n1,0.1,2\n2,0.3,5\n4,0.2,7\n", "n", "error rate"),
    ],
)
def test_the_opening_pair_makes_sense(text, x, y):
    reading = read(text)
    assert (reading.x.name, reading.y.name) == (x, y)


def test_two_words_of_one_name_are_not_a_pair():
    with pytest.raises(TableError, match="the one column"):
        read("hours slept,b\n" + ROWS, x="hours", y="slept")


@given(st.integers(2, 12), st.integers(2, 12))
@settings(max_examples=30, derandomize=True, deadline=None)
def test_any_rows_can_be_chosen_as_the_names_and_the_last(header, count):
    points = [(row, row * row % 7) for row in range(1, 30)]
    text = "".join(f"{x},{y}\n" for x, y in points)
    reading = read(text, x=1, y=2, header=header, last_row=header + count)
    assert (reading.x.name, pairs(reading)) == (str(header), points[header : header + count])


@pytest.mark.parametrize(
    ("page", "name"), [("cp1251", "Масса"), ("cp1253", "Μάζα"), ("cp932", "気温(℃)")]
)
def test_an_older_encoding_is_never_guessed_and_its_cure_is_named(page, name):
    content = f"{name},b\n{ROWS}".encode(page)
    try:
        said = read(content).dataset.note
    except TableError as error:
        said = str(error)
    assert "Windows-1252" in said and "encoding" in said and page in CODE_PAGES
    reading = read(content, encoding=page)
    assert (reading.x.name, pairs(reading)) == (name, CLEAN)
    assert "encoding" not in reading.dataset.note


def test_unicode_and_mere_signs_need_no_word_on_encoding():
    for content in f"Größe,b\n{ROWS}".encode(), f"a (°C),b (m²)\n{ROWS}".encode("cp1252"):
        assert "encoding" not in read(content).dataset.note


@pytest.mark.parametrize("name", ["klingon", "hex", "", "utf-32", "a\0"])
def test_a_wrong_encoding_is_refused(name):
    with pytest.raises(TableError, match="encoding"):
        read(f"a,b\n{ROWS}".encode() + b"\x81", encoding=name)


@pytest.mark.parametrize("group", " '")
def test_a_comma_after_another_mark_for_thousands_is_decimal(group):
    reading = read(f"a;b\n1;1{group}234,567\n2;2{group}000,125\n")
    assert reading.dataset.points.y.tolist() == [1234.567, 2000.125]


@pytest.mark.parametrize(("name", "cell"), [("", ""), (",Site", ",North")])
def test_names_over_three_rows_stay_over_their_columns(name, cell):
    heading = f"Yr,Mn,Date,Date,Gas,Gas,Gas{name}\n,,,,,filled,fit\n,,Excel,,[ppm],[ppm],[ppm]\n"
    rows = "1990,3,32947,1990.2,5.5", "1990,9,33131,1990.7,4.5", "1991,3,33312,1991.2,7.5"
    reading = read(heading + "".join(f"{row},6,6{cell}\n" for row in rows))
    assert (reading.x.name, reading.y.variable.label) == ("Yr", "Gas (column 5) (ppm)")
    assert pairs(reading) == [(1990, 5.5), (1990, 4.5), (1991, 7.5)]
