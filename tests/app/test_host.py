import subprocess
import sys
from pathlib import Path

import pytest

from sandbox.files.local import file_at
from sandbox.input.file import TooLargeError
from sandbox.testing import Driver

ROOT = Path(__file__).parents[2]


def test_everything_plays_and_saves_with_no_pygame_lock_or_thread(home):
    command = [sys.executable, "-m", "tests.app.bare_host"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("played\n", "")


def test_a_handle_opens_the_same_file_from_any_working_folder(home, monkeypatch):
    (home / "marks.csv").write_bytes(b"1,2\n")
    handle = file_at("marks.csv").handle
    monkeypatch.chdir(home.parent)
    again = Driver().host.reopen(handle)
    assert (again.name, again.read(4)) == ("marks.csv", b"1,2\n")
    with pytest.raises(TooLargeError):
        again.read(3)
