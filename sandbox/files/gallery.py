"""The data sets that ship with the product."""

import csv
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from sandbox.assets import asset_path
from sandbox.engine import Bounds, Dataset, Points, Variable
from sandbox.engine.table import DataColumn


@dataclass(frozen=True, slots=True)
class GalleryEntry:
    dataset: Dataset  # its note is the one-line story
    group: str
    question: str
    source: str
    subject: str  # what one point is: "car"
    further: tuple[DataColumn, ...]  # after x and y, whose keys are 0 and 1
    label: int | None  # the key of the one that names the points
    view: Bounds | None
    real: bool


@cache
def gallery() -> dict[str, GalleryEntry]:
    index = tomllib.loads(asset_path("data", "gallery.toml").read_text("utf-8"))
    return {key: _entry(key, entry) for key, entry in index.items()}


def _entry(key: str, entry: dict[str, Any]) -> GalleryEntry:
    _, *rows = csv.reader(asset_path("data", f"{key}.csv").read_text("utf-8").splitlines())
    x, y, *cells = zip(*rows, strict=True)
    texts = [Variable(name) for name in entry.get("text", ())]
    named = *texts, *(Variable(*each) for each in entry.get("numbers", ()))
    further = tuple(
        (DataColumn.of_texts if variable in texts else DataColumn.of_numbers)(key, variable, column)
        for key, (variable, column) in enumerate(zip(named, cells, strict=True), 2)
    )
    variables = Variable(*entry.get("x", ())), Variable(*entry.get("y", ()))
    return GalleryEntry(
        Dataset(Points(x, y), entry["title"], *variables, entry["story"]),
        entry["group"],
        entry["question"],
        entry.get("source", "Made-up data"),
        entry.get("subject", "point"),
        further,
        next((each.key for each in further if each.variable.name == entry.get("label")), None),
        Bounds(*entry["view"]) if "view" in entry else None,
        real=entry["group"] == "real",
    )
