"""The mathematics, in data units."""

from sandbox.engine.dataset import SECONDS_IN, Calendar, Dataset, Variable
from sandbox.engine.fit import SAME_X, Fit, fit_of, least_squares
from sandbox.engine.line import Line, X
from sandbox.engine.points import Bounds, Floats, Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.engine.undefined import Measure, Undefined
