"""The manual's examples run, and its links lead somewhere."""

import re
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from sandbox.scenes.catalogue import SCENES, Listing
from sandbox.testing import Driver

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def run_examples(page):
    names = {"__name__": "__main__"}
    for block in re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.S | re.M):
        exec(compile(block, str(page), "exec"), names)
    return names


def leads_somewhere(link, page):
    file, _, section = link.partition("#")
    target = page.parent / file if file else page
    if not (section and target.exists()):
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
    return section in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_run_and_links_resolve(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run_examples(page)
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text("utf-8"))
    assert [link for link in links if not leads_somewhere(link, page)] == []


def test_the_example_lab_plays(monkeypatch):
    tilt = run_examples(ROOT / "docs" / "architecture.md")["TiltScene"]
    module = SimpleNamespace(MyTiltScene=tilt)
    monkeypatch.setitem(sys.modules, "sandbox.scenes.my_tilt.scene", module)
    monkeypatch.setitem(SCENES, "my_tilt", Listing("my_tilt", "Tilt", ""))
    app = Driver("my_tilt")
    assert app.readouts["sse"] == 26
    app.drag("handle.right", by=(0, -100))
    assert app.readouts["sse"] < 26
