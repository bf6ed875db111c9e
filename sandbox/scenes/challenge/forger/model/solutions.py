"""The best known solutions, written by tools/forge.py: each changed row, and where it goes."""

from sandbox.scenes.challenge.forger.model.forgery import Spot

BEST_KNOWN: dict[str, dict[int, Spot | None]] = {
    "thumb": {8: (11.0, 75.148)},
    "lift": {4: (70.0, 1519.568)},
    "bad-day": {9: None},
    "see-saw": {0: (1.0, 16.999)},
    "far-point": {9: (36.381, 26.359)},
    "about-face": {7: (22.293, 23.167)},
    "steep": {6: (7.0, 104.771)},
    "blur": {3: (5.104, 123.0), 6: (14.706, 129.0)},
    "pause": {0: None, 1: None, 2: None},
    "range": {0: None, 1: None, 10: None, 11: None},
    "extremes": {2: None, 4: None, 6: None, 7: None, 8: None},
    "arch": {6: (18.708, 4.239)},
    "bury": {4: (5.0, 5.066)},
    "copies": {6: (42.0, 34.0), 7: (12.0, 36.0)},
    "cancel": {0: (1.0, 37.18), 6: (3.0, 85.706)},
    "berkson": {0: None, 2: None, 3: None, 6: None},
    "galton": {2: (163.0, 182.02), 8: (184.0, 170.024)},
    "simpson": {4: (5.0, 81.988), 5: (7.0, 19.523)},
    "bend": {0: (1.0, 36.726), 1: (2.0, 35.116)},
    "frame": {8: (33.111, 45.262)},
    "robust": {8: (21.001, 52.852)},
    "mask": {11: (16.0, 24.0)},
    "little-lies": {0: (1.0, 45.201), 2: (3.0, 49.265), 8: (9.0, 48.422)},
    "anscombe": {0: (4.0, 5.85), 2: (8.0, 4.591), 4: (10.0, 8.945), 5: (12.0, 8.806)},
}
