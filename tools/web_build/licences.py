"""The licences of all that is bundled, as one text."""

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
    rule = "=" * 80
    return "\n".join(f"{rule}\n{n}\n{rule}\n\n{p.read_text('utf-8')}" for n, p in found.items())
