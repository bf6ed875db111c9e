"""The built page in Chromium: its launch beside the window's, drags, and an idle tab.

uv run --group web tools/web.py && uv run --group browser python -m benchmarks.browser
"""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.harness import cloud
from tests.browser.player import CHROMIUM, DIST, Player, serving

LAUNCHES, FRAMES = 3, 120
WINDOW = """
import os
from sandbox import cli
from sandbox.shell.desktop.window import Window
frame = Window.frame
Window.frame = lambda *arguments: (frame(*arguments), os._exit(0))
cli.main([])
"""
SWING = """async ([x, y, frames]) => {
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
        const clientY = y + 40 * Math.sin(frame * 0.37) + (frame % 2) * 3;
        const mouse = { isPrimary: true, pointerId: 1, pointerType: "mouse", buttons: 1 };
        const move = new PointerEvent("pointermove", { ...mouse, clientX: x, clientY });
        document.getElementById("canvas").dispatchEvent(move);
        await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - start);
}"""


def window_launch():
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        environment = os.environ | {"XDG_DATA_HOME": folder}
        subprocess.run([sys.executable, "-c", WINDOW], check=True, env=environment)
        return time.perf_counter() - start


def page_launch(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(url)
        Player(page)
        return page.evaluate("performance.getEntriesByName('first frame')[0].startTime") / 1000


def busy_seconds(tools):
    """Processor time on the page's thread, which other programs disturb less than the clock."""
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "ThreadTime")


def drags(browser, url, ratio):
    with browser.new_context(device_scale_factor=ratio, reduced_motion="reduce") as context:
        page = context.new_page()
        page.goto(url)
        player, tools = Player(page), context.new_cdp_session(page)
        tools.send("Performance.enable")
        for scene, target in ("playground", "handle.left"), ("sandbox", "point.3"):
            player.go_to(scene)
            for count in 22, 100_000:
                player.paste("".join(f"{x},{y}\n" for x, y in zip(*cloud(count), strict=True)))
                assert (player.scene, player.readouts["n"]) == (scene, count)
                if scene == "sandbox":
                    player.key("l")  # data from outside arrive locked
                place, sse = player.position(target), player.readouts["sse"]
                page.mouse.move(*place)
                page.mouse.down()
                page.evaluate(SWING, [*place, 10])
                before = busy_seconds(tools)
                rate = page.evaluate(SWING, [*place, FRAMES])
                cost = (busy_seconds(tools) - before) / FRAMES * 1000
                assert player.readouts["sse"] != sse, "the drag did not take hold"
                page.mouse.up()
                print(
                    f"| {scene}, {target} | {count:,} | {ratio} | {cost:.1f} | {rate:.0f} |",
                    flush=True,
                )
        player.key("Escape")
        page.wait_for_timeout(1000)
        before = busy_seconds(tools)
        page.wait_for_timeout(3000)
        return (busy_seconds(tools) - before) / 3


def main():
    with sync_playwright() as playwright, serving(DIST) as address:
        browser, url = playwright.chromium.launch(**CHROMIUM), f"{address}web/"
        single = (DIST / "least-squares.html").as_uri()
        turns = [
            (window_launch(), page_launch(browser, url), page_launch(browser, single))
            for _ in range(LAUNCHES)
        ]
        window, hosted, one_file = map(median, zip(*turns, strict=True))
        print(f"First frame: the window {window:.2f} s, hosted {hosted:.2f} s", end=" ")
        print(f"({hosted / window:.1f}×), one file {one_file:.2f} s ({one_file / window:.1f}×)")
        print("| Drag | Points | Pixel ratio | ms of processor a frame | Frames a second |")
        idle = max(drags(browser, url, ratio) for ratio in (1, 2))
        print(f"Idle: {idle:.2%} of a core. Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
