"""A seeded monkey that plays every scene through the Driver.

uv run python -m tests.monkey [--events N] [--seed FIRST]
"""

import argparse
import math
import random
import re
from contextlib import chdir, contextmanager
from dataclasses import replace
from datetime import date

import numpy as np

from sandbox.assets import asset_path
from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.common.scene import UndoableScene
from sandbox.scenes.sandbox.model.workspace import Workspace
from sandbox.testing import Driver
from sandbox.ui import clouds, shapes
from tests import fence
from tests.fresh import assert_fresh
from tests.routes import ROUTES, WIDE_TABLE, as_if_hosted
from tests.spoken import speech_faults

RUN = 400  # moves, few enough that the whole of a run can be undone
SIZES = [(1024, 600), (1024, 768), (1280, 720), (1920, 1080), (640, 400), (700, 1100), (2400, 620)]
SIZES += [(390, 660), (844, 390)]  # a phone
KEYS = [
    "tab",
    "tab",
    "tab",
    "shift+tab",
    "enter",
    "enter",
    "space",
    "escape",
    "left",
    "right",
    "up",
    "down",
    "shift+left",
    "shift+up",
    "ctrl+z",
    "ctrl+z",
    "ctrl+y",
    "delete",
    "backspace",
    "pageup",
    "pagedown",
    "home",
    "end",
    "[",
    "]",
    "ctrl+a",
    "ctrl+c",
    "p",
    "t",
    "g",
    "?",
]
TYPED = ["3", "-2.5", "0", "1e9", "1e-9", "1e100", "-1e100", "1e999", "1,234", "", "=A1", "身高"]
TABLES = [
    "x,y\n1,2\n2,5\n3,4\n6,9",
    "1,1",
    "a;b\n0,7;1\n0,7;2\n0,7;4",
    "1\t5\n2\t5\n3\t5",
    "1,1\n2,3",
    "1,0\n1.000001,10",
    "-3,-1\n0,0\n3,1\n6,2",
    "t,v\n1700850624.00,1e9\n1700850624.01,1000000002\n1700850624.03,1000000001",
    "x,y\n1e140,1e-100\n3e140,5e-100\n4e140,2e-100",
    "x,y\n1e-120,1e140\n3e-120,5e140\n4e-120,-2e140",
    "x,y\n1e200,1\n2e200,3\n4e200,2",
    "day,n\n2024-01-01,1\n2024-01-02,3\n2024-03-04,2",
    "day,n\n03/04/2024,1\n05/04/2024,3\n06/04/2024,2",
    "名前\u202e,y\x07,z\n1,2,7\n2,4,\n3,5,1\n4,1,1",
    "x,y\n" + "".join(f"{row % 37},{row * 7 % 101}\n" for row in range(700)),
    *[WIDE_TABLE] * 4,
    "",
    "not a table",
]
NOT_A_NUMBER = re.compile(r"(?<![\w.])(nan|inf|infinity)(?![\w.])", re.IGNORECASE)


class CountingDriver(Driver):
    events = 0  # a click is three: a move, a press and a release

    def send(self, event):
        self.events += 1
        super().send(event)


class Monkey:
    def __init__(self, seed, home):
        self.random, self.home, self.log = random.Random(seed), home, []
        scene = list(SCENES)[seed % len(SCENES)]
        if seed // len(SCENES) % 2:  # the two largest scenes get a larger share
            scene = self.random.choice(["sandbox", "challenge"])
        projector, today = self.random.random() < 0.25, date(2027, 1, 2)
        self.app = CountingDriver(
            scene, seed=seed, projector=projector, today=today, data_folder=home / "d"
        )
        self.scene, self.starts, self.ahead = scene, {}, []
        as_if_hosted(self.app)
        if scene == "sandbox" and self.random.random() < 0.7:
            self.app.paste(WIDE_TABLE)
        if scene == "challenge" and seed % 3 == 0:  # by chance alone it would seldom get so deep
            self.app.click("forger")
            self.app.click(self.random.choice([t for t in self.app.targets if "puzzle." in t]))

    def play(self, moves):
        for _ in range(moves):
            self.note_start()
            action, *arguments = self.next_move()
            self.log.append((self.app.scene, action, *arguments))
            self.perform(action, *arguments)
            self.check_page()
        self.check_undo()
        self.app.close()

    def next_move(self):
        choose, roll = self.random.choice, self.random.random()
        if not self.ahead and self.app.scene == "sandbox" and self.random.random() < 0.12:
            self.ahead = list(choose(ROUTES))
        if self.ahead:
            if (name := self.ahead.pop(0)) in self.app.targets:
                return "click", name
            self.ahead = []
        if self.app.scene != self.scene and self.random.random() < 0.1:
            # Pastes and drops lead to the sandbox, which would otherwise get every run.
            return "key", choose(["escape", f"ctrl+{list(SCENES).index(self.scene)}"])
        if roll < 0.34:
            return "click", self.place()
        if roll < 0.46:
            return "drag", self.place(), self.anywhere()
        if roll < 0.56:
            return choose(["press", "move", "move", "release", "release"]), self.place()
        if roll < 0.72:
            return "key", choose(KEYS)
        if roll < 0.79:
            bound = [s.keys.split()[0] for s in self.app.app.screen.shortcuts()]
            return "key", choose(bound or KEYS)
        if roll < 0.83:
            return "type", choose(TYPED) + "\n"
        if roll < 0.87:
            return "wheel", self.anywhere(), choose([1, -1, 5, -5, 60, -60])
        if roll < 0.885:
            return choose(["paste", "drop"]), choose(TABLES)
        if roll < 0.895:
            return choose([("resize", choose(SIZES)), ("lose_focus",), ("lesson",)])
        if roll < 0.915:
            return ("render",)
        return "advance", choose([0.02, 0.1, 0.3, 1.2])

    def perform(self, action, *arguments):
        app = self.app
        if action == "drag":
            app.drag(arguments[0], to=arguments[1], steps=2, shift=self.random.random() < 0.15)
        elif action == "drop":
            (self.home / "dropped.csv").write_text(arguments[0], "utf-8")
            app.drop(self.home / "dropped.csv")
        elif action == "lesson":
            app.drop(self.random.choice(sorted(asset_path("lessons").glob("*.lesson"))))
        else:
            getattr(app, action)(*arguments)
        if action in ("click", "drag", "release", "lose_focus", "resize"):
            interaction = app.app.router.interaction
            assert interaction.held is None and interaction.drag is None, "a drag is stuck"
            for scene in self.undoable():
                assert scene.history.preview is None, "a drag's preview was left behind"

    def place(self):
        targets = self.app.targets
        # Clouds and the top bar would otherwise take most of the clicks.
        leaving = ("tab.", "term.", "badge", "help", "settings", "theme", "overlay.")
        groups = {}
        for name, position in targets.items():
            if not name.startswith(leaving) or self.random.random() < 0.08:
                groups.setdefault(name.rstrip("0123456789"), []).append(position)
        if not groups or self.random.random() < 0.12:
            return self.anywhere()
        return self.random.choice(self.random.choice(list(groups.values())))

    def anywhere(self):
        return tuple(round(self.random.uniform(-0.1, 1.1) * side) for side in self.app.app.size)

    def undoable(self):
        return [s for s in self.app.app.scenes.values() if isinstance(s, UndoableScene)]

    def note_start(self):
        scene = self.app.app.scene
        if isinstance(scene, UndoableScene) and not scene.history.can_undo:
            if id(scene) not in self.starts:
                self.follow_rewrites(scene)
            self.starts.setdefault(id(scene), (scene, scene.history.committed))

    def follow_rewrites(self, scene):
        """Renaming or removing under Yours cannot be undone, so it changes the start as well."""

        def rewrite(change, rewrite=scene.history.rewrite):
            self.starts[id(scene)] = scene, change(self.starts[id(scene)][1])
            rewrite(change)

        scene.history.rewrite = rewrite

    def check_page(self):
        page = self.app.app.page
        if page.interaction.drag:
            assert_fresh(self.app)
        assert not (faults := speech_faults(self.app)), faults
        for shape in page.shapes:
            assert math.isfinite(_total(shape)), f"not finite: {shape}"
        for text in self.app.texts:
            assert not NOT_A_NUMBER.search(text), f"on screen: {text}"
        for name, value in page.readouts.items():
            assert not isinstance(value, float) or math.isfinite(value), f"{name} is {value}"

    def check_undo(self):
        self.app.lose_focus()
        for scene, start in self.starts.values():
            for _ in range(2 * RUN):
                if scene.can_undo:
                    scene.undo()
            if not scene.history.can_undo:
                restored = _undoable_part(scene.state) == _undoable_part(start)
                assert restored, f"undo did not restore {type(scene).__name__}"


def _undoable_part(state):
    """Selecting points and turning to a tab change the sandbox's state without being steps."""
    if not isinstance(state, Workspace):
        return state
    return replace(state, document=state.document.showing(selected=None, tab=None))


def _total(shape):
    match shape:
        case shapes.Box() | shapes.Words() | shapes.Picture():
            return sum(shape.rect)
        case shapes.Stroke(path) | shapes.Polygon(path):
            return sum(x + y for x, y in path)
        case clouds.SizedDots():
            return np.sum(shape.radii)
        case clouds.Dots() | clouds.Residuals():
            return shape.scale.per_x + shape.scale.per_y
    return 0


@contextmanager
def own_home():
    """A home folder to play in. The dialogs can wander anywhere, and are refused elsewhere."""
    with fence.own_home() as (home, _), chdir(home):  # the picker offers the start folder too
        yield home


def run(seed, moves=RUN):
    with own_home() as home:
        monkey = Monkey(seed, home)
        try:
            monkey.play(moves)
        except Exception as error:
            error.add_note(f"seed {seed}, move {len(monkey.log)}: {monkey.log[-4:]!r:.900}")
            raise
    return monkey


if __name__ == "__main__":
    import traceback
    import warnings

    warnings.simplefilter("error", RuntimeWarning)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    runs = events = faults = 0
    while events < options.events:
        try:
            events += run(options.seed + runs).app.events
        except Exception:
            faults += 1
            traceback.print_exc(limit=-4)
        runs += 1
    print(f"{events:,} events in {runs:,} runs from seed {options.seed}: {faults} faults")
    raise SystemExit(bool(faults))
