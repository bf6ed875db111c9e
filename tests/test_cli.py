import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from sandbox import __version__
from sandbox.cli import main

ROOT = Path(__file__).parent.parent


def run(capsys, *arguments):
    try:
        status = main(list(map(str, arguments)))
    except SystemExit as stop:
        status = stop.code
    return status, *capsys.readouterr()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--size", "big"], "such as 1280x720"),
        (["--size", "99999x10"], "outside"),
        (["--theme", "pink"], "pink"),
        (["--seed", "x"], "--seed"),
        (["--frobnicate"], "--frobnicate"),
        (["--screenshot", "data.csv"], ".png"),
        (["--screenshot", "no/such/folder.png"], "cannot write"),
        (["--scene", "nowhere"], "playground"),
        (["data.csv", "--scene", "lever"], "own points"),
        (["missing.csv"], "missing.csv"),
        (["missing.csv", "--screenshot", "out.png"], "missing.csv"),
        (["--code", "!!"], "code"),
    ],
)
def test_a_bad_start_is_one_clear_line(arguments, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    status, _, errors = run(capsys, *arguments)
    assert status and errors.count("\n") == 1 and cause in errors


def test_help_and_version(capsys):
    assert run(capsys, "--version") == (0, f"least-squares {__version__}\n", "")
    status, text, _ = run(capsys, "--help")
    assert status == 0 and "overfit" in text and "fit FILE" in text


def test_a_screenshot_of_a_file_in_the_playground(capsys, tmp_path):
    (tmp_path / "data.csv").write_text("x,y\n1,2\n2,5\n3,4\n")
    options = "--scene", "playground", "--size", "1024x600", "--screenshot", tmp_path / "out.png"
    assert run(capsys, tmp_path / "data.csv", *options) == (0, "", "")
    assert pygame.image.load(tmp_path / "out.png").size == (1024, 600)


def test_the_wrong_pygame_is_named(capsys, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    status, _, errors = run(capsys)
    assert status == 1 and "pip install pygame-ce" in errors


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_points_to_screenshot(tmp_path):
    environment = {"HOME": str(tmp_path), "PATH": os.environ["PATH"]}
    command = [sys.executable, "-m", "sandbox"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=60)
    assert done.returncode == 1
    assert done.stderr.count(b"\n") == 1 and b"--screenshot" in done.stderr


@pytest.mark.parametrize("options", [[], ["--screenshot", "out.png"]])
@pytest.mark.parametrize("broken", ["import", "__init__", "layout"])
def test_a_scene_that_fails_at_launch_is_one_line(broken, options, capsys, home, monkeypatch):
    def fail(*arguments):
        raise ValueError("two\nlines")

    if broken == "import":
        monkeypatch.setitem(sys.modules, "sandbox.scenes.lever.scene", None)
    else:
        monkeypatch.setattr(f"sandbox.scenes.lever.scene.LeverScene.{broken}", fail)
    status, _, errors = run(capsys, "--scene", "lever", *options)
    assert status == 1 and errors.count("\n") == 1
    assert ("lever" if broken == "import" else "ValueError: two lines") in errors
    if not options:
        log = Path(errors.partition("The details are in ")[2].strip())
        assert "Traceback" in log.read_text("utf-8")


@pytest.mark.parametrize("arguments", [["--scene", "nowhere"], ["--theme", "nowhere"]])
def test_with_no_console_a_bad_start_is_shown_in_a_box(arguments, capsys, monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *parts: shown.append(parts[1]))
    with monkeypatch.context() as windowed:
        windowed.setattr(sys, "stderr", None)
        assert run(capsys, *arguments)[0]
    assert len(shown) == 1 and "nowhere" in shown[0]
