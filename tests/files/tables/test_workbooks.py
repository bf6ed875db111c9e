import io
import random
import struct
import zipfile
from contextlib import suppress
from datetime import date, time, timedelta
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from sandbox.files.tables import Choices, TableError, TableSource, read_dataset, read_table
from sandbox.steps import finish

SAMPLES = Path(__file__).parent / "samples"
MANIFEST = "META-INF/manifest.xml"
ROWS = [["x", "y"], [1, 1.125], [3, 2.375], [4, 4.5]]
Y = [1.125, 2.375, 4.5]


def xlsx(edit=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    if edit:
        edit(book)
    book.save(out := io.BytesIO())
    return out.getvalue()


def zipped(members):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return out.getvalue()


def ods(extra=""):
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    rows = "".join(
        f"<table:table-row>{cell.format(x)}{cell.format(y)}</table:table-row>" for x, y in ROWS[1:]
    )
    content = (
        "<office:document-content><office:body><office:spreadsheet>"
        f'<table:table table:name="Data">{rows}{extra}</table:table>'
        "</office:spreadsheet></office:body></office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, MANIFEST: "<m/>", "content.xml": content})


def ods_filler(value):
    return (
        '<table:table-row table:number-rows-repeated="1000000">'
        f'<table:table-cell table:number-columns-repeated="90" {value}/></table:table-row>'
    )


def read(content, **choices):
    return finish(read_table(TableSource("book", content), Choices(**choices)))


def test_each_format_gives_the_same_points():
    old = read_dataset(SAMPLES / "growth.xls")
    assert (old.points.x.tolist(), old.points.y.tolist()) == ([0, 2, 3], Y)
    assert old.x.unit == "days from 2024-03-01"
    for content in xlsx(Data=ROWS), ods():
        points = read(content).dataset.points
        assert (points.x.tolist(), points.y.tolist()) == ([1, 3, 4], Y)


def test_stored_numbers_stay_exact_among_numbers_typed_as_text():
    rows = [["x", "y"], [1, 1.125], [2, "2,5"], [3, 1e-7], [4, "1.200,5"], [5, 0.1 + 0.2]]
    assert read(xlsx(Data=rows)).dataset.points.y.tolist() == [1.125, 2.5, 1e-7, 1200.5, 0.3]


def test_rows_are_numbered_as_the_spreadsheet_shows_them():
    rows = [[], [], *([None, *row] for row in [*ROWS[:2], [2, "#DIV/0!"], *ROWS[2:]])]
    reading = read(xlsx(Data=rows))
    assert (reading.skipped.tolist(), reading.dataset.points.y.tolist()) == ([5], Y)


@pytest.mark.parametrize(
    ("cells", "x"),
    [
        ([date(2024, 3, 4), date(2024, 4, 3)], [0, 30]),
        ([time(9, 0), time(9, 45)], [0, 45]),
        ([timedelta(hours=20), timedelta(hours=30)], [0, 10]),
    ],
)
def test_stored_dates_and_times_raise_no_question(cells, x):
    rows = [["when", "y"], *([cell, at] for at, cell in enumerate(cells))]
    assert read(xlsx(Data=rows)).dataset.points.x.tolist() == x


def test_the_first_visible_sheet_with_a_table_opens_and_any_can_be_chosen():
    def hide(book):
        book["Old"].sheet_state = "hidden"

    other = [["a", "b"], [1, 7], [2, 9]]
    content = xlsx(hide, Notes=[["Read me"]], Old=other, Empty=[], Data=ROWS, More=other)
    assert "sheet “Data”" in read(content).dataset.note
    assert read(content, sheet="more").y.name == read(content, sheet=2).y.name == "b"
    assert "sheet “More”" in read(content, x="a").dataset.note
    with pytest.raises(TableError, match="no sheet “Nope”"):
        read(content, sheet="Nope")


@pytest.mark.parametrize("corner", ["XFD1048576", "CL1000000"])
def test_a_small_workbook_that_claims_a_vast_sheet_is_refused(corner):
    with pytest.raises(TableError, match="past the limit"):
        read(xlsx(lambda book: book["Data"].__setitem__(corner, 1), Data=ROWS))


def test_a_vast_xls_sheet_is_refused():
    record = b"\x00\x02\x0e\x00"
    small, vast = (record + struct.pack("<IIHH", 0, r, 0, c) for r, c in ((4, 2), (65536, 256)))
    with pytest.raises(TableError, match="past the limit"):
        read((SAMPLES / "growth.xls").read_bytes().replace(small, vast))


def test_a_vast_ods_sheet_is_refused():
    with pytest.raises(TableError, match="past the limit"):
        read(ods(ods_filler('office:value-type="float" office:value="1"')))


def test_cells_that_are_only_formatted_do_not_count():
    def embolden(book):
        book["Data"]["XFD1048576"].font = Font(bold=True)

    for content in xlsx(embolden, Data=ROWS), ods(ods_filler("")):
        assert read(content).dataset.points.y.tolist() == Y


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: (SAMPLES / "locked.xlsx").read_bytes(), "password-protected"),
        (lambda: zipped({"content.xml": "", MANIFEST: "<encryption-data/>"}), "password"),
        (lambda: xlsx(Data=ROWS)[:900], "damaged"),
        (lambda: (SAMPLES / "growth.xls").read_bytes()[:900], "damaged"),
        (lambda: zipped({"word/document.xml": "<w/>"}), "not a workbook"),
        (lambda: xlsx(Data=[]), "empty"),
    ],
)
def test_a_refusal_names_the_cause(content, cause):
    with pytest.raises(TableError, match=cause):
        read(content())


def test_damage_inside_a_workbook_gives_points_or_a_message():
    with zipfile.ZipFile(io.BytesIO(xlsx(Data=ROWS))) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    rng, sizes = random.Random(1), set()
    for _ in range(60):
        sheet = bytearray(members["xl/worksheets/sheet1.xml"])
        sheet[rng.randrange(len(sheet))] = rng.choice(b'<>"/9Z ')
        with suppress(TableError):
            content = zipped(members | {"xl/worksheets/sheet1.xml": bytes(sheet)})
            sizes.add(len(read(content).dataset.points))
    assert max(sizes) == 3
