"""A seeded monkey on the built page. MONKEY_MOVES makes it play for longer."""

import os
import random

from sandbox.scenes.catalogue import SCENES
from tests.monkey import NOT_A_NUMBER, SIZES, TABLES, TYPED

MOVES = int(os.environ.get("MONKEY_MOVES", "40"))  # in each scene
KEYS = [
    *("Tab", "Tab", "Shift+Tab", "Enter", "Space", "Escape", "Delete", "Backspace", "PageDown"),
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Control+z", "Control+y", "Control+a"),
    *"[]?ptgnlsr12345678",
]
LEAVING = "tab.", "fullscreen"


def move(player, chance):
    page, roll, size = player.page, chance.random(), player.page.viewport_size
    anywhere = chance.uniform(0, size["width"] - 1), chance.uniform(0, size["height"] - 1)
    groups = {}  # a cloud would otherwise take most of the clicks
    for name, position in player.targets.items():
        if not name.startswith(LEAVING):
            groups.setdefault(name.rstrip("0123456789"), []).append(position)
    place = chance.choice(chance.choice([*groups.values(), [anywhere]]))
    if roll < 0.45:
        player.click(place)
    elif roll < 0.62:
        player.drag(place, by=(anywhere[0] - place[0], anywhere[1] - place[1]))
    elif roll < 0.86:
        page.keyboard.press(chance.choice(KEYS))
    elif roll < 0.91:
        player.type(chance.choice(TYPED) + "\n")
    elif roll < 0.96:
        page.mouse.wheel(0, chance.choice([100, -100, 900, -900]))
    elif roll < 0.98:
        player.paste(chance.choice(TABLES))
    else:
        page.set_viewport_size(dict(zip(("width", "height"), chance.choice(SIZES), strict=True)))


def test_random_play_meets_no_fault(visit):
    player, chance = visit(), random.Random(0)
    for scene in SCENES:
        player.go_to(scene)
        for _ in range(MOVES):
            move(player, chance)
            assert not [t for t in player.texts if NOT_A_NUMBER.search(t) or "went wrong" in t]
        player.page.set_viewport_size({"width": 1280, "height": 720})
        for _ in range(8):  # out of any field and dialogs
            if "tab.menu" not in player.targets:
                player.key("Escape")
