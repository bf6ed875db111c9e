import json

import pytest

from sandbox.testing import Driver
from tests.looks import assert_looks_finished

BOOK = (
    "Class of Mrs Quill\n\nName,Quiz,Exam\nAlma,1,3\nBoris,2,5 resit\nCyrus,4,9\n"
    "Dora,absent,4\nEgon,5,2\n"
)
PRIVATE = ("Quill", "Alma", "Boris", "Cyrus", "Dora", "Egon", "absent", "resit")
CYRILLIC = "Масса;Длина;Имя\n1;2;Иван\n2;4;Олег\n4;8;Анна\n".encode("cp1251")
JAPANESE = "日付,気温(℃)\n1,2\n2,4\n4,8\n".encode("cp932")
LONG = "x,y\n" + "".join(f"{row},{row * row % 11}\n" for row in range(300))


@pytest.fixture
def app(home, tmp_path):
    return Driver("sandbox", data_folder=tmp_path / "saved")


@pytest.fixture
def drop(app, home):
    def drop(content, name="a.csv", onto=app):
        (home / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        onto.drop(home / name)

    return drop


def click(app, *targets):
    for target in targets:
        app.click(target)
    app.advance(1)


def on_show(app):
    return {word for word in PRIVATE if app.says(word)}


def test_it_says_what_each_row_was_taken_as(app, drop):
    drop(BOOK)
    click(app, "preview")
    roles = [text for text in app.texts if text in ("names", "data", "left out")]
    assert roles == ["left out", "left out", "names", "data", "data", "data", "left out", "data"]


def test_text_is_out_of_sight_until_asked_for_whichever_row_is_the_names(app, drop):
    drop(BOOK)
    click(app, "preview")
    assert {"Name", "Quiz", "Exam"} <= set(app.texts) and not on_show(app)
    for row in 4, 6, 8, 3, 3:
        click(app, f"names.{row}")
        assert not on_show(app), row
    click(app, "text")
    assert on_show(app) >= set(PRIVATE[1:])


def test_a_click_changes_the_last_row_and_saved_work_keeps_it(app, drop):
    drop("x,y,z\n1,3,7\n2,5,1\n4,9,2\n5,2,8\n")
    click(app, "preview", "last.4", "plot")
    assert app.readouts["slope"] == pytest.approx(2)
    app.close()
    later = Driver("sandbox", data_folder=app.data_folder)
    click(later, "axis.y", "pick.2")
    assert (later.readouts["n"], later.readouts["slope"]) == (3, pytest.approx(-19 / 14))


def test_it_is_still_a_click_away_after_a_restart(app, drop):
    drop(LONG)
    app.close()
    later = Driver("sandbox", data_folder=app.data_folder)
    click(later, "preview", "last.300", "plot")
    assert later.readouts["n"] == 299


def test_any_row_can_be_reached_by_keyboard(app, drop):
    drop(LONG)
    click(app, "preview")
    while app.focus != "names.5":
        app.key("tab")
    for key in "down", "down":
        app.key(key)
    assert app.focus == "names.300"
    for key in "up", "enter", "right", "down", "down", "enter":
        app.key(key)
    assert app.focus == "last.8" and app.says("data in rows 2–8")


def test_a_refusal_that_it_can_cure_offers_it_and_another_does_not(app, drop):
    drop("x,y\n1,3\n2,5\n4,9\n7,1,200\n")
    assert app.says("Row 5 has 3 cells") and "plot" not in app.targets
    click(app, "last.4", "plot")
    assert app.readouts["slope"] == pytest.approx(2)
    drop("Dear all,\nsee you soon\n")
    assert app.says("no rows of numbers") and "names.1" not in app.targets


def test_names_under_the_last_row_open_the_second_table(app, drop):
    drop("a,b\n1,3\n2,5\n4,9\nc,d\n1,5\n2,4\n3,3\n")
    click(app, "answer.4", "preview", "names.5", "plot")
    assert app.readouts["slope"] == pytest.approx(-1)


def test_a_pupil_called_max_can_be_put_back(app, drop):
    drop("who,a,b\nMax,10,20\nAl,1,3\nBo,2,5\n")
    assert app.readouts["n"] == 2
    click(app, "preview", "max_row", "plot")
    assert app.readouts["n"] == 3


def test_an_encoding_is_chosen_by_its_names_and_remembered(app, drop):
    drop(CYRILLIC)
    assert app.says("Windows-1252") and app.says("Ìàññà")
    click(app, "preview")
    assert app.says("Масса, Длина") and not app.says("Иван")
    click(app, "encoding.cp1251", "plot")
    assert "Масса" in app.texts
    app.close()
    later = Driver("sandbox", data_folder=app.data_folder)
    drop("Рост,Вес\n1,2\n2,5\n".encode("cp1251"), "b.csv", later)
    assert "Рост" in later.texts and later.says("read as Cyrillic")
    drop("Größe,b\n1,2\n2,5\n", "c.csv", later)
    assert "Größe" in later.texts


def test_saved_work_keeps_the_code_page_that_it_was_read_in(app, drop):
    drop("a,b,Größe\n1,2,5\n2,4,1\n4,9,2\n".encode("cp1252"))
    app.close()
    settings = {"version": 1, "theme": "dark", "notation": "mx_b", "code_page": "cp932"}
    settings |= dict.fromkeys(("sound", "reduced_motion", "unlock_all"), False)
    (app.data_folder / "settings.json").write_text(json.dumps(settings))
    later = Driver("sandbox", data_folder=app.data_folder)
    click(later, "preview")
    assert "Größe" in later.texts


def test_text_that_windows_1252_cannot_read_offers_the_list(app, drop):
    drop(JAPANESE)
    assert app.says("Choose its encoding")
    assert app.says("日付,気温")
    click(app, "encoding.cp932", "plot")
    assert app.readouts["slope"] == pytest.approx(2)


def test_another_reading_keeps_the_edited_table(app, drop):
    drop("x,y\n1,3\n2,5\n4,9\n5,2\n")
    click(app, "lock", "point.0")
    app.key("delete")
    click(app, "preview", "plot")
    edited = app.readouts["slope"]
    assert app.readouts["n"] == 3
    click(app, "preview", "last.4", "plot")
    assert app.readouts["slope"] == pytest.approx(2) != edited and app.says("under Yours")
    app.close()
    later = Driver("sandbox", data_folder=app.data_folder)
    click(later, "gallery", "group.yours")
    click(later, next(name for name in later.targets if name.startswith("yours.")))
    assert later.readouts["slope"] == edited


@pytest.mark.parametrize(
    "look",
    [
        {},
        {"theme": "light", "size": (1024, 600)},
        {"projector": True, "size": (1024, 600)},
        {"size": (390, 844)},
        {"size": (844, 390)},
    ],
)
@pytest.mark.parametrize("content", [BOOK, LONG], ids=["book", "long"])
def test_it_looks_finished(drop, look, content):
    app = Driver("sandbox", **look)
    drop(content, onto=app)
    for target in "preview", "text", "names.1":
        click(app, target)
        assert_looks_finished(app)
