"""Simulated players of Forecaster. They see the hint, the prices and their points, and no more."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sandbox.engine import Undefined
from sandbox.scenes.challenge.forecaster.model.assignment import Assignment
from sandbox.scenes.challenge.forecaster.model.clients import Client
from sandbox.scenes.challenge.forecaster.model.code import RunCode
from sandbox.scenes.challenge.forecaster.model.contracts import STEPS
from sandbox.scenes.challenge.forecaster.model.forecast import forecast_from
from sandbox.scenes.challenge.forecaster.model.run import Run
from sandbox.scenes.challenge.forecaster.model.source import Pattern, Quirk
from sandbox.scenes.challenge.forecaster.model.tools import ForecastTool as Tool
from sandbox.scenes.challenge.forecaster.model.tools import Method, suited_tools

Random = np.random.Generator
X = np.arange(STEPS + 1) / STEPS
TERMS = {Pattern.CURVED: 3, Pattern.PEAKED: 3, Pattern.WAVY: 4}
# Standard deviations of a hand line's ends, in plot heights: 9 and 18 px at 1280×720.
SLIP, SLIP_ON_A_CURVE = 0.02, 0.04
STANDS_OUT = 0.077  # a miss of 35 px
ALWAYS_USEFUL = {Tool.REPEATS: 1.0, Tool.ARCHIVE: 0.9, Tool.RESIDUALS: 0.8, Tool.PERMIT: 0.6}


class SimulatedPlayer(NamedTuple):
    buy: Callable[[Run, Random], Run]
    fit: Callable[[Assignment, Random], Method]


def open_stations(run: Run) -> list[int]:
    return [station for station in range(STEPS + 1) if run.now.price(station)]


def buy_in_turn(stations: Callable[[Run, int], list[int]], count: int) -> Callable[..., Run]:
    def buy(run: Run, _: Random) -> Run:
        for station in (stations(run, min(count, run.now.most)) * count)[:count]:
            run = run.buying(station)
        return run

    return buy


def ends(run: Run, _: int) -> list[int]:
    return [open_stations(run)[0], open_stations(run)[-1]]


def evenly(run: Run, count: int) -> list[int]:
    stations = open_stations(run)
    return [stations[round(at)] for at in np.linspace(0, len(stations) - 1, count)]


def nearest(run: Run, _: int) -> list[int]:
    terrain = run.now.contract.terrain
    return sorted(open_stations(run), key=lambda at: abs(2 * at - terrain.first - terrain.last))


def buy_for_the_hint(run: Run, random: Random) -> Run:
    """Buy roughly where a coin most steadies the hinted shape in the range, while that pays."""
    contract = run.now.contract
    client, terrain = contract.client, contract.terrain
    basis = np.vander(X, TERMS.get(client.pattern, 2), increasing=True)
    scatter = np.full(STEPS + 1, {Quirk.GLITCHY: 0.07, Quirk.MIXED: 0.07}.get(client.quirk, 0.045))
    if client.quirk is Quirk.FANNED:
        scatter *= 0.5 + 2 * X * X
    if client.pattern is Pattern.PROPORTIONAL:
        basis = basis[:, 1:]
    wanted = basis[terrain.first : terrain.last + 1]
    doubt = np.eye(basis.shape[1]) * 4.0 ** basis.shape[1]

    def learn(station: int) -> None:
        pull = doubt @ basis[station]
        doubt[:] -= np.outer(pull, pull) / (scatter[station] ** 2 + basis[station] @ pull)

    for each in run.now.measurements:
        learn(round(each.x * STEPS))
    fewest = basis.shape[1] + (2 if client.quirk in (Quirk.NONE, Quirk.FANNED) else 6)
    for taken in range(len(run.now.measurements), 16):
        prices = np.array([run.now.price(station) for station in range(STEPS + 1)])
        pulls = basis @ doubt
        variance = np.mean(np.sum(wanted @ doubt * wanted, axis=1))
        saved = np.mean((pulls @ wanted.T) ** 2, axis=1) / (scatter**2 + np.sum(pulls * basis, 1))
        worth = (variance**0.5 - np.abs(variance - saved) ** 0.5) * contract.fee / terrain.tolerance
        value = np.where((prices > 0) & (prices <= run.coins), worth / np.maximum(prices, 1), 0)
        station = int(np.argmax(value * random.lognormal(0, 0.35, STEPS + 1)))
        if run.why_not_buy(station) or (taken >= fewest and value[station] < 0.8):
            break
        run = run.buying(station)
        learn(station)
    return run


def strays_seen(now: Assignment, shape: tuple[Tool, ...], sides: list[int]) -> tuple[int, ...]:
    """Strike out the point that is furthest to the hinted side, refit, and look again."""
    rows: tuple[int, ...] = ()
    x, y = now.points.x, now.points.y
    while len(rows) < len(x) - len(shape) - 3:
        if isinstance(fit := forecast_from(now.measurements, Method(shape, rows)), Undefined):
            return rows[:-1]
        misses = np.outer(sides, y - fit.at(x)).max(axis=0)
        misses[list(rows)] = 0
        if misses.max() < STANDS_OUT:
            break
        rows += (int(misses.argmax()),)
    return rows


def fit_for_the_hint(now: Assignment, random: Random) -> Method:
    """The tools that suit the hint if they are held, or else the same idea drawn by hand."""
    client = now.contract.client
    suited, shape = (
        suited_tools(client.pattern, client.quirk),
        suited_tools(client.pattern, Quirk.NONE),
    )
    if shape == (Tool.BEND,) and not now.holds(Tool.BEND) and now.holds(Tool.WAVE):
        suited, shape = (Tool.WAVE, *suited[1:]), (Tool.WAVE,)
    sides = {Quirk.GLITCHY: [1], Quirk.MIXED: [-1], Quirk.JUMPY: [1, -1]}.get(client.quirk)
    strays = strays_seen(now, shape, sides) if sides else ()
    ideas = [Method(suited)] * (suited != shape) + [Method(shape, strays)]
    for idea in ideas:
        held = all(map(now.holds, idea.using)) and (not idea.left_out or now.holds(Tool.ERASER))
        if held and not isinstance(now.fitted_by(idea).forecast, Undefined):
            return idea
    seen = forecast_from(now.measurements, Method(shape, strays))
    if isinstance(seen, Undefined):
        return Method()
    wanted = now.contract.wanted
    edges = wanted[[0, -1]]
    slip = SLIP if client.pattern in (Pattern.STRAIGHT, Pattern.PROPORTIONAL) else SLIP_ON_A_CURVE
    heights = np.polyval(np.polyfit(wanted, seen.at(wanted), 1), edges) + random.normal(0, slip, 2)
    left, right = np.polyval(np.polyfit(edges, heights, 1), [0, 1]).tolist()
    return Method(hand=(left, right))


def take_the_machines_line(now: Assignment, random: Random) -> Method:
    return Method()


def always_bend(now: Assignment, random: Random) -> Method:
    return Method((Tool.BEND,))


def guess(now: Assignment, random: Random) -> Method:
    return Method(hand=(0.75, 0.25) if now.contract.client.falling else (0.25, 0.75))


def use_of(tool: Tool, clients: list[Client]) -> float:
    """For the two clients whose lines are on show, and a little for those to come."""
    use = ALWAYS_USEFUL.get(tool, 0.7 if tool in (Tool.BEND, Tool.ERASER, Tool.LOG) else 0.3)
    for weight, client in zip((2.0, 1.5), clients, strict=False):
        erases = tool is Tool.ERASER and client.quirk in (Quirk.GLITCHY, Quirk.MIXED)
        use += weight * (erases or tool in suited_tools(client.pattern, client.quirk))
    return use


def take_a_tool(run: Run) -> Run:
    clients = [contract.client for contract in run.to_come]
    best = max(run.offer, key=lambda tool: use_of(tool, clients))
    if len(run.sheet.tools) < run.tier.slots:
        return run.taking(best)
    worst = min(run.sheet.tools, key=lambda tool: use_of(tool, clients))
    better = use_of(best, clients) > use_of(worst, clients)
    return run.taking(best, worst) if better else run.taking(None)


def holding(run: Run, tools: tuple[Tool, ...]) -> Run:
    """Outside the rules: these tools, offered or not."""
    return Run(run.code, (*run.sheets[:-1], replace(run.sheet, tools=tools)))


def work(run: Run, player: SimulatedPlayer, random: Random) -> Run:
    """One contract, up to its delivery."""
    if player.fit is always_bend and Tool.BEND not in run.sheet.tools:
        run = holding(run, (Tool.BEND, *run.sheet.tools[:3]))
    run = player.buy(run, random).opening()
    for method in player.fit(run.now, random), Method(), guess(run.now, random):
        if (done := run.fitting(method).delivering()).sheet.delivered:
            break
    return done


def play(player: SimulatedPlayer, seed: int, tier: int = 1) -> Run:
    random = np.random.default_rng(seed)
    run = work(Run(RunCode.dealt(tier, f"simulated/{seed}")), player, random)
    while not run.over:
        run = work(take_a_tool(run), player, random)
    return run


HEEDS = SimulatedPlayer(buy_for_the_hint, fit_for_the_hint)
PLACES = {"the ends": ends, "evenly": evenly, "nearest the range": nearest}
HABITS = {
    "Buys nothing": SimulatedPlayer(lambda run, _: run, guess),
    **{
        f"Buys {name}, {count} points": SimulatedPlayer(
            buy_in_turn(places, count), take_the_machines_line
        )
        for name, places in PLACES.items()
        for count in (4, 8)
    },
    "Always takes the machine’s line": SimulatedPlayer(buy_for_the_hint, take_the_machines_line),
    "Always bends": SimulatedPlayer(buy_for_the_hint, always_bend),
}
# These have a habit of buying, but heed the hint when they fit.
HALF_HABITS = {
    f"Buys {name}, then fits for the hint": SimulatedPlayer(
        buy_in_turn(places, 8), fit_for_the_hint
    )
    for name, places in PLACES.items()
}
