"""A script that plays and saves as a browser must: with no pygame, no file lock and no thread."""

import _thread
import json
import os
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree


def refuse(*_, **__):
    raise RuntimeError("there are no threads here")


def play_every_scene():
    for name in SCENES:
        app = Driver(name)
        for key in "tab", "up", "enter":
            app.key(key)
        app.advance(0.1)
        assert app.texts
        app.close()
    app = Driver("playground")
    app.click("snap")
    app.advance(2)
    assert app.says("ŷ = 2.19x + 4.53")


def save_everything(home):
    app = Driver("sandbox", data_folder=home / "data")
    app.paste("".join(f"{row},{2 * row + 1}\n" for row in range(60)))
    for kind in "csv", "svg":
        app.click("actions")
        app.click(f"export.{kind}")
        app.type("out\n")
    app.key("ctrl+s")
    app.type("Guess the line")
    app.click("lesson.save")
    app.type("out\n")
    app.key("escape")
    app.key("t")
    app.click("tab.challenge")
    app.click("campaign")
    app.key("enter")
    app.key("up")
    app.click("lock")
    app.close()

    later = Driver("sandbox", data_folder=home / "data")
    assert later.readouts["n"] == 60 and later.app.page.theme.name == "light"
    assert json.loads((home / "data" / "progress.json").read_text())["tallies"]
    assert Driver(file=home / "out.csv").says("ŷ = 2x + 1")
    assert Driver(file=home / "out.lesson").says("Guess the line")
    assert ElementTree.parse(home / "out.svg").getroot().tag.endswith("svg")


def cancel_a_long_load(home):
    (home / "long.csv").write_text("x,y\n" + "1.5,2\n3,4.5\n" * 50_000)
    app = Driver("sandbox")
    before, shares, app.waits = app.readouts, [0.0], False
    app.drop(home / "long.csv")
    while shares[-1] < 0.5:
        app.advance(0.1)
        shares.append(app.readouts["progress"])
    assert shares == sorted(shares) and len(set(shares)) > 3
    app.click("cancel")
    app.advance(1)
    assert app.readouts == before and not app.app.busy
    app.drop(home / "long.csv")
    app.app.finish_work()
    assert app.readouts["n"] == 100_000


if __name__ == "__main__":
    sys.modules["pygame"] = sys.modules["filelock"] = None
    threading.Thread.start = _thread.start_new_thread = refuse
    if hasattr(os, "fork"):  # Windows has none, and libraries tell by that
        os.fork = refuse

    from sandbox.scenes.catalogue import SCENES
    from sandbox.testing import Driver

    play_every_scene()
    save_everything(Path.home())
    cancel_a_long_load(Path.home())
    print("played")
