"""Making pygame's events."""

import pygame
from pygame import Event


def position(window, name):
    target = next(target for target in window.app.page.targets if target.name == name)
    return tuple(round(value * window.app.zoom) for value in target.position)


def button(kind, at, which=1, touch=False):
    return Event(kind, pos=at, button=which, touch=touch)


def key(code, text="", mod=0, scancode=0):
    return Event(pygame.KEYDOWN, key=code, unicode=text, mod=mod, scancode=scancode)
