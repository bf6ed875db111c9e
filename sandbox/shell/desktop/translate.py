"""pygame's events as ours."""

import pygame

from sandbox.files.local import file_at
from sandbox.input import events
from sandbox.input.keymap import combo

_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


def translate(event: pygame.Event, keys_down: set[int]) -> events.Event | None:
    """Finger events are left out, because a touch also arrives as the mouse.

    `keys_down` is kept up to date here, since pygame does not say which key presses are repeats.
    """
    match event.type:
        case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
            shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
            double, touch = event.dict.get("clicks") == 2, bool(event.dict.get("touch"))
            return events.Press(event.pos, shift, double, touch)
        case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
            return events.Release(event.pos)
        case pygame.MOUSEMOTION:
            return events.Move(event.pos)
        case pygame.MOUSEWHEEL if event.precise_y:
            return events.Wheel(pygame.mouse.get_pos(), event.precise_y)
        case pygame.WINDOWFOCUSLOST:
            keys_down.clear()
            return events.Cancel()
        case pygame.KEYUP:
            keys_down.discard(event.key)
        case pygame.KEYDOWN if event.key not in _MODIFIER_KEYS and (key := _combo(event)):
            repeat = event.key in keys_down
            keys_down.add(event.key)
            if key != "ctrl+v":
                return events.Key(key, repeat)
            return None if repeat else events.Paste(_clipboard())
        case pygame.TEXTINPUT:
            return events.Typed(event.text)
        case pygame.DROPFILE:
            return events.Drop(file_at(event.file))
    return None


def _combo(event: pygame.Event) -> str:
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    alt, shift = event.mod & pygame.KMOD_ALT, event.mod & pygame.KMOD_SHIFT
    typed: str = event.unicode.strip()
    if typed and typed.isprintable() and not typed.isalpha() and (alt or not ctrl):
        return typed  # "?" and "1" are themselves, whichever keys the layout needs for them
    name = "enter" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)
    held = [("ctrl", ctrl), ("alt", alt), ("shift", shift)]
    return combo("+".join([*(modifier for modifier, down in held if down), name])) if name else ""


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""
