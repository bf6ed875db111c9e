"""A round that is slow to find is dealt between frames, and only once."""

import pytest

from sandbox.scenes.challenge.model import recipes
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.recipes import Recipe, deal, dealing, takes_long
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.testing import Driver


@pytest.fixture(autouse=True)
def nothing_dealt(monkeypatch):
    monkeypatch.setattr(recipes, "_dealt", {})


@pytest.mark.parametrize("kind", recipes.SLOW_KINDS)
def test_dealing_can_be_cancelled_and_then_gives_the_same_round(kind):
    app, code = Driver("challenge"), ClassCode((kind,), 1, 7)
    app.waits = False
    app.paste(str(code))
    app.advance(0.1)
    assert app.says("Dealing") and "lock" not in app.targets
    app.waits = True
    app.key("escape")
    app.advance(0.1)
    assert "quick" in app.targets
    app.paste(str(code))
    shown = app.app.scene.cloud
    recipes._dealt.clear()
    assert list(shown.y) == list(deal(code.recipes[0]).points.y)


def test_only_the_latest_rounds_are_kept(monkeypatch):
    monkeypatch.setattr(recipes, "MOST_KEPT", 2)
    three = [Recipe(RoundKind.WHODUNIT, key) for key in "abc"]
    shares = list(dealing(three))
    assert shares == sorted(shares) and 0 <= shares[0] <= shares[-1] < 1
    assert list(map(takes_long, three)) == [True, False, False]
    assert deal(three[2]) is deal(three[2])
