import shutil
import subprocess
import sys

import pygame
import pytest

from sandbox.assets import asset_path
from sandbox.shell.desktop import font_folders, runs, system_fonts
from sandbox.shell.desktop.canvas import render
from sandbox.shell.desktop.lettering import lettering
from sandbox.ui import Colour, Page, Rect, Settings, text_width

NAMES = [
    "身高",
    "体重キロ",
    "몸무게",
    "الطول (سم)",
    "משקל",
    "น้ำหนัก",
    "ऊँचाई",
    "உயரம்",
    "Բարձրություն",
]
WHITE = Colour(255, 255, 255)


def test_any_font_that_has_the_character_is_found_whatever_its_name(tmp_path, monkeypatch):
    (tmp_path / "deep").mkdir()
    font = shutil.copy(asset_path("fonts", "SquaresSans-Regular.otf"), tmp_path / "deep" / "q.OTF")
    (tmp_path / "NotoSans-Damaged.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(font_folders, "shared", lambda: [tmp_path])
    monkeypatch.setattr(pygame.font, "get_fonts", list)
    monkeypatch.setattr(system_fonts, "installed", system_fonts.installed.__wrapped__)
    monkeypatch.setattr(system_fonts, "_found", system_fonts.defaultdict(list))
    monkeypatch.setattr(system_fonts, "_misses", system_fonts.Counter())
    assert system_fonts.font_for.__wrapped__("ж", False) == str(font)
    assert system_fonts.font_for.__wrapped__("身", False) is None


@pytest.mark.parametrize("bold", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_drawn_as_letters_about_as_wide_as_it_measures(name, bold):
    if not system_fonts.font_for(name[0], bold):
        pytest.skip("this system has no font for it")
    letters = [lettering(letter, 30, bold, WHITE)[0] for letter in name[:2]]
    assert len({pygame.image.tobytes(letter, "RGBA") for letter in letters}) == 2  # not two boxes
    assert 0.5 < lettering(name, 30, bold, WHITE)[0].width / text_width(name, 30, bold) < 1.3


@pytest.mark.parametrize("name", [*NAMES, "﷽", "سشصض", "\u0e31", "x\U0010fffd", "😀"])
def test_a_name_never_spills_from_its_measured_place(name):
    page = Page(Rect(0, 0, 600, 80), Settings())
    place = page.text(name, (100, 40), 30, WHITE)
    picture = render(page.shapes, (600, 80), 1)
    picture.set_colorkey("black")
    ink = picture.get_bounding_rect()
    assert not ink or place.left <= ink.left < ink.right <= place.left + max(place[2:]) + 4


@pytest.mark.parametrize(
    ("text", "from_the_left"),
    [
        ("y = משקל גוף + 2x", ["y = ", "2", " + ", "גוף", " ", "משקל", "x"]),
        ("Mean משקל (קג).", ["Mean ", ")", "קג", " (", "משקל", "."]),
        ("גיל 12.5 שנים", ["שנים", " ", "12.5", " ", "גיל"]),
        ("身高 (cm)", ["身高", " (cm)"]),
    ],
)
def test_right_to_left_words_are_put_in_their_order(text, from_the_left, monkeypatch):
    monkeypatch.setattr(runs, "font_for", lambda character, bold: "system")
    assert [run.text for run in runs.runs_of(text, False)] == from_the_left


def test_an_ordinary_launch_loads_no_system_font_and_no_table_reader():
    code = "import sys, sandbox.testing as t; t.Driver('sandbox').render(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "sandbox.shell.desktop.lettering" in loaded and system_fonts.__name__ not in loaded
    assert "sandbox.files.tables" not in loaded
