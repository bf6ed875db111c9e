"""The command line. It imports the window late, so that `fit` and `--help` never need pygame."""

import argparse
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from sandbox import __version__
from sandbox.app.launch import (
    DEFAULT_WINDOW,
    LARGEST_WINDOW,
    SMALLEST_WINDOW,
    Launch,
    LaunchError,
    could_not_start,
)
from sandbox.files.local import file_at

PROGRAM = "least-squares"
REPAIR = "pip uninstall -y pygame pygame-ce, then pip install pygame-ce"


class _LaunchParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _complain(f"{message} (see --help)")
        self.exit(2)

    def format_help(self) -> str:
        from sandbox.scenes.catalogue import SCENES

        return super().format_help() + f"\nscenes: {', '.join(SCENES)}\n"


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Our vector products are short, and a pool of threads only slows them and the launch.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        if arguments[:1] == ["fit"]:
            from sandbox import fit_command

            return fit_command.main(arguments[1:])
        _start(_parser().parse_args(arguments))
    except LaunchError as error:
        _complain(str(error))
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _complain(message: str) -> None:
    if sys.stderr:
        print(f"{PROGRAM}: {message}", file=sys.stderr)
        return
    with suppress(ImportError, RuntimeError):  # it was double-clicked, and has no console
        import pygame

        pygame.display.message_box("Least Squares", message, "error")


def _start(options: argparse.Namespace) -> None:
    _check_pygame()
    try:
        (_screenshot if options.screenshot else _play)(options)
    except LaunchError:
        raise
    except Exception as error:
        raise LaunchError(could_not_start(error)) from error


def _play(options: argparse.Namespace) -> None:
    from sandbox.shell.desktop.window import play

    seed = int.from_bytes(os.urandom(4)) if options.seed is None else options.seed
    file = options.file and file_at(options.file)
    shared = options.scene, file, options.code, options.theme, options.projector
    play(Launch(*shared, options.size, options.fullscreen, seed))


def _screenshot(options: argparse.Namespace) -> None:
    from sandbox.files.store import cause
    from sandbox.testing import Driver

    same = {name: getattr(options, name) for name in ("file", "code", "theme", "projector")}
    driver = Driver(options.scene, options.size, options.seed or 0, **same)
    driver.advance(1.0)
    try:
        driver.screenshot(options.screenshot)
    except OSError as error:
        raise LaunchError(f"cannot write {options.screenshot}: {cause(error)}") from error


def _check_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        import pygame
    except ImportError as error:
        raise LaunchError(f"pygame-ce is missing or broken; run {REPAIR}") from error
    if not getattr(pygame, "IS_CE", False):
        raise LaunchError(f"pygame has overwritten pygame-ce; run {REPAIR}")
    if pygame.version.vernum < (2, 5, 7):
        raise LaunchError("pygame-ce is older than 2.5.7; run pip install --upgrade pygame-ce")


def _parser() -> argparse.ArgumentParser:
    parser = _LaunchParser(
        prog=PROGRAM,
        description="Learn ordinary least squares by hand.",
        epilog=f"To print a file's fit with no window: {PROGRAM} fit FILE (see fit --help).",
    )
    add = parser.add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a table or a lesson to open")
    add("--scene", type=str.lower, metavar="NAME", help="start in this scene")
    add("--code", help="play a class's challenge")
    add("--theme", type=str.lower, choices=["dark", "light"])
    add("--projector", action="store_true", help="large text, thick lines and the light theme")
    add("--size", type=_size, default=DEFAULT_WINDOW, metavar="WxH", help="default: 1280x720")
    add("--fullscreen", action="store_true", help="start in full screen; F11 leaves it")
    add("--seed", type=int, metavar="N", help="get the same clouds every time")
    add("--screenshot", type=_png, metavar="OUT.png", help="save a picture; needs no display")
    add("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"(\d{1,9})[xX×](\d{1,9})", text)
    if not sides:
        raise argparse.ArgumentTypeError(f"“{text}” is not a size such as 1280x720")
    width, height = int(sides[1]), int(sides[2])
    (least_width, least_height), (most_width, most_height) = SMALLEST_WINDOW, LARGEST_WINDOW
    if not (least_width <= width <= most_width and least_height <= height <= most_height):
        limits = f"{least_width}x{least_height} to {most_width}x{most_height}"
        raise argparse.ArgumentTypeError(f"{text} is outside {limits}")
    return width, height


def _png(text: str) -> Path:
    # This also keeps `--screenshot data.csv` from overwriting the data.
    if Path(text).suffix.lower() != ".png":
        raise argparse.ArgumentTypeError(f"“{text}” does not end in .png")
    return Path(text)
