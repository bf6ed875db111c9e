"""Every step that depends on a target's name, a key or the product's own wording.

When a screen changes, change this file, and leave the tests and their data alone.
"""

import csv
import re
import tempfile
import zlib
from base64 import b64decode
from datetime import datetime, time, timedelta
from pathlib import Path
from xml.etree import ElementTree

from sandbox.engine.dataset import SECONDS_IN

# Layers that leave no readout, and the key that shows or hides each.
DRAWN_LAYERS = {"residuals": "3", "squares": "4", "mean point": "5", "residual plot": "6"}


def click(app, *names):
    for name in names:
        app.click(name)


def text(app):
    return " ".join(app.texts)


def in_order(app, wanted):
    """Those of the wanted strings that are on screen, in the order of their last mention."""
    return list(dict.fromkeys(each for each in reversed(app.texts) if each in wanted))[::-1]


def exported(app, kind):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"export.{kind}"
        click(app, "actions", f"export.{kind}", "path")
        app.key("ctrl+a")
        app.type(f"{path}\n")
        app.click("save")
        return path.read_text("utf-8-sig")


def table(app):
    """Every row, with dates as counts from their origin and rows numbered from 0."""
    heading, *rows = csv.reader(exported(app, "csv").splitlines())
    document = app.app.scene.state.document
    columns = dict(zip(heading, zip(*rows, strict=True), strict=True))
    return {
        "x": [_number(row[0], document.x.variable.calendar) for row in rows],
        "y": [_number(row[1], document.y.variable.calendar) for row in rows],
        "excluded": [row for row, cell in enumerate(columns.get("Excluded", ())) if cell == "yes"],
        "names": list(columns.get("Name", ())),
    }


def _number(cell, calendar):
    if not calendar:
        return float(cell)
    if calendar.clock_only:
        hours, minutes, seconds = map(float, cell.split(":"))
        midnight = datetime.combine(calendar.origin, time())
        moment = midnight + timedelta(hours=hours, minutes=minutes, seconds=seconds)
    else:
        moment = datetime.fromisoformat(cell)
    return (moment - calendar.origin) / timedelta(seconds=SECONDS_IN[calendar.unit])


def selected_rows(app):
    """Found by excluding them, so it misses any that are excluded while others are not."""
    before = table(app)["excluded"]
    app.key("x")
    return sorted(set(before) ^ set(table(app)["excluded"]))


def drawn_layers(app, layers):
    """A layer is on show if its key takes something out of the exported plot."""
    whole, drawn = _ink(exported(app, "svg")), {}
    for layer in layers:
        app.key(DRAWN_LAYERS[layer])
        drawn[layer] = _ink(exported(app, "svg")) < whole
        app.key(DRAWN_LAYERS[layer])
    return drawn


def _ink(svg):
    """The number of elements, then how much of the plot a large cloud's shading covers."""
    pngs = map(b64decode, re.findall(r'base64,([^"]*)', svg))
    alphas = [zlib.decompressobj().decompress(png.partition(b"IDAT")[2]) for png in pngs]
    return svg.count("<"), sum(1 - each.count(0) / len(each) for each in alphas)


def worksheet_text(app):
    """An export no longer holds a file's name, which is the title on screen."""
    names = [each for each in app.texts if ".csv" in each]
    return " ".join([*ElementTree.fromstring(exported(app, "svg")).itertext(), *names])


def points_are_hidden(app):
    return app.says("The points are hidden")


def toggle_points(app):
    app.key("7")


def is_locked(app):
    app.key("n")
    locked = app.says("is locked")
    if not locked:
        app.key("escape")
    return locked


def sized_by(app):
    sizings = {"leverage": "area shows its leverage", "cook": "area shows its Cook"}
    return next((name for name, words in sizings.items() if app.says(words)), "equal")


def open_tab(app):
    signs = {"show": "show.best", "table": "row.0", "predict": "predict.x"}
    targets = app.targets
    tab = next((tab for tab, target in signs.items() if target in targets), None)
    return tab or ("output" if "In words" in app.texts else "words")


def plot_centre(app):
    return app.targets["plot"]


def open_names(app):
    click(app, "actions", "names")


def x_of_date(app, date):
    click(app, "panel.predict", "predict.x")
    app.key("ctrl+a")
    app.type(f"{date}\n")
    return app.readouts["predict.x"]


def open_saved_cloud(app, title, titles):
    click(app, "gallery", "group.yours")
    app.resize(1280, 1400)  # the whole list in view
    app.click(f"yours.{_listed(app, titles).index(title)}")
    app.resize(1280, 720)


def open_draft(app, title, titles):
    open_saved_cloud(app, title, titles)


def _listed(app, titles):
    texts = app.texts
    return [each for each in texts[texts.index("Yours") :] if each in titles]


def turn_step(app, by):
    for _ in range(abs(by)):
        app.key("pagedown" if by > 0 else "pageup")
    app.advance(1)


def is_at_step(app, step, steps):
    return app.says(f"Step {step} of {steps}")


def lesson_editor_text(app):
    app.key("ctrl+s")
    shown = text(app)
    app.click("done")
    return shown


def close_lesson(app):
    app.key("ctrl+s")
    click(app, "lesson.leave", "done")


def open_picker(app):
    app.key("ctrl+o")


def open_recent(app, place):
    app.click(f"recent.{place}")


def open_csv_saver(app):
    click(app, "actions", "export.csv")


def toggle_sound(app):
    app.key("m")


def snap(app):
    app.click("snap")


def open_record(app):
    app.click("record")


def open_daily(app):
    app.click("daily")


def copy_result(app):
    app.click("copy")
    return app.clipboard


def open_level(app, name):
    click(app, "campaign", f"level.{name}")


def go_back(app):
    app.click("back")


def open_class(app):
    click(app, "together", "host")


def open_class_results(app):
    click(app, "together", "host", "collect")


def resume_attempt(app):
    app.click("continue")


def round_points(app):
    """No target marks the points of a round of lines, so this asks for the scene's `cloud`."""
    cloud = app.app.scene.cloud
    return {"x": cloud.x.tolist(), "y": cloud.y.tolist()}


def can_answer(app):
    return "lock" in app.targets


def give_answer(app, answer):
    """Locks in a line, a move or a pick, and skips to the end of the reveal."""
    if "slope" in answer:
        (left, _), (right, _) = app.at(0, 0), app.at(1, 0)
        for handle in "handle.left", "handle.right":
            x = (app.targets[handle][0] - left) / (right - left)
            app.drag(handle, to=app.at(x, answer["intercept"] + answer["slope"] * x), steps=2)
    elif "to" in answer:
        app.drag(f"point.{answer['row']}", to=app.at(*answer["to"]), steps=2)
    else:
        app.click(f"point.{answer['row']}")
    app.click("lock")
    if "Skip" in app.texts:  # there is nothing to skip under reduced motion
        app.click("next")
    if "day" in app.targets:  # Tomorrow gives the day's own figures on request
        app.click("day")


def next_round(app):
    app.click("next")


def sign_result(app, nickname):
    app.type(f"{nickname}\n")
    return app.readouts["result_code"]


def class_results(app, nicknames, rounds):
    """Best first: each player's stars, and the figures that the board gives for each round."""
    results = []
    for place, nickname in enumerate(in_order(app, nicknames)):
        app.click(f"player.{place}")
        figures = []
        for _ in range(rounds):
            verdict = re.search(rf"{re.escape(nickname)}: (.*?\(\d stars?\))", text(app))[1]
            figures.append(re.findall(r"\d[\d,.]*%|\d(?= star)", verdict))
            app.click("round.next")
        stars = app.readouts[f"stars.{nickname}"]
        results.append({"nickname": nickname, "stars": stars, "rounds": figures})
    return results
