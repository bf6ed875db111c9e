"""pygame's events as ours."""

import pygame

from sandbox.files.local import file_at
from sandbox.input import events
from sandbox.input.keymap import combo

_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_NOT_LATIN = range(0x370, 0x1E00)  # the letters of Greek, Russian, Hebrew, Arabic, Thai and so on
# What a US keyboard has at each of SDL's scancodes, which number the keys by their place.
_US_KEYS = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", pygame.KSCAN_A))
_US_KEYS |= dict(enumerate("-=[]\\\\;'`,./", pygame.KSCAN_MINUS))
_US_SHIFTED = dict(zip("1234567890-=[]\\;'`,./", '!@#$%^&*()_+{}|:"~<>?', strict=True))


class Translator:
    def __init__(self) -> None:
        self.hears_text = True  # without text input, pygame does not know what a key would type
        self._keys_down: set[int] = set()  # pygame does not say which presses are repeats
        self._fingers: list[int] = []  # in the order that they landed

    @property
    def key_is_down(self) -> bool:
        return bool(self._keys_down)

    def translate(self, event: pygame.Event, size: tuple[int, int]) -> events.Event | None:
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                shift = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
                double, touch = event.dict.get("clicks") == 2, bool(event.dict.get("touch"))
                return events.Press(event.pos, shift, double, touch)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return events.Release(event.pos)
            case pygame.MOUSEMOTION:
                return events.Move(event.pos)
            case pygame.MOUSEWHEEL if event.y:
                # pygame drops a trackpad's small steps. SDL adds them up in y, not in precise_y.
                return events.Wheel(pygame.mouse.get_pos(), event.y)
            case pygame.FINGERDOWN | pygame.FINGERMOTION | pygame.FINGERUP:
                return self._finger(event, size)
            case pygame.WINDOWFOCUSLOST:
                self._keys_down.clear()
                self._fingers.clear()
                return events.Cancel()
            case pygame.KEYUP:
                self._keys_down.discard(event.key)
            case pygame.KEYDOWN if event.key not in _MODIFIER_KEYS and (key := self._combo(event)):
                repeat = event.key in self._keys_down
                self._keys_down.add(event.key)
                if key != "ctrl+v":
                    return events.Key(key, repeat)
                return None if repeat else events.Paste(_clipboard())
            case pygame.TEXTINPUT:
                return events.Typed(event.text)
            case pygame.DROPFILE:
                return events.Drop(file_at(event.file))
        return None

    def _finger(self, event: pygame.Event, size: tuple[int, int]) -> events.Event | None:
        """Only the second one, because the first also arrives as the mouse."""
        finger, lifted = event.dict.get("finger_id", 0), event.type == pygame.FINGERUP
        if event.type == pygame.FINGERDOWN and finger not in self._fingers:
            self._fingers.append(finger)
        is_second = self._fingers[1:2] == [finger]
        if lifted and finger in self._fingers:
            self._fingers.remove(finger)
        if not is_second:
            return None
        return events.SecondFinger(None if lifted else (event.x * size[0], event.y * size[1]))

    def _combo(self, event: pygame.Event) -> str:
        ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
        alt, shift = event.mod & pygame.KMOD_ALT, event.mod & pygame.KMOD_SHIFT
        name = "enter" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)
        typed: str = event.unicode.strip()
        by_place = event.key in _NOT_LATIN or event.key == pygame.K_UNKNOWN
        if by_place:
            name = _US_KEYS.get(event.dict.get("scancode", 0), "")
        if (by_place or not self.hears_text) and len(name) == 1:
            typed = _US_SHIFTED.get(name, name) if shift else name
        if typed and typed.isprintable() and not typed.isalpha() and (alt or not ctrl):
            return typed  # "?" and "1" are themselves, whichever keys the layout needs for them
        held = [("ctrl", ctrl), ("alt", alt), ("shift", shift)]
        return name and combo("+".join([*(modifier for modifier, down in held if down), name]))


def _clipboard() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeDecodeError):
        return ""
