"""The ways in which people write one date or time."""

import re
from functools import lru_cache
from typing import NamedTuple

# English, German, French, Spanish, Italian, Portuguese and Dutch. Any start of three letters
# or more will do, if it fits one month only.
_MONTHS = (
    "january januari jänner janvier enero gennaio janeiro",
    "february februari février febrero febbraio fevereiro",
    "march märz mrz mars marzo março maart mrt",
    "april avril abril aprile",
    "may mai mayo maggio maio mei",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "augustus août agosto",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dicembre dezembro",
)
_NAME = r"(?P<name>[^\W\d_]{3,10})\.?"
_DAY = r"(?P<day>99?)(?:st|nd|rd|th|\.)?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_CLOCK = (
    r"(?P<hour>9{1,3})(?::(?P<minute>99)(?::(?P<second>99))?(?:[.,](?P<fraction>9{1,9}))?"
    r"|(?= ?[ap]\.?m))(?: ?(?P<half>[ap])\.?m\.?)?"
    r"(?: ?(?P<zone>Z|UTC|GMT|[A-Z]{1,3}T)?"
    r"(?:(?P<east>[-+])(?P<zone_hour>99?)(?::?(?P<zone_minute>99))?)?)"
)
# "first" and "next" are a day and a month, in an order that only the whole column can tell.
_DATES = (
    ("year first", r"(?P<year>9999)[-/.年] ?(?P<month>99?)[-/.月] ?(?P<day>99?)[.日]?"),
    ("numeric", r"(?P<first>99?)(?P<mark>[-/.]) ?(?P<next>99?)(?P=mark) ?(?P<year>9999|99)"),
    ("named", rf"{_DAY}[-/ ]?{_NAME},?[-/ ]?(?P<year>9999|99)"),
    ("named", rf"{_NAME}[- ]{_DAY},?[- ](?P<year>9999|99)"),
    ("named", rf"(?P<year>9999)[- ]{_NAME}[- ]{_DAY}"),
    ("month", rf"{_NAME}(?:-|,? (?=9999))(?P<year>9999|99)"),
    ("month", rf"(?P<year>9999)[- ]{_NAME}"),
    ("month", r"(?P<year>9999)(?:[-/]|-?M)(?P<month>99)"),
    ("month", r"(?P<month>99?)[-/](?P<year>9999)"),
    ("quarter", r"(?P<year>9999)[- ]?Q(?P<quarter>9)"),
    ("quarter", r"Q(?P<quarter>9)[- ](?P<year>9999)"),
    ("no year", rf"{_DAY}[-/ ]{_NAME}"),
    ("no year", rf"{_NAME} {_DAY}"),
)
DAY_AND_MONTH = re.compile(r"\s*(?P<first>99?) ?/ ?(?P<next>99?)\s*")  # or a mark
_NOT_DIGITS = ("name", "mark", "half", "zone", "east")


class DateFormat(NamedTuple):
    family: str  # a column keeps to one
    fields: dict[str, slice]  # where each run of digits lies
    words: dict[str, str]  # the other parts, in lower case
    month: int  # from its name, or 0


@lru_cache(maxsize=4096)
def date_format(pattern: str) -> DateFormat | None:
    if len(pattern) > 80 or "9" not in pattern:
        return None
    for family, regex in _regexes():
        if match := regex.fullmatch(pattern):
            parts = {name: text.lower() for name, text in match.groupdict().items() if text}
            month = month_number(parts["name"]) if "name" in parts else 0
            if month or "name" not in parts:
                words = {name: parts.pop(name) for name in _NOT_DIGITS if name in parts}
                return DateFormat(family, {n: slice(*match.span(n)) for n in parts}, words, month)
    return None


@lru_cache(maxsize=1)
def _regexes() -> list[tuple[str, re.Pattern[str]]]:
    forms = [(family, rf"{_WEEKDAY}{date}(?:(?:T|,? +| at ){_CLOCK})?") for family, date in _DATES]
    forms.append(("clock", _CLOCK))
    return [(family, re.compile(rf"\s*{form}\s*", re.IGNORECASE)) for family, form in forms]


@lru_cache(maxsize=256)
def month_number(text: str) -> int:
    """0 if the text is no month's name."""
    name = text.strip().removesuffix(".").lower()
    if len(name) < 3 or not name.isalpha():
        return 0
    fits = [number for number, names in enumerate(_MONTHS, 1) if f" {name}" in f" {names}"]
    return fits[0] if len(fits) == 1 else 0
