"""Every test here also checks that the page logs no error and asks no other host for anything."""

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.player import CHROMIUM, DIST, PATIENCE, Player, serving


@pytest.fixture(scope="session")
def playwright():
    assert (DIST / "web").is_dir(), "build it first: uv run --group web tools/web.py"
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = playwright.chromium.launch(**CHROMIUM)
    yield browser
    browser.close()


@pytest.fixture(scope="session")
def site():
    """The page's address, which is not at its host's root."""
    with serving(DIST) as address:
        yield f"{address}web/"


@pytest.fixture
def profile(chromium):
    """Makes a browser profile with nothing stored, from Playwright's options for a context."""
    contexts, errors, lines, requests = [], [], [], []

    def make(**options):
        usual = {"viewport": {"width": 1280, "height": 720}, "color_scheme": "dark"}
        context = chromium.new_context(**{**usual, "service_workers": "block", **options})
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: errors.append(str(error.error)))
        context.on("console", lambda line: lines.append(line))
        context.on("request", lambda request: requests.append(request.url))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not errors
    assert not any(map(_is_fault, lines)), "\n".join(line.text for line in lines[-12:])
    own = "http://127.0.0.1:", "file:", "blob:", "data:", "chrome:"
    assert not [url for url in requests if not url.startswith(own)]


@pytest.fixture
def visit(profile, site):
    """Opens a tab, in a new profile unless one is given, and waits for its first frame."""

    def open_tab(context=None, url=site, **options):
        page = (context or profile(**options)).new_page()
        page.goto(url)
        return Player(page)

    return open_tab


def _is_fault(line):
    return "Traceback" in line.text or (line.type == "error" and "net::ERR" not in line.text)


@pytest.fixture(scope="session")
def refused():
    """No fence: the browsers and the build's downloads are kept in the real home folder."""
    return []
