"""Colours, each with one meaning, and the sizes of type and spacing."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from sandbox.memo import memoised


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: int = 255

    def faded(self, opacity: float) -> "Colour":
        return Colour(self.red, self.green, self.blue, round(self.alpha * opacity))

    @memoised
    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*[round(a + (b - a) * share) for a, b in zip(self, other, strict=True)])


WHITE = Colour(255, 255, 255)


@dataclass(frozen=True, slots=True)
class Theme:
    name: str
    page: Colour
    card: Colour
    rule: Colour
    control: Colour  # the face of a plain button
    text: Colour
    quiet: Colour
    player: Colour  # the player's line
    best: Colour  # the least-squares line
    selected: Colour
    passed: Colour
    failed: Colour
    rival: Colour  # any other kind of line, always with a label
    on_accent: Colour  # text on any of the six colours above
    groups: tuple[Colour, ...]  # each goes with its own marker


def _theme(name: str, roles: str, groups: str) -> Theme:
    colours: list[Any] = [*_colours(roles), _colours(groups)]
    return Theme(name, *colours)


def _colours(codes: str) -> tuple[Colour, ...]:
    return tuple(Colour(*bytes.fromhex(code)) for code in codes.split())


DARK = _theme(
    "dark",
    "0F1420 182032 27324A 27324A E8ECF4 9AA7BF FFB454 3DD6F5 FF7AB8 4ADE80 FF6B6B B79CFF 0F1420",
    "82B1FF F2D65C 5EE3B5 E59CFF FF9878 B4E05A D9B99B B9C4FF",
)
LIGHT = _theme(
    "light",
    "F1F4F9 FFFFFF D9DFEA E2E7F0 141A26 525D75 B45309 0068A8 B5268A 15803D B91C1C 6D28D9 FFFFFF",
    "2F4FD0 7A6200 00735C 8E2BB8 B93A14 4A6E00 7A4F33 4B4B8F",
)
THEMES = {"dark": DARK, "light": LIGHT}


@dataclass(frozen=True, slots=True, eq=False)
class Sizes:
    """In layout units, which are pixels in a 1280×720 window."""

    least: float  # no text shrinks below this
    small: float
    body: float
    sentence: float
    heading: float
    figure: float
    hero: float
    gap: float  # between cards, and between the rows of one
    padding: float  # inside a card
    margin: float  # around the page
    radius: float
    control: float  # a button's height
    row: float  # a toggle's or list row's height
    bar: float  # the top bar's height
    panel: float  # the side panel's width
    caption: float  # the height kept for the sentence under the plot
    slim: float  # a small button's, a tab's or an icon's height


ROOMY = Sizes(13, 15, 17, 19, 21, 27, 40, 12, 20, 20, 12, 46, 40, 64, 328, 76, 36)
# On a projector the least text is 3% of the screen's height, so far less fits on the page.
COMPACT = Sizes(15, 15, 15, 15, 17, 19, 26, 6, 10, 8, 8, 30, 29, 40, 252, 64, 30)
# A phone or tablet held upright, where the panel is under the plot and fingers need room.
UPRIGHT = Sizes(13, 14, 15, 15, 18, 20, 26, 8, 12, 8, 10, 44, 40, 52, 374, 68, 40)
# A phone held sideways has width to spare, so its controls can be thicker than a projector's.
SIDEWAYS = Sizes(15, 15, 16, 16, 18, 20, 26, 6, 10, 8, 8, 46, 46, 54, 340, 48, 42)
