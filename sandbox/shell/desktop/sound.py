"""Playing the tunes. With no audio device there is silence, and nothing is printed."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from sandbox.shell.tunes import RATE, TUNES, synthesise


class Speaker:
    def __init__(self) -> None:
        self._working: bool | None = None  # unknown until the first sound
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        tune = TUNES[name]
        if self._working is None and has_output():
            self._working = _open_mixer()
        if self._working:
            if name not in self._sounds:
                self._sounds[name] = pygame.mixer.Sound(buffer=synthesise(tune).tobytes())
            self._sounds[name].play()


def has_output() -> bool:
    """On Windows SDL would look for one for 8 s, and the window would freeze meanwhile."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return bool(ctypes.windll.winmm.waveOutGetNumDevs())
    return True


def _open_mixer() -> bool:
    try:
        with _quiet_standard_error():
            # With no changes allowed, SDL converts our samples to whatever the device wants.
            pygame.mixer.init(RATE, size=-16, channels=1, buffer=512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


@contextmanager
def _quiet_standard_error() -> Iterator[None]:
    """ALSA complains from C, where sys.stderr cannot catch it."""
    try:
        saved = os.dup(2)
    except OSError:  # a windowed program may have no standard error
        yield
        return
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
        os.close(nowhere)
