"""Clouds to time with, and a real window driven by pygame events on SDL's dummy screen."""

import os
import subprocess
import sys
import tempfile
import time
from math import sin
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the product's own command sets it
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import numpy as np

KINDS = "normal", "clustered", "heavy-tailed", "repeats"
FIRST_FRAME = """
import os
from sandbox import cli
from sandbox.shell.desktop.window import Window
frame = Window.frame
Window.frame = lambda *arguments: (frame(*arguments), os._exit(0))
cli.main(["--scene", {!r}])
"""


def cloud(count, kind="normal"):
    random = np.random.default_rng(count)
    x, noise = random.uniform(0, 10, count), random.normal(0, 3, count)
    if kind == "clustered":
        group = random.integers(0, 6, count)
        x = random.uniform(0, 10, 6)[group] + random.normal(0, 0.3, count)
        noise = random.normal(0, 4, 6)[group] + noise / 4
    elif kind == "heavy-tailed":
        x, noise = random.standard_t(3, count), 3 * random.standard_t(2, count)
    elif kind == "repeats":
        x, noise = x.round(), noise.round()
    return x, 2 * x + 5 + noise


def swing(frame):
    """How far a drag has gone on this frame, in pixels. No two frames are alike."""
    return 40 * sin(frame * 0.37) + frame % 2 * 3


def timed(step, seconds=2.0, least=3, most=600):
    """Milliseconds for each call of `step(frame)`, after one call to warm up."""
    step(0)
    times, deadline = [], time.perf_counter() + seconds
    while len(times) < least or (len(times) < most and time.perf_counter() < deadline):
        start = time.perf_counter()
        step(len(times) + 1)
        times.append((time.perf_counter() - start) * 1000)
    return times


def launch_seconds(script, folder):
    """To a script's end. `folder` takes its data, and its bytecode, as an install would have it."""
    environment = os.environ | {"XDG_DATA_HOME": folder, "PYTHONPYCACHEPREFIX": folder}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    start, root = time.perf_counter(), Path(__file__).parents[1]
    subprocess.run([sys.executable, "-c", script], check=True, env=environment, cwd=root)
    return time.perf_counter() - start


def summary(times):
    return f"{np.median(times):.2f} / {np.percentile(times, 99):.2f}"


class Played:
    """The product's own `Window`, timed from the input event to the finished surface."""

    def __init__(self, scene, size=(1280, 720), data=None):
        import pygame

        from sandbox.app.launch import Launch
        from sandbox.engine.dataset import Dataset
        from sandbox.engine.points import Points
        from sandbox.shell.desktop.window import Window
        from sandbox.ui.requests import OpenScene

        self.pygame, self.folder = pygame, tempfile.TemporaryDirectory()
        self.window = Window(Launch(scene), Path(self.folder.name))
        self.window.screen.size = size  # the dummy desktop is small, so ask outright
        self.app = self.window.app
        self.window.preload.join()
        if data is not None:
            self.app.perform(OpenScene(scene, Dataset(Points(*data))))
        self.settle()
        if scene == "sandbox" and data is not None:
            self.key("l")  # data from outside arrive locked

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()
        self.window.screen.destroy()
        self.folder.cleanup()

    def settle(self):
        self.app.advance(2)
        self.app.finish_work()
        self.frame()

    def frame(self, *events):
        self.window.draw_frame(events, 1 / 60)

    def place(self, name):
        from sandbox.ui.picking import target_named

        self.app.router.reveal(name)
        x, y = target_named(self.app.page, name).position
        return x * self.app.zoom, y * self.app.zoom

    def mouse(self, kind, at):
        self.frame(self.pygame.Event(getattr(self.pygame, kind), pos=at, button=1))

    def click(self, name):
        at = self.place(name)
        self.mouse("MOUSEBUTTONDOWN", at)
        self.mouse("MOUSEBUTTONUP", at)

    def key(self, name, ctrl=False):
        pygame = self.pygame
        mod = pygame.KMOD_LCTRL if ctrl else 0
        details = {"key": pygame.key.key_code(name), "unicode": "", "mod": mod}
        self.frame(pygame.Event(pygame.KEYDOWN, details), pygame.Event(pygame.KEYUP, details))

    def animation_times(self):
        times = []
        while self.app.scene.busy:
            start = time.perf_counter()
            self.frame()
            times.append((time.perf_counter() - start) * 1000)
        return times

    def drag_times(self, name, across=0.0, **limits):
        x, y = self.place(name)
        self.mouse("MOUSEBUTTONDOWN", (x, y))

        def step(frame):
            reach = swing(frame + 1) * self.app.zoom
            self.mouse("MOUSEMOTION", (x + across * reach, y + reach))

        times = timed(step, **limits)
        assert self.app.router.interaction.drag, "the drag did not take hold"
        self.mouse("MOUSEBUTTONUP", (x, y + 9))
        return times
