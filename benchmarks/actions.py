"""What `benchmarks.width` does, written once for every host, and the data that it does it to.

An action is a list of steps. A string is a target to click; anything else is called with the
player. Each action starts where the one before it ended.
"""

import random
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from operator import methodcaller

import numpy as np

from benchmarks.fairness import play
from sandbox.assets import asset_path
from sandbox.engine.seeded_random import SeededRandom
from sandbox.files.links import lesson_link
from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, RoundKind
from sandbox.scenes.sandbox.model.workspace import Workspace, new_id
from sandbox.scenes.sandbox.saving.gallery import first_document
from sandbox.scenes.sandbox.saving.saved_work import SavedWork
from sandbox.shell.web.storage import MirroredStorage

COLUMNS = 50
GROUPS = {2: 3, 3: 8, 4: 5000}  # by the column's key
NAME, DAY = 5, 6
MODELS = "origin", "quadratic", "cubic", "x_on_y", "absolute"
SCALES = "ln", "log10", "sqrt", "square", "reciprocal"
LOWER_PLOTS = "fitted", "histogram", "normal"


def table(rows):
    """Skewed x, heavy-tailed y with gaps, three categories, a name, a date, and then numbers."""
    draw = np.random.default_rng(rows)
    x = draw.lognormal(1, 0.6, rows)
    y = 40 + 3 * x + 2 * draw.standard_t(3, rows)
    columns = {
        "Dose (mg)": x.round(3),
        "Response": np.where(draw.random(rows) < 0.01, "", y.round(2).astype(str)),
    }
    for title, count in zip(("Site", "Batch", "Town"), GROUPS.values(), strict=True):
        columns[title] = [
            f"{title} {chr(65 + n % 26)}{n}" for n in draw.integers(0, min(count, rows // 4), rows)
        ]
    columns["Name"] = [f"Case {n:x}" for n in draw.permutation(rows)]
    columns["Day"] = [date(2001, 1, 1) + timedelta(int(n)) for n in draw.integers(0, 9000, rows)]
    for key in range(len(columns), COLUMNS):
        columns[f"Measure {key}"] = (x * (key % 5) + draw.normal(50, 9, rows)).round(key % 3)
    cells = (map(str, np.asarray(values).tolist()) for values in columns.values())
    return "\n".join(map(",".join, [columns, *zip(*cells, strict=True)]))


def saved_items(count):
    """What storage holds, by name, once that many plots have been made."""
    storage, document = MirroredStorage(), first_document()
    work = SavedWork(storage)
    for n in range(count):
        own = replace(
            document.with_added(n % 9, n % 31), id=new_id(), title=f"Plot {n}", yours=True
        )
        work.note(Workspace(own))
    work.write()
    return {name: storage.read(name) for name in storage.names("")}


def results(code, players):
    rounds = [deal(recipe) for recipe in code.recipes]
    ways = [tuple(play(each, 20, SeededRandom(way)) for each in rounds) for way in range(10)]
    return "\n".join(str(ResultCode(code, f"Player {n}", ways[n % 10])) for n in range(players))


def key(name):
    return methodcaller("key", name)


def drag(place="point.0"):
    return methodcaller("drag", place, by=(25, -30))


def follow(fragment):
    return methodcaller("follow", fragment)


def check(readout, value, player):
    assert player.readouts[readout] == value, (readout, player.readouts[readout])


UNDO, ESCAPE = key("ctrl+z"), key("escape")


def with_a_table(path):
    yield "Open a table of 50 columns", [methodcaller("drop", path)]
    yield "The file preview", ["actions", "reading", "text", "text", ESCAPE]
    yield "Unlock, and drag a point", [key("l"), drag()]
    yield "Undo and redo", [UNDO, key("ctrl+y"), UNDO]
    yield "Change a column", ["axis.y", "pick.7", "axis.x", "pick.8", UNDO, UNDO]
    yield "Plot against dates", ["axis.x", f"pick.{DAY}", UNDO]
    yield "Swap the axes", ["axis.x", "swap", UNDO]
    yield "Open the table", ["panel.table"]
    yield "Sort by a number, and drag", ["heading.y", "sort.down", drag()]
    yield (
        "Sort by name",
        [
            "actions",
            "names",
            "named.by",
            f"pick.{NAME}",
            "done",
            f"heading.{NAME}",
            "sort.up",
            "heading.y",
            "sort.none",
        ],
    )
    yield "The other tabs", ["panel.output", "panel.predict", key("w"), "panel.show"]
    for column, count in GROUPS.items():
        yield f"Colour by {count:,} groups", ["colour", f"colour.{column}", drag()]
        yield "… pick one, and exclude it", ["group.group1", "exclude", UNDO, "group.all"]
    yield "… with a cubic", ["model", "model.cubic", UNDO]
    yield (
        "… with the least-absolute line",
        ["model", "model.absolute", drag(), "model", "model.line", "colour", "colour.none"],
    )
    for model in MODELS:
        yield (
            f"Model: {model}, and drag",
            ["model", f"model.{model}", drag(), "model", "model.line"],
        )
    for scale in SCALES:
        yield f"Scale: {scale}", ["axis.y", f"scale.y.{scale}", UNDO]
    yield "ln y on plain axes", ["axis.y", "scale.y.ln", "model", "plain_axes", ESCAPE, UNDO, UNDO]
    pins = [key("9"), key("0"), "model", "pin.cubic", ESCAPE]
    yield "Three pins, and drag", [*pins, drag(), *pins]
    yield "The Test tab and ANOVA", ["panel.test", "anova", "anova"]
    for trials in "shuffle", "resample":
        yield f"One {trials}", [f"{trials}.once", ESCAPE]
        yield f"1,000 {trials}s", [f"{trials}.many", ESCAPE]
    for plot in LOWER_PLOTS:
        yield (
            f"Lower plot: {plot}, and drag",
            ["lower", f"lower.{plot}", drag(), "lower", "lower.x"],
        )
    for size in "leverage", "cook":
        yield f"Size by {size}, and drag", ["tool", f"size.{size}", drag(), "tool", f"size.{size}"]
    yield "Select a point, exclude, delete", ["panel.show", "point.1", key("x"), key("delete")]
    box = methodcaller("drag", (130, 190), by=(160, 200))
    yield "Select a box, exclude, delete", [box, key("x"), key("delete"), UNDO, UNDO]
    yield "Select all", [key("ctrl+a"), ESCAPE]
    yield "Zoom, and change theme", [key("="), key("f"), key("t"), key("t")]
    for kind in "png", "svg", "csv":
        yield f"Export {kind.upper()}", ["actions", f"export.{kind}", "save"]
    yield "Share as a link", ["actions", "share", ESCAPE]
    yield "Write a lesson", [key("ctrl+s"), "step.add"]
    yield "Save the lesson", ["lesson.save", "save", ESCAPE]
    yield "Carry to the playground", ["actions", "carry.playground", "tab.sandbox"]
    yield "Carry to a Par round", ["actions", "carry.par", "lock", "tab.sandbox"]


def with_no_table():
    lesson = max(asset_path("lessons").glob("*.lesson"), key=lambda path: path.stat().st_size)
    yield "Open a lesson's link", [follow(lesson_link("", lesson.read_bytes())), key("pagedown")]
    yield "Share a lesson, with its QR code", ["gallery", "blank", "actions", "share", ESCAPE]
    yield "The gallery", ["gallery", "group.traps", "group.shapes", "group.lessons", ESCAPE]
    yield "Open the challenge", ["tab.challenge"]
    yield "Start a Forecaster run", ["forecaster", "tab.challenge"]
    yield "Open Forger and a puzzle", ["forger", "puzzle.1", "tab.challenge"]
    yield "Open the daily", ["daily", "tab.challenge"]
    yield "Open the campaign", ["campaign", "tab.challenge"]
    seeds = random.Random(1)
    for kind in RoundKind:
        codes = (ClassCode((kind,), 1, seeds.randrange(4000)) for _ in range(10))
        yield f"Deal ten rounds: {kind.label}", [follow(f"#code={code}") for code in codes]
    for players in 30, 1000:
        text = results(ClassCode(FIRST_KINDS, 15, players), players)
        turns = ["round.next"] * 4
        steps = [
            "tab.challenge",
            methodcaller("paste", text),
            partial(check, "players", players),
            *turns,
        ]
        yield f"Mark {players:,} results of 15 rounds", steps
    yield "1,000 saved items: launch", [methodcaller("launch", saved_items(1000))]
    yield "… open the sandbox", ["tab.sandbox"]
    yield "… list them, and open one", ["gallery", "group.yours", "yours.1"]
    yield "… save an edit", [drag()]
