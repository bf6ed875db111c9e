"""Trackpads, touch screens, other keyboard layouts and input methods."""

import pygame
import pytest
from pygame import Event

from sandbox.input import events
from sandbox.shell.desktop.translate import Translator
from sandbox.ui.shapes import Words
from tests.shell.desktop.pressing import button, key, position

CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


def translated(*given):
    translator = Translator()
    return list(filter(None, (translator.translate(event, (1000, 500)) for event in given)))


def test_a_trackpad_keeps_all_of_its_scroll(open_window):
    open_window("menu")
    # Of 24 steps of an eighth, pygame passes on only those that complete a whole number.
    passed = [Event(pygame.MOUSEWHEEL, y=-1, precise_y=-0.125)] * 3
    assert sum(wheel.notches for wheel in translated(*passed)) == -3


@pytest.mark.parametrize(
    ("letter", "place", "mod", "meant"),
    [
        ("я", pygame.KSCAN_Z, CTRL, "ctrl+z"),
        ("ζ", pygame.KSCAN_Z, CTRL | SHIFT, "ctrl+shift+z"),
        ("е", pygame.KSCAN_T, 0, "t"),
        ("ъ", pygame.KSCAN_RIGHTBRACKET, 0, "]"),
        ("ظ", pygame.KSCAN_SLASH, SHIFT, "?"),
        ("\u0e31", pygame.KSCAN_Y, CTRL, "ctrl+y"),  # a Thai vowel, which is no letter
        ("z", pygame.KSCAN_Y, CTRL, "ctrl+z"),  # German: a Latin letter is itself anywhere
    ],
)
def test_a_key_of_another_script_is_the_latin_key_at_its_place(
    open_window, letter, place, mod, meant
):
    open_window("menu")
    assert translated(key(ord(letter), letter, mod, place)) == [events.Key(meant)]


def test_paste_works_under_a_russian_layout(open_window, monkeypatch):
    open_window("menu")
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "1,2")
    assert translated(key(ord("м"), "", CTRL, pygame.KSCAN_V)) == [events.Paste("1,2")]


@pytest.mark.parametrize("touch", [True, False])
def test_a_finger_may_roll_as_it_taps_and_a_mouse_may_not(open_window, touch):
    window = open_window("sandbox")
    before, start, end = window.app.page.readouts["n"], (150, 110), (158, 110)
    press = button(pygame.MOUSEBUTTONDOWN, start, touch=touch)
    release = button(pygame.MOUSEBUTTONUP, end, touch=touch)
    window.frame([press, Event(pygame.MOUSEMOTION, pos=end, touch=touch), release], 0)
    assert window.app.page.readouts["n"] == before + touch


def test_only_the_second_finger_is_passed_on():
    steps = [(pygame.FINGERDOWN, 7), (pygame.FINGERDOWN, 3), (pygame.FINGERDOWN, 9)]
    steps += [(pygame.FINGERMOTION, 7), (pygame.FINGERMOTION, 3), (pygame.FINGERUP, 3)]
    given = [Event(kind, finger_id=finger, x=0.5, y=0.5) for kind, finger in steps]
    assert [each.position for each in translated(*given)] == [(500, 250), (500, 250), None]


def composing(text):
    return Event(pygame.TEXTEDITING, text=text, start=0, length=0)


@pytest.fixture
def switches(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    return calls


def open_the_picker(window):
    window.frame([key(pygame.K_o, "", CTRL)], 0)
    window.app.finish_work()
    window.frame([], 0)
    assert position(window, "path")


def test_a_word_is_seen_while_it_is_composed_and_keeps_its_keys(open_window, home):
    window = open_window("sandbox")
    open_the_picker(window)
    buffer = window.app.router.interaction.buffer
    assert window.draw_frame([composing("しんちょう"), key(pygame.K_BACKSPACE)], 0)
    shapes = window._composition.follow(window.app.page, 1)
    assert "しんちょう" in [shape.text for shape in shapes if isinstance(shape, Words)]
    assert window.app.router.interaction.buffer == buffer
    window.frame([Event(pygame.TEXTINPUT, text="身長")], 0)
    assert window.app.router.interaction.buffer.text == "身長"
    assert window._composition.follow(window.app.page, 1) is window.app.page.shapes


def test_an_input_method_is_on_only_in_a_field(open_window, home, switches):
    window = open_window("sandbox")
    window.frame([composing("ｔ")], 0)
    assert (window.app.settings.theme, switches) == ("light", ["off"])
    window.frame([key(pygame.K_SLASH, "/", SHIFT)], 0)  # as pygame has it with text input off
    assert "Help" in window.app.page.texts
    window.frame([key(pygame.K_ESCAPE)], 0)
    open_the_picker(window)
    assert switches == ["off", "on"]


def test_a_dead_key_is_no_input_method(open_window, switches):
    open_window("lever").frame([composing("ˆ")], 0)
    assert not switches
