"""The released progress file opens whole: stars, dailies, bests, attempts and the class board."""

from datetime import date

import numpy as np
import pytest

from tests.released import screen
from tests.released.stored import assert_readouts, expected

SAVED = expected("progress")


def test_the_record_has_every_count(launch):
    app = launch("challenge")
    screen.open_record(app)
    assert_readouts(app, SAVED["record"])


@pytest.mark.parametrize(("level", "stars"), SAVED["par levels"].items())
def test_a_level_keeps_its_own_stars(launch, level, stars):
    """A perfect line adds to the total only the stars that the level lacked."""
    app = launch("challenge")
    screen.open_level(app, level)
    slope, intercept = np.polyfit(*screen.round_points(app).values(), 1).tolist()
    screen.give_answer(app, {"slope": slope, "intercept": intercept})
    screen.go_back(app)
    assert app.readouts["campaign_stars"] == SAVED["record"]["campaign_stars"] + 3 - stars


@pytest.mark.parametrize(("day", "result"), SAVED["dailies"].items())
def test_a_finished_daily_has_the_stars_of_each_round(launch, day, result):
    app = launch("challenge", today=date.fromisoformat(day))
    screen.open_daily(app)
    rows = screen.copy_result(app).splitlines()
    assert [row.count("★") for row in rows if "★" in row or "☆" in row] == result


def test_an_unfinished_daily_resumes_on_the_same_cloud(launch):
    daily = SAVED["unfinished daily"]
    app = launch("challenge", today=date.fromisoformat(daily["day"]))
    screen.open_daily(app)
    assert (app.readouts["round"], screen.round_points(app)) == (daily["round"], daily["points"])


def test_a_finished_attempt_shows_its_result_code(launch):
    attempt = SAVED["finished attempt"]
    app = launch("challenge", code=attempt["code"])
    assert app.says(attempt["nickname"])
    screen.resume_attempt(app)
    assert_readouts(app, attempt["readouts"])


def test_an_unfinished_attempt_ends_with_the_code_of_one_sitting(launch):
    attempt = SAVED["unfinished attempt"]
    app = launch("challenge", code=attempt["code"])
    screen.resume_attempt(app)
    assert app.readouts["round"] == attempt["round"]
    for answer in attempt["answers to come"]:
        screen.give_answer(app, answer)
        screen.next_round(app)
    assert screen.sign_result(app, attempt["nickname"]) == attempt["result code"]


def test_the_hosted_code_and_its_board_come_back(launch):
    board, app = SAVED["board"], launch("challenge")
    screen.open_class(app)
    assert app.readouts["class_code"] == board["code"]
    screen.go_back(app)
    screen.open_class_results(app)
    assert_readouts(app, board["readouts"])
    nicknames = [result["nickname"] for result in board["ranking"]]
    assert screen.class_results(app, nicknames, board["rounds"]) == board["ranking"]
