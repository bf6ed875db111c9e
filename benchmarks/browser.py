"""The built page in Chromium: its launch beside the window's, drags, and an idle tab.

uv run --group web tools/web.py && uv run --group browser python -m benchmarks.browser
"""

import os
import tempfile
import time
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.drags import row
from benchmarks.harness import FIRST_FRAME, cloud, launch_seconds
from sandbox.ui.clouds import dot_radius
from tests.browser.player import CHROMIUM, DIST, Player, serving

TURNS, LAUNCHES, WARMING, THROTTLE = 3, 11, 30, 4
REST = 1.2  # seconds; the browser is busy for a while after it opens or closes a profile
LARGE = ("line", "playground", "handle.right"), ("point", "sandbox", "point.0")
CLASSROOM = [  # each scene's own data, the keys or clicks that come first, and what is dragged
    ("Playground, line drag", "playground", (), "handle.right"),
    ("Lever, point drag", "lever", (), "point"),
    ("Challenge, line drag", "challenge", ("quick",), "handle.left"),
    ("Sandbox, point drag", "sandbox", (), "point.3"),
    ("Sandbox, line drag", "sandbox", ("2",), "handle.right"),
    ("Sandbox with its table, point drag", "sandbox", ("2", "panel.table"), "point.3"),
    ("Bowl, marker drag", "bowl", (), "marker"),
    ("Bowl, point drag", "bowl", (), "point.4"),
    ("Samples, slider on 1,000", "samples", ("draw.thousand",), "noise"),
    ("Overfit, point drag", "overfit", (), "point.4"),
    ("Witness, point drag", "witness", ("fault",), "point.2"),
]
SWING = """async ([x, y, frames]) => {
    const start = performance.now();
    for (let frame = 0; frame < frames; frame++) {
        const reach = 40 * Math.sin(frame * 0.37) + (frame % 2) * 3;
        const at = { clientX: x + reach / 2, clientY: y + reach };
        const mouse = { isPrimary: true, pointerId: 1, pointerType: "mouse", buttons: 1 };
        const move = new PointerEvent("pointermove", { ...mouse, ...at });
        document.getElementById("canvas").dispatchEvent(move);
        await new Promise(requestAnimationFrame);
    }
    return (1000 * frames) / (performance.now() - start);
}"""


def page_launch(browser, url):
    with browser.new_context() as context:
        page = context.new_page()
        time.sleep(REST)
        page.goto(url)
        Player(page)
        return page.evaluate("performance.getEntriesByName('first frame')[0].startTime") / 1000


def window_launch(folder):
    time.sleep(REST)
    return launch_seconds(FIRST_FRAME.format("menu"), folder)


def busy_seconds(tools):
    """Processor time on the page's thread, which other programs disturb less than the clock."""
    metrics = tools.send("Performance.getMetrics")["metrics"]
    return next(each["value"] for each in metrics if each["name"] == "ThreadTime")


class Tab:
    """A fresh profile on the page, or with no `url` on a blank one."""

    def __init__(self, context, url=None):
        self.page = context.new_page()
        if url:
            self.page.goto(url)
            self.player = Player(self.page)
        self.tools = context.new_cdp_session(self.page)
        self.tools.send("Performance.enable")

    def timed(self, script, *arguments, frames):
        """Milliseconds of processor a frame, and frames a second."""
        self.page.bring_to_front()
        before = busy_seconds(self.tools)
        rate = self.page.evaluate(script, [*arguments, frames])
        return (busy_seconds(self.tools) - before) / frames * 1000, rate

    @contextmanager
    def holding(self, target):
        """Gives a function that swings the target for some frames."""
        place = self.player.position(target)
        self.page.mouse.move(*place)
        self.page.mouse.down()
        self.page.evaluate(SWING, [*place, WARMING])
        yield partial(self.timed, SWING, *place)
        assert self.player.position(target) != place, "the drag did not take hold"
        self.page.mouse.up()

    def throttle(self, rate):
        self.tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


def beside_a_plain_loop(browser, url):
    row("Points", "Drag", "Our frame", "Frames a second", "Plain loop", "Frames a second", "Gain")
    print("|--:|---|" + "--:|" * 5)
    script = Path(__file__).with_name("plain_canvas.js").read_text()
    for count in 10_000, 100_000:
        x, y = (values.tolist() for values in cloud(count))
        with browser.new_context(reduced_motion="reduce") as own, browser.new_context() as other:
            peer, ours = Tab(other), Tab(own, url)
            peer.page.evaluate(f"data => {{ window.data = data; window.loop = {script} }}", [x, y])
            loop = partial(peer.timed, "rest => loop([...data, ...rest])", dot_radius(count))
            for drag, scene, target in LARGE:
                player = ours.player
                player.go_to(scene)
                player.paste("".join(f"{a},{b}\n" for a, b in zip(x, y, strict=True)))
                assert (player.scene, player.readouts["n"]) == (scene, count)
                if scene == "sandbox":
                    player.key("l")  # data from outside arrive locked
                else:
                    player.click("snap")
                with ours.holding(target) as swing:
                    turns = [
                        (*swing(frames=40), *loop(drag, frames=4 + 100_000 // count))
                        for _ in range(TURNS)
                    ]
                cost, rate, plain, its_rate = map(median, zip(*turns, strict=True))
                cells = cost, f"{rate:.0f}", plain, f"{its_rate:.0f}", f"{plain / cost:.1f}×"
                row(f"{count:,}", drag, *cells)


def on_a_slow_machine(browser, url):
    row(f"Throttled {THROTTLE}× at pixel ratio 2", "Our frame", "Frames a second")
    print("|---|--:|--:|")
    with browser.new_context(device_scale_factor=2, reduced_motion="reduce") as context:
        tab = Tab(context, url)
        for name, scene, clicks, target in CLASSROOM:
            tab.player.go_to(scene)
            for each in clicks:
                (tab.player.key if each.isdigit() else tab.player.click)(each)
            with tab.holding(target) as swing:
                tab.throttle(THROTTLE)
                cost, rate = swing(frames=60)
                tab.throttle(1)
            row(name, cost, f"{rate:.0f}")
        tab.page.wait_for_timeout(5000)
        before = busy_seconds(tab.tools)
        tab.page.wait_for_timeout(10_000)
        print(f"\nIdle: {(busy_seconds(tab.tools) - before) / 10:.2%} of a core.")


def launches(browser, url):
    single = (DIST / "least-squares.html").as_uri()
    with tempfile.TemporaryDirectory() as folder:
        turns = [
            (window_launch(folder), page_launch(browser, url), page_launch(browser, single))
            for _ in range(LAUNCHES)
        ]
    window, hosted, one_file = map(median, zip(*turns, strict=True))
    print(f"First frame: the window {window:.2f} s, hosted {hosted:.2f} s", end=" ")
    print(f"({hosted / window:.1f}×), one file {one_file:.2f} s ({one_file / window:.1f}×).")


def main():
    print("Milliseconds of the page's thread a frame, painting included.\n")
    with sync_playwright() as playwright, serving(DIST) as address:
        browser = playwright.chromium.launch(**CHROMIUM)
        for measure in beside_a_plain_loop, on_a_slow_machine, launches:
            measure(browser, f"{address}web/")
            print()
    print(f"Load average: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
