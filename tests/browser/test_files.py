"""Files in and out, in the browser's own way."""

from xml.etree import ElementTree

import openpyxl
import pygame
import pytest

from sandbox.testing import Driver

TABLE = "hours,score\n1,3\n2,5\n4,9\n"


def export(player, kind):
    player.click("actions")
    player.click(f"export.{kind}")
    return player.download()


def test_a_workbook_comes_in_and_its_table_and_pictures_go_out(visit, tmp_path):
    book = openpyxl.Workbook()
    for row in ("hours", "score"), (1, 3), (2, 5), (4, 9):
        book.active.append(row)
    book.save(tmp_path / "marks.xlsx")
    player = visit()
    player.pick(tmp_path / "marks.xlsx")
    player.wait("leastSquares.readouts().n === 3")

    for kind in "csv", "png", "svg":
        name, content = export(player, kind)
        assert name.startswith("marks") and name.endswith(kind)
        (tmp_path / f"out.{kind}").write_bytes(content)
    assert Driver(file=tmp_path / "out.csv").readouts["slope"] == pytest.approx(2)
    assert ElementTree.parse(tmp_path / "out.svg").getroot().tag.endswith("svg")
    ours = pygame.image.load(tmp_path / "out.png")

    driver = Driver(file=tmp_path / "marks.xlsx")
    driver.click("actions")
    driver.click("export.png")
    theirs = _window_picture(driver)
    assert ours.size == theirs.size
    arrays = [pygame.surfarray.array3d(each).astype(int) for each in (ours, theirs)]
    differing = abs(arrays[0] - arrays[1]).max(axis=2) > 64
    inked = abs(arrays[1] - arrays[1][0, 0]).max(axis=2) > 64
    assert differing.sum() < 0.7 * inked.sum()  # the two draw the edges of letters differently


def _window_picture(driver):
    from sandbox.shell.desktop.canvas import render

    request = driver.app.screen.request.make(None)
    return render(request.shapes, request.size, request.zoom)


def test_dates_come_out_as_they_went_in(visit):
    """They are counted in microseconds, which overflow Pyodide's default integer."""
    player = visit()
    player.paste("when,n\n2024-01-01 09:30:15,1\n2024-01-02 23:59:59,3\n2041-03-04 12:00:01,2\n")
    table = export(player, "csv")[1].decode().replace("T", " ")
    assert "2024-01-02 23:59:59" in table and "2041-03-04 12:00:01" in table


def test_a_lesson_passes_to_the_window_and_back(visit, tmp_path):
    player = visit()
    player.paste(TABLE)
    player.key("Control+s")
    player.type("Guess the line")
    player.click("lesson.save")
    name, content = player.download()
    (tmp_path / name).write_bytes(content)
    assert Driver(file=tmp_path / name).says("Guess the line")
    other = visit()
    other.pick(tmp_path / name)
    other.wait_to_say("Guess the line")


def test_a_drop_in_an_old_encoding_opens_before_the_later_libraries_arrive(visit, profile):
    context = profile()
    context.route(
        "**/later-*", lambda r: r.continue_() if r.request.resource_type == "xhr" else r.abort()
    )
    player = visit(context)
    player.page.evaluate(
        """bytes => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([new Uint8Array(bytes)], "old.csv"));
            document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
        }""",
        list(TABLE.replace("hours", "durée").encode("cp1252")),
    )
    player.wait_to_say("durée")


def test_a_large_file_shows_progress_and_can_be_cancelled(visit, tmp_path):
    (tmp_path / "long.csv").write_text("x,y\n" + "1.5,2\n3,4.5\n" * 900_000)
    (tmp_path / "huge.csv").write_bytes(b"")
    with (tmp_path / "huge.csv").open("wb") as sparse:
        sparse.truncate(300_000_000)
    player = visit()
    player.pick(tmp_path / "long.csv")
    player.wait("leastSquares.readouts().progress > 0")
    player.key("Escape")
    assert player.scene == "menu" and "progress" not in player.readouts
    player.pick(tmp_path / "huge.csv")
    player.wait_to_say("200 MB")


def test_the_clipboard_gives_a_table_and_takes_the_output_and_the_plot(visit):
    player = visit(permissions=["clipboard-read", "clipboard-write"])
    player.page.evaluate("text => navigator.clipboard.writeText(text)", TABLE)
    player.key("Control+v")
    player.wait("leastSquares.readouts().n === 3")
    player.key("Control+c")
    assert (
        "hours" in (text := player.page.evaluate("navigator.clipboard.readText()"))
        and text != TABLE
    )
    player.click("actions")
    player.click("copy.plot")
    player.page.wait_for_timeout(500)
    kinds = player.page.evaluate("navigator.clipboard.read().then(items => items[0].types)")
    assert kinds == ["image/png"]
