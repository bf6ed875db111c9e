from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest

from benchmarks import forecaster as balance
from benchmarks.forecaster_players import HABITS, HEEDS, play
from sandbox.engine import SeededRandom, Undefined
from sandbox.scenes.challenge.forecaster.model.assignment import Worksheet
from sandbox.scenes.challenge.forecaster.model.code import RunCode
from sandbox.scenes.challenge.forecaster.model.contracts import CONTRACTS, Twist, contracts_of
from sandbox.scenes.challenge.forecaster.model.hindsight import hindsight
from sandbox.scenes.challenge.forecaster.model.run import (
    COINS_FOR_NO_TOOL,
    STARTING_COINS,
    Run,
    replayed,
)
from sandbox.scenes.challenge.forecaster.model.source import Pattern, Quirk
from sandbox.scenes.challenge.forecaster.model.tools import ForecastTool as Tool
from sandbox.scenes.challenge.forecaster.model.tools import Method, suited_tools
from sandbox.scenes.challenge.model.codes import ALPHABET, ClassCode, CodeError
from tests.scenes.challenge.forecaster.runs import CODE, assignment, run_at

X = np.linspace(0, 1, 11)
SPREAD = (0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 20, 0, 10)


def buying(run, *stations):
    for station in stations:
        run = run.buying(station)
    return run


def test_a_code_deals_the_same_run_for_ever():
    contracts = contracts_of(RunCode(1, "K7QM2"))
    dealt = [
        (c.client.name, c.terrain, c.twist and c.twist.name, c.fee, c.rent, c.truth.tolist())
        for c in contracts
    ]
    measured = [c.measurement(at, 0).y for c in contracts for at in range(21)]
    assert sha256(repr((dealt, measured)).encode()).hexdigest()[:16] == "93497a0637eb9755"


@pytest.mark.parametrize(
    "form", [str, str.lower, lambda code: f" {code.replace('-', ' ')}\n", "Try {} 🟩 now!".format]
)
def test_a_code_is_read_as_people_write_it(form):
    assert RunCode.found_in(form(str(CODE))) == CODE


def test_any_one_wrong_character_is_caught():
    text = str(CODE)
    for at in range(4, len(text)):
        for symbol in set(ALPHABET) - {text[at]}:
            with pytest.raises(CodeError, match="typo"):
                RunCode.found_in(text[:at] + symbol + text[at + 1 :])


def test_a_run_code_is_neither_a_class_code_nor_a_table():
    with pytest.raises(CodeError):
        ClassCode.read(str(CODE))
    for text in "AZ50001Q", "run,time\n1,2\n3,4", "", "RUN" * 10**5:
        assert RunCode.found_in(text) is None


def test_runs_have_no_client_twice_a_rising_rent_and_twists_at_four_and_eight():
    for seed in range(100):
        contracts = contracts_of(RunCode.dealt(1, str(seed)))
        assert len({each.client for each in contracts}) == CONTRACTS
        assert (np.diff([each.rent for each in contracts]) > 0).all()
        assert [index for index, each in enumerate(contracts) if each.twist] == [3]
        last = contracts[-1].client
        assert last.pattern is not Pattern.STRAIGHT and last.quirk is not Quirk.NONE
        assert all(((each.truth > 0) & (each.truth < 1)).all() for each in contracts)


def test_the_order_of_buying_changes_no_measurement():
    first, second = (buying(Run(CODE), *order).now for order in ((0, 5, 5, 9), (5, 9, 0, 5)))
    assert sorted(first.measurements) == sorted(second.measurements)
    assert len(set(first.measurements)) == 4


def test_what_the_rules_forbid_changes_nothing():
    run = Run(CODE)
    for refused in (
        run.buying(20),
        run.buying(-1),
        run.buying(21),
        run.delivering(),
        run.taking(None),
        run.fitting(Method((Tool.BEND,))),
        run.fitting(Method(left_out=(0,))),
    ):
        assert refused == run
    broke = buying(run, *[0] * 100)
    assert broke.coins == 0 and len(broke.sheet.bought) == STARTING_COINS // 2
    done = buying(run, 0, 14).delivering()
    assert done.buying(3) == done.fitting(Method(hand=(0, 1))) == done


@pytest.mark.parametrize(
    ("tool", "degree"), [(None, 1), (Tool.BEND, 2), (Tool.WAVE, 3), (Tool.WEIGHTS, 1)]
)
def test_fits_agree_with_numpy(tool, degree):
    work = assignment(Pattern.STRAIGHT, Quirk.FANNED, SPREAD)
    x, y, scatter, _ = np.array(work.measurements).T
    weighted = tool is Tool.WEIGHTS
    wanted = np.polyval(np.polyfit(x, y, degree, w=1 / scatter if weighted else None), X)
    found = work.fitted_by(Method((tool,) if tool else ())).forecast.at(X)
    assert found == pytest.approx(wanted, abs=2e-3 if weighted else 1e-10)


def test_tools_combine():
    work = assignment(Pattern.PEAKED, Quirk.MIXED, SPREAD)
    x, y, _, kind = np.array(work.measurements)[1:].T
    assert 0 < kind.sum() < len(kind)
    design = np.column_stack([np.vander(x, 3), kind])
    wanted = np.polyval(np.linalg.lstsq(design, y)[0][:3], X)
    method = Method((Tool.BEND, Tool.SORTER), left_out=(0,))
    assert work.fitted_by(method).forecast.at(X) == pytest.approx(wanted)
    logged = np.exp(np.polyval(np.polyfit(x, np.log(y), 2), X))
    assert work.fitted_by(Method((Tool.LOG, Tool.BEND), (0,))).forecast.at(X) == pytest.approx(
        logged
    )


def test_a_second_fit_replaces_the_first_and_keeps_the_rest():
    method = Method((Tool.LOG, Tool.BEND), (2,))
    assert method.switched(Tool.STICKS) == Method((Tool.LOG, Tool.STICKS), (2,))
    assert method.switched(Tool.ANCHOR) == Method((Tool.ANCHOR,), (2,))


def test_the_band_holds_the_truth_95_times_in_100():
    work, held = assignment(Pattern.STRAIGHT, Quirk.NONE, (0, 3, 7, 10, 14)), []
    for key in range(600):
        other = replace(work, contract=replace(work.contract, key=str(key)))
        low, high = other.forecast.band(X)
        held.append(low[9] <= work.contract.source.truth(X)[9] <= high[9])
    assert np.mean(held) == pytest.approx(0.95, abs=0.025)


def test_pay_follows_the_error_over_many_tomorrows():
    work = assignment(Pattern.CURVED, Quirk.NONE, SPREAD)
    x = np.tile(work.contract.wanted, 500)
    misses = work.contract.source.sample(x, SeededRandom("many")) - work.forecast.at(x)
    assert work.payout.error == pytest.approx(np.mean(misses**2), rel=0.03)


def test_the_bonus_needs_a_clear_win_over_the_machine():
    work = assignment(Pattern.WAVY, Quirk.NONE, SPREAD * 2)
    ends = work.machine.at(np.array([0.0, 1.0]))
    assert work.payout.bonus == work.fitted_by(Method(hand=tuple(ends + 1e-3))).payout.bonus == 0
    waved = work.fitted_by(Method((Tool.WAVE,))).payout
    assert waved.bonus == round(0.2 * waved.fee) > 0


def test_tools_that_change_prices():
    plain, repeats, permit, archive = (
        buying(run_at(lambda _: True, *tools), 0, 0, 14, 20).now
        for tools in ((), (Tool.REPEATS,), (Tool.PERMIT,), (Tool.ARCHIVE,))
    )
    assert [each.spent for each in (plain, repeats, permit, archive)] == [7, 6, 10, 7]
    assert [len(each.measurements) for each in (plain, permit, archive)] == [3, 4, 6]


def test_twists():
    rush, surge, sealed = (
        run_at(lambda each, twist=twist: each.twist is twist and each.terrain.prices[0] == 2)
        for twist in (Twist.RUSH, Twist.SURGE, Twist.SEALED)
    )
    assert len(buying(rush, *[0] * 9).sheet.bought) == 6
    assert buying(surge, *[0] * 7).now.spent == 3 * 2 + 3 * 3 + 4
    ordered = buying(sealed, 0, 1, 2)
    assert not ordered.now.measurements and isinstance(ordered.now.forecast, Undefined)
    assert len(ordered.opening().buying(0).now.measurements) == 3


def test_hindsight_would_really_have_paid_what_it_says():
    kinds = set()
    for seed in range(12):
        whole = play(HEEDS if seed % 2 else HABITS["Buys evenly, 8 points"], seed)
        assert replayed(whole.code, whole.sheets) == whole
        for length in range(1, len(whole.sheets) + 1):
            run = Run(whole.code, whole.sheets[:length])
            if idea := hindsight(run):
                other = run.now.with_bought(run.sheet.bought[: idea.stop_after] + idea.extra)
                other = other.fitted_by(idea.method or run.sheet.method)
                assert other.profit - run.now.profit == idea.gain >= 5
                assert not idea.extra or run.now.payout.fee < run.now.contract.fee
                kinds.add("more" if idea.extra else "fewer" if idea.stop_after else "refit")
    assert kinds == {"more", "fewer", "refit"}


def test_the_first_offer_has_a_tool_for_the_next_client_in_any_place():
    places = set()
    for seed in range(60):
        run = Run(RunCode.dealt(1, str(seed)))
        client = run.to_come[0].client
        (suited,) = suited_tools(client.pattern, client.quirk) or (Tool.ERASER,)
        assert len(set(run.offer)) == 3
        places.add(run.offer.index(suited))
    assert places == {0, 1, 2}


def test_a_fit_that_kept_a_glitch_is_not_called_unlucky():
    run = Run(RunCode.found_in("RUN-20QKQKZ"), (Worksheet(),) * 7)
    sheet = Worksheet((Tool.ARCHIVE, Tool.BEND), bought=(0, 3, 6, 14, 17, 20))
    run = Run(run.code, (*run.sheets, sheet)).fitting(Method((Tool.BEND,))).delivering()
    assert run.now.fitted_by(Method()).profit > run.now.profit
    assert hindsight(run).tools == (Tool.BEND, Tool.ERASER)


@pytest.mark.parametrize("habit", HABITS)
def test_no_fixed_habit_finishes_often(habit):
    assert balance.finishes(HABITS[habit], range(30)) < 0.3


def test_heeding_the_hint_finishes_often_and_less_so_at_the_top_tier():
    assert balance.finishes(HEEDS, range(40)) > 0.7 > balance.finishes(HEEDS, range(40), tier=5)


@pytest.fixture(scope="module")
def samples():
    return balance.samples(0, 20)


@pytest.mark.parametrize(
    ("tool", "kind", "held"),
    [
        (Tool.BEND, (Pattern.PEAKED, Quirk.NONE, False), ()),
        (Tool.WAVE, (Pattern.WAVY, Quirk.NONE, False), ()),
        (Tool.STICKS, (Pattern.STRAIGHT, Quirk.JUMPY, True), ()),
        (Tool.ANCHOR, (Pattern.PROPORTIONAL, Quirk.NONE, True), (Tool.BAND,)),
        (Tool.LOG, (Pattern.GROWING, Quirk.NONE, False), ()),
        (Tool.WEIGHTS, (Pattern.STRAIGHT, Quirk.FANNED, True), ()),
        (Tool.SORTER, (Pattern.PEAKED, Quirk.MIXED, True), (Tool.BEND,)),
        (Tool.ERASER, (Pattern.GROWING, Quirk.GLITCHY, False), (Tool.LOG,)),
        (Tool.RESIDUALS, (Pattern.PEAKED, Quirk.NONE, False), (Tool.BEND,)),
        (Tool.BAND, (Pattern.PEAKED, Quirk.NONE, False), (Tool.BEND,)),
        (Tool.REPEATS, (Pattern.STRAIGHT, Quirk.GLITCHY, True), ()),
        (Tool.PERMIT, (Pattern.PEAKED, Quirk.NONE, True), ()),
        (Tool.ARCHIVE, (Pattern.PROPORTIONAL, Quirk.NONE, True), ()),
    ],
)
def test_every_tool_pays_more_than_taking_coins_somewhere(samples, tool, kind, held):
    with_it, without = balance.mean_profits(samples[kind], [(*held, tool), held])
    assert with_it - without > COINS_FOR_NO_TOOL
