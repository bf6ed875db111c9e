"""A class outlasts a restart, for students and for the teacher."""

import json

from sandbox.scenes.challenge.model.codes import ClassCode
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
    app.click("class")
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
    joined(tmp_path).click("afresh")  # a slip, which costs nothing until a round is locked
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


def test_the_board_comes_back_until_there_is_a_new_code(tmp_path):
    ada, ben = (result(tmp_path / name, name) for name in ("Ada", "Ben"))
    lobby(tmp_path, 1).paste(ada)
    lobby(tmp_path, 2).paste(ben)
    app = lobby(tmp_path, 3)
    app.click("collect")
    assert (app.readouts["players"], app.readouts["problems"]) == (2, 0)
    for place in "back", "class", "renew", "collect":
        app.click(place)
    assert app.readouts["players"] == 0
