import subprocess
import sys

import numpy as np
import pygame
import pytest

from sandbox.shell.desktop.sound import Speaker
from sandbox.shell.tunes import RATE, TUNES, synthesise


@pytest.mark.parametrize("name", TUNES)
def test_each_sound_is_short_audible_and_free_of_clicks(name):
    wave = synthesise(TUNES[name]).astype(int)
    assert len(wave) < 1.5 * RATE
    assert 2000 < abs(wave).max() < 30_000
    assert wave[0] == wave[-1] == 0
    assert abs(np.diff(wave)).max() < 6000


def test_the_first_sound_opens_the_mixer():
    pygame.mixer.quit()
    speaker = Speaker()
    assert not pygame.mixer.get_init()
    speaker.play("win")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()


def test_the_mixer_waits_until_there_is_an_output(monkeypatch):
    pygame.mixer.quit()
    speaker = Speaker()
    for plugged_in in False, True:
        monkeypatch.setattr("sandbox.shell.desktop.sound.has_output", plugged_in.__bool__)
        speaker.play("win")
        assert bool(pygame.mixer.get_init()) == plugged_in
    pygame.mixer.quit()


def test_with_no_device_there_is_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "alsa")
    monkeypatch.setenv("ALSA_CONFIG_PATH", "no-such-file")
    program = "from sandbox.shell.desktop.sound import Speaker; Speaker().play('win')"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)
    assert done.stderr == b""
