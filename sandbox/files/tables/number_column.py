"""Reading a column of numbers in the one style that all its cells share."""

import re
from contextlib import suppress
from math import nan

import numpy as np

from sandbox.engine.points import Floats
from sandbox.files.tables.cells import Kind, kind_of_shape
from sandbox.files.tables.choices import AmbiguityError, Answer, Choices, TableError, quoted
from sandbox.files.tables.grid import EXACT, JOINT
from sandbox.files.tables.limits import MAX_VALUE
from sandbox.files.tables.numerals import CURRENCY, Numeral, numeral
from sandbox.files.tables.shapes import plain, shape_of
from sandbox.files.tables.spaced import SPACE
from sandbox.files.tables.values import Cells, Values, scan
from sandbox.steps import Steps, stage

# float() reads 1_234, so each character keeps its place and a shape's slice still fits.
_FOR_FLOAT = {"point": str.maketrans(",' ", "___"), "comma": str.maketrans(".' ,", "___.")}
_LEADING_ZERO = {
    "point": re.compile(rf"(?<![\d.,'{EXACT}])(?<![\d{EXACT}][- ])0\.\d"),
    "comma": re.compile(r"(?<![\d.,'])(?<!\d )0,\d"),
}
_SCALES = re.compile(r"%|‰|\b(k|m|b|bn|mn|mio|mrd|[mb]illions?|thousands?)\b", re.IGNORECASE)
_CODES = (-99.0, -99.9, -99.99, -999.0, -999.9, -999.99, -9999.0, -9999.9, -9999.99, -99999.0)


def read_numbers(cells: Cells, choices: Choices) -> Steps[Values]:
    forms = _forms(cells)
    decimal = yield from _decimal(cells, forms, choices)
    forms = {shape: form for shape, form in forms.items() if decimal in form.decimals}
    parts = []
    for run, shapes in zip(cells.runs, cells.run_shapes, strict=True):
        parts.append(_convert(run, shapes, forms, decimal))
        yield len(parts) / len(cells.runs)
    numbers = np.concatenate(parts)
    if len(huge := np.flatnonzero(np.abs(numbers) > MAX_VALUE)):
        raise TableError(
            f"{cells.cite(huge[0])} is so large that its square overflows. Use a larger unit."
        )
    remarks = _drop_codes(cells, numbers, choices)
    if any(form.marked and (decimal == "comma" or "," in shape) for shape, form in forms.items()):
        has_decimals = decimal == "comma" and any("," in shape for shape in forms)
        grouping = "thousands points" if decimal == "comma" else "thousands commas"
        remarks.insert(0, "decimal commas" if has_decimals else grouping)
    elif any(form.marked for form in forms.values()) and not _proofs(cells, forms):
        remarks.insert(0, "decimal points")
    return Values(numbers, tuple(remarks), _unit(cells, forms, numbers))


def _forms(cells: Cells) -> dict[str, Numeral]:
    numbers = (shape for shape in cells.shapes if kind_of_shape(shape) is Kind.NUMBER)
    return {shape: form for shape in numbers if (form := numeral(shape))}


def _convert(run: str, shapes: set[str], forms: dict[str, Numeral], decimal: str) -> Floats:
    if EXACT in run and decimal == "comma":
        marks = _FOR_FLOAT[decimal]
        texts = [cell if EXACT in cell else cell.translate(marks) for cell in run.split(JOINT)]
    else:
        texts = run.translate(_FOR_FLOAT[decimal]).split(JOINT)
    if all(shape in forms and forms[shape].bare and shape == shape.strip(" ") for shape in shapes):
        return np.fromiter(map(float, texts), np.float64, len(texts))
    found = map(forms.get, shape_of(run).split(JOINT))
    return np.array(
        [
            form.sign * float(text[form.digits]) if form else nan
            for text, form in zip(texts, found, strict=True)
        ]
    )


def _proofs(cells: Cells, forms: dict[str, Numeral]) -> dict[str, set[str]]:
    """For each decimal mark, the shapes that only it explains."""
    proofs: dict[str, set[str]] = {}
    for shape, form in forms.items():
        if len(form.decimals) == 1:
            proofs.setdefault(form.decimals[0], set()).add(shape)
    for decimal, mark in (("point", "."), ("comma", ",")):
        # No group of thousands follows a zero: 0,435 settles what 1,435 cannot.
        either = {shape for shape, form in forms.items() if form.marked and mark in shape}
        if either and decimal not in proofs and any(map(_LEADING_ZERO[decimal].search, cells.runs)):
            proofs[decimal] = either
    return proofs


def _decimal(cells: Cells, forms: dict[str, Numeral], choices: Choices) -> Steps[str]:
    proofs = _proofs(cells, forms)
    marked = {shape for shape, form in forms.items() if form.marked}
    if len(proofs) == 1 or not marked:
        return next(iter(proofs), "point")
    if choices.decimal:
        return choices.decimal
    if proofs:
        places = map(cells.first, proofs.values())
        raise TableError(cells.mixture("decimal points and decimal commas", *places))
    elsewhere: set[str] = set()
    for column in cells.others():
        with suppress(TableError):
            witness = yield from stage(scan(cells.table, column), 0.0, 0.0)
            elsewhere.update(_proofs(witness, _forms(witness)))
    if len(elsewhere) == 1:
        return elsewhere.pop()
    has_commas = any("," in shape for shape in marked)
    if not has_commas and cells.table.grid.separator in (",", SPACE):
        return "point"  # where points group thousands, files are not separated like this
    place = cells.first(marked)
    text = plain(cells.text(place))
    digits = text[forms[shape_of(text)].digits]
    whole, fraction = re.sub("[.,]", "", digits), digits.replace(",", ".").rstrip("0").rstrip(".")
    mark = "comma" if "," in digits else "point"
    readings = [(fraction, f"decimal {mark}"), (whole, f"thousands {mark}")]
    (as_point, point), (as_comma, comma) = readings if mark == "point" else readings[::-1]
    raise AmbiguityError(
        cells.asking(place, f"{as_point} or {as_comma}"),
        "decimal",
        Answer("point", f"{as_point} ({point})"),
        Answer("comma", f"{as_comma} ({comma})"),
    )


def _unit(cells: Cells, forms: dict[str, Numeral], numbers: Floats) -> str:
    """The unit that the cells carry. Some may leave it off, unless it changes the scale."""
    units: dict[str, set[str]] = {}
    for shape, form in forms.items():
        units.setdefault(_spelling(form.unit), set()).add(shape)
    bare = units.pop("", set())
    if len(units) > 1:
        raise TableError(cells.mixture("units", *sorted(map(cells.first, units.values()))[:2]))
    if not units:
        return ""
    (shapes,) = units.values()
    unit = max(sorted(forms[shape].unit for shape in shapes), key=len)
    if bare:
        marked, plain_cells = cells.having(shapes), cells.having(bare) & (numbers != 0)
        words = re.findall(r"[^\s()\[\],:;?!]+", cells.column.variable.label)
        named = _spelling(unit) in map(_spelling, words)
        # A unit on a few cells says that those differ from the rest, or is a slip such as 1O.
        exceptional = marked.sum() < plain_cells.sum() and not re.search(CURRENCY, unit)
        if plain_cells.any() and not named and (exceptional or _SCALES.search(unit)):
            places = int(marked.argmax()), int(plain_cells.argmax())
            raise TableError(cells.mixture("units", *places))
    return unit


def _spelling(unit: str) -> str:
    """`Hours` and `hour` are one unit, but `Mm` and `mm` are not."""
    return unit if len(unit) < 3 else unit.casefold().rstrip("s.")


def _drop_codes(cells: Cells, numbers: Floats, choices: Choices) -> list[str]:
    """Instruments write −999 for no reading. Far below all the rest, it is worth a question."""
    coded = numbers <= max(_CODES)
    coded[coded] = np.isin(numbers[coded], _CODES)
    if choices.codes == "data" or not coded.any():
        return []
    rest = numbers[~coded & ~np.isnan(numbers)]
    place = int(coded.argmax())
    if choices.codes == "missing":
        numbers[coded] = nan
        return [f"{quoted(cells.text(place))} as missing"]
    if len(rest) > 1 and rest.min() - numbers[coded].max() > np.ptp(rest):
        raise AmbiguityError(
            cells.asking(place, "a code for a missing value"),
            "codes",
            Answer("missing", "Missing: leave it out"),
            Answer("data", "A real value"),
        )
    return []
