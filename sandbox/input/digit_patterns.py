"""A cell's pattern is its text with every digit a 9. A million cells have a handful of patterns,
so each pattern is understood once, and the cells only have their digits cut out.
"""

import re

_PLAIN = str.maketrans(
    "０１２３４５６７８９٠١٢٣٤٥٦٧٨٩．，＋％／：٫−–‐‑－’\u00a0\u202f\u2009\u2007\u3000",
    "01234567890123456789.,+%/:.-----'     ",
    "\u200b\u200e\u200f\u202a\u202c\ufeff",
)
_NINES = str.maketrans("012345678", "999999999")
_POWER = re.compile(r"(?<=\d) ?[×x*·] ?10(?:\^([-+]?\d+)|([⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+))")
_LOWERED = str.maketrans("⁻⁺⁰¹²³⁴⁵⁶⁷⁸⁹", "-+0123456789")


def plain(text: str) -> str:
    """Typographic digits, signs and spaces as ASCII, and 2×10³ as 2e3."""
    if not text.isascii():
        text = text.translate(_PLAIN)
    elif "^" not in text:
        return text
    return _POWER.sub(lambda power: "e" + (power[1] or power[2].translate(_LOWERED)), text)


def digit_pattern(plain_text: str) -> str:
    return plain_text.translate(_NINES)
