"""Nothing that was saved is lost to a kill, a full disk or a read-only folder."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sandbox.testing import Driver

ROOT = Path(__file__).parents[4]

# The program dies, with no clean-up, at the Nth time that it syncs or renames a file.
DYING = """
import itertools, os, sys
from sandbox.testing import Driver

folder, last_call = sys.argv[1], int(sys.argv[2])
calls = itertools.count(1)

def mortal(function):
    return lambda *a, **k: os._exit(9) if next(calls) == last_call else function(*a, **k)

app = Driver("sandbox", data_folder=folder)
os.fsync, os.replace = mortal(os.fsync), mortal(os.replace)
app.paste("".join(f"{row},{row * row}\\n" for row in range(70)))
app.key("t")
"""


def saved_work(folder):
    app = Driver("sandbox", data_folder=folder)
    app.paste("".join(f"{row},{row % 7}\n" for row in range(60)))
    app.key("m")
    app.key("ctrl+3")
    app.click("campaign")
    app.key("enter")
    app.key("up")
    app.click("lock")
    app.close()
    assert {"sandbox.json", "settings.json", "progress.json"} <= {p.name for p in folder.iterdir()}


def contents(folder):
    kept = (path for path in folder.rglob("*") if path.suffix in (".json", ".npy"))
    return {path: path.read_bytes() for path in kept}


@pytest.mark.parametrize("last_call", range(1, 7))
def test_a_kill_in_the_middle_of_saving_leaves_the_old_work_or_the_new(tmp_path, last_call):
    saved_work(tmp_path)
    command = [sys.executable, "-c", DYING, tmp_path, str(last_call)]
    assert subprocess.run(command, cwd=ROOT, timeout=60).returncode == 9
    app = Driver("sandbox", data_folder=tmp_path)
    assert app.readouts["n"] in (60, 70)
    assert not app.app.settings.sound and not app.says("damaged")


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS, errno.EACCES])
def test_a_disk_that_refuses_costs_only_the_saving(tmp_path, monkeypatch, code):
    saved_work(tmp_path)
    before = contents(tmp_path)

    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    app = Driver("sandbox", data_folder=tmp_path)
    app.paste("".join(f"{row},{row * row}\n" for row in range(70)))
    if code == errno.ENOSPC:
        assert app.says("The disk is full")
        app.click("answer.on")
    else:
        assert app.says(os.strerror(code))
    assert app.readouts["n"] == 70
    app.key("t")
    assert app.app.page.theme.name == "light" and app.says(os.strerror(code))
    app.close()
    assert contents(tmp_path) == before
    assert not list(tmp_path.rglob("*.saving"))
