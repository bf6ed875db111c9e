"""Released class codes deal the same rounds, and released result codes get the same marks."""

import pytest

from sandbox.testing import Driver
from tests.released import screen
from tests.released.stored import assert_readouts, expected

CLASSES = expected("codes")


@pytest.mark.parametrize("code", CLASSES)
def test_a_class_code_deals_the_same_rounds_and_gives_the_same_result(code):
    app, played = Driver(code=code), CLASSES[code]
    for round_ in played["rounds"]:
        assert screen.round_points(app) == round_["points"]
        screen.give_answer(app, round_["answer"])
        assert_readouts(app, round_["readouts"], tolerance=1e-6)
        screen.next_round(app)
    assert screen.sign_result(app, played["nickname"]) == played["results"][0]


@pytest.mark.parametrize("code", CLASSES)
def test_result_codes_get_the_same_stars_and_ranking(code):
    app, played = Driver("challenge"), CLASSES[code]
    app.paste("\n".join(played["results"]))
    assert_readouts(app, {"players": len(played["results"]), "problems": 0})
    nicknames = [result["nickname"] for result in played["ranking"]]
    assert screen.class_results(app, nicknames, len(played["rounds"])) == played["ranking"]
