"""The page as elements for a screen reader. `page/mirror.js` only copies what is decided here."""

import json
from collections import Counter
from typing import Any

from sandbox.app.application import App
from sandbox.input import events
from sandbox.scenes.catalogue import SCENES
from sandbox.ui import Page
from sandbox.ui.reading import Heard, read
from sandbox.ui.spoken import Spoken

PAUSE = 0.5  # seconds between updates that no key or click has asked for
Element = dict[str, Any]  # the `Described` of mirror.js


class Mirror:
    def __init__(self) -> None:
        self._asked = True  # a key or a click has come since the last update
        self._pointing = False  # the last event only moved the pointer or the view
        self._page: Page | None = None
        self._when, self._sent = -PAUSE, ""
        self._news: list[str] = []

    def note(self, event: events.Event | None) -> None:
        self._pointing = isinstance(event, events.Move | events.Wheel | events.Resize)
        self._asked |= not self._pointing

    def is_behind(self, app: App) -> bool:
        """A drag is told only when it ends."""
        return app.page is not self._page and not app.router.interaction.held

    def update(self, app: App, now: float) -> str:
        """JSON, or nothing if it is too soon or nothing has changed."""
        often = app.busy or self._pointing  # the page may be changing on every frame
        if not self.is_behind(app) or (often and not self._asked and now - self._when < PAUSE):
            return ""
        self._page, self._when, self._asked = app.page, now, False
        before, self._sent = self._sent, json.dumps(self._described(app))
        return "" if self._sent == before else self._sent

    def _described(self, app: App) -> dict[str, object]:
        items, interaction = read(app.page), app.router.interaction
        news = [spoken.name for spoken, _ in items if spoken.role == "news" or spoken.live]
        if app.screen.busy:  # figures that are still counting up are not news yet
            news = [each for each in news if each in self._news or each == app.notices.words]
        self._news = list(dict.fromkeys(news))
        # The sentence and the messages are read where they are announced.
        items = [item for item in items if item.spoken.role != "news"]
        typing = interaction.focus if interaction.buffer else None
        covered = app.screen is not app.scene
        title = getattr(app.screen, "title", "") if covered else SCENES[app.scene_name].title
        field = next((s for s, target in items if target and target.name == typing), Spoken())
        return {
            "title": title,
            "screen": {"role": "dialog" if covered else "region", "aria-label": title},
            "elements": _elements(items, app.zoom, typing),
            "news": self._news,
            "focus": interaction.focus,
            # The real field holds no text of its own, and an empty one is read by its placeholder.
            "field": {"aria-label": field.name or "Text", "placeholder": field.value},
            "typing": bool(typing),
        }


def _elements(items: list[Heard], zoom: float, typing: str | None) -> list[Element]:
    elements, counts = [], Counter[str]()
    for spoken, target in items:
        counts[spoken.role] += target is None
        element = _element(spoken, enabled=target is not None)
        element["key"] = target.name if target else f"{spoken.role} {counts[spoken.role]}"
        if target and target.name == typing:  # the real field is read in its place
            element = {"key": "open field", "attributes": {"aria-owns": "field"}}
        elif target:
            element["attributes"] |= {"data-target": target.name, "tabindex": "-1"}
        if spoken.place:
            element["place"] = [round(along * zoom) for along in spoken.place]
        elements.append(element)
    return elements


def _element(spoken: Spoken, enabled: bool) -> Element:
    role, name, value = spoken[:3]
    if role == "text":
        return {"attributes": {"role": "paragraph"}, "text": name}
    attributes, text = {"role": role, "aria-label": name}, ""
    if role == "slider" and spoken.span:
        ends = zip(("min", "now", "max"), spoken.span, strict=True)
        attributes |= {f"aria-value{end}": f"{number:.6g}" for end, number in ends}
        attributes["aria-valuetext"] = value
    elif role == "textbox":
        text = value
    elif value:
        attributes["aria-label"] = f"{name}: {value}"
    if spoken.on is not None:
        attributes["aria-checked" if role == "switch" else "aria-pressed"] = json.dumps(spoken.on)
    if role == "button" and not enabled:
        attributes["aria-disabled"] = "true"
    return {"attributes": attributes, "text": text, "rows": spoken.rows}
