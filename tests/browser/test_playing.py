"""The scenes, by mouse and keyboard."""

import pytest

from sandbox.engine import SeededRandom
from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.testing import Driver
from tests.released.stored import expected

CLASSES = expected("codes")


def test_every_scene_opens_and_answers_the_keyboard(visit):
    player = visit()
    for scene in SCENES:
        player.go_to(scene)
        assert player.targets.keys() >= {"tab.menu"} and player.texts
        player.key("Tab")
        assert player.focus


def test_a_drag_gives_the_numbers_that_it_gives_in_the_window(visit):
    player, driver = visit(), Driver("playground")
    player.go_to("playground")
    for each in player, driver:
        each.drag("handle.left", by=(0, 40))
    assert player.readouts["sse"] == pytest.approx(driver.readouts["sse"], rel=1e-4)
    player.click("snap")
    player.wait_to_say("ŷ = 2.19x + 4.53")


def pixels(player):
    player.settle()
    return player.page.evaluate("document.getElementById('canvas').toDataURL()")


@pytest.mark.parametrize(("ratio", "rows"), [(1, 30), (2, 2000), (1.5, 40_000)])
def test_a_frame_painted_in_patches_is_the_frame_painted_whole(visit, ratio, rows):
    player = visit(device_scale_factor=ratio, reduced_motion="reduce")
    player.paste("".join(f"{row % 97},{row * 31 % 89 + row % 97}\n" for row in range(rows)))
    player.key("2", "5", "l")
    for target in "handle.left", "point.3", "handle.right":
        player.drag(target, by=(9, 40))
    player.click("actions")
    player.key("Escape")
    patched = pixels(player)
    player.page.dispatch_event("#canvas", "contextrestored")
    assert pixels(player) == patched
    assert player.page.evaluate("document.getElementById('canvas').width") == 1280 * ratio


def test_an_idle_tab_asks_for_no_frames(visit):
    player = visit(reduced_motion="reduce")
    player.go_to("sandbox")
    player.drag("point.3", by=(0, 40))
    player.page.wait_for_timeout(300)
    frames = player.ask("frames")
    player.page.wait_for_timeout(2500)
    assert player.ask("frames") == frames


def test_the_browser_keeps_its_keys_and_tab_leaves_the_page(visit):
    player = visit()
    player.go_to("playground")
    player.page.evaluate("addEventListener('keydown', e => window.taken = e.defaultPrevented)")

    def taken(key):
        player.key(key)
        return player.page.evaluate("taken")

    theirs = "Control+2", "Control+t", "Control+r", "Control+=", "Control+0", "Control+q", "F11"
    assert not any(map(taken, theirs)) and player.scene == "playground"
    assert taken("Control+z") and taken("?")
    assert player.says("Undo") and not any(map(player.says, ["Quit", "Go to a scene"]))
    player.key("Escape")
    stops = next(presses for presses in range(60) if not taken("Tab"))
    assert stops > 5 and player.focus is None


def test_the_theme_follows_the_system_until_it_is_chosen(visit):
    player = visit(color_scheme="light")

    def is_light():
        player.settle()
        player.settle()
        return player.page.evaluate("document.documentElement.style.background") > "rgb(2"

    assert is_light()
    player.key("m")  # another setting is saved
    player.page.emulate_media(color_scheme="dark")
    player.reload()
    assert not is_light()
    player.page.emulate_media(color_scheme="light")
    assert is_light()
    player.key("t")
    player.reload()
    assert not is_light()


def test_a_field_takes_composed_text_and_full_screen_and_sound_work(visit):
    player = visit()
    player.page.evaluate("""() => {
        const { start } = AudioBufferSourceNode.prototype;
        AudioBufferSourceNode.prototype.start = function () {
            window.heard = this.buffer.duration;
            start.call(this);
        };
    }""")
    player.go_to("sandbox")
    player.key("Control+s")
    player.type("Caf")
    player.page.keyboard.insert_text("é 身高")
    assert player.says("Café 身高")
    player.key("Escape", "Escape")
    player.click("settings")
    player.click("fullscreen")
    player.wait("document.fullscreenElement")
    player.key("Escape")
    player.go_to("challenge")
    player.click("campaign")
    player.key("Enter", "ArrowUp")
    player.click("lock")
    player.wait("window.heard > 0")


def board_in_a_browser(driver):
    """There may be no keyboard there, so a button takes the hint's place."""
    return [text.replace("Ctrl+V adds more", "Paste results") for text in driver.texts]


def test_result_codes_rank_as_they_do_in_the_window(visit):
    player, driver = visit(), Driver()
    player.go_to("challenge")
    driver.click("tab.challenge")
    for played in CLASSES.values():
        for each in player, driver:
            each.paste("\n".join(played["results"]))
        assert player.readouts["players"] == len(played["results"])
        assert player.texts == board_in_a_browser(driver)


def test_bets_are_dealt_and_ranked_as_in_the_window(visit):
    code, rng = ClassCode((RoundKind.BET,), 15, 7), SeededRandom("class")
    machines = [deal(recipe).machine for recipe in code.recipes]
    results = [
        ResultCode(code, f"P{n}", tuple(m.widened(rng.uniform(-0.05, 0.05)) for m in machines))
        for n in range(8)
    ]
    player, driver = visit(reduced_motion="reduce"), Driver("challenge")
    player.go_to("challenge")
    for each in player, driver:
        each.paste("\n".join(map(str, results)))
    player.wait_to_say("Ranking 8")
    driver.advance(5)
    assert player.texts == board_in_a_browser(driver)
