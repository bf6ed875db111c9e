"""Every screen that the tour finds, in every window size, both themes and projector mode.

The challenge's rounds need playing, so its own tests check them in the same way.
"""

import errno

import pytest

from sandbox.scenes.catalogue import SCENES
from sandbox.testing import Driver
from sandbox.ui.shapes import Words
from sandbox.ui.targets import Rank, Target
from tests.looks import look_faults
from tests.monkey import own_home
from tests.routes import ROUTES, WIDE_TABLE, as_if_hosted
from tests.tour import appearances, screens


def unreached_by_tab(app):
    controls = {
        target.name
        for target in app.app.page.targets
        if isinstance(target, Target)
        and (target.on_click or target.on_drag or target.text_input)
        and target.rank is not Rank.BACKGROUND
        and not target.name.endswith(".bar")  # the list itself takes the arrow keys
        and target.tab_stop  # a table's rows and cells have one stop, and keys of their own
    }
    for _ in range(400):  # a list lays out more rows as Tab scrolls it
        controls.discard(app.focus)
        if not controls:
            break
        if (app.focus or "").startswith(("cell.", "new.")):
            app.key("escape")  # or Tab would go on from cell to cell
        app.key("shift+tab")
    return controls


@pytest.mark.parametrize("scene", SCENES)
def test_every_screen_looks_finished_and_tab_reaches_every_control(scene):
    faults, visited = [], 0
    for clicks, app in screens(scene, depth=4):
        visited += 1
        faults += [f"{clicks}: Tab misses {name}" for name in unreached_by_tab(app)]
        for appearance in appearances(app):
            faults += [f"{clicks} {appearance}: {fault}" for fault in look_faults(app)]
    assert visited and not faults, "\n".join(faults[:30])


@pytest.mark.parametrize("route", ROUTES, ids=" ".join)
def test_the_screens_that_need_a_table_look_finished(route):
    with own_home() as home:
        app, faults = Driver("sandbox", data_folder=home / "data"), []
        as_if_hosted(app)
        app.paste(WIDE_TABLE)
        for name in () if "colour" in route else ROUTES[0][:2]:
            app.click(name)
        for name in route:
            app.click(name)
            app.app.perform(app.app.screen.skip_animations())
        for appearance in appearances(app):
            faults += [f"{appearance}: {fault}" for fault in look_faults(app)]
        assert not faults, "\n".join(faults[:30])


@pytest.mark.parametrize("last", ["group.yours", "rename.0", "remove.1", "full disk"])
def test_yours_looks_finished_with_work_in_it(last):
    app = Driver("sandbox")
    for _ in range(8):
        app.click("gallery")
        app.click("blank")
        app.click(app.at(2, 8))
    app.paste("Hours of revision\tTest score\n" + "".join(f"{x}\t{x}\n" for x in range(7000)))
    app.click("gallery")
    app.click("group.yours")
    app.click(last) if "." in last else app.app.perform(
        app.app.scene.rescue(OSError(errno.ENOSPC, ""))
    )
    faults = [f"{each}: {fault}" for each in appearances(app) for fault in look_faults(app)]
    assert not faults and not unreached_by_tab(app)


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda words, page: words, "overlap"),
        (lambda words, page: words._replace(text="☃"), "missing glyph"),
        (lambda words, page: words._replace(colour=page.theme.rule), "contrast"),
        (lambda words, page: words._replace(rect=words.rect._replace(left=1270)), "cut off"),
    ],
)
def test_the_check_finds_planted_faults(change, fault):
    app = Driver("lever")
    page = app.app.page
    page.add(change(next(shape for shape in page.shapes if isinstance(shape, Words)), page))
    assert any(fault in found for found in look_faults(app))
