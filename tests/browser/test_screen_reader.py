"""Playing by ear: by roles, names and values, and the keyboard. Nothing here looks at the app."""

import re
from pathlib import Path

import numpy as np
from playwright.sync_api import expect

from sandbox.scenes.catalogue import SCENES
from tests.browser.player import PATIENCE

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
expect.set_options(timeout=PATIENCE)


def tab_to(player, role, name):
    wanted = player.page.get_by_role(role, name=name).first
    expect(wanted).to_be_attached()
    for _ in range(60):
        if wanted.evaluate("element => element === document.activeElement"):
            return wanted
        player.key("Tab")
    raise AssertionError(f"Tab never reached {name}")


def press(player, name):
    tab_to(player, "button", name)
    player.key("Enter")


def rows_of(player, name):
    table = player.page.get_by_role("table", name=name).first
    expect(table).to_be_attached()
    rows = table.get_by_role("row").all()[1:]
    return [row.get_by_role("cell").all_text_contents() for row in rows]


def value(words):
    return float(words.split()[-1].replace("−", "-").replace(",", ""))


def place_of(handle):
    """From "Traffic 1.500, Speed 17.20"."""
    x, y = re.fullmatch(r"(.*?\d), (.*)", handle.get_attribute("aria-valuetext")).groups()
    return value(x), value(y)


def test_a_par_round_earns_stars_by_ear(visit):
    player = visit()
    news = player.page.get_by_role("status")
    press(player, "Challenge")
    press(player, "Quick five")
    expect(news).to_contain_text("handles")
    points = np.array([[value(cell) for cell in row] for row in rows_of(player, "Points")])
    best = np.polynomial.Polynomial.fit(*points.T, 1)
    for side in "left", "right":
        handle = tab_to(player, "slider", f"{side} handle")
        x, y = place_of(handle)
        for held in "", "Shift+":
            rising = y < best(x)
            while (y < best(x)) == rising:
                player.key(held + ("ArrowUp" if rising else "ArrowDown"))
                before, (x, y) = y, place_of(handle)
                if y == before:
                    break  # the edge of the plot
    press(player, "Lock it in")
    expect(news).to_contain_text(re.compile("[23] of 3 stars"))
    expect(player.page.get_by_role("paragraph").filter(has_text="Machine’s SSE")).to_be_attached()


def test_a_typed_table_and_its_fit_are_read_by_ear(visit):
    player = visit()
    page, data = player.page, [(1, 3), (2, 5), (3, 8), (4, 9)]
    press(player, "Sandbox")
    press(player, "Data set")
    expect(page.get_by_role("dialog")).to_be_focused()
    press(player, "Blank")
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(player, re.compile("^Table$"))
    tab_to(player, "textbox", "x, new row")
    for x, y in data:
        player.key(str(x), "Tab", str(y), "Enter")
    player.key("Escape")
    assert [(int(x), int(y)) for _, x, y, *_ in rows_of(player, "Data")] == data
    expect(page.get_by_role("button", name="Equation: ŷ = 2.1x + 1")).to_be_attached()
    page.get_by_role("button", name="Output").dispatch_event("click")
    (_, intercept, *_), (_, slope, error, *_) = rows_of(player, "Coefficients")
    assert (value(intercept), value(slope), round(value(error), 4)) == (1, 2.1, 0.2646)


def test_focus_goes_both_ways_and_controls_say_their_state(visit):
    player = visit(reduced_motion="reduce")
    page = player.page
    player.go_to("samples")
    slider = page.get_by_role("slider", name="Points in a sample")
    slider.focus()
    assert player.focus == slider.get_attribute("data-target")
    player.key("ArrowRight")
    expect(slider).to_have_attribute("aria-valuetext", "13")
    switch = page.get_by_role("switch", name="Add noise to x")
    switch.dispatch_event("click")
    expect(switch).to_be_checked()
    expect(switch).to_be_focused()
    settings = page.get_by_role("button", name="Settings")
    settings.dispatch_event("click")
    expect(page.get_by_role("dialog", name="Settings")).to_be_focused()
    expect(slider).to_have_count(0)
    player.key("Escape")
    expect(settings).to_be_focused()


def test_users_text_stays_text(visit):
    player, name = visit(), "<img src=x onerror=alert(1)>"
    player.paste(f"{name},b\n1,2\n2,3\n3,5\n")
    expect(player.page.get_by_role("columnheader", name=name)).to_be_attached()
    assert not player.page.locator("img").count()


def test_axe_finds_no_violation(visit):
    player = visit(reduced_motion="reduce")
    player.page.evaluate(AXE.read_text("utf-8"))

    def check(where):
        player.settle()
        assert player.page.get_by_role("button").count()
        found = player.page.evaluate("axe.run().then(result => result.violations)")
        assert not found, (where, [(v["id"], v["nodes"][0]["html"]) for v in found])

    for scene in SCENES:
        player.go_to(scene)
        check(scene)
    player.go_to("sandbox")
    for target in "panel.output", "panel.test", "anova", "panel.table", "new.x":
        player.click(target)
        check(target)
    player.key("Escape")
    for dialog in "settings", "help", "gallery", "actions", "axis.x", "term.sse":
        player.click("panel.show")
        player.click(dialog)
        expect(player.page.get_by_role("dialog")).to_be_attached()
        check(dialog)
        player.key("Escape")
    player.go_to("challenge")
    for target in "forger", "puzzle.1", "tab.challenge", "quick":
        player.click(target)
        check(target)


def test_a_long_table_is_read_whole_after_it_shrinks_and_grows(visit):
    player = visit()
    table = player.page.get_by_role("table", name="Data")
    for count, slope in (150, 3), (60, 5), (130, 7):
        player.paste("".join(f"{x},{slope * x}\n" for x in range(1, count + 1)))
        expect(table.get_by_role("row")).to_have_count(count + 1)
        expect(table.get_by_role("row").last).to_contain_text(f"{count}{count}{slope * count}")
        expect(table).not_to_have_attribute("aria-busy", "true")
