from sandbox.testing import Driver
from tests.scenes.challenge.forecaster.runs import CODE

PAID = "contract", "coins", "paid", "stars"


def test_a_code_gives_the_same_run_by_touch_as_on_the_desktop_and_resumes(visit):
    desktop, tab = Driver("challenge", code=str(CODE)), visit(has_touch=True)
    tab.go_to("challenge")
    tab.paste(str(CODE))
    for contract in range(3):
        for station in 0, 3, 6, 14, 17, 20:
            desktop.click(f"station.{station}")
            tab.page.touchscreen.tap(*tab.position(f"station.{station}"))
            tab.settle()
        if contract == 1:
            tab.reload()
            tab.go_to("challenge")
            tab.click("forecaster")
        for player, key in (desktop, "enter"), (tab, "Enter"):
            player.click("deliver")
            player.key(key)
        assert [tab.readouts[name] for name in PAID] == [desktop.readouts[name] for name in PAID]
        assert round(tab.readouts["miss"], 9) == round(desktop.readouts["miss"], 9)
        for player in desktop, tab:
            player.click("next")
            player.click("offer.coins")
