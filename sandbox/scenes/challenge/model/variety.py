"""The generators' settings: how much one round may differ from the next.

A setting that leaves no choice takes no draw. So a new setting that is fixed in `FIRST` leaves the
rounds of version 1 codes as they were.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from sandbox.engine import SeededRandom

T = TypeVar("T")
FromTo = tuple[float, float]


class CloudShape(Enum):
    EVEN = auto()
    CLUMPS = auto()  # two, with a gap between
    TAIL = auto()  # dense at one end and thin at the other
    HEAP = auto()  # dense in the middle
    LONER = auto()  # one point far from the rest in x
    FAN = auto()  # noisier at one end
    BEND = auto()
    LOPSIDED = auto()  # many small misses one way, and a few large ones the other


class StrayPattern(Enum):
    ONE_END = auto()
    BOTH_ENDS = auto()  # high at one and low at the other
    ANYWHERE = auto()


@dataclass(frozen=True, slots=True)
class Variety:
    """Each share is the chance that a round has that feature."""

    shapes: tuple[CloudShape, ...] = tuple(CloudShape)
    loose_start: bool = True  # or else the line starts flat, at the right height
    rescaled: bool = True  # or else only subjects whose numbers are those of VIEW
    shortcut_share: float = 0.15  # for each known shortcut, that it is allowed to work
    # Tomorrow
    pair_share: float = 0.85  # two clumps of strays, each with its own story
    real_shares: tuple[float, float] = (0.5, 0.5)  # that the first clump, and the second, returns
    glitch_counts: tuple[int, ...] = (3,)
    stray_arms: FromTo = (0.0, 3.8)  # from the middle
    stray_gaps: FromTo = (-1.0, 7.0)  # beyond the usual distance from the trend
    any_story: bool = True  # the picture must be fair whichever clumps return, so it tells nothing
    # Saboteur
    flip_share: float = 0.22
    sideways_share: float = 0.4  # of flips: the best move is more across than up
    crew: FromTo = (8, 9)  # points, from easy to hard
    crew_noise: FromTo = (3.4, 4.2)
    nails: tuple[int, ...] = (1, 2, 3)  # points that cannot move
    band_heights: FromTo = (0.55, 0.45)  # half of it, from easy to hard
    whole_band: bool = True  # it must be on screen from edge to edge
    depths: tuple[int | None, ...] = (0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2)  # see Saboteur.depth
    # Whodunit
    decoy_share: float = 0.85  # the biggest residual is innocent
    end_share: float = 0.3  # the culprit is allowed to be an end point
    visible_turn: float = 0.16  # in slope: about 25 pixels across the plot
    loner_did_it: bool = False
    crowd_span: FromTo = (0.6, 9.4)
    # Each planted suspect's place from the middle, how far that varies, and its largest miss.
    suspects: tuple[tuple[float, float, float], ...] = (
        (-2.4, 1.5, 10.0),
        (2.4, 1.5, 10.0),
        (0.0, 1.3, 14.0),
    )
    crops: tuple[float, ...] = (-3.0, -2.0, -1.0, 0.0, 1.0, 2.0, 3.0)  # x left empty at one side
    # New rules
    stray_patterns: tuple[StrayPattern, ...] = tuple(StrayPattern)
    crowd_noise: FromTo = (1.1, 1.6)  # from easy to hard


VARIED = Variety()
FIRST = Variety(
    shapes=(CloudShape.EVEN,),
    loose_start=False,
    rescaled=False,
    shortcut_share=1.0,
    pair_share=0.0,
    real_shares=(0.4, 0.0),
    glitch_counts=(2, 3),
    stray_arms=(2.8, 3.8),
    stray_gaps=(-1.0, 1.0),
    any_story=False,
    flip_share=0.4,
    sideways_share=0.0,
    crew=(6, 10),
    crew_noise=(1.2, 2.2),
    nails=(0,),
    band_heights=(1.4, 0.9),
    whole_band=False,
    depths=(None,),
    decoy_share=0.7,
    end_share=1.0,
    visible_turn=0.25,
    crops=(0.0,),
    crowd_span=(2.0, 8.0),
    suspects=((-4.0, 0.6, 7.0), (4.0, 0.6, 7.0), (-1.6, 1.5, 13.0), (1.6, 1.5, 13.0)),
    stray_patterns=(StrayPattern.ONE_END,),
    crowd_noise=(0.7, 1.3),
)
BY_VERSION = {1: FIRST, 2: VARIED}


def chance(rng: SeededRandom, share: float) -> bool:
    return rng.uniform() < share if 0 < share < 1 else share == 1


def one_of(rng: SeededRandom, options: Sequence[T]) -> T:
    return rng.choice(options) if len(options) > 1 else options[0]
