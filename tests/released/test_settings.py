"""The released settings and recent files still apply."""

import shutil

from sandbox.testing import Driver
from tests.released import screen
from tests.released.stored import DATA, assert_readouts, expected

SAVED = expected("settings")


def test_the_theme_is_light(launch):
    def corner(app):
        return tuple(app.render().get_at((1, 700)))

    light, dark = (corner(Driver("menu", theme=theme)) for theme in ("light", "dark"))
    assert corner(launch("menu")) == light != dark


def test_the_notation_is_a_plus_bx_with_no_sound_and_no_motion(launch):
    app, usual = launch("playground", seed=1), Driver("playground", seed=1)
    for each in app, usual:
        screen.snap(each)
    assert app.says("ŷ = 4.53 + 2.19x")
    assert usual.readouts["sse"] > app.readouts["sse"]  # it has yet to glide there
    for each in app, usual:
        each.advance(3)
    assert usual.sounds and not app.sounds


def test_every_level_is_unlocked(launch):
    app = launch("challenge")
    screen.open_level(app, "5-6")
    assert screen.can_answer(app)


def test_recent_files_are_listed_newest_first_and_open(launch, home):
    shutil.copytree(DATA / "tables", home / "Tables")
    app = launch("sandbox")
    screen.open_picker(app)
    assert screen.in_order(app, SAVED["recent"]) == SAVED["recent"]
    screen.open_recent(app, 0)
    assert_readouts(app, SAVED["newest file"])


def test_saving_starts_in_the_folder_last_saved_to(launch, home):
    (home / "Handouts").mkdir()
    (home / "Handouts" / "already here.csv").touch()
    app = launch("sandbox")
    screen.open_csv_saver(app)
    assert app.says("already here.csv")
