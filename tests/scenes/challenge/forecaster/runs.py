"""Runs to test with, and playing them through the Driver."""

from itertools import count

import numpy as np

from benchmarks.forecaster_players import HEEDS, take_a_tool, work
from sandbox.scenes.challenge.forecaster.model.assignment import Assignment, Worksheet
from sandbox.scenes.challenge.forecaster.model.code import RunCode
from sandbox.scenes.challenge.forecaster.model.contracts import contracts_of
from sandbox.scenes.challenge.forecaster.model.run import Run
from sandbox.scenes.challenge.forecaster.views.measuring import Measuring
from sandbox.testing import Driver

CODE = RunCode.dealt(1, "tests")


def run_at(wanted, *tools, tier=1):
    """The first contract that `wanted` accepts, with a new run's coins and these tools."""
    for seed in count():
        code = RunCode.dealt(tier, str(seed))
        for index, contract in enumerate(contracts_of(code)):
            if wanted(contract):
                return Run(code, (*[Worksheet()] * index, Worksheet(tools)))


def assignment(pattern, quirk, bought, *tools):
    run = run_at(lambda each: (each.client.pattern, each.client.quirk) == (pattern, quirk))
    return Assignment(run.now.contract, Worksheet(tools, bought=tuple(bought)))


def showing(run, **options):
    app = Driver("challenge", **options)
    scene = app.app.scene
    app.app.perform(scene.show(Measuring(scene.ways[0], run)))
    # Such a run is outside the rules, so it must stay out of the file.
    scene.ways[0].move = lambda seen, move: (move(seen), None)
    return app


def run_of(app):
    return app.app.scene.view.run


def work_contract(app, look=lambda app: None):
    """As the heeding simulated player would, up to the end of the reveal."""
    done = work(run_of(app), HEEDS, np.random.default_rng(1))
    look(app)
    for station in done.sheet.bought:
        app.click(f"station.{station}")
    if run_of(app).now.sealed:
        look(app)
        app.click("deliver")
    app.app.perform(app.app.scene.view.move(lambda run: run.fitting(done.sheet.method)))
    look(app)
    app.click("deliver")
    app.app.perform(app.app.screen.skip_animations())
    look(app)


def choose_tool(app, look=lambda app: None):
    held, wanted = set(run_of(app).sheet.tools), set(take_a_tool(run_of(app)).sheet.tools)
    look(app)
    app.click(next((f"offer.{tool.value}" for tool in wanted - held), "offer.coins"))
    for tool in held - wanted:
        look(app)
        app.click(f"drop.{tool.value}")


def play_run(app, look=lambda app: None):
    while True:
        work_contract(app, look)
        app.click("next")
        if run_of(app).over:
            return look(app)
        choose_tool(app, look)
