"""The Python examples of the released manual run as they were printed."""

import re
import sys
from types import SimpleNamespace

import pytest

from sandbox.scenes import catalogue
from sandbox.scenes.catalogue import LABS, Listing
from sandbox.testing import Driver
from tests.released.stored import DATA


def run(page):
    names = {"__name__": "__main__"}
    path = DATA / "examples" / f"{page}.txt"
    exec(compile(path.read_text("utf-8"), str(path), "exec"), names)
    return names


@pytest.mark.parametrize("page", ["architecture", "file-formats"])
def test_examples_that_check_themselves(page):
    assert run(page)["app"].readouts["sse"] > 0


def test_the_data_example_prints_its_report(capsys):
    run("data")
    assert re.search(r"day +1\.67[89]", capsys.readouterr().out)


def test_the_self_check_example_catches_the_wrong_engine(capsys):
    run("mathematics")
    assert capsys.readouterr().out.startswith("scattered: expected slope = 1.28571, found 1.4")


def test_the_example_lab_plays(monkeypatch):
    module = SimpleNamespace(OldTiltScene=run("architecture")["TiltScene"])
    listing = Listing("old_tilt", "Tilt", "One line about it.")
    assert {type(lab) for lab in LABS} == {Listing}
    # These stand for making the lab's folder, and for adding it to LABS in the source.
    monkeypatch.setitem(sys.modules, "sandbox.scenes.old_tilt.scene", module)
    monkeypatch.setitem(catalogue.SCENES, "old_tilt", listing)
    app = Driver("old_tilt")
    assert (app.readouts["sse"], app.says("Drag a handle.")) == (26, True)
    app.drag("handle.right", by=(0, -100))
    tilted = app.readouts["sse"]
    assert tilted < 26
    app.click("reset")
    app.advance(1)
    assert app.readouts["sse"] == 26
    flat = app.render().copy()
    app.key("ctrl+z")
    app.advance(1)
    assert app.readouts["sse"] == tilted
    assert app.render().get_buffer().raw != flat.get_buffer().raw
