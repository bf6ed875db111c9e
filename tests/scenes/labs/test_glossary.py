import pytest

from sandbox.dialogs.glossary.terms import TERMS
from sandbox.testing import Driver
from tests.looks import assert_looks_finished


def test_every_entry_is_whole_and_credits_its_inventors(look):
    app = Driver("lever", **look)
    app.key("g")
    for term in TERMS.values():
        assert app.says(term.meaning) and app.says("Legendre") and app.says("1809")
        assert_looks_finished(app)
        app.key("down")


@pytest.mark.parametrize("key", TERMS)
def test_each_entry_jumps_to_its_scene(key):
    app = Driver("bowl")
    app.key("g")
    app.click(f"glossary.{key}")
    app.click("jump")
    assert app.scene == TERMS[key].scene and "jump" not in app.targets


def test_a_term_on_screen_opens_its_own_entry():
    app = Driver("lever")
    app.click("term.leverage")
    assert app.says(TERMS["leverage"].meaning)
    app.key("escape")
    assert "point" in app.targets
