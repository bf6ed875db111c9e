import json
import sys
import tomllib
from dataclasses import replace
from datetime import date, timedelta
from hashlib import sha256
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import bets
from sandbox.assets import asset_path
from sandbox.engine import Points, SeededRandom
from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.challenge.model.bet import deal_bet, deal_real_par
from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode
from sandbox.scenes.challenge.model.real_sets import SET_KEYS, key_of_the_day, real_set
from sandbox.scenes.challenge.model.recipes import deal, possible
from sandbox.scenes.challenge.model.rules import RoundKind, Wager, handle_xs
from sandbox.testing import Driver
from sandbox.ui.requests import ChangeSetting
from tests import monkey
from tests.looks import assert_fits
from tests.scenes.challenge.playing import current_round, lock, play

DAY = date(2027, 1, 2)
PINNED = json.loads(Path(__file__).with_name("real_sets.json").read_bytes())
BETS = ClassCode((RoundKind.BET,), 15, 7)
shares = st.floats(0, 1)


def daily(**options):
    app = Driver("challenge", **{"today": DAY} | options)
    app.click("daily")
    return app


def fingerprint(key):
    numbers = json.loads(asset_path("daily", "points.json").read_bytes())[key]
    machines = [deal_bet(SeededRandom(), key, beyond).machine for beyond in (False, True)]
    ends = [f"{end:.6f}" for wager in machines for end in (wager.low, wager.high)]
    return sha256(repr((numbers, ends)).encode()).hexdigest()[:12]


def test_the_sets_their_order_and_the_machines_bets_never_change():
    assert [(key, fingerprint(key)) for key in SET_KEYS] == list(PINNED.items())


def test_a_code_deals_the_same_bets_for_ever_and_no_set_twice():
    dealt = [(recipe.real, recipe.beyond) for recipe in ClassCode.read(str(BETS)).recipes]
    assert dealt[:3] == [("barometer", True), ("trades", False), ("okun", True)]
    assert len(dict(dealt)) == 15


def test_no_set_returns_until_all_have_been_seen():
    days = [key_of_the_day(DAY + timedelta(n)) for n in range(len(SET_KEYS))]
    assert len(set(days)) == len(SET_KEYS) >= 40


def test_every_set_has_its_words_and_terms():
    words = tomllib.loads(asset_path("daily", "sets.toml").read_text("utf-8"))
    assert tuple(words["sets"]) == SET_KEYS
    for about in words["sets"].values():
        source = words["sources"][about["source"]]
        assert all((about["title"], about["story"], about["x"][0], about["y"][0]))
        assert all((source["credit"], source["terms"], source["read_in"]))


@pytest.mark.parametrize("key", SET_KEYS)
def test_a_set_is_fair(key):
    real = real_set(key)
    x, par = real.data.points.x, deal_real_par(SeededRandom(key), key)
    assert x.min() < real.inside.left < real.inside.right < x.max()
    assert real.beyond.left > x.max() or real.beyond.right < x.min()
    assert not ((real.inside.left <= x) & (x <= real.inside.right)).any()
    assert par.score(par.start).stars == 0
    assert not par.fine_grained
    assert all(par.view.contains(at, par.best.at(at)) for at in handle_xs(par.view))
    for beyond in False, True:
        bet = deal_bet(SeededRandom(), key, beyond)
        strip, arrivals = bet.strip, bet.strip.arrivals
        assert len(arrivals) == 10
        assert strip.left <= arrivals.x.min() <= arrivals.x.max() <= strip.right
        for points in arrivals, bet.points:
            assert all(bet.view.contains(*points[row]) for row in range(len(points)))
        assert bet.score(bet.best).tie
        assert beyond or bet.score(bet.machine).stars, "an honest bet inside earns a star"


@pytest.mark.parametrize("beyond", [False, True])
def test_no_trick_wins_and_better_bets_score_better(beyond):
    tricks = bets.trick_stars(beyond)
    assert max(map(bets.aces, tricks.values())) <= bets.MOST_BY_A_TRICK
    careful, rough = (np.mean(bets.player_stars(beyond, slip, 4)) for slip in (6, 25))
    assert careful > rough > max(map(np.mean, tricks.values()))


def test_the_line_holds_beyond_some_data_and_not_others():
    held = [bet.caught(bet.machine) >= 7 for bet in bets.every_bet(beyond=True)]
    assert 0.3 < np.mean(held) < 0.7


@given(st.sampled_from(SET_KEYS), shares, shares)
def test_the_cost_is_the_mean_interval_score_and_never_beats_par(key, one, other):
    bet, wager = deal_bet(SeededRandom(), key, True), Wager(*sorted((one, other)))
    (low, high), y = bet.ends(wager), bet.strip.arrivals.y
    scores = high - low + 2 / 0.2 * (np.maximum(low - y, 0) + np.maximum(y - high, 0))
    assert bet.cost(wager) == pytest.approx(scores.mean())
    assert bet.cost(wager) >= bet.par * (1 - 1e-12)


def test_the_machine_bets_its_prediction_interval_from_what_showed():
    bet = deal_bet(SeededRandom(), "flippers", False)
    x, y, at = bet.points.x, bet.points.y, bet.strip.middle
    blind = replace(bet.strip, left=at, right=at, arrivals=Points())
    bet = replace(bet, real=replace(bet.real, inside=blind))
    line = np.polyfit(x, y, 1)
    s = np.sqrt(((y - np.polyval(line, x)) ** 2).sum() / 26)
    half = 1.31497 * s * np.sqrt(1 + 1 / 28 + (at - x.mean()) ** 2 / (28 * x.var()))  # t on 26 df
    expected = np.polyval(line, at) + np.array([-half, half])
    assert bet.ends(bet.machine) == pytest.approx(tuple(expected), rel=1e-5)


@given(
    st.lists(
        st.tuples(st.sampled_from(["with_low", "with_high", "raised", "widened"]), st.floats(-2, 2))
    )
)
def test_a_bet_stays_on_the_plot_and_the_right_way_up(changes):
    wager = Wager(0.4, 0.6)
    for change, amount in changes:
        wager = getattr(wager, change)(amount)
        assert -1e-9 <= wager.low < wager.high <= 1 + 1e-9


def test_the_daily_is_shared_resumes_and_builds_a_streak(tmp_path):
    app = daily(seed=1, data_folder=tmp_path)
    assert current_round(app).start == current_round(daily(seed=2)).start
    play(app, 0, 1)
    app = daily(data_folder=tmp_path)
    assert app.readouts["round"] == 3
    play(app, 0)
    app.click("copy")
    assert app.clipboard == "Least Squares daily 2027-01-02: 6/9\n🟩🟩🟩 ⬜⬜⬜ 🟩🟩🟩\nStreak: 1"
    again = daily(data_folder=tmp_path)
    assert again.readouts["total_stars"] == 6
    assert again.says("you")
    for day, streak in (3, 2), (5, 1):
        app = daily(data_folder=tmp_path, today=date(2027, 1, day))
        play(app, 0, 0, 0)
        assert app.readouts["streak"] == streak


def test_a_second_window_gets_no_second_try(tmp_path):
    first, second = daily(data_folder=tmp_path), daily(data_folder=tmp_path)
    play(first, 1, 1, 1)
    play(second, 0, 0, 0)
    assert daily(data_folder=tmp_path).readouts["total_stars"] == 0


def test_a_streak_runs_through_a_half_played_day_of_version_1(tmp_path):
    play(daily(data_folder=tmp_path, today=date(2026, 6, 1)), 0)
    file = tmp_path / "progress.json"
    saved = json.loads(file.read_bytes())
    del saved["real_dailies"]
    saved["dailies"] = {"2027-01-01": [3, 2, 1, 0, 3], "2027-01-02": [1, 1, 1]}
    file.write_text(json.dumps(saved))
    app = daily(data_folder=tmp_path)
    assert current_round(app).kind is RoundKind.WHODUNIT
    play(app, 0, 0)
    assert (app.readouts["total_stars"], app.readouts["streak"]) == (9, 2)
    app = daily(data_folder=tmp_path, today=date(2027, 1, 3))
    play(app, 0, 0, 0)
    assert app.readouts["streak"] == 3


def test_a_bet_can_be_won_by_keyboard_alone():
    app = Driver("challenge", code=str(BETS))
    best, start = current_round(app).best, current_round(app).start
    narrower = round((start.high - start.low - best.high + best.low) * 32)
    higher = round((best.high + best.low - 1) * 32)
    for key in ["left"] * narrower + ["up" if higher > 0 else "down"] * abs(higher):
        app.key(key)
    app.key("enter")
    app.advance(5)
    assert app.readouts["stars"] == 3


def test_a_bet_stretches_by_its_edges_and_slides_by_its_middle():
    app = Driver("challenge", code=str(BETS))

    def moved_by(place, down):
        before = app.readouts
        app.drag(place, by=(0, down))
        return [
            np.sign(round(app.readouts[end] - before[end], 1)) for end in ("bet_low", "bet_high")
        ]

    def corner(end):
        return app.at(current_round(app).strip.left, app.readouts[end])

    assert moved_by(corner("bet_high"), 120) == [0, -1]
    assert moved_by(corner("bet_low"), -120) == [1, 0]
    assert moved_by("bet", -30) == [1, 1]


@pytest.mark.parametrize("rounds_played", [1, 2, 3])
def test_a_short_random_run_from_inside_the_daily_finds_no_fault(rounds_played):
    with monkey.own_home() as home:
        player = monkey.Monkey(list(SCENES).index("challenge"), home)
        for place in "tab.challenge", "daily":
            player.app.click(place)
        play(player.app, *[0.15] * rounds_played)
        player.play(150)
    assert len(player.log) == 150


def test_the_home_screen_reads_no_set_and_needs_no_mpmath(monkeypatch):
    monkeypatch.setitem(sys.modules, "mpmath", None)
    monkeypatch.setattr("sandbox.scenes.challenge.model.bet.real_set", None)
    assert Driver("challenge", today=DAY).says("New today")


def test_the_board_scores_a_bet_as_its_player_saw_it():
    code = replace(BETS, rounds=2)
    app = Driver("challenge", code=str(code))
    stars = play(app, 0.15, 0)
    app.type("Sam\n")
    result = ResultCode.read(app.clipboard)
    app.paste(app.clipboard)
    assert app.readouts["stars.Sam"] == sum(stars) > 3
    bet, wager = deal(code.recipes[0]), result.answers[0]
    assert possible(wager, bet)
    assert not possible(Wager(wager.high, wager.low), bet)


@pytest.mark.parametrize("days", range(len(SET_KEYS)))
@pytest.mark.parametrize("screen", [{"projector": True, "size": (1024, 768)}, {"size": (390, 844)}])
def test_every_set_looks_finished_on_a_projector_and_a_phone(days, screen):
    app = daily(today=DAY + timedelta(days), **screen)
    app.app.perform(ChangeSetting("reduced_motion", True))
    for _ in range(3):
        assert_fits(app)
        lock(app, 0.15)
        app.advance(0.01)
        assert_fits(app)
        app.click("next")
    assert_fits(app)
