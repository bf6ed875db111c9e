"""The data sets that ship with the product."""

import csv
import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from sandbox.assets import asset_path
from sandbox.engine import Bounds, Dataset, Points, Variable


@dataclass(frozen=True, slots=True)
class GalleryEntry:
    dataset: Dataset  # its note is the one-line story
    group: str
    question: str
    source: str
    subject: str  # what one point is: "car"
    names: tuple[str, ...]  # one for each point, or none
    view: Bounds | None
    real: bool


@cache
def gallery() -> dict[str, GalleryEntry]:
    index = tomllib.loads(asset_path("data", "gallery.toml").read_text("utf-8"))
    return {key: _entry(key, entry) for key, entry in index.items()}


def _entry(key: str, entry: dict[str, Any]) -> GalleryEntry:
    _, *rows = csv.reader(asset_path("data", f"{key}.csv").read_text("utf-8").splitlines())
    x, y, *names = zip(*rows, strict=True)
    variables = Variable(*entry.get("x", ())), Variable(*entry.get("y", ()))
    return GalleryEntry(
        Dataset(Points(x, y), entry["title"], *variables, entry["story"]),
        entry["group"],
        entry["question"],
        entry.get("source", "Made-up data"),
        entry.get("subject", "point"),
        names[0] if names else (),
        Bounds(*entry["view"]) if "view" in entry else None,
        real=entry["group"] == "real",
    )
