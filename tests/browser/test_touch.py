"""The page by finger, on a phone and a tablet."""

import pytest

from sandbox.scenes.catalogue import SCENES


class Fingers:
    def __init__(self, player):
        self.player, self.chromium = player, player.page.context.new_cdp_session(player.page)

    def touch(self, kind, *places):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
        self.chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def slide(self, *paths):
        """Each finger's start and end."""
        self.touch("touchStart", *(start for start, _ in paths))
        self.touch("touchMove", *(end for _, end in paths))
        self.player.settle()
        self.touch("touchEnd")
        self.player.settle()

    def drag(self, place, by):
        x, y = self.player.position(place)
        self.slide(((x, y), (x + by[0], y + by[1])))

    def tap(self, *places):
        for place in places:
            self.drag(place, (5, 5))  # a finger rolls


@pytest.fixture
def hold(visit, site):
    def open_at(scene, width, height):
        size, url = {"width": width, "height": height}, f"{site}#scene={scene}"
        options = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
        player = visit(url=url, viewport=size, device_scale_factor=2, **options)
        return player, Fingers(player)

    return open_at


def test_a_phone_reaches_every_scene_and_plays_a_par_round(hold):
    player, fingers = hold("menu", 390, 844)
    for scene in [*(name for name in SCENES if name not in ("menu", "challenge")), "challenge"]:
        fingers.tap("tab.labs", f"tab.{scene}")
        assert player.scene == scene
    fingers.tap("campaign", "level.1-1")
    before = player.targets["handle.right"]
    fingers.drag("handle.right", (0, -60))
    assert player.targets["handle.right"][1] == pytest.approx(before[1] - 60, abs=2)
    fingers.tap("lock")
    assert player.readouts["over_par"] > 0


def test_a_code_is_typed_on_a_keyboard_that_composes_and_covers_the_page(hold):
    player, fingers = hold("challenge", 390, 660)
    page = player.page
    fingers.tap("together", "join")
    page.evaluate("""() => {
        field.addEventListener("focus", () => { window.inTap = window.tapping; });
        addEventListener("pointerup", () => { window.tapping = true; }, true);
        addEventListener("pointerup", () => { window.tapping = false; });
    }""")
    fingers.tap("code")
    assert page.evaluate("inTap && document.activeElement === field")
    page.evaluate("""() => {
        Object.defineProperty(visualViewport, "height", { value: 120 });
        visualViewport.dispatchEvent(new Event("resize"));
    }""")
    assert page.evaluate("canvas.offsetTop") + player.targets["code"][1] < 100
    for word in "az", "ax", "az50001":
        ends = {"selectionStart": len(word), "selectionEnd": len(word)}
        fingers.chromium.send("Input.imeSetComposition", {"text": word, **ends})
        assert word in player.texts
    page.keyboard.insert_text("az50001q")
    player.key("Enter")
    assert player.readouts["round"] == 1 and page.evaluate("canvas.offsetTop") == 0


def test_a_tablet_pinches_the_plot_and_drags_a_list(hold):
    player, fingers = hold("sandbox", 820, 1180)

    def apart():
        return player.targets["point.5"][0] - player.targets["point.4"][0]

    before, count, (x, y) = apart(), player.readouts["n"], player.targets["point.4"]
    fingers.slide(((x - 60, y), (x - 120, y)), ((x + 60, y), (x + 120, y)))
    assert apart() == pytest.approx(2 * before, rel=0.02) and player.readouts["n"] == count
    fingers.tap("gallery", "data.faithful", "panel.table")
    assert "row.0" in player.targets
    fingers.drag("row.3", (0, -100))
    assert "row.0" not in player.targets and "delete" not in player.targets


def test_a_teacher_pastes_with_no_keyboard(hold):
    player, fingers = hold("challenge", 390, 844)
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("navigator.clipboard.writeText('LS1-CUT')")
    fingers.tap("together", "host", "collect", "paste")
    player.wait("leastSquares.readouts().problems === 1")


def test_a_table_is_pasted_with_no_keyboard(hold):
    player, fingers = hold("sandbox", 820, 1180)
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("text => navigator.clipboard.writeText(text)", "a\tb\n1\t2\n2\t4\n4\t8")
    fingers.tap("actions", "paste")
    player.wait("leastSquares.readouts().n === 3")
    assert player.readouts["slope"] == pytest.approx(2)


def test_pasting_an_empty_clipboard_says_so(hold):
    player, fingers = hold("sandbox", 820, 1180)
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.page.evaluate("navigator.clipboard.writeText('')")
    fingers.tap("actions", "paste")
    player.wait("leastSquares.texts().some(text => text.includes('no text on the clipboard'))")
    assert player.readouts["n"] == 9
