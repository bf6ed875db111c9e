"""Plays Forger through the Driver."""

import json
from pathlib import Path

from sandbox.scenes.challenge.forger.model.puzzles import PUZZLES
from sandbox.testing import Driver

BY_KEY = {puzzle.key: puzzle for puzzle in PUZZLES}
# Solutions with room for a shaky hand, written by tools/forge.py.
ROOMY = {
    key: dict(changes)
    for key, changes in json.loads(Path(__file__).with_name("roomy.json").read_text()).items()
}


def opened(key, app=None, **options):
    app = app or Driver("challenge", **options)
    for place in "back", "forger", f"puzzle.{PUZZLES.index(BY_KEY[key]) + 1}":
        if place in app.targets:
            app.click(place)
    assert app.readouts["puzzle"] == key
    return app


def forge(app, changes, slip=lambda: 0):
    """With the pointer, which misses each place by `slip()` pixels across and down."""
    honest = len(BY_KEY[app.readouts["puzzle"]].start.honest)
    for row, spot in changes.items():
        if spot is None:
            app.click(f"point.{row}")
            continue
        place = tuple(exact + slip() for exact in app.at(*spot))
        if row < honest:
            app.drag(f"point.{row}", to=place)
        else:
            app.click("add")
            app.drag(f"added.{row - honest}", to=place)
