# PyInstaller's recipe for tools/portable.py.
import sys
from pathlib import Path

ROOT = Path(SPECPATH).parent
# Optional extras of our libraries, which a development environment may happen to hold.
UNUSED = "matplotlib scipy PySide6 PIL tkinter pytest hypothesis mypy setuptools pandas"

# Scenes are imported by name. They are listed from their files, which cannot silently fail.
files = (path.relative_to(ROOT) for path in (ROOT / "sandbox").rglob("*.py"))
modules = [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]
found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "assets"), "assets")],
    hiddenimports=[module for module in modules if not module.startswith("sandbox.shell.web")],
    excludes=UNUSED.split(),
)
code = PYZ(found.pure)
consoles = {"least-squares": sys.platform != "win32"}
if sys.platform == "win32":
    consoles["console"] = True
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console)
    for name, console in consoles.items()
]
COLLECT(*programs, found.binaries, found.datas, name="least-squares")
