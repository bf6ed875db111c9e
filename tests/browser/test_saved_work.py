"""Saved work across a reload, a killed tab and two tabs, and where it cannot be saved."""

import time
from contextlib import suppress

from playwright.sync_api import Error

from tests.browser.player import PATIENCE

NO_STORAGE = """Object.defineProperty(window, "indexedDB", {
    get() { throw new DOMException("", "SecurityError"); } })"""


def table(name, rows):
    return f"{name},y\n" + "".join(f"{row},{row * row % 17}\n" for row in range(rows))


def yours(player):
    player.go_to("sandbox")
    player.click("gallery")
    player.click("group.yours")
    return " ".join(player.texts)


def test_work_outlasts_a_reload_and_a_killed_tab(visit, profile):
    context = profile()
    player = visit(context)
    player.go_to("sandbox")
    player.drag("point.3", by=(0, -60))
    slope = player.readouts["slope"]
    player.reload()
    player.go_to("sandbox")
    assert player.readouts["slope"] == slope

    player.paste(table("long", 5000))
    with suppress(Error), player.page.expect_event("crash"):
        player.page.goto("chrome://crash")
    later = visit(context)
    later.go_to("sandbox")
    assert later.readouts["n"] == 5000


def test_a_half_typed_cell_outlasts_a_reload(visit):
    player = visit()
    player.go_to("sandbox")
    player.click("panel.table")
    slope = player.readouts["slope"]
    player.click("cell.0.y")
    player.type("9")
    player.reload()
    player.go_to("sandbox")
    assert player.readouts["slope"] < slope


def test_two_tabs_keep_each_others_work_settings_and_progress(visit, profile):
    context = profile()
    # Neither hears of the other's saves, as when a tab is frozen.
    context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    first, second = visit(context), visit(context)
    for player in first, second:
        player.go_to("challenge")
    for player, key, rows in (first, "t", 11), (second, "m", 13):
        player.click("campaign")
        player.key("Enter", "ArrowUp")
        player.click("lock")
        player.key(key)
        player.go_to("sandbox")
        player.paste(table(f"rows{rows}", rows))

    third = visit(context)
    listed = yours(third)
    assert "11 rows  ·" in listed and "13 rows  ·" in listed
    settings, progress = (stored(third, name) for name in ("settings.json", "progress.json"))
    assert (settings["theme"], settings["sound"]) == ("light", False)
    assert sum(tally[0] for tally in progress["tallies"].values()) == 2


def stored(player, name):
    return player.page.evaluate(
        """name => new Promise(resolve => {
            indexedDB.open("least-squares").onsuccess = ({ target }) => {
                const read = target.result.transaction("files").objectStore("files").get(name);
                read.onsuccess = () => resolve(read.result && new Response(read.result).json());
            };
        })""",
        name,
    )


def stored_soon(player, name):
    end = time.monotonic() + PATIENCE / 1000
    while (content := stored(player, name)) is None and time.monotonic() < end:
        player.page.wait_for_timeout(100)
    return content


def test_refused_storage_is_told_at_once_with_a_download(visit, profile):
    context = profile()
    context.add_init_script(NO_STORAGE)
    player = visit(context)
    assert player.says("Nothing will be kept")
    player.paste(table("mine", 7))
    player.wait_to_say("Your work cannot be kept")
    player.click("answer.file")
    assert player.download()[1].count(b"\n") == 8
    assert "7 rows  ·" in yours(player)


def test_challenge_progress_that_is_refused_can_be_downloaded(visit, profile):
    context = profile()
    context.add_init_script(NO_STORAGE)
    player = visit(context)
    player.go_to("challenge")
    player.click("forecaster")
    player.wait_to_say("Your progress cannot be kept")
    player.click("answer.file")
    name, content = player.download()
    assert name.endswith(".progress") and b"RUN-1" in content


def test_full_storage_is_told_at_once_and_saves_when_there_is_room(visit, profile, site):
    context = profile()
    page = context.new_page()
    tools, origin = context.new_cdp_session(page), {"origin": site.removesuffix("/web/")}
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 700_000})
    player = visit(context)
    player.paste("x,y\n" + "".join(f"{row**0.5},{row**0.3}\n" for row in range(60_000)))
    player.wait_to_say("storage is full")
    assert "answer.file" in player.targets
    player.click("answer.on")
    player.key("m")
    # Chromium can count a refused save's room as used for a moment, so this may take a second try.
    assert stored_soon(player, "settings.json")["sound"] is False
    assert stored(player, "sandbox.json") is None

    tools.send("Storage.overrideQuotaForOrigin", origin)
    assert stored_soon(player, "sandbox.json")
    player.wait_to_say("Saving works again")
    player.reload()
    player.go_to("sandbox")
    assert player.readouts["n"] == 60_000


def test_removing_everything_empties_the_database(visit):
    player = visit()
    player.paste(table("mine", 7))
    assert stored(player, "sandbox.json")
    for target in "settings", "remove_everything", "answer.remove":
        player.click(target)
    player.reload()
    assert stored(player, "sandbox.json") is None and "7 rows  ·" not in yours(player)


def test_leaving_by_back_keeps_what_was_being_typed(visit, profile):
    context = profile()
    player = visit(context)
    player.go_to("sandbox")
    player.click("panel.table")
    player.click("cell.2.y")
    player.page.keyboard.type("77")
    player.page.go_back()
    assert player.page.url == "about:blank"
    player = visit(context)
    player.go_to("sandbox")
    assert player.says("77.0")
