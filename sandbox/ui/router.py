"""Sends pointer and keyboard input to the targets of the current page, or else to shortcuts."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, Protocol

from sandbox.input import events, keymap
from sandbox.input.events import Position
from sandbox.input.pointer import Gesture, Pinch
from sandbox.ui import picking
from sandbox.ui.editing import Editing
from sandbox.ui.interaction import InteractionState
from sandbox.ui.page import Page
from sandbox.ui.requests import OpenFile, OpenText, Outcome
from sandbox.ui.screen import Screen, Shortcut
from sandbox.ui.targets import Cursor, Rank, Target
from sandbox.ui.widgets.scroll import scroll_into_view

LEAST_HIT_SIDE = 44  # window pixels
CLICK_WOBBLE = 4  # window pixels that a click may travel
TAP_WOBBLE = 10  # a finger rolls


class Routed(Protocol):
    """What the router needs from the app."""

    @property
    def page(self) -> Page: ...
    @property
    def screen(self) -> Screen: ...
    @property
    def zoom(self) -> float: ...
    def shortcuts(self) -> Sequence[Shortcut]: ...
    def perform(self, outcome: Outcome) -> None: ...


class Router:
    """Events come in window pixels; every other position here is in layout units."""

    def __init__(self, app: Routed) -> None:
        self._app, self._perform = app, app.perform
        self.interaction = InteractionState()
        self.cursor: Cursor = "arrow"
        self._editing = Editing(self.interaction, lambda: app.page, app.perform)
        self._held: tuple[Target, Gesture, Screen] | None = None
        self._pointer: Position | None = None
        self._touch = False  # the last press was a finger's
        self._pinch: Pinch | None = None
        self._last_pressed: str | None = None
        self._text_is_spent = False  # the last key was a command, so its letter is not typing

    def handle(self, event: events.Event, dismissing: bool = False) -> None:
        """With `dismissing`, a click on empty space has done its job already."""
        match event:
            case events.Press(position, shift, double, touch):
                self._touch = touch
                self._press(self.in_units(position), shift, double, dismissing)
            case events.Move(position):
                self._move(self.in_units(position))
            case events.Release(position):
                self._release(self.in_units(position))
            case events.SecondFinger(position):
                self._second_finger(position and self.in_units(position))
            case events.Wheel(position, notches):
                self._wheel(self.in_units(position), notches)
            case events.Cancel() | events.Resize():
                self.cancel()
            case events.Key(key, repeat):
                in_field = self.interaction.buffer is not None
                self._text_is_spent = keymap.types_text(key) and not in_field
                if (not repeat or keymap.repeats(key, in_field)) and not self._key(key):
                    self._press_shortcut(key)
            case events.Typed(text):
                spent, self._text_is_spent = self._text_is_spent, False
                caught = bool(text.strip()) and self._catch_typing()
                if caught or not spent:
                    self._editing.insert(text)
            case events.Paste(text) if not self._editing.paste(text):
                self.cancel()
                outcome = self._app.screen.paste(text)
                self._perform(OpenText(text) if outcome is False else outcome)
            case events.Drop(file):
                self.cancel()
                self.commit_typing()
                self._perform(OpenFile(file))

    def in_units(self, position: Position) -> Position:
        return position[0] / self._app.zoom, position[1] / self._app.zoom

    def follow(self, page: Page) -> bool:
        """Catch up with a new page. Returns whether it must be laid out again."""
        retyped, hover = self._editing.follow(page), self.interaction.hover
        if hover and self._pointer and not self._held:
            target = picking.target_named(page, hover)
            if not (target and self._in_reach(target, self._pointer)):
                self._hover(page, self._pointer)
        return retyped or hover != self.interaction.hover

    def cancel(self) -> None:
        """Give up the press in hand, if there is one."""
        held, drag = self._held, self.interaction.drag
        self._let_go()
        if held and drag:
            self._perform(held[2].end_drag(kept=False))

    def focus(self, name: str | None, draft: str | None = None) -> None:
        self._editing.end()
        self.interaction.focus = name
        self._editing.begin(draft)

    def reveal(self, name: str | None) -> None:
        """Scroll a target into view."""
        if (target := picking.target_named(self._app.page, name)) and target.scroller:
            scroll_into_view(self.interaction, target)
            self._perform(None)

    def _press(self, position: Position, shift: bool, double: bool, dismissing: bool) -> None:
        # When a click takes its target away, its double must not land on what appears instead.
        if self._held or (double and not picking.target_named(self._app.page, self._last_pressed)):
            return
        target = self._target_at(self._app.page, position)
        self._last_pressed, self._pointer = target.name if target else None, position
        dismissing |= self._editing.changed
        if target is None or target.name != self.interaction.focus or not self.interaction.buffer:
            # Leaving a field commits it, which can change what lies under the pointer.
            self.focus(None)
            target = self._target_at(self._app.page, position)
            # A finger on a field may yet scroll its list, and must not bring up a keyboard.
            if target and target.focusable and not (self._touch and target.text_input):
                self.focus(target.name)
        self.interaction.focus_visible = False
        if target:
            if dismissing and target.rank is Rank.BACKGROUND:
                target = replace(target, on_click=lambda _: None)
            self._hold(target, Gesture(position, position, target.position, shift))

    def _move(self, position: Position) -> None:
        self._pointer = position
        if self._held is None:
            self._hover(self._app.page, position)
            return
        if self._pinch:
            self._pinch_to(replace(self._pinch, fingers=(position, self._pinch.fingers[1])))
            return
        target, gesture, _ = self._held
        gesture = replace(gesture, pointer=position)
        if not self.interaction.drag:
            passes_on = target.scrolls or not target.on_drag
            if not gesture.travelled(self._wobble if target.on_click or passes_on else 0.0):
                return
            target = self._take_scroller(target, gesture) if passes_on else target
        if target.on_drag:
            self.interaction.drag = gesture
            self._perform(target.on_drag(gesture))

    @property
    def _wobble(self) -> float:
        return (TAP_WOBBLE if self._touch else CLICK_WOBBLE) / self._app.zoom

    def _take_scroller(self, target: Target, gesture: Gesture) -> Target:
        """A list is dragged by its rows: hold the part that scrolls this way, if there is one."""
        if not (self._touch or target.scrolls or not target.text_input):
            return target  # a mouse slips while it places the caret
        axis = "across" if abs(gesture.offset[0]) > abs(gesture.offset[1]) else "down"
        found = picking.target_under(self._app.page, gesture.start, lambda t: t.scrolls == axis)
        if found is None:
            return target
        self.commit_typing()  # a list lays out only the rows in view
        self._hold(found, gesture)
        return found

    def _hold(self, target: Target, gesture: Gesture) -> None:
        self._held, self.interaction.held = (target, gesture, self._app.screen), target.name

    def _second_finger(self, position: Position | None) -> None:
        if self._pinch and position:
            self._pinch_to(replace(self._pinch, fingers=(self._pinch.fingers[0], position)))
        elif self._pinch:
            self._release(self._pinch.fingers[0])
        elif position and self._held and self._touch and self._pointer:
            pinch = Pinch((self._pointer, position), (self._pointer, position))
            zooming = partial(picking.target_under, position=position, wanted=lambda t: t.on_pinch)
            if zooming(self._app.page):  # elsewhere it is a resting hand, and changes nothing
                self.cancel()  # what the first finger began was not meant
                if target := zooming(self._app.page):
                    self._hold(replace(target, on_click=None, on_drop=None), pinch.gesture)
                    self._pinch = pinch

    def _pinch_to(self, pinch: Pinch) -> None:
        assert self._held and self._held[0].on_pinch
        self._pinch, self.interaction.drag, self.interaction.pinching = pinch, pinch.gesture, True
        self._perform(self._held[0].on_pinch(pinch.gesture))

    def _release(self, position: Position) -> None:
        if self._held and position != self._pointer:
            self._move(position)
        if self._held is None:
            return
        (target, gesture, screen), drag = self._held, self.interaction.drag
        self._let_go()
        if drag:
            self._drop(target, drag, screen)
        elif self._touch and target.text_input and self.interaction.focus != target.name:
            self.focus(target.name if self._in_reach(target, position) else None)
        elif target.on_click and self._in_reach(target, position):
            self._perform(target.on_click(gesture))
        elif target.on_drop and not target.on_click:
            self._drop(target, gesture, screen)  # a click on a slider's track
        if self._touch:
            self.interaction.hover = None  # a lifted finger points at nothing
        else:
            self._move(position)

    def _wheel(self, position: Position, notches: float) -> None:
        page = self._app.page
        target = None if self._held else picking.target_under(page, position, lambda t: t.on_wheel)
        if target and target.on_wheel:
            field = picking.target_named(page, self.interaction.focus)
            if field and field.scroller == target.name:
                self.commit_typing()  # a list lays out only the rows in view
            self._perform(target.on_wheel(position, notches))

    def _key(self, key: str) -> bool:
        """Whether a drag, a field or the focused target used the key up."""
        if self._held:
            if key == "escape":
                self.cancel()
            return True  # nothing may change the state under a drag
        if self._editing.key(key):
            return True
        page, focus = self._app.page, self.interaction.focus
        if key in ("tab", "shift+tab"):
            self.focus(None)
            step = 1 if key == "tab" else -1
            self.show_focus(picking.next_tab_stop(self._app.page, focus, step))
            return True
        if key in ("[", "]") and (name := picking.next_in_group(page, focus, key.count("]") or -1)):
            self.show_focus(name)
            return True
        target = picking.target_named(page, focus)
        if target is None or ((shortcut := self._shortcut(key)) and shortcut.first):
            return False
        outcome = self._offer(target, key)
        if outcome is not False:
            self._perform(outcome)
        return outcome is not False

    def _shortcut(self, key: str) -> Shortcut | None:
        return next((s for s in self._app.shortcuts() if key in s.keys.split()), None)

    def _press_shortcut(self, key: str) -> None:
        if self._editing.changed and self._shortcut(key):
            self.commit_typing()
        if shortcut := self._shortcut(key):
            self._perform(shortcut.action())

    def _catch_typing(self) -> bool:
        """Whether a field has just taken focus, to receive what would have gone nowhere."""
        if self.interaction.buffer or self._held:
            return False
        fields = picking.fields(self._app.page)
        if name := next((name for name in fields if fields[name].catches_typing), None):
            self.focus(name)
        return bool(name)

    def commit_typing(self) -> None:
        """Before anything that could take the field away, or put other data under it."""
        if self._editing.changed:
            self.focus(self.interaction.focus)

    def show_focus(self, name: str | None) -> None:
        self.focus(name)
        self.interaction.focus_visible = True
        self.reveal(name)

    def _offer(self, target: Target, key: str) -> Outcome | Literal[False]:
        if target.on_key and (outcome := target.on_key(key)) is not False:
            return outcome
        here = target.position
        if key in ("enter", "space") and self.interaction.focus_visible:
            if target.text_input:
                self.focus(target.name)
                return None
            if target.on_click:
                return target.on_click(Gesture(here, here, here, by_key=True))
        direction = keymap.ARROWS.get(key.removeprefix("shift+"))
        if direction and target.on_drag:
            reach = target.nudge / 8 if key.startswith("shift+") else target.nudge
            there = here[0] + direction[0] * reach, here[1] + direction[1] * reach
            gesture = Gesture(here, there, here, by_key=True)
            self._perform(target.on_drag(gesture))
            self._drop(target, gesture, self._app.screen)
            return None
        return False

    def _drop(self, target: Target, gesture: Gesture, screen: Screen) -> None:
        dropped = target.on_drop(gesture) if target.on_drop else None
        self._perform([dropped, screen.end_drag(True, target.name if gesture.by_key else "")])

    def _hover(self, page: Page, position: Position) -> None:
        target = self._target_at(page, position)
        self.interaction.hover = target.name if target else None
        self.cursor = target.cursor if target else "arrow"

    def _target_at(self, page: Page, position: Position) -> Target | None:
        return picking.target_at(page, position, LEAST_HIT_SIDE / self._app.zoom)

    def _in_reach(self, target: Target, position: Position) -> bool:
        reach = target.reach(LEAST_HIT_SIDE / self._app.zoom) + self._wobble
        return target.area.distance(position) <= reach

    def _let_go(self) -> None:
        self._held, self.interaction.held, self.interaction.drag = None, None, None
        self._pinch, self.interaction.pinching = None, False
