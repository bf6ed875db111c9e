"""Nothing that someone made disappears unless they delete it, and then it really does."""

import errno
import shutil
from pathlib import Path

import pytest

from sandbox.shell.desktop.disk.storage import DiskStorage
from tests.scenes.sandbox.test_saving import VERSION_1_AUTOSAVE

TYPED = (1, 12345.5), (2, 7), (3, 9)


@pytest.fixture
def disk(monkeypatch):
    """Set `room` to the length of the longest file that still fits."""

    class Disk:
        room = float("inf")

    def write(storage, name, content, write=DiskStorage.write):
        if len(content) > Disk.room:
            raise OSError(errno.ENOSPC, "No space left on device")
        write(storage, name, content)

    monkeypatch.setattr(DiskStorage, "write", write)
    return Disk


def yours(app):
    """Opens the list, and counts its rows."""
    app.resize(1280, 1400)
    app.click("gallery")
    app.click("group.yours")
    return sum(name.startswith("rename.") for name in app.targets)


def oldest(app):
    app.click(f"yours.{yours(app) - 1}")
    return app


def draw(app):
    if app.document.display.locked:
        app.key("l")
    view = app.app.scene.visible.view
    app.click(app.at(0.9 * view.x_min + 0.1 * view.x_max, 0.1 * view.y_min + 0.9 * view.y_max))


def write_steps(app, *prompts, button="step.add"):
    for prompt in prompts:
        app.key("ctrl+s")
        app.type(f"{prompt}\n")
        app.click(button)
        app.click("close")


def prompts(app):
    return [step.display.prompt for step in app.app.scene.state.lesson.steps]


def lessons(app):
    found = []
    for place in range(yours(app)):
        app.click(f"yours.{place}")
        found += [prompts(app)] if app.app.scene.state.step is not None else []
        yours(app)
    return sorted(found)


def files(app):
    return sorted(path for path in app.data_folder.rglob("*") if path.is_file())


def test_a_typed_set_outlasts_seven_blank_plots(app, launch):
    app.enter_points(*TYPED)
    for _ in range(7):
        app.choose("real", "blank")
        draw(app)
    assert oldest(launch()).points[0] == TYPED[0]


def test_a_lesson_outlasts_six_more(app, launch):
    for number in range(7):
        write_steps(app, f"Question {number}")
        app.key("ctrl+s")
        app.click("lesson.leave")
        app.click("close")
    assert lessons(launch()) == [[f"Question {number}"] for number in range(7)]


def test_a_paste_outlasts_a_file_opened_again_and_again(app, launch, tmp_path):
    app.paste("a\tb\n1\t12345.5\n2\t7\n3\t9\n")
    for column in range(4):
        (tmp_path / "a.csv").write_text(f"a,b{column}\n1,2\n2,4\n3,7\n")
        app.drop(tmp_path / "a.csv")
    assert yours(launch()) == 1 and oldest(launch()).points[0] == TYPED[0]


def test_data_typed_into_a_step_outlasts_three_edited_sets(app, launch, tmp_path):
    (tmp_path / "a.lesson").write_text(
        '{"format": "least-squares lesson", "version": 1, "data": {"none": {"x": [], "y": []}},'
        '"steps": [{"data": "none"}]}'
    )
    app.drop(tmp_path / "a.lesson")
    app.key("n")
    app.type("1\n12345.5\n")
    for name in "faithful", "galton", "faithful":
        app.choose("real", f"data.{name}")
        draw(app)
    assert yours(launch()) == 4 and oldest(launch()).points[0] == TYPED[0]


def test_cleared_data_is_there_after_quitting(app, launch):
    app.enter_points(*TYPED)
    app.tool("clear")
    app.close()
    assert len(launch().points) == 0 and len(oldest(launch()).points) == 3


def test_two_windows_each_keep_their_lesson(launch):
    first, second = launch(), launch()
    for step in "12":
        write_steps(first, f"A{step}")
        write_steps(second, f"B{step}")
    assert lessons(launch()) == [["A1", "A2"], ["B1", "B2"]]


def test_a_key_in_one_window_does_not_put_back_a_step_updated_in_another(app, launch):
    write_steps(app, "Old")
    other = launch()
    write_steps(app, "New", button="step.update")
    app.close()
    other.key("5")
    assert lessons(launch()) == [["New"]]


def test_a_line_placed_in_a_lesson_is_there_on_paging_back(app, launch):
    app.key("2")
    write_steps(app, "One", "Two")
    app.key("pageup")
    app.drag("handle.left", by=(0, 40))
    line = app.app.scene.visible.mine
    app.key("pagedown")
    app.drag("handle.left", by=(0, -90))
    for window in app, launch():
        window.key("pageup")
        assert window.app.scene.visible.mine == line


def test_an_undone_first_edit_stays_undone_and_can_be_redone(app, launch):
    draw(app)
    app.key("ctrl+z")
    assert len(launch().points) == 9 and yours(launch()) == 0
    app.key("ctrl+y")
    assert len(launch().points) == 10 and yours(launch()) == 1


def test_the_keyboard_renames_and_removes(app, launch):
    def tab_to(name):
        for _ in range(20):
            app.key("tab") if app.focus != name else None
        app.key("enter")

    app.enter_points(*TYPED)
    yours(app)
    tab_to("rename.0")
    app.type("Pendulum\n")
    assert launch().says("Pendulum") and app.focus == "rename.0"
    tab_to("remove.0")
    tab_to("answer.remove")
    app.key("escape")
    while app.app.scene.can_undo:
        assert len(app.points) == 0
        app.key("ctrl+z")
    assert not any(b"12345.5" in path.read_bytes() for path in files(app))


def test_a_full_disk_asks_once_and_saves_when_there_is_room(app, launch, disk):
    app.paste("a\tb\n" + "".join(f"{x}\t{x % 7}\n" for x in range(20_000)))
    app.choose("real", "blank")
    disk.room = 0
    draw(app)
    assert app.says("The disk is full")
    app.click("answer.room")
    assert app.says("Not saved yet") and app.says("0.3 MB")
    app.click("remove.1")
    app.click("answer.remove")
    assert not list(app.data_folder.rglob("*.npy"))
    app.click("close")
    app.click(app.at(5, 5))
    assert not app.says("The disk is full")
    disk.room = float("inf")
    app.advance(60)
    assert len(launch().points) == 2


def test_work_too_large_to_save_keeps_no_other_out(app, launch, disk):
    disk.room = 50_000
    app.paste("a\tb\n" + "".join(f"{x}\t{x % 7}\n" for x in range(20_000)))
    app.click("answer.on")
    app.enter_points(*TYPED)
    assert oldest(launch()).points[0] == TYPED[0]


def test_a_migration_that_was_cut_short_makes_no_second_copies(launch, tmp_path):
    (session := tmp_path / "saved" / "sandbox.json").parent.mkdir()
    for _ in range(2):
        session.write_text(VERSION_1_AUTOSAVE)
        launch()
        assert session.read_text() != VERSION_1_AUTOSAVE
    assert yours(launch()) == 1


@pytest.mark.parametrize("saves_fail", [False, True])
def test_settings_removes_everything_of_ours_for_good(launch, tmp_path, disk, saves_fail):
    released = next(Path(__file__).parents[2].glob("released/data/**/sandbox.json")).parent
    shutil.copytree(released, folder := tmp_path / "saved")
    for path in folder.iterdir():
        path.unlink() if path.is_file() and path.suffix != ".json" else None
    for name in "progress.json", "recent.damaged-1.json", "faults.log":
        (folder / name).write_text("{")
    app = launch()
    (tmp_path / "a.csv").write_text("a,b\n1,2\n2,4\n3,7\n")
    app.drop(tmp_path / "a.csv")
    for path in (others := [folder / "notes.json", folder / "work" / "essay.json"]):
        path.write_text("mine")
    app.click("settings")
    app.click("theme.light")
    disk.room, app.waits = 0 if saves_fail else disk.room, False
    app.click("sound")  # its save is still waiting
    app.click("remove_everything")
    app.click("answer.remove")
    disk.room, app.waits = float("inf"), True
    app.advance(60)
    assert app.app.settings.theme == "dark" and app.app.settings.sound
    app.click("tab.sandbox")
    assert len(app.points) == 9 and not app.app.scene.can_undo and yours(app) == 0
    app.close()
    assert files(app) == others
