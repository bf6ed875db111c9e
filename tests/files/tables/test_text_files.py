"""Untidy text files, each with the points that a clean copy would give."""

import pytest

from sandbox.files.tables import (
    AmbiguityError,
    Choices,
    TableError,
    TableSource,
    open_table,
    read_table,
)
from sandbox.steps import finish

CLEAN = [(1.5, 2), (2, 5), (4, 4.25), (7, 9)]
ROWS = "1.5,2\n2,5\n4,4.25\n7,9\n"


def read(content, **choices):
    return finish(read_table(TableSource("test.csv", content), Choices(**choices)))


def pairs(reading):
    points = reading.dataset.points
    return list(zip(points.x.tolist(), points.y.tolist(), strict=True))


def labelled(header, labels="ABCD"):
    return header + "".join(f"{n},{row}\n" for n, row in zip(labels, ROWS.split(), strict=True))


SAME_AS_CLEAN = {
    "plain": "a,b\n" + ROWS,
    "title with a comma": "Trial 2, Tuesday\n\na,b\n" + ROWS,
    "title that touches the header": "Trial 2, Tuesday\na,b\n" + ROWS,
    "details": "Logger,X1\nRate,100\nSaved,2024-01-05\n\na,b\n" + ROWS,
    "details that look like data": "100,200\n\na,b\n" + ROWS,
    "comments": "# one, two\n# 3, 4\na,b\n1.5,2\n# a note\n2,5\n4,4.25\n7,9\n# end\n",
    "commented header": "# a,b\n" + ROWS,
    "sep line": "sep=;\na;b\n" + ROWS.replace(",", ";"),
    "blank rows": "\n\na,b\n\n1.5,2\n,\n2,5\n  \n4,4.25\n7,9\n,\n\n",
    "doubled line ends": ("a,b\n" + ROWS).replace("\n", "\r\r\n"),
    "old Mac line ends": ("a,b\n" + ROWS).replace("\n", "\r"),
    "units row": "a,b\ns,m\n" + ROWS,
    "one unit only": "a,b\n,(kg)\n" + ROWS,
    "group names": "Input,Output\na,b\n" + ROWS,
    "total": labelled("who,a,b\n") + "Total,14.5,20.25\n",
    "total in the x column": "a,b\n" + ROWS + "Total,20.25\n",
    "total without a label": labelled("who,a,b\n") + ",14.5,20.25\n",
    "an average with a longer label": labelled("who,a,b\n") + "Year 9 average,3.6,5.1\n",
    "on its side": "a\t1.5\t2\t4\t7\nb\t2\t5\t4.25\t9\n",
    "total first": labelled("who,a,b\nWorld total,14.5,20.25\n"),
    "subtotals": "w,a,b\nA,1.5,2\nB,2,5\nSubtotal,3.5,7\nC,4,4.25\nD,7,9\nSubtotal,11,13.25\n",
    "statistics below": labelled("who,a,b\n") + "\nMean,3.6,5.1\nMax,7,9\nSD,2.5,2.9\n",
    "a pupil called Max": labelled("who,a,b\n", ["Al", "Bo", "Cy", "Max"]),
    "a rating called Average": labelled("rating,a,b\n", ["Good", "Average", "Poor", "Average"]),
    "footer": "a,b\n" + ROWS + '___\n"Two\nlines"\nSource: survey, 2020\n',
    "a footer with a number": labelled("who,a,b\n") + "\nOur class, 2024\n",
    "a footer that touches the data": labelled("who,a,b\n") + "Source: our class, 2024\n",
    "header repeated": "a,b\n1.5,2\n2,5\n\na,b\n4,4.25\n7,9\n",
    "second table": "a,b\n" + ROWS + "\nslope,intercept\n1.1,0.9\n",
    "row counter": labelled("n,a,b\n", "1234"),
    "unnamed index": labelled(",a,b\n", "0123"),
    "identifiers": labelled("Student ID,a,b\n", ["1041", "2230", "1187", "3009"]),
    "constant column": labelled("year,a,b\n", ["2024"] * 4),
    "R row names": 'a b\n"1" 1.5 2\n"2" 2 5\n"3" 4 4.25\n"4" 7 9\n',
    "trailing separators": "a,b,\n" + ROWS.replace("\n", ",\n"),
    "a remark past the last column": "a,b\n1.5,2,check this\n2,5\n4,4.25\n7,9\n",
    "decimal commas": "a;b\n1,5;2\n2;5\n4;4,25\n7;9\n",
    "quoted decimal commas": 'a,b\n"1,5",2\n2,5\n4,"4,25"\n7,9\n',
    "tabs and decimal commas": "a\tb\n1,5\t2,0\n2,0\t5,0\n4,0\t4,25\n7,0\t9,0\n",
    "spaces and decimal commas": "a b\n1,5 2,0\n2,0 5,0\n4,0 4,25\n7,0 9,0\n",
    "aligned": "   a      b\n ---   ----\n 1.5      2\n   2      5\n   4   4.25\n   7      9\n",
    "aligned with tabs": "a\t\tb\n1.5\t2\n2\t\t5\n4\t\t4.25\n7\t\t9\n",
    "aligned names with spaces": (
        "city        a     b\nNew York    1.5   2\nRome        2     5\n"
        "Rio Grande  4     4.25\nOslo        7     9\n"
    ),
    "units in a spaced header": "a (s) b (m)\n" + ROWS.replace(",", " "),
    "markdown": "```\n| a | b |\n|---|---|\n|1.5|2|\n|2|5|\n|4|4.25|\n|7|9|\n```\n",
    "marks": "a,b\n$1.50,2 kg\n$2,5kg\n$4.00,4.25 kg\n$7,9\n",
    "percent": "a;b\n1,5 %;2 €\n2 %;5 €\n4 %;4,25 €\n7 %;9 €\n",
    "exponents": "a,b\n15e-1,+2\n2E0,.5e1\n4.,425×10⁻²\n７,0.9x10^1\n",
}


@pytest.mark.parametrize("case", SAME_AS_CLEAN)
def test_an_untidy_file_gives_the_clean_points(case):
    reading = read(SAME_AS_CLEAN[case])
    assert pairs(reading) == CLEAN
    assert (reading.dataset.x.name, reading.dataset.y.name) == ("a", "b")
    assert not len(reading.skipped)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_encodings(encoding):
    reading = read(("Größe,Température (°C)\n" + ROWS).encode(encoding))
    assert (reading.dataset.x.name, reading.dataset.y.unit) == ("Größe", "°C")
    assert pairs(reading) == CLEAN


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["Zoë", "°C", "€", "µm", "身長"])
def test_a_real_minus_survives_beside_any_name(name, encoding):
    reading = read(f"{name}\ty\n1\t−72\n2\t5\n".encode(encoding))
    assert (reading.x.name, pairs(reading)) == (name, [(1, -72), (2, 5)])


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("", ("Column 1", "Column 2")),
        ("My results\n", ("Column 1", "Column 2")),
        ("m,m\n", ("m (column 1)", "m (column 2)")),
        (",b\n", ("Column 1", "b")),
        ("2019,2020\n", ("2019", "2020")),
        ("dose,2020\n", ("dose", "2020")),
        ("10 mg,20 mg\n", ("10 mg", "20 mg")),
        ('"a\nb",\x1b\u202e身長\n', ("a b", "身長")),
    ],
)
def test_column_names(header, names):
    reading = read(header + ROWS)
    assert (reading.x.name, reading.y.name) == names
    assert pairs(reading) == CLEAN


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["0,435", "1,286"], [0.435, 1.286]),
        (["1,234.5", "2,000"], [1234.5, 2000]),
        (["1.234,5", "2.000"], [1234.5, 2000]),
        (["1,234,567", "2,000"], [1234567, 2000]),
        (["1\u202f234,5", "2 000"], [1234.5, 2000]),
        (["1'234.5", "12,34,567"], [1234.5, 1234567]),
        (["−3", "(4.5)", "6-", "-$7", "($8)", "$-9"], [-3, -4.5, -6, -7, -8, -9]),
        (["1,62E+2", "1,360"], [162, 1.36]),
    ],
)
def test_number_styles(cells, values):
    text = "x\ty\n" + "".join(f"{row}\t{cell}\n" for row, cell in enumerate(cells))
    assert read(text).dataset.points.y.tolist() == values


def test_a_comma_and_a_space_part_cells():
    assert "separated by commas" in read("1, 2\n2, 4\n").dataset.note


def test_school_years_are_not_months():
    assert pairs(read("year,y\n2010-11,5\n2011-12,6\n")) == [(2010, 5), (2011, 6)]


def test_the_assumed_format_is_shown():
    reading = read("x;y\n0,435;2,87\n1,286;4\n")
    assert pairs(reading) == [(0.435, 2.87), (1.286, 4)]
    assert "semicolons; decimal commas" in reading.dataset.note


def test_another_column_settles_the_decimal_mark():
    assert pairs(read("x;y;z\n1,234;1;2,5\n2,345;2;3\n"))[0] == (1.234, 1)


@pytest.mark.parametrize("gap", ["", "NA", "n/a", "NaN", "-", "—", "#DIV/0!", "***", "..", "null"])
def test_only_rows_that_lack_x_or_y_are_left_out(gap):
    reading = read(f"x,y,z\n{gap},1,1\n1.5,2,{gap}\n2,5,1\n3,{gap},2\n4,4.25,1\n7,9,3\n8,{gap},1\n")
    assert pairs(reading) == CLEAN
    assert reading.skipped.tolist() == [2, 5, 8]
    assert "3 left out (rows 2, 5, 8)" in reading.dataset.note


@pytest.mark.parametrize("place", [0, 2, 4])
@pytest.mark.parametrize("row", ["about 3,1", "3,inf", "3,<0.5", "3,1.2.3.4"])
def test_a_cell_that_is_no_number_is_quoted(place, row):
    rows = ROWS.split()
    rows.insert(place, row)
    reading = read("x,y\n" + "\n".join(rows))
    assert pairs(reading) == CLEAN
    assert reading.skipped.tolist() == [place + 2]
    assert "is not a number" in reading.dataset.note


def test_incomplete_last_rows_are_counted_even_under_a_gap():
    assert read("x,y\n" + ROWS + "\n8,NA\n,3\n").skipped.tolist() == [7, 8]


def test_a_row_of_words_amid_the_data_cuts_nothing_off():
    reading = read("x,y\n1.5,2\nabsent,absent\n2,5\n4,4.25\n7,9\n")
    assert (pairs(reading), reading.skipped.tolist()) == (CLEAN, [3])


def test_a_commented_row_is_left_out_and_counted():
    reading = read(labelled("who,a,b\n") + "#E,1,1\nF,8,8\n")
    assert (pairs(reading), reading.skipped.tolist()) == ([*CLEAN, (8, 8)], [6])


def test_a_gap_in_aligned_text_stays_in_its_column():
    reading = read(
        "a    b    c\n1    2    3\n4         6\n7    8    9\n5    1    2\n", x="a", y="b"
    )
    assert (pairs(reading), reading.skipped.tolist()) == ([(1, 2), (7, 8), (5, 1)], [3])


def test_a_later_table_is_named_and_can_be_chosen():
    text = "a,b\n" + ROWS + "\nc,d\n1,3\n2,8\n"
    assert "another table at row 7 not read" in read(text).dataset.note
    assert pairs(read(text, header=7)) == [(1, 3), (2, 8)]


def test_columns_go_by_name_in_any_case_or_by_number():
    text = labelled("who,Height (cm),3\n")
    assert pairs(read(text, x="HEIGHT", y="3")) == pairs(read(text, x=2, y=3)) == CLEAN
    assert read(text, y="height (cm)").x.name == "3"


@pytest.mark.parametrize(
    ("text", "field", "last_points"),
    [
        ('x,y\n1,"1,234"\n2,"2,500"\n', "decimal", [(2, 2500), (2, 2.5)]),
        ("x;y\n1;1.234\n2;2.500\n", "decimal", [(2, 2.5), (2, 2500)]),
        ("x,y\n1,2\n2,4\n6,9\n\n3,5\n", "last_row", [(6, 9), (3, 5)]),
        ("x,y\n1,3\n2,4\n3,-999\n", "codes", [(2, 4), (3, -999)]),
        ("x,y\n1,2\n2,3\n3,3\n4,5\n10,13\n", "last_row", [(4, 5), (10, 13)]),
    ],
)
def test_what_the_file_cannot_settle_is_asked(text, field, last_points):
    with pytest.raises(AmbiguityError) as asked:
        read(text)
    assert asked.value.field == field
    answered = [read(text, **{field: answer.value}) for answer in asked.value.answers]
    assert [pairs(reading)[-1] for reading in answered] == last_points


def test_a_first_row_that_could_be_names_is_asked_about():
    text = labelled("who,10,20\n")
    with pytest.raises(AmbiguityError, match="names or data"):
        read(text)
    assert pairs(read(text, header=1)) == CLEAN
    assert pairs(read(text, header=0)) == [(10, 20), *CLEAN]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b" \r\n,,\r\n", "empty"),
        (bytes(range(256)) * 4, "binary"),
        (b"%PDF-1.7\n1 0 obj", "binary"),
        ('{"x": [1, 2]}', "JSON"),
        ("x,y\n", "no rows of numbers"),
        ("x\n1\n2\n", "two columns"),
        ("x,y\nred,1\nblue,2\n", "“x” holds text such as “red”"),
        ("x,y\n1,1e200\n2,3\n", "square overflows"),
        ("x,y\n1,1e999\n2,3\n", "square overflows"),
        ("x;y\n1;2.5\n2;3,5\n", "“2.5” in row 2 and “3,5” in row 3"),
        ("x,y\n1,2 kg\n2,300 g\n", "mixes units"),
        ("x,y\n1,290\n2,300K\n", "mixes units"),
        ("x,kg\n1,60\n2,140 lb\n3,70\n", "“140 lb” in row 3"),
        ("x,y\n1,9\n2,1O\n3,12\n", "“1O” in row 3"),
        ("x,y\nJan-01,5\nJan-02,6\n", "a day or a year"),
        ("x,y\n1,5%\n2,0.06\n", "mixes units"),
        ("x,y\n1,900\n2,1,200\n3,950\n", "Row 3 has 3 cells"),
        pytest.param(
            "x,y\n" + "1,900,\n2,950,\n" * 500 + "2,1,200,\n3,950,\n",
            "Row 1,002 has 4 cells",
            id="late among rows that all end in a comma",
        ),
        pytest.param(
            "x,y\n2,1,200\n" + "1,900,\n" * 900 + "2,950,,\n" * 500,
            "Row 2 has 3 cells",
            id="early among rows that end in commas",
        ),
        pytest.param(
            "x,y\n" + "1,900,\n2,950,\n" * 500 + "2,1,200\n3,950,\n",
            "Row 1,002 has 3 cells",
            id="late and as long as the rows that end in a comma",
        ),
        ("x,y\n1,5,2,5\n2,5,3,5\n", "Row 2 has 4 cells"),
        ("x y z\n1 2 3\n4 6\n7 8 9\n", "Row 3 has 2 cells"),
        ('w,x,y\nA,1,2\n"B,2,3\nC,3,4\nD,5,6\n', "quotation mark in row 3"),
    ],
)
def test_a_refusal_names_the_cause(content, cause):
    with pytest.raises(TableError, match=cause):
        read(content)


def test_a_wrong_column_lists_the_right_ones():
    with pytest.raises(TableError, match=r"no column “c”\. The columns are 1 “a”, 2 “b”"):
        read("a,b\n" + ROWS, x="c")
    with pytest.raises(TableError, match="names columns 1 and 2"):
        read("a,a\n" + ROWS, x="a")


def test_a_tie_between_separators_goes_to_the_one_on_more_lines():
    # Semicolons and commas each set apart five characters of values.
    table = finish(open_table(TableSource("", "a;12345\n1,2\n3,45\n")))
    assert table.grid.separator == ","


@pytest.mark.parametrize(("x", "y"), [("sold", "price"), ("price", "sold"), ("price", "stars")])
def test_a_subtotal_is_left_out_whichever_columns_are_fitted(x, y):
    text = "k,sold,price,stars\nu,2,5,4\nv,7,9,2\nTotal,9,7,3\nw,4,1,5\nz,5,3,4\n"
    reading = read(text, x=x, y=y)
    assert len(pairs(reading)) == 4 and "summary in row 4" in reading.dataset.note


@pytest.mark.parametrize("other", ["1 2 3 4 5", "0 0 0 1 0", "1,200 3.5 1,5 7 2"])
def test_a_firm_called_total_is_data(other):
    rows = zip(["BP", "Eni", "Total", "Shell", "OMV"], other.split(), "52618", "47392", strict=True)
    text = "firm;other;a;b\n" + "\n".join(map(";".join, rows))
    assert len(pairs(read(text, x="a", y="b"))) == 5


@pytest.mark.parametrize(("x", "y"), [("sold", "price"), ("price", "sold")])
def test_every_subtotal_of_a_long_table_is_left_out(x, y):
    groups = (f"u,{n},5\nv,7,9\nSubtotal,{n + 7},7\n" for n in range(20, 9020))
    assert len(pairs(read("k,sold,price\n" + "".join(groups), x=x, y=y))) == 18_000


def test_a_total_of_subtotals_is_left_out():
    region = "u,2,5\nv,7,9\nTown total,9,14\nw,4,1\nz,8,3\nTown total,12,4\nRegion total,21,18\n"
    assert pairs(read("k,a,b\n" + region * 3)) == [(2, 5), (7, 9), (4, 1), (8, 3)] * 3


def test_a_subtotal_may_be_labelled_in_a_first_column_of_numbers():
    text = "year,a,b\n2020,2,5\n2020,7,9\n2020 Total,9,14\n2021,4,1\n2021,8,3\n"
    assert pairs(read(text, x="a", y="b")) == [(2, 5), (7, 9), (4, 1), (8, 3)]


def test_a_zero_is_no_total_of_no_rows():
    text = "sex,year,cases\nTotal,2001,4\nTotal,2002,0\nTotal,2003,7\nTotal,2004,9\n"
    assert pairs(read(text)) == [(2001, 4), (2002, 0), (2003, 7), (2004, 9)]


def test_a_few_of_many_rows_called_total_add_up_by_chance():
    rows = (f"{firm},{n},{n * n % 23 + 1}\n" for n, firm in enumerate(["Total", "BP"] * 200))
    assert len(pairs(read("firm,a,b\n" + "".join(rows), x="a", y="b"))) == 400


@pytest.mark.parametrize(("x", "y"), [("secs", "km"), ("secs", "year")])
def test_a_value_near_its_neighbours_is_no_total_of_it(x, y):
    rows = "2001,Total,297,200\n2003,Annular,217,140\n2005,Total,42,27\n2006,Annular,429,261\n"
    assert len(pairs(read("year,type,secs,km\n" + rows, x=x, y=y))) == 4


def test_a_title_of_as_many_words_as_columns_moves_no_names():
    text = "Results of trial\nheight weight\n1 150 50\n2 160 58\n3 170 69\n"
    assert pairs(read(text, x="height", y="weight")) == [(150, 50), (160, 58), (170, 69)]


@pytest.mark.parametrize("blank", ["", "NA"])
def test_a_second_table_is_asked_about_after_any_number_of_empty_rows(blank):
    first = "".join(f"p,{n},{2 * n}\nq,{blank},{blank}\n" for n in range(1000))
    with pytest.raises(AmbiguityError, match="Row 2,002 looks like names"):
        read(f"who,a,b\n{first}name,age,mass\nr,1,50\ns,2,60\nt,3,65\n")


def test_a_total_that_one_other_column_could_give_by_chance_is_asked_about():
    text = "firm,sites,sales,profit\nBP,5,280,20\nEni,3,130,14\nTotal,8,260,21\nOMV,3,60,5\n"
    with pytest.raises(AmbiguityError, match="Row 4 is called a total"):
        read(text, x="sales", y="profit")
    assert (260, 21) in pairs(read(text, x="sales", y="profit", subtotal="data"))
    assert len(pairs(read(text, x="sales", y="profit", subtotal="total"))) == 3
    assert (260, 8) in pairs(read(text, x="sales", y="sites", subtotal="data"))
