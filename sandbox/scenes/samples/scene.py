"""Samples: many samples of one true line, their fan of fits, and the histogram of their slopes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sandbox.engine import Fit, Points, fit_of
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.scenes.samples import model
from sandbox.scenes.samples.model import TRUTH, VIEW, Population, Simulation
from sandbox.scenes.samples.plots import draw_fan, draw_histogram
from sandbox.ui import Outcome, Page, PlaySound, Rect, Shortcut
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import count, fixed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Button, Card, Label, Row, Spacer, Stat, Toggle, Widget
from sandbox.ui.widgets.inputs import Slider

THOUSAND_SECONDS = 2.5
ENOUGH = 30  # samples, before their average is worth a lesson


class SamplesScene(UndoableScene[Simulation]):
    help = (
        "The violet line is the truth, which real data never show. Each sample is that line plus "
        "noise, and gets its own least-squares line. The histogram collects their slopes; the "
        "diamond is their mean, and the bell has the spread that theory predicts, σ/√Σ(x − x̄)²."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, Simulation(context.seed))

    @property
    def cloud(self) -> Points:
        return self.state.latest

    def shortcuts(self) -> Sequence[Shortcut]:
        noisy = self.state.population.noisy_x
        return [
            Shortcut("d space", "Draw one sample", self.draw_one),
            Shortcut("a", "Draw a thousand", self.draw_a_thousand),
            Shortcut("x", "Noise in x, or none", lambda: self.blur_x(not noisy)),
            Shortcut("r", "Clear the samples", self.clear),
        ]

    def draw_one(self) -> Outcome:
        return [self.commit(self.state.with_one_more()), PlaySound("tick")]

    def draw_a_thousand(self) -> Outcome:
        return [self.commit(self.state.with_a_thousand(), THOUSAND_SECONDS), PlaySound("tick")]

    def blur_x(self, noisy: bool) -> Outcome:
        population = replace(self.state.population, noisy_x=noisy)
        return self.commit(replace(self.state, population=population))

    def clear(self) -> Outcome:
        return self.commit(self.state.restarted())

    def blend(self, start: Simulation, end: Simulation, share: float) -> Simulation:
        first = start.count if start.run == end.run else 1
        return replace(end, count=round(first + (end.count - first) * share**2))

    def layout(self, page: Page, rect: Rect) -> None:
        simulation, stage = self.shown, Stage.of(page, rect)
        fit = fit_of(simulation.latest)
        above, below = stage.plot.split_y(stage.plot.height * 0.64)
        _draw_lines(page, above, simulation, fit)
        draw_histogram(page, below.trimmed(top=-page.sizes.padding / 2), simulation, self.state)
        stage.panel(self._results(page, simulation, fit), self._controls(page))
        stage.say(sentence(self.state))

    def _results(self, page: Page, simulation: Simulation, fit: Fit) -> Widget:
        theme, sizes, mean = page.theme, page.sizes, simulation.mean_slope
        spread, predicted = simulation.spread, simulation.population.predicted_spread
        truth = fixed(TRUTH.slope, 3)
        theory = "With exact x" if simulation.population.noisy_x else "Theory says"
        page.readout("samples", simulation.count)
        page.readout("n", fit.n)
        hero = partial(Stat, size=sizes.hero)
        return Card(
            Row(
                Label(count(simulation.count, "sample"), sizes.heading, bold=True),
                Button("clear", "Clear", self.clear, "link", hug=True, small=True),
            ),
            Row(
                hero("Mean slope", "mean_slope", mean, fixed(mean, 3), colour=theme.best),
                hero("True slope", "true_slope", TRUTH.slope, truth, colour=theme.rival),
            ),
            Row(
                Stat("Spread (SD)", "slope_spread", spread, fixed(spread, 3), colour=theme.best),
                Stat(theory, "predicted_spread", predicted, fixed(predicted, 3)),
            ),
        )

    def _controls(self, page: Page) -> Widget:
        population = self.state.population

        def setting(change: Callable[[float], Population]) -> Callable[[float], Outcome]:
            return lambda value: self.preview(replace(self.state, population=change(value)))

        size = setting(lambda value: replace(population, size=round(value)))
        noise = setting(lambda value: replace(population, noise=round(value, 2)))
        width = setting(lambda value: replace(population, width=round(value, 1)))
        points = model.FEWEST_POINTS, model.MOST_POINTS
        noises, widths = (0, model.MOST_NOISE), (model.LEAST_WIDTH, model.MOST_WIDTH)
        x_range = f"{fixed(float(population.x[0]), 1)} to {fixed(float(population.x[-1]), 1)}"
        n, sigma = population.size, population.noise
        one = Button("draw.one", "Draw one", self.draw_one)
        thousand = Button("draw.thousand", "Draw 1,000", self.draw_a_thousand, "primary")
        return Card(
            Slider("size", "Points in a sample", n, str(n), *points, size, step=1),
            Slider("noise", "Noise in y (σ)", sigma, fixed(sigma, 2), *noises, noise, step=0.05),
            Slider("spread", "Spread of x", population.width, x_range, *widths, width, step=0.2),
            Toggle("noisy_x", "Add noise to x", population.noisy_x, self.blur_x, "x"),
            Spacer(),
            Row(one, thousand),
        )


def _draw_lines(page: Page, rect: Rect, simulation: Simulation, fit: Fit) -> None:
    theme, plot, notation = page.theme, Plot.with_axes(page, rect, VIEW), page.settings.notation
    page.readouts_of(slope=fit.slope, intercept=fit.intercept)
    draw_fan(plot, simulation)
    plot.residuals(simulation.latest, fit.line, theme.best, squares=simulation.count == 1)
    for line, colour in (fit.line, theme.best), (TRUTH, theme.rival):
        plot.line(line, theme.card, 6.5)  # an edge that parts it from the fan
        plot.line(line, colour)
    plot.points(simulation.latest)
    digits = Digits.of(simulation.latest)
    truth = digits.equation(TRUTH, notation, y="y")
    plot.label(f"truth: {truth}", VIEW.x_min, VIEW.y_max, theme.rival)
    plot.label(f"this sample: {digits.equation(fit, notation)}", VIEW.x_max, VIEW.y_min, theme.best)


def sentence(simulation: Simulation) -> str:
    population = simulation.population
    mean, truth = fixed(simulation.mean_slope, 3), fixed(TRUTH.slope, 1)
    if population.noisy_x:
        average = f"These {simulation.count:,} average {mean}, where the truth is {truth}."
        return (
            "Least squares takes x as exact, so noise in x flattens its slopes, and no amount of "
            f"data cures that. {average if simulation.count >= ENOUGH else 'Draw 1,000 to see it.'}"
        )
    if not population.noise:
        return "With no noise, every sample lies on the true line, and least squares finds it."
    if simulation.count == 1:
        return (
            f"The true slope is {truth}; this sample’s is {mean}. Least squares finds the best "
            "line for the points that it was given. Draw another sample, then a thousand."
        )
    if simulation.count < ENOUGH:
        slopes = simulation.lines.slopes
        low, high = fixed(float(slopes.min()), 2), fixed(float(slopes.max()), 2)
        return (
            f"One truth, {count(simulation.count, 'sample')}, and slopes from {low} to {high}. "
            "Each line is the best for its own sample. Draw 1,000 to see the pattern."
        )
    return (
        "Each line misses, but on average they are right. The fit is unbiased when the noise "
        "averages zero at every x; if it is also uncorrelated and equally spread, Gauss–Markov "
        "adds that no linear unbiased estimate varies less."
    )
