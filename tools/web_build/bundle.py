"""Putting the parts and the page together, as a folder and as one file."""

import gzip
import html
import io
import json
import re
import shutil
import zipfile
from base64 import b64encode
from pathlib import Path

import numpy as np

from sandbox.render.svg import svg_bytes
from sandbox.shell.web.later import LATER
from sandbox.shell.web.painter import css
from sandbox.ui import THEMES, Page, Rect, Settings
from sandbox.ui.widgets.icons import logo
from web_build import sources
from web_build.bytecode import compiled
from web_build.generated import with_generated_code
from web_build.licences import licences
from web_build.sources import PYODIDE, ROOT, WORK, Files, digest
from web_build.stand_ins import with_stand_ins

PAGE = ROOT / "sandbox" / "shell" / "web" / "page"
AT_START = b"import gc; gc.disable()"  # until `collect_seldom`: imports leave little garbage


def build(out: Path) -> tuple[int, int]:
    """Returns the bytes fetched before the first frame, and the size of the single file."""
    sources.install_node_packages()
    wheels = sources.install_wheels()
    sources.run("node", Path(__file__).with_name("scripts.js"), WORK)
    parts = {name: _gzipped(content) for name, content in _parts(wheels).items()}
    # Not ".gz", which some hosts would unpack on the way.
    names = {name: f"{name}-{digest(content)}.bin" for name, content in parts.items()}
    listing = {name: {"file": names[name], "size": len(parts[name])} for name in parts}
    script = f"<script>{(WORK / 'main.js').read_text('utf-8')}</script>"
    terms = licences(wheels)

    index = _page(listing, script)
    files = [*names.values(), "licences.txt"]
    worker = f'const RELEASE = "{digest(index)}";\nconst FILES = {json.dumps(files)};\n\n'
    site = {names[name]: content for name, content in parts.items()} | {
        "index.html": index,
        "licences.txt": terms.encode(),
        "offline.js": worker.encode() + (PAGE / "offline.js").read_bytes(),
    }
    shutil.rmtree(out / "web", ignore_errors=True)
    (out / "web").mkdir(parents=True)
    for name, content in site.items():
        (out / "web" / name).write_bytes(content)

    inline = [
        f'<script id="part-{name}" type="text/plain">{_base85(content)}</script>'
        for name, content in parts.items()
    ]
    notice = f'<pre id="licences" hidden>{html.escape(terms, quote=False)}</pre>'
    single = _page(listing, "\n".join([notice, *inline, script]))
    (out / "least-squares.html").write_bytes(single)
    return len(index) + sum(len(parts[name]) for name in parts if name != "later"), len(single)


def _parts(wheels: Path) -> Files:
    ours = sources.our_files()
    stdlib = with_stand_ins(sources.stdlib_files(ours)) | {"sitecustomize.py": AT_START}
    libraries, ours = compiled((with_stand_ins(sources.library_files(wheels, ours)), 2), (ours, 0))
    (stdlib,) = compiled((with_generated_code(stdlib, libraries | ours), 2))
    folders = tuple(name.replace(".", "/") + "/" for name in LATER)
    later = {
        name: files.pop(name)
        for files in (stdlib, libraries)
        for name in list(files)
        if name.startswith(folders)
    }
    return {
        "runtime": (WORK / "runtime.js").read_bytes(),
        "wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "stdlib": _zipped(stdlib),
        "app": _archive(libraries | ours),
        "later": _archive(later),
    }


def _gzipped(content: bytes) -> bytes:
    kept = WORK / f"{digest(content)}.gz"
    if not kept.exists():
        draft = kept.with_suffix(".draft")
        draft.write_bytes(gzip.compress(content, mtime=0))
        draft.replace(kept)
    return kept.read_bytes()


def _zipped(files: Files) -> bytes:
    """Not compressed, since the whole compresses better than its members."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()


def _archive(files: Files) -> bytes:
    """As `install` in page/boot.js reads it."""
    listing = json.dumps([(name, len(content)) for name, content in files.items()]).encode()
    return b"".join([len(listing).to_bytes(4), listing, *files.values()])


def _base85(content: bytes) -> str:
    """As page/boot.js reads it: digits from "(" up, with "~" for "<". Base 64 is 0.8 MB longer."""
    words = np.frombuffer(content + bytes(-len(content) % 4), ">u4")
    digits = np.stack([(words // 85**power % 85).astype(np.uint8) for power in range(4, -1, -1)], 1)
    return (digits + ord("(")).tobytes().replace(b"<", b"~").decode()


def _page(listing: object, content: str) -> bytes:
    values = {"logo": _logo(), "parts": json.dumps(listing), "content": content}
    for name, theme in THEMES.items():
        values |= {f"{name}.{part}": css(getattr(theme, part)) for part in ("page", "text", "best")}
    template = (PAGE / "index.html").read_text("utf-8")
    return re.sub(r"\{\{([\w.]+)}}", lambda match: values[match[1]], template).encode()


def _logo() -> str:
    page = Page(Rect(0, 0, 64, 64), Settings())
    page.card(page.rect)
    logo(page, page.rect.inset(9))
    picture = svg_bytes(page.shapes, (64, 64), "Least Squares")
    return f"data:image/svg+xml;base64,{b64encode(picture).decode()}"
