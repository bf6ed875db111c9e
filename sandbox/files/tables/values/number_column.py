"""Reading a column of numbers in the one style that all its cells share."""

import re
from contextlib import suppress
from math import nan

import numpy as np

from sandbox.engine.points import LARGEST_VALUE, Floats
from sandbox.files.tables.cell_kinds import CellKind, kind_of_pattern
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, quoted
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.formats.spaced import SPACE
from sandbox.files.tables.values.column_cells import ColumnCells, Values, scan
from sandbox.files.tables.values.missing_codes import drop_codes
from sandbox.files.tables.values.units import check_scales, unit_of, with_letters_read
from sandbox.input.digit_patterns import digit_pattern, plain
from sandbox.input.numerals import EXACT, FOR_FLOAT, Numeral, numeral
from sandbox.steps import Steps, stage

_LEADING_ZERO = {  # each starts with plain characters, which makes a search many times faster
    "point": re.compile(rf"0\.(?<![\d.,'{EXACT}]..)(?<![\d{EXACT}][- ]..)\d"),
    "comma": re.compile(r"0,(?<![\d.,']..)(?<!\d ..)\d"),
}
_POINT_CURRENCIES = re.compile(r"(?:US|A|C|NZ|HK)?\$|[£¥￥₹₩₱฿]|USD|GBP|JPY|AUD|INR|Rs\.?")


def read_numbers(cells: ColumnCells, choices: Choices, out_of: str = "") -> Steps[Values]:
    """Cells such as 12/20 are numbers only if they are all `out_of` one total."""
    forms = {p: form for p, form in _forms(cells).items() if out_of or not form.out_of}
    forms = with_letters_read(cells, forms)
    decimal = yield from _decimal(cells, forms, choices)
    forms = {pattern: form for pattern, form in forms.items() if decimal in form.decimals}
    parts = []
    for run, patterns in zip(cells.runs, cells.run_patterns, strict=True):
        parts.append(_convert(run, patterns, forms, decimal))
        yield len(parts) / len(cells.runs)
    numbers = np.concatenate(parts)
    if len(huge := np.flatnonzero(np.abs(numbers) > LARGEST_VALUE)):
        raise TableError(
            f"{cells.cite(huge[0])} is so large that its square overflows. Use a larger unit."
        )
    code, remarks = drop_codes(cells, numbers, choices), []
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
    name = quoted(cells.column.name)
    if noted := {pattern for pattern, form in forms.items() if form.noted}:
        count = int((yield from cells.having(noted)).sum())
        remarks.append(f"{count:,} marked number{'s' * (count > 1)} in {name} kept")
    if scaled := {pattern for pattern, form in forms.items() if form.power}:
        marked = yield from cells.having(scaled)
        check_scales(cells, forms, numbers, marked)
        remarks.append(f"{marked.sum():,} with k, M or the like in {name} scaled")
    if out_of:
        remarks.append(f"{name} as marks out of {out_of}")
    unit = yield from unit_of(cells, forms, numbers)
    return Values(numbers, tuple(remarks), unit, has_codes=bool(code))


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
    return np.array([f.sign * float(text[f.digits] + f.power) if f else nan for text, f in pairs])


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
    currencies = {forms[pattern].currency for pattern in marked}
    in_csv = cells.table.grid.separator == "," and all(currencies)
    if has_commas and (in_csv or all(map(_POINT_CURRENCIES.fullmatch, currencies))):
        return "point"  # a price does not have three decimals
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
