"""What the samples' sentence says."""

from sandbox.scenes.samples.model import TRUTH, Simulation
from sandbox.ui.numbers import count, fixed

ENOUGH = 30  # samples, before their average is worth a lesson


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
