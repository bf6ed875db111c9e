"""The licences of all that is bundled, as one text."""

import json
import re
from pathlib import Path

from web_build.sources import ROOT

_LICENCE = re.compile(r"licen[sc]e|copying|notice", re.IGNORECASE)


def licences(wheels: Path) -> str:
    found = {"Least Squares": ROOT / "LICENSE", "Squares Sans": ROOT / "assets/fonts/OFL.txt"}
    found["The daily's data"] = ROOT / "assets/daily/sets.toml"
    found |= {path.stem: path for path in sorted(Path(__file__).with_name("licences").iterdir())}
    for package in sorted(wheels.glob("*.dist-info")):
        names = (path.relative_to(package) for path in sorted(package.rglob("*")) if path.is_file())
        texts = [name for name in names if _LICENCE.search(name.as_posix())]
        if not texts:
            raise SystemExit(f"{package.stem} comes with no licence, so it cannot be bundled.")
        found |= {f"{package.stem}: {name.as_posix()}": package / name for name in texts}
    terms = {name: path.read_text("utf-8") for name, path in found.items()}
    for bill in sorted(wheels.glob("*.dist-info/sboms/*.cyclonedx.json")):
        terms[f"Compiled into {bill.parents[1].stem}"] = _components(bill)
    rule = "=" * 80
    return "\n".join(f"{rule}\n{name}\n{rule}\n\n{text}" for name, text in terms.items())


def _components(bill: Path) -> str:
    """From a wheel's own list of what it was built from."""
    lines = ["The usual licences' texts are in this file, and each source has its own copy.\n"]
    for each in json.loads(bill.read_text("utf-8"))["components"]:
        terms = (one.get("expression") or one["license"]["id"] for one in each["licenses"])
        links = (
            link["url"] for link in each.get("externalReferences", ()) if link["type"] == "vcs"
        )
        author = re.sub(r"\s*<.*?>", "", each.get("author", ""))
        facts = f"{each['name']} {each['version']}", *terms, author, *links
        lines.append("; ".join(filter(None, facts)))
    return "\n".join(lines) + "\n"
