"""The ways in which people write one number, in a file's cell or in a field."""

import re
from functools import lru_cache
from typing import NamedTuple

from sandbox.input.digit_patterns import digit_pattern, plain

EXACT = "\f"  # starts a number that a workbook stored as a number; float() skips it
# float() reads 1_234, so each character keeps its place and a pattern's slice still fits.
FOR_FLOAT = {"point": str.maketrans(",' ", "___"), "comma": str.maketrans(".' ,", "___.")}
UNIT = (
    r"[(\[].*[)\]]|.*[%°℃$£€¥µ²³].*|-|[a-zA-Z]{1,3}/[a-zA-Z]{1,3}(\^?\d)?|[kcmdnM]?(m|g|s|[lL]|N"
    r"|J|W|V|A|Pa|Hz|Ω|mol)|[hKCF]|(?i:min|sec|hrs?|yrs?|ft|in|mi|lbs?|oz|mph|kph|rpm|pp[mb]|psi"
    r"|bar|atm|deg ?[cf]?|rad|k?cal|kwh|bpm|db|usd|eur|gbp|percent|units?|pcs|(second|minute|hour"
    r"|day|year|dollar|pound|gram|met(er|re)|inche)s)"
)
CURRENCY = r"(?:[A-Z]{0,2}[$£¥€₹₩₽₺₪₫₱฿￥]|(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|kr|Rs|Fr)\.?)"
_NUMERAL = rf"""(?x)
    \s* '? (?P<open>\()? (?P<sign>[-+])?\ ? (?P<currency>{CURRENCY})?\ *
    (?P<late_open>\()? (?P<late_sign>[-+])?
    (?P<digits> (?P<mantissa> [.,]?9+ (?:[.,'\ ]9+)* \.? ) (?P<exponent>[eE][-+]?9+)? )
    (?P<minus>-(?!\w))? (?P<early_close>\))? \ ?
    (?P<unit> (?:[^\W\d_]|[%‰°℃℉$£¥€₹₩₽₺₪₫₱฿㎀-㏟"'′″])
              (?:[^\W\d_]|[%°$£€/·.²³⁻¹]|\^-?9){{0,11}} )?
    (?P<close>\))? \s*"""

# What is said about a number and leaves its value alone: a star, a footnote, a status, an error.
_NOTE = re.compile(
    r"(?<=[^\s(])(?:\ ?(?:[*†‡§#]{1,3}|(?<=[9 ])[¹²³⁰⁴-⁹ᵃ-ᶻʰ-ʸ]+\)?|\[[^][]{1,12}]"
    r"|\([^()]{1,12}\))|\ ?(?i:est(?:imated?)?|prov(?:isional)?|prelim(?:inary)?|rev(?:ised)?"
    r"|approx|forecast|projected|predicted|imputed|adjusted|actual|final|resit|retake|late)\.?)+\s*$"
    r"|\ ?(?:±|\+/?-)\ ?[9.,]+(?:[eE][-+]?9+)?(?:\ ?%)?|^\s*[*†‡]\ ?"
)
_OUT_OF = re.compile(r"\s*(9+(?:[.,]99?)?) ?/ ?9{1,4}\s*")


def _mantissa(decimal: str, group: str) -> str:
    # Groups of two before the last three are how India writes 12,34,567.
    grouped = rf"9{{1,3}}([{group}' ])999(?:\1(?:999))*|99?(?:[{group}]99)+[{group}]999"
    return rf"(?:{grouped}|9*)(?:[{decimal}](?:9*|(?:999 )+9{{1,3}}))?"


_MANTISSAS = {"point": _mantissa(".", ","), "comma": _mantissa(",", ".")}


class Numeral(NamedTuple):
    digits: slice
    sign: float
    currency: str
    letters: str  # whatever follows the digits
    decimals: tuple[str, ...]  # the decimal marks under which it is a number
    marked: bool  # it has a point or a comma, so the decimal mark matters
    bare: bool  # nothing but digits, marks and a leading sign
    noted: bool = False  # it has a star, a footnote or the like
    out_of: bool = False  # it is the 12 of 12/20
    power: str = ""  # an exponent that its letters stood for

    @property
    def unit(self) -> str:
        return f"{self.currency} {self.letters}".strip()


@lru_cache(maxsize=4096)
def numeral(pattern: str) -> Numeral | None:
    if pattern.startswith(EXACT):
        return Numeral(slice(None), 1.0, "", "", tuple(_MANTISSAS), marked=False, bare=True)
    if len(pattern) >= 400 or "9" not in pattern:
        return None
    if mark := _OUT_OF.fullmatch(pattern):
        form = _unnoted(pattern[: mark.end(1)])
        return form and form._replace(bare=False, out_of=True)
    note = _NOTE.search(pattern)
    if note and ("9" in note[0] or not re.fullmatch(UNIT, note[0].strip(" ()[]"))):
        # Spaces keep the digits in their place. A unit may follow an error.
        rest = " " * len(note[0]) * (not note.start()) + pattern[: note.start()]
        if form := _unnoted(rest + pattern[note.end() :]):
            return form._replace(bare=False, noted=True)
    return _unnoted(pattern)


def _unnoted(pattern: str) -> Numeral | None:
    match = re.fullmatch(_NUMERAL, pattern)
    if not match:
        return None
    opened, closed = match["open"] or match["late_open"], match["close"] or match["early_close"]
    signs = [sign for sign in (opened, *match.group("sign", "late_sign", "minus")) if sign]
    mantissa = match["mantissa"]
    decimals = tuple(mark for mark, form in _MANTISSAS.items() if re.fullmatch(form, mantissa))
    if bool(opened) != bool(closed) or len(signs) > 1 or not decimals:
        return None
    if match["exponent"] and len(decimals) == 2 and mantissa.strip("9"):
        decimals = ("comma",) if "," in mantissa else ("point",)
    return Numeral(
        digits=slice(*match.span("digits")),
        sign=-1.0 if signs and signs != ["+"] else 1.0,
        currency=match["currency"] or "",
        letters=match["unit"] or "",
        decimals=decimals,
        marked="." in mantissa or "," in mantissa,
        bare=pattern.strip(" ") in (match["digits"], "-" + match["digits"]),
    )


def typed_number(typed: str) -> float:
    """One number with no column to explain it. A ValueError's message is for the user."""
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), plain(typed))  # of any script
    text = re.sub(r"\s|(?<=\d)_(?=\d)|,\s*$", "", text)
    form = numeral(digit_pattern(text))
    # The unit is dropped, so it must be a known one: 5k, $5m and the slip 1O are not 5, 5 and 1.
    known = CURRENCY if form and re.search(CURRENCY, form.unit) else UNIT
    if not form or form.noted or form.out_of or (form.unit and not re.fullmatch(known, form.unit)):
        raise ValueError(f"“{typed.strip()}” is not a number." if text else "Type a number.")
    whole, comma, _ = text[form.digits].partition(",")
    if comma and len(form.decimals) > 1 and whole.strip("0"):
        ways = (text.replace(",", mark) for mark in ("", "."))
        raise ValueError(f"“{text}” can be read two ways. Type {' or '.join(ways)}.")
    decimal = form.decimals[-1 if comma else 0]
    return form.sign * float(text[form.digits].translate(FOR_FLOAT[decimal]))
