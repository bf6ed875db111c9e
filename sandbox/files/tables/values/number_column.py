"""Reading a column of numbers in the one style that all its cells share."""

import re
from contextlib import suppress
from math import nan

import numpy as np

from sandbox.engine.points import Floats
from sandbox.files.tables.cell_kinds import CellKind, kind_of_pattern
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, quoted
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.formats.spaced import SPACE
from sandbox.files.tables.limits import MAX_VALUE
from sandbox.files.tables.values.column_cells import ColumnCells, Values, scan
from sandbox.input.digit_patterns import digit_pattern, plain
from sandbox.input.numerals import CURRENCY, EXACT, FOR_FLOAT, Numeral, numeral
from sandbox.steps import Steps, stage

_LEADING_ZERO = {  # each starts with plain characters, which makes a search many times faster
    "point": re.compile(rf"0\.(?<![\d.,'{EXACT}]..)(?<![\d{EXACT}][- ]..)\d"),
    "comma": re.compile(r"0,(?<![\d.,']..)(?<!\d ..)\d"),
}
_SCALES = re.compile(r"%|‰|\b(k|m|b|bn|mn|mio|mrd|[mb]illions?|thousands?)\b", re.IGNORECASE)
_CODES = (-99.0, -99.9, -99.99, -999.0, -999.9, -999.99, -9999.0, -9999.9, -9999.99, -99999.0)


def read_numbers(cells: ColumnCells, choices: Choices) -> Steps[Values]:
    forms = _forms(cells)
    decimal = yield from _decimal(cells, forms, choices)
    forms = {pattern: form for pattern, form in forms.items() if decimal in form.decimals}
    parts = []
    for run, patterns in zip(cells.runs, cells.run_patterns, strict=True):
        parts.append(_convert(run, patterns, forms, decimal))
        yield len(parts) / len(cells.runs)
    numbers = np.concatenate(parts)
    if len(huge := np.flatnonzero(np.abs(numbers) > MAX_VALUE)):
        raise TableError(
            f"{cells.cite(huge[0])} is so large that its square overflows. Use a larger unit."
        )
    code, remarks = _drop_codes(cells, numbers, choices), []
    if any(
        form.marked and (decimal == "comma" or "," in pattern) for pattern, form in forms.items()
    ):
        has_decimals = decimal == "comma" and any("," in pattern for pattern in forms)
        grouping = "thousands points" if decimal == "comma" else "thousands commas"
        remarks.append("decimal commas" if has_decimals else grouping)
    elif any(form.marked for form in forms.values()) and not _proofs(cells, forms):
        remarks.append("decimal points")
    if code:
        remarks.append(f"{quoted(code)} as missing")
    return Values(numbers, tuple(remarks), _unit(cells, forms, numbers), has_codes=bool(code))


def _forms(cells: ColumnCells) -> dict[str, Numeral]:
    numbers = (pattern for pattern in cells.patterns if kind_of_pattern(pattern) is CellKind.NUMBER)
    return {pattern: form for pattern in numbers if (form := numeral(pattern))}


def _convert(run: str, patterns: set[str], forms: dict[str, Numeral], decimal: str) -> Floats:
    if EXACT in run and decimal == "comma":
        marks = FOR_FLOAT[decimal]
        texts = [cell if EXACT in cell else cell.translate(marks) for cell in run.split(JOINT)]
    else:
        texts = run.translate(FOR_FLOAT[decimal]).split(JOINT)
    if all(
        pattern in forms and forms[pattern].bare and pattern == pattern.strip(" ")
        for pattern in patterns
    ):
        return np.fromiter(map(float, texts), np.float64, len(texts))
    found = map(forms.get, digit_pattern(run).split(JOINT))
    pairs = zip(texts, found, strict=True)
    return np.array([form.sign * float(text[form.digits]) if form else nan for text, form in pairs])


def _proofs(cells: ColumnCells, forms: dict[str, Numeral]) -> dict[str, set[str]]:
    """For each decimal mark, the patterns that only it explains."""
    proofs: dict[str, set[str]] = {}
    for pattern, form in forms.items():
        if len(form.decimals) == 1:
            proofs.setdefault(form.decimals[0], set()).add(pattern)
    for decimal, mark in (("point", "."), ("comma", ",")):
        # No group of thousands follows a zero: 0,435 settles what 1,435 cannot.
        either = {pattern for pattern, form in forms.items() if form.marked and mark in pattern}
        if either and decimal not in proofs and any(map(_LEADING_ZERO[decimal].search, cells.runs)):
            proofs[decimal] = either
    return proofs


def _decimal(cells: ColumnCells, forms: dict[str, Numeral], choices: Choices) -> Steps[str]:
    proofs = _proofs(cells, forms)
    marked = {pattern for pattern, form in forms.items() if form.marked}
    if len(proofs) == 1 or not marked:
        return next(iter(proofs), "point")
    if choices.decimal:
        return choices.decimal
    if proofs:
        places = map(cells.first, proofs.values())
        raise cells.mixture("decimal points and decimal commas", *places)
    elsewhere: set[str] = set()
    for column in cells.others():
        with suppress(TableError):
            witness = yield from stage(scan(cells.table, column), 0.0, 0.0)
            elsewhere.update(_proofs(witness, _forms(witness)))
    if len(elsewhere) == 1:
        return elsewhere.pop()
    has_commas = any("," in pattern for pattern in marked)
    if not has_commas and cells.table.grid.separator in (",", SPACE):
        return "point"  # where points group thousands, files are not separated like this
    place = cells.first(marked)
    text = plain(cells.text(place))
    digits = text[forms[digit_pattern(text)].digits]
    whole, fraction = re.sub("[.,]", "", digits), digits.replace(",", ".").rstrip("0").rstrip(".")
    if "," in digits:
        labels = {"point": f"{whole} (thousands comma)", "comma": f"{fraction} (decimal comma)"}
    else:
        labels = {"point": f"{fraction} (decimal point)", "comma": f"{whole} (thousands point)"}
    either = f"{whole} or {fraction}" if "," in digits else f"{fraction} or {whole}"
    raise AmbiguityError(cells.asking(place, either), "decimal", labels)


def _unit(cells: ColumnCells, forms: dict[str, Numeral], numbers: Floats) -> str:
    """The unit that the cells carry. Some may leave it off, unless it changes the scale."""
    units: dict[str, set[str]] = {}
    for pattern, form in forms.items():
        units.setdefault(_spelling(form.unit), set()).add(pattern)
    bare = units.pop("", set())
    if len(units) > 1:
        raise cells.mixture("units", *map(cells.first, units.values()))
    if not units:
        return ""
    (patterns,) = units.values()
    unit = max(sorted(forms[pattern].unit for pattern in patterns), key=len)
    if bare:
        marked, plain_cells = cells.having(patterns), cells.having(bare) & (numbers != 0)
        words = re.findall(r"[^\s()\[\],:;?!]+", cells.column.variable.label)
        named = _spelling(unit) in map(_spelling, words)
        # A unit on a few cells says that those differ from the rest, or is a slip such as 1O.
        exceptional = marked.sum() < plain_cells.sum() and not re.search(CURRENCY, unit)
        if plain_cells.any() and not named and (exceptional or _SCALES.search(unit)):
            places = int(marked.argmax()), int(plain_cells.argmax())
            raise cells.mixture("units", *places)
    return unit


def _spelling(unit: str) -> str:
    """`Hours` and `hour` are one unit, but `Mm` and `mm` are not."""
    return unit if len(unit) < 3 else unit.casefold().rstrip("s.")


def _drop_codes(cells: ColumnCells, numbers: Floats, choices: Choices) -> str | None:
    """Instruments write −999 for no reading. Far below all the rest, it is worth a question."""
    coded = numbers <= max(_CODES)
    coded[coded] = np.isin(numbers[coded], _CODES)
    if choices.codes == "data" or not coded.any():
        return None
    rest = numbers[~coded & ~np.isnan(numbers)]
    place = int(coded.argmax())
    if choices.codes == "missing":
        numbers[coded] = nan
        return cells.text(place)
    if len(rest) > 1 and rest.min() - numbers[coded].max() > np.ptp(rest):
        labels = {"missing": "Missing: leave it out", "data": "A real value"}
        raise AmbiguityError(cells.asking(place, "a code for a missing value"), "codes", labels)
    return None
