"""The tools, and the method that a player puts together from them."""

from dataclasses import dataclass, replace
from enum import Enum

from sandbox.engine import Line
from sandbox.engine.models import Model

from .source import Pattern, Quirk


class ForecastTool(Enum):
    """The values are keys in the saved file."""

    BEND = "bend"
    WAVE = "wave"
    STICKS = "sticks"
    ANCHOR = "anchor"
    LOG = "log"
    WEIGHTS = "weights"
    SORTER = "sorter"
    ERASER = "eraser"
    RESIDUALS = "residuals"
    BAND = "band"
    REPEATS = "repeats"
    PERMIT = "permit"
    ARCHIVE = "archive"


FITS = {
    ForecastTool.BEND: Model.QUADRATIC,
    ForecastTool.WAVE: Model.CUBIC,
    ForecastTool.STICKS: Model.ABSOLUTE,
    ForecastTool.ANCHOR: Model.ORIGIN,
}
SWITCHES = (*FITS, ForecastTool.LOG, ForecastTool.WEIGHTS, ForecastTool.SORTER)
_FOR_PATTERN = {
    Pattern.PROPORTIONAL: ForecastTool.ANCHOR,
    Pattern.CURVED: ForecastTool.BEND,
    Pattern.PEAKED: ForecastTool.BEND,
    Pattern.GROWING: ForecastTool.LOG,
    Pattern.WAVY: ForecastTool.WAVE,
}
_FOR_QUIRK = {
    Quirk.JUMPY: ForecastTool.STICKS,
    Quirk.FANNED: ForecastTool.WEIGHTS,
    Quirk.MIXED: ForecastTool.SORTER,
}


def suited_tools(pattern: Pattern, quirk: Quirk) -> tuple[ForecastTool, ...]:
    """The switches that match a source. Glitches call for the eraser, which is not one."""
    return tuple(filter(None, (_FOR_PATTERN.get(pattern), _FOR_QUIRK.get(quirk))))


@dataclass(frozen=True, slots=True)
class Method:
    """How a forecast is made. With nothing chosen, it is the machine's line."""

    using: tuple[ForecastTool, ...] = ()  # of the SWITCHES
    left_out: tuple[int, ...] = ()  # rows of the measurements
    hand: tuple[float, float] | None = None  # a line's heights at x = 0 and x = 1

    @property
    def model(self) -> Model:
        return next((FITS[tool] for tool in self.using if tool in FITS), Model.LINE)

    @property
    def line(self) -> Line | None:
        return self.hand and Line.through((0.0, self.hand[0]), (1.0, self.hand[1]))

    @property
    def tools(self) -> tuple[ForecastTool, ...]:
        return self.using + (ForecastTool.ERASER,) * bool(self.left_out)

    def switched(self, tool: ForecastTool) -> "Method":
        """Switching a tool on switches off those that it cannot work with."""
        if tool in self.using:
            return Method(tuple(each for each in self.using if each is not tool), self.left_out)
        kept = (each for each in self.using if not _clash(each, tool))
        return Method((*kept, tool), self.left_out)

    def erased(self, row: int) -> "Method":
        """Leave a measurement out, or bring it back."""
        return replace(self, left_out=tuple(sorted({*self.left_out} ^ {row})), hand=None)


MACHINE = Method()


def _clash(first: ForecastTool, second: ForecastTool) -> bool:
    no_log_of_zero = {first, second} == {ForecastTool.ANCHOR, ForecastTool.LOG}
    return no_log_of_zero or (first in FITS and second in FITS)
