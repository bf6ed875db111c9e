"""Short synthesised sounds."""

import numpy as np
from numpy.typing import NDArray

RATE = 44_100

# Each note is (start in seconds, semitones above the A at 440 Hz, length in seconds, loudness).
Tone = tuple[float, int, float, float]
TUNES: dict[str, tuple[Tone, ...]] = {
    "tick": ((0, 15, 0.05, 0.12),),
    "lock": ((0, -14, 0.12, 0.3), (0.05, -2, 0.14, 0.22)),
    "star1": ((0, 3, 0.35, 0.25),),
    "star2": ((0, 7, 0.35, 0.25),),
    "star3": ((0, 10, 0.5, 0.22), (0, 22, 0.5, 0.06)),
    "miss": ((0, -9, 0.22, 0.22), (0.14, -14, 0.4, 0.22)),
    "success": ((0, 3, 0.2, 0.22), (0.09, 10, 0.45, 0.22)),
    "win": (
        *((0.08 * step, pitch, 0.3, 0.18) for step, pitch in enumerate((3, 7, 10))),
        *((0.26, pitch, 0.9, 0.12) for pitch in (7, 10, 15)),
    ),
}


def synthesise(tune: tuple[Tone, ...]) -> NDArray[np.int16]:
    """Soft bells. Each note fades in and out, because a sudden edge clicks."""
    wave = np.zeros(int(RATE * max(start + length for start, _, length, _ in tune)) + 2)
    for start, semitones, length, loudness in tune:
        time = np.arange(int(RATE * length)) / RATE
        phase = 2 * np.pi * 440 * 2 ** (semitones / 12) * time
        envelope = np.minimum(time / 0.004, 1) * (1 - time / length) ** 3
        first = int(RATE * start)
        bell = np.sin(phase) + 0.25 * np.sin(2 * phase)
        wave[first : first + len(time)] += loudness * envelope * (bell)
    return np.asarray(wave * 32767, np.int16)
