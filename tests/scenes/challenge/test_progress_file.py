"""Progress that a browser will not keep is downloaded, and merged in when it is dropped back."""

import json
from errno import ENOSPC

import pytest

from sandbox.shell.desktop.disk.storage import DiskStorage
from sandbox.testing import Driver, HeadlessHost
from sandbox.ui.settings import Platform
from tests.scenes.challenge.forecaster.runs import run_of
from tests.scenes.challenge.playing import play
from tests.scenes.challenge.test_saving import FIRST_VERSION


def records(app):
    return [record.value for record in app.app.scene._records]


@pytest.fixture
def rescued(monkeypatch, tmp_path):
    """A download of a class, two levels, a quick round and a run, and the records that it holds."""

    def refuse(*_):
        raise OSError(ENOSPC, "No room")

    (tmp_path / "progress.json").write_text(json.dumps(FIRST_VERSION))
    with monkeypatch.context() as patch:
        patch.setattr(HeadlessHost, "platform", Platform(downloads=True))
        patch.setattr(DiskStorage, "write", refuse)
        app = Driver("challenge", data_folder=tmp_path)
        assert "download" not in app.targets
        app.click("forecaster")
        assert app.says("Your progress cannot be kept") and "answer.file" in app.targets
        app.click("answer.on")
        app.click("station.3")
        app.click("tab.challenge")
        app.click("quick")
        play(app, 0)
        assert "answer.file" not in app.targets
        app.click("tab.challenge")
        app.click("download")
        assert app.says("nicknames")
        app.click("path")
        app.type(f"{tmp_path}\n")
        app.click("save")
    return tmp_path / "Least Squares.progress", records(app)


def test_a_download_brings_back_all_that_was_played_and_only_once(rescued, tmp_path):
    file, played = rescued
    app = Driver("menu", data_folder=tmp_path / "elsewhere")
    for _ in range(2):
        app.drop(file)
        assert app.says("added to yours")
    app = Driver("challenge", data_folder=tmp_path / "elsewhere")
    progress, career, _ = records(app)
    for name in "levels", "dailies", "tallies", "best_quick", "attempts", "class_results":
        assert getattr(progress, name) == getattr(played[0], name)
    assert career == played[1] and sum(t.rounds for t in progress.tallies.values()) == 6


def test_an_older_download_takes_nothing_away(rescued):
    app = Driver("challenge")
    app.drop(rescued[0])
    app.click("forecaster")
    app.click("station.5")
    app.click("tab.challenge")
    app.click("quick")
    play(app, 0, 0, 0, 0, 0)
    app.drop(rescued[0])
    assert records(app)[0].best_quick == 15
    app.click("forecaster")
    assert run_of(app).sheet.bought == (3, 5)


@pytest.mark.parametrize(
    ("forger", "cause"), [({"version": 2}, "newer"), ({"version": 1, "bests": 3}, "damaged")]
)
def test_a_download_that_cannot_be_read_whole_changes_nothing(rescued, forger, cause):
    file, app = rescued[0], Driver("challenge")
    before = records(app)
    file.write_text(json.dumps(json.loads(file.read_text()) | {"forger.json": forger}))
    app.drop(file)
    assert app.says("Could not open Least Squares.progress") and app.says(cause)
    assert records(app) == before
