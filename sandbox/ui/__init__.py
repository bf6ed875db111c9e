"""Layout, widgets and the plot: they turn state into shapes and targets."""

from sandbox.ui.font import LINE_HEIGHT, has_glyph, printable, text_width, wrapped
from sandbox.ui.geometry import Rect, Segment
from sandbox.ui.page import Page, part
from sandbox.ui.requests import Action, Notify, OpenScene, Outcome, PlaySound
from sandbox.ui.scale import Scale
from sandbox.ui.screen import Screen, Shortcut, ShowOverlay
from sandbox.ui.settings import Settings
from sandbox.ui.targets import Cursor, Handler, Rank, Target
from sandbox.ui.theme import COMPACT, DARK, THEMES, WHITE, Colour, Theme
from sandbox.ui.tween import Tween, ease, ease_out, lerp, overshoot
