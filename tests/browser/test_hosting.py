"""The ways that the page reaches a class: a host, no network, a folder and a course page."""

import json
import os
import re
import shutil

from tests.browser.player import DIST, Player, serving

SINGLE = DIST / "least-squares.html"


def plays(player):
    player.go_to("playground")
    player.click("snap")
    player.wait_to_say("ŷ = 2.19x + 4.53")


def test_the_single_file_plays_and_saves_from_a_folder(visit):
    player = visit(url=SINGLE.as_uri())
    plays(player)
    player.go_to("sandbox")
    player.paste("1,2\n2,4\n3,7\n")
    player.reload()
    player.go_to("sandbox")
    player.click("panel.output")  # its p-values need a library from the later part
    assert player.readouts["n"] == 3 and not player.says("went wrong")


def test_the_single_file_plays_in_a_sandboxed_frame(profile, tmp_path):
    shutil.copy(SINGLE, tmp_path)
    (tmp_path / "index.html").write_text(
        '<link rel="icon" href="data:,"><body style="margin: 0"><iframe sandbox="allow-scripts" '
        'src="least-squares.html" width="1280" height="720" style="border: 0"></iframe>'
    )
    with serving(tmp_path) as address:
        page = profile().new_page()
        page.goto(address)
        player = Player(page, page.frames[1])
        assert player.says("Nothing will be kept")
        plays(player)
        player.key("Control+z")
        assert player.says("Snap")


def test_it_opens_offline_after_one_visit_and_takes_a_new_release(visit, profile, tmp_path):
    folder, context = (
        shutil.copytree(DIST / "web", tmp_path / "web"),
        profile(service_workers="allow"),
    )
    with serving(folder) as address:
        player = visit(context, address)
        player.paste("1,2\n2,4\n3,7\n")
        player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        index = folder / "index.html"
        index.write_text(index.read_text("utf-8").replace("<title>", "<title>New "), "utf-8")
        os.utime(index, (0, index.stat().st_mtime + 5))  # the server's dates are in whole seconds
        player.reload()
        assert player.page.title().startswith("New ")
    context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.reload()
    player.go_to("sandbox")
    assert player.readouts["n"] == 3


def test_it_plays_on_a_host_that_allows_no_workers(chromium, site):
    def forbidding(route):
        policy = {"Content-Security-Policy": "worker-src 'none'", "Content-Type": "text/html"}
        route.fulfill(response=route.fetch(), headers=policy)

    with chromium.new_context(viewport={"width": 1280, "height": 720}) as context:
        page, lines = context.new_page(), []
        page.on("console", lambda line: lines.append(line.text))
        page.route(site, forbidding)
        page.goto(site)
        plays(Player(page))
    assert any("worker-src" in line for line in lines)


def test_a_browser_that_cannot_run_it_gets_a_sentence(profile, site):
    page = profile().new_page()
    page.add_init_script("delete window.WebAssembly")
    page.goto(site)
    assert "needs a recent" in page.inner_text("#status")


def test_both_carry_their_licences_and_keep_to_their_sizes():
    terms, single = (DIST / "web" / "licences.txt").read_text("utf-8"), SINGLE.read_text("utf-8")
    for name in "Mozilla Public", "PYTHON SOFTWARE", "NumPy Developers", "Open Font", "mpmath":
        assert name in terms and name in single
    for name in "Emscripten", "Rich Felker", "Apache License", "quick-xml":
        assert name in terms and name in single
    index = (DIST / "web" / "index.html").read_text("utf-8")
    parts = json.loads(re.search(r'id="parts"[^>]*>(.*?)<', index)[1])
    first = [DIST / "web" / part["file"] for name, part in parts.items() if name != "later"]
    assert len(index) + sum(path.stat().st_size for path in first) <= 9e6
    assert SINGLE.stat().st_size <= 14e6
