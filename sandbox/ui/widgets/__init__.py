"""Widgets are made afresh for every layout, so they hold no state and no copy of a model value."""

from sandbox.ui.widgets.buttons import (
    Button,
    DropDown,
    IconButton,
    Tabs,
    Tile,
    Toggle,
    clickable,
    lit,
)
from sandbox.ui.widgets.dialog import Choice, Dialog, popup
from sandbox.ui.widgets.icons import icon, logo
from sandbox.ui.widgets.layout import (
    Built,
    Card,
    Column,
    Drawing,
    Row,
    Rule,
    Spacer,
    Widget,
    in_rows,
)
from sandbox.ui.widgets.meters import Bar, Stars, confetti
from sandbox.ui.widgets.scroll import TallRow, rows_of
from sandbox.ui.widgets.text import Label, Stat, Text, Whole
