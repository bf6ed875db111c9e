"""What would leave someone who cannot see a screen guessing."""

import re

from sandbox.ui import picking
from sandbox.ui.reading import read
from sandbox.ui.targets import Rank, Target

_WORD = re.compile(r"[^\W\d_]{2}|\d%")


def speech_faults(app):
    page = app.app.page
    items, faults = read(page), []
    heard = [target.name for _, target in items if target]
    stop, stops = None, []
    while (stop := picking.next_tab_stop(page, stop, 1)) and stop not in stops:
        stops.append(stop)
    stops = [name for name in stops if isinstance(_entry(page, name), Target)]
    if [name for name in heard if name in stops] != stops:
        faults.append("it is not read in Tab order")
    for target in page.targets:
        pointed = isinstance(target, Target) and (target.on_click or target.text_input)
        if pointed and target.rank is not Rank.BACKGROUND and target.name not in heard:
            faults.append(f"{target.name} is not read")
    for spoken, target in items:
        if target and (not _WORD.search(spoken.name) or spoken.name == target.name):
            faults.append(f"{target.name} has no real name: {spoken.name!r}")
        if target and spoken.role == "slider" and not (spoken.value and spoken.span):
            faults.append(f"{target.name} has no value")
        if target and spoken.role == "button" and not target.on_click:
            faults.append(f"{target.name} is no button")
        if target and (spoken.role == "textbox") != bool(target.text_input):
            faults.append(f"{target.name} has the wrong role")
    return faults


def _entry(page, name):
    return next((target for target in page.targets if target.name == name), None)
