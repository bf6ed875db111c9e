import json
from datetime import date

import pytest

from sandbox.shell.desktop.disk import storage
from sandbox.testing import Driver
from tests.scenes.challenge.playing import play

FIRST_VERSION = {
    "version": 1,
    "levels": {"1-1": 3, "1-2": 2},
    "dailies": {"2027-01-01": [3, 2, 1, 0, 3], "2026-12-31": [1, 1, 1, 1, 1], "2026-12-30": [3]},
    "tallies": {"Par": [5, 9]},
    "shots": [[0.08, 0.12, 0.0]] * 5,
    "best_quick": 11,
    "best_survival": 20,
    "ties": 1,
    "machine_beaten": 2,
    "attempts": {"AZ50001Q": ["D5MQCRQVNHYB", "Ada"]},
    "hosted": "AZ50001Q",
    "board": {"AZ50001Q": ["LS1-AZ50001Q-D5MQCRQVNHYB8XH6JN71J65B7V1D6ZGXB8C1K"]},
}


def start(folder):
    return Driver("challenge", data_folder=folder, today=date(2027, 1, 2))


def win_level(app, name):
    app.click("campaign")
    app.click(f"level.{name}")
    play(app, 0)
    app.click("back")


def saved(folder):
    return json.loads((folder / "progress.json").read_text())


def test_a_first_version_file_opens_and_shows_the_habit(tmp_path):
    (tmp_path / "progress.json").write_text(json.dumps(FIRST_VERSION))
    app = start(tmp_path)
    app.click("record")
    assert app.says("You tilt 12% too steep")
    shown = app.readouts
    assert (shown["campaign_stars"], shown["streak"], shown["best_survival"]) == (5, 2, 20)


def test_a_first_version_file_brings_back_the_class(tmp_path):
    (tmp_path / "progress.json").write_text(json.dumps(FIRST_VERSION))
    app = start(tmp_path)
    for place in "together", "host", "collect":
        app.click(place)
    assert app.readouts["stars.Zoë"] == 15
    for place in "back", "together", "join", "last":
        app.click(place)
    assert app.says("Ada has played 2 of the 5 rounds")


def test_two_copies_lose_no_stars(tmp_path):
    (tmp_path / "progress.json").write_text(json.dumps(FIRST_VERSION))
    first, second = start(tmp_path), start(tmp_path)
    win_level(first, "1-2")
    win_level(second, "1-3")
    assert saved(tmp_path)["levels"] == {"1-1": 3, "1-2": 3, "1-3": 3}
    assert second.readouts["campaign_stars"] == 9


@pytest.mark.parametrize(
    "content",
    [
        "{",
        json.dumps(FIRST_VERSION | {"levels": {"1-1": "three"}}),
        json.dumps(FIRST_VERSION | {"shots": [[float("nan"), 0, 0]]}),
        json.dumps(FIRST_VERSION | {"attempts": {"AZ50001Q": ["D5MQCR", 7]}}),
        json.dumps(FIRST_VERSION | {"attempts": {"AZ50001Q": ["D5MQ", ""]}}),
        json.dumps(FIRST_VERSION | {"hosted": "AZ50001R"}),
    ],
)
def test_a_damaged_file_is_set_aside_and_reported(tmp_path, content):
    (tmp_path / "progress.json").write_text(content)
    app = start(tmp_path)
    assert app.says("damaged")
    win_level(app, "1-1")
    assert (tmp_path / "progress.damaged-1.json").read_text() == content
    assert saved(tmp_path)["levels"] == {"1-1": 3}


def test_a_newer_file_is_left_alone(tmp_path):
    (tmp_path / "progress.json").write_text('{"version": 3}')
    app = start(tmp_path)
    assert app.says("newer")
    win_level(app, "1-1")
    assert app.readouts["campaign_stars"] == 3
    assert saved(tmp_path) == {"version": 3}


def test_a_read_only_disk_costs_the_saving_and_only_while_it_lasts(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(30, "Read-only file system")

    app = start(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", refuse)
        win_level(app, "1-1")
        app.click("back")
    assert app.says("★ 3 of 90")
    win_level(app, "1-2")
    assert saved(tmp_path)["levels"] == {"1-1": 3, "1-2": 3}
    assert saved(tmp_path)["tallies"] == {"Par": [2, 6]}


@pytest.mark.parametrize("then", [lambda app: app.advance(3), Driver.close])
def test_progress_that_could_not_be_saved_is_saved_later_and_counted_once(
    tmp_path, monkeypatch, then
):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    app = start(tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", refuse)
        win_level(app, "1-1")
    then(app)
    app.advance(100)
    assert (saved(tmp_path)["levels"], saved(tmp_path)["tallies"]) == ({"1-1": 3}, {"Par": [1, 3]})


def test_what_version_1_cannot_read_is_not_saved_as_version_1(tmp_path):
    (tmp_path / "progress.json").write_text(json.dumps(FIRST_VERSION))
    app = start(tmp_path)
    app.click("daily")
    play(app, 0, 0)
    assert "Bet" in saved(tmp_path)["tallies"] and saved(tmp_path)["version"] == 2
    assert saved(tmp_path)["levels"] == FIRST_VERSION["levels"]
