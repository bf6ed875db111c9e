"""A class outlasts a restart, for students and for the teacher."""

import json

import pytest

from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode, as_sent
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.testing import Driver
from tests.looks import assert_looks_finished
from tests.scenes.challenge.playing import play

CODE = str(ClassCode((RoundKind.PAR, RoundKind.SABOTEUR, RoundKind.WHODUNIT), 3, 7))


def joined(folder, code=CODE):
    return Driver("challenge", data_folder=folder, code=code)


def result(folder, nickname, code=CODE):
    app = joined(folder, code)
    play(app, *[0] * ClassCode.read(code).rounds)
    app.type(f"{nickname}\n")
    return app.clipboard


def lobby(folder, seed):
    app = Driver("challenge", data_folder=folder, seed=seed)
    app.click("together")
    app.click("host")
    return app


def test_a_game_in_three_sittings_ends_with_the_code_of_one(tmp_path):
    play(joined(tmp_path), 0, 0)
    app = joined(tmp_path)
    assert app.says("played 2 of the 3 rounds")
    assert_looks_finished(app)
    app.key("enter")
    assert app.readouts["round"] == 3
    play(app, 0)
    app = joined(tmp_path)
    app.click("continue")
    app.type("Ada\n")
    assert app.clipboard == result(tmp_path / "elsewhere", "Ada")
    assert app.app.scene.store.progress.tallies[RoundKind.PAR].rounds == 1


def test_the_next_student_starts_afresh_under_no_name(tmp_path):
    first = result(tmp_path, "Ada")
    joined(tmp_path).click("afresh")
    app = joined(tmp_path)
    app.click("continue")
    assert app.readouts["result_code"] == first
    app = joined(tmp_path)
    app.click("afresh")
    assert play(app, 1, 1, 1) == [0, 0, 0]
    assert (app.readouts["total_stars"], app.readouts["result_code"]) == (0, None)


def test_another_class_does_not_replace_the_first(tmp_path):
    result(tmp_path, "Ada")
    result(tmp_path, "Ben", str(ClassCode((RoundKind.PAR,), 1, 8)))
    assert joined(tmp_path).says("Ada has finished")


def test_a_saved_answer_that_the_game_forbids_is_played_again(tmp_path):
    play(joined(tmp_path), 0)
    path = tmp_path / "progress.json"
    content = json.loads(path.read_text())
    content["attempts"][CODE][0] += "Z000000"  # moves a point that is not there
    path.write_text(json.dumps(content))
    app = joined(tmp_path)
    app.click("continue")
    assert app.readouts["round"] == 2


def test_the_teachers_code_comes_back_as_it_was_left(tmp_path):
    seen = lobby(tmp_path, 1).readouts["class_code"]
    app = lobby(tmp_path, 2)
    assert app.readouts["class_code"] == seen
    app.click("kind.tomorrow")
    app.click("renew")
    assert lobby(tmp_path, 3).readouts["class_code"] == app.readouts["class_code"] != seen


def test_the_board_comes_back_and_a_new_code_starts_an_empty_one(tmp_path):
    ada, ben = (result(tmp_path / name, name) for name in ("Ada", "Ben"))
    lobby(tmp_path, 1).paste(ada)
    lobby(tmp_path, 2).paste(ben)
    app = lobby(tmp_path, 3)
    app.click("collect")
    assert (app.readouts["players"], app.readouts["problems"]) == (2, 0)
    for place in "back", "together", "host", "renew", "collect":
        app.click(place)
    assert app.readouts["players"] == 0


def results_of(code, count, prefix="Pupil"):
    game = ClassCode.read(code)
    answers = tuple(as_sent(deal(each).best, each.kind) for each in game.recipes)
    return "\n".join(str(ResultCode(game, f"{prefix} {n}", answers)) for n in range(count))


def players_in(folder, code):
    """As a teacher finds them after a restart."""
    app = lobby(folder, 9)
    app.click("collect")
    if "classes" in app.targets:
        app.click("classes")
        assert_looks_finished(app)
        app.click(f"class.{code}")
    assert app.says(code)
    return app.readouts["players"]


def test_clearing_a_class_can_be_undone(tmp_path):
    app = lobby(tmp_path, 1)
    code = app.readouts["class_code"]
    app.paste(results_of(code, 28))
    app.click("clear")
    assert app.readouts["players"] == 0 and app.says("Cleared 28 results")
    assert players_in(tmp_path, code) == 0
    app.key("ctrl+z")
    assert app.readouts["players"] == players_in(tmp_path, code) == 28


@pytest.mark.parametrize("change", ["renew", "kind.tomorrow"])
def test_earlier_classes_stay_when_the_code_changes(tmp_path, change):
    app = lobby(tmp_path, 1)
    first = app.readouts["class_code"]
    app.paste(results_of(first, 28))
    for place in "back", "together", "host", change:
        app.click(place)
    second = app.readouts["class_code"]
    app.paste(results_of(second, 3))
    assert (players_in(tmp_path, first), players_in(tmp_path, second)) == (28, 3)


def test_results_go_to_the_class_that_they_answer(tmp_path):
    app = lobby(tmp_path, 1)
    hosted, other = app.readouts["class_code"], str(ClassCode((RoundKind.PAR,), 1, 8))
    app.paste(results_of(CODE, 5))
    for place in "back", "together", "host":
        app.click(place)
    app.paste(results_of(hosted, 2) + "\n" + results_of(other, 1))
    assert (app.readouts["players"], app.readouts["problems"]) == (2, 1)
    assert [players_in(tmp_path, code) for code in (CODE, hosted, other)] == [5, 2, 1]


def test_two_windows_pool_their_results_and_clear_only_what_they_show(tmp_path):
    first, second = lobby(tmp_path, 1), lobby(tmp_path, 2)
    code = first.readouts["class_code"]
    first.waits = False  # so that the other window saves between its reading and its writing
    first.paste(results_of(code, 2, "A"))
    second.paste(results_of(code, 3, "B") + "\n" + results_of(code, 1, "A"))
    first.app.finish_work()
    assert players_in(tmp_path, code) == 5
    first.click("clear")
    first.app.finish_work()
    assert players_in(tmp_path, code) == 3


def test_students_who_share_a_computer_each_keep_their_game(tmp_path):
    codes = {"Ada": result(tmp_path, "Ada")}
    for name, slips in ("Ben", (0, 1, 0)), ("Cy", (0, 0, 0)):
        app = joined(tmp_path)
        app.click("afresh")
        play(app, *slips)
        app.type(f"{name}\n")
        codes[name] = app.clipboard
    for name in codes:
        app = joined(tmp_path)
        assert_looks_finished(app)
        assert "attempt.2" not in app.targets
        app.click("attempt.1")  # the oldest, which then becomes the latest
        assert app.readouts["result_code"] == codes[name]


def test_no_number_of_later_classes_pushes_out_a_game(tmp_path):
    result(tmp_path, "Ada")
    for seed in range(21):
        play(joined(tmp_path, str(ClassCode((RoundKind.PAR,), 1, seed))), 0)
    assert joined(tmp_path).says("Ada has finished")
