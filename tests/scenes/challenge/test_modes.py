from datetime import date

import pytest

from benchmarks import fairness
from sandbox.app.launch import LaunchError
from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.scenes.challenge.model.campaign import CHAPTERS
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, RoundKind
from sandbox.testing import Driver
from sandbox.ui.numbers import percent
from sandbox.ui.requests import ChangeSetting, OpenScene
from tests.scenes.challenge.playing import current_round, give, lock, play, reveal

DAY = date(2027, 1, 2)


def opened(way, **options):
    app = Driver("challenge", **{"today": DAY} | options)
    if way in ("join", "host", "party"):
        app.click("together")
    app.click(way)
    return app


def at_level(name):
    app = opened("campaign")
    app.app.perform(ChangeSetting("unlock_all", True))
    app.click(f"level.{name}")
    return app


def test_quick_five_hides_the_numbers_then_scores_and_deals_again():
    app = opened("quick", seed=3)
    first = current_round(app)
    assert not {"sse", "par", "slope"} & set(app.readouts)
    shown = reveal(app, 0.15)
    line = app.app.scene.view.played.answers[0]
    assert shown["sse"] == pytest.approx(line.sse(first.points) * first.subject.y.step**2)
    assert shown["over_par"] == pytest.approx(shown["sse"] / shown["par"] - 1)
    assert 0 < shown["tilt_share"] < 1
    app.click("next")
    assert play(app, 0, 1, 0, 1) == [3, 0, 3, 0]
    assert app.readouts["total_stars"] == shown["stars"] + 6
    app.click("again")
    assert app.readouts["round"] == 1
    assert current_round(app).points[0] != first.points[0]


def test_a_tie_is_celebrated_and_is_never_a_win():
    app = opened("quick")
    lock(app)
    app.advance(3)
    assert app.says("You tied it")
    assert app.readouts["sse"] >= app.readouts["par"]
    assert app.sounds == ["lock", "star1", "star2", "star3", "win"]


def test_a_double_click_or_a_held_key_wastes_no_round():
    app = opened("quick")
    lock(app)
    for _ in range(6):
        app.key("enter")
    assert (app.readouts["round"], "lock" in app.targets) == (2, True)
    assert app.says("Move the line first")


def test_the_button_says_what_it_will_do():
    app = opened("quick")
    lock(app)
    assert app.says("Skip") and not app.says("Next round")
    app.click("next")
    assert app.says("Next round")
    app.click("back")
    assert app.says("1 of 5 played")


def test_enter_starts_a_party_and_goes_back_to_it():
    app = opened("party")
    app.key("enter")
    lock(app)
    app.key("escape")
    app.click("together")
    app.key("3")
    app.key("enter")
    assert app.says("Team 2’s turn")


def test_tomorrow_says_that_par_is_not_the_machine_and_shows_what_decides_the_stars():
    app = at_level("2-1")
    round_ = current_round(app)
    assert app.says("not the machine’s")
    shown = reveal(app, 0.2)
    assert app.says(f"machine is {percent(round_.over_par(round_.fit.line))} over par")
    assert shown["over_par"] == pytest.approx(shown["expected"] / shown["par"] - 1)
    assert not {"sse", "machine_sse", "beat_machine"} & set(shown)


def test_a_flip_asks_for_a_sign_since_any_steepness_will_do():
    app = at_level("3-2")
    assert app.says(
        f"make the machine’s line {'rise' if current_round(app).fit.slope < 0 else 'fall'}"
    )


def test_a_move_can_be_undone_but_a_lock_cannot():
    app = opened("quick")
    start = app.targets["handle.left"]
    app.drag("handle.left", by=(0, 50))
    app.key("ctrl+z")
    app.advance(1)
    assert app.targets["handle.left"] == start
    lock(app)
    app.key("ctrl+z")
    assert "lock" not in app.targets


def test_a_game_waits_while_the_player_is_elsewhere():
    app = opened("quick")
    play(app, 0)
    app.drag("handle.left", by=(0, 30))
    moved = app.targets["handle.left"]
    for place in "back", "tab.lever", "tab.challenge", "quick":
        app.click(place)
    assert (app.readouts["round"], app.targets["handle.left"]) == (2, moved)


def test_the_whole_campaign_takes_the_kinds_in_turn_and_has_an_ending():
    app = opened("campaign")
    app.click("level.2-1")
    assert app.says("Play the level before it first")
    for chapter in CHAPTERS:
        app.key("enter")
        for level, kind in zip(chapter, FIRST_KINDS, strict=True):
            assert current_round(app).kind is kind and app.says(level.idea)
            assert play(app, 0) == [3]
        if chapter is CHAPTERS[0]:
            assert app.says("Why you cannot beat it")
            app.click("next")
        assert app.readouts["campaign_stars"] == 3 * chapter[-1].number
    assert app.says("The end of the campaign") and app.says("Flawless")


def test_a_level_opens_from_its_title_too_and_the_badge_has_its_cloud():
    app = opened("campaign")
    x, y = app.targets["level.1-1"]
    app.click((x + 35, y - 10))
    assert app.says("Level 1 · Par")
    assert app.app.scene.cloud is current_round(app).points


def test_a_second_try_gets_a_new_cloud_and_keeps_the_best_stars():
    app = at_level("1-1")
    first = current_round(app).points[0]
    assert "sse" in app.readouts
    reveal(app)
    app.click("retry")
    assert current_round(app).points[0] != first
    reveal(app, 1)
    app.click("back")
    assert app.readouts["campaign_stars"] == 3


def test_the_proof_adds_up_and_ends_in_a_tie():
    app = at_level("5-1")
    play(app, 0)
    app.drag("handle.right", by=(0, 60))
    shown = app.readouts
    direct = app.app.scene.view.state.sse(app.app.scene.cloud)
    assert shown["par"] + shown["height"] + shown["tilt"] == pytest.approx(direct)
    app.click("fix.height")
    app.click("fix.tilt")
    app.advance(1)
    assert app.readouts["sse"] == pytest.approx(shown["par"])


def test_tomorrow_is_won_by_heeding_the_story():
    for level, wins in ("2-1", True), ("2-2", False):
        app = at_level(level)
        assert app.says(str(current_round(app).stories[0]))
        give(app, current_round(app).line_keeping((False,)))
        app.click("lock")
        app.advance(4)
        app.click("day")
        assert (app.readouts["beat_machine"], app.readouts["stars"]) == (wins, 3 * wins)


def test_tomorrow_says_when_a_win_was_luck():
    app = at_level("2-2")
    round_ = current_round(app)
    lines = (fairness.play(round_, 5, SeededRandom(key)) for key in range(200))
    give(app, next(x for x in lines if round_.wins_the_day(x) and not round_.beats_machine(x)))
    app.click("lock")
    app.advance(4)
    app.click("day")
    assert app.says("You beat the machine, by luck")


def test_the_saboteur_moves_one_point_within_the_budget():
    app = at_level("3-1")
    home = app.targets["point.2"]
    app.drag("point.2", by=(0, 30))
    app.drag("point.0", by=(3000, 3000))
    assert app.targets["point.2"] == home
    assert app.readouts["move"] == pytest.approx(app.readouts["budget"])


def test_every_kind_can_be_won_by_keyboard_alone():
    app = Driver("challenge", code="BZ500013")
    for kind in FIRST_KINDS:
        round_ = current_round(app)
        if kind is RoundKind.WHODUNIT:
            for _ in range(round_.best.row + 1):
                app.key("right")
        elif kind is RoundKind.SABOTEUR:
            move = round_.scaled(round_.best, 1.04)
            while app.focus != f"point.{move.row}":
                app.key("]")
            steer(app, app.at(move.x, move.y))
        else:
            for side, x in ("left", 1.5), ("right", 8.5):
                while app.focus != f"handle.{side}":
                    app.key("tab")
                steer(app, (app.targets[app.focus][0], app.at(x, round_.best.at(x))[1]))
        for _ in "lock", "skip", "next":
            app.key("enter")
    assert app.readouts["total_stars"] == 15


def steer(app, goal):
    for axis, keys in enumerate((("left", "right"), ("up", "down"))):
        gap = round(goal[axis] - app.targets[app.focus][axis])
        for key in abs(gap) // 8 * [keys[gap > 0]] + abs(gap) % 8 * [f"shift+{keys[gap > 0]}"]:
            app.key(key)


def test_with_nothing_focused_the_arrows_raise_and_tilt_the_line():
    app = opened("quick")
    before = app.targets
    app.key("up")
    app.key("left")
    assert app.targets["handle.left"] == pytest.approx(before["handle.left"])
    assert app.targets["handle.right"][1] < before["handle.right"][1] - 10


def test_the_challenge_tab_leads_home_from_a_summary():
    app = opened("quick")
    play(app, *[0] * 5)
    app.click("tab.challenge")
    assert "campaign" in app.targets


def test_a_party_hides_each_line_until_all_are_in():
    app = opened("party")
    app.click("teams.3")
    slips = {1: 1, 2: 0.05, 3: 0}
    for _ in range(5):
        grip = "bet.high" if "bet" in app.targets else "handle.left"
        start = app.targets[grip]
        for _ in slips:
            assert app.targets[grip] == start
            assert not any("over_par" in name for name in app.readouts)
            lock(app, next(slip for team, slip in slips.items() if app.says(f"{team}’s turn")))
        assert app.readouts["team.2.over_par"] < app.readouts["team.1.over_par"]
        app.click("next")
        app.click("next")
    assert app.says("Team 3 wins")
    assert (app.readouts["team.0.points"], app.readouts["team.2.points"]) == (0, 20)


def test_a_class_of_thirty():
    teacher = opened("host", seed=8)
    for kind in "tomorrow", "new_rules", "bet":
        teacher.click(f"kind.{kind}")
    teacher.drag("rounds", by=(-500, 0))
    teacher.click("copy")
    code, column, stars = teacher.clipboard, ["Timestamp,Code"], {}
    for number in range(30):
        student = Driver("challenge", seed=number, code=code.lower())
        student.app.perform(ChangeSetting("reduced_motion", True))
        for _ in range(3):
            give(student, fairness.play(current_round(student), 15, SeededRandom(number)))
            student.click("lock")
            student.click("next")
        student.type(f"=Zoë {number}\n")
        stars[f"=Zoë {number}"] = student.readouts["total_stars"]
        column.append(f"9:{number:02},{student.clipboard}")
    teacher.paste("\n".join([*column, column[1], column[2][:-6]]))
    assert (teacher.readouts["players"], teacher.readouts["problems"]) == (30, 2)
    entries = teacher.app.scene.view.room.entries
    assert {entry.nickname: entry.stars for entry in entries} == stars
    assert [entry.stars for entry in entries] == sorted(stars.values(), reverse=True)
    assert len(set(stars.values())) > 3
    assert teacher.says(entries[0].nickname)
    teacher.paste("\n".join(column))
    assert teacher.says("Nothing new")
    teacher.click("list.problems")
    assert teacher.says("damaged")


def test_a_mistyped_code_says_so_and_a_right_one_joins():
    app, code = opened("join"), opened("host").readouts["class_code"]
    assert "class_code" not in app.readouts and not app.says(code)
    app.click("code")
    app.type(code[:7] + "\n")
    assert app.says("should have 8 characters, not 7")
    app.click("code")
    app.type(code.lower() + "\n")
    assert app.says("Class 1 of")
    with pytest.raises(LaunchError, match="typo"):
        Driver(code=code[::-1])


def test_carried_data_make_a_round_or_say_why_not():
    app = Driver("playground")
    app.app.perform(OpenScene("challenge", Dataset(Points.of((1, 1), (2, 3)))))
    assert app.says("exactly on a line")
    app.app.perform(OpenScene("challenge", Dataset(Points.of((1, 2), (2, 5), (3, 4), (6, 9)))))
    assert reveal(app)["par"] == pytest.approx(20 / 7)
