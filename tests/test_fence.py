"""The fence that every test runs inside, tried on a stand-in for the real home folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from sandbox.shell.desktop.disk.places import usual_places
from sandbox.shell.desktop.window import _data_folder
from tests import fence


@pytest.mark.parametrize(
    "reach",
    [
        lambda home: (home / "marks.csv").read_text(),
        lambda home: (home / "marks.csv").unlink(),
        lambda home: (home / "new.csv").write_text(""),
        lambda home: list(home.iterdir()),
        lambda home: os.scandir(home.parent),
    ],
)
def test_reaching_past_it_is_refused_and_noted(reach, home, monkeypatch):
    (home / "marks.csv").write_text("1,2")
    monkeypatch.setattr(fence, "REAL_HOME", (os.path.normcase(home) + os.sep,))
    with fence.own_home() as (_, around), pytest.raises(PermissionError):
        reach(home)
    assert len(around.refused) == 1
    assert [path.name for path in home.iterdir()] == ["marks.csv"]


def test_a_test_that_asks_for_nothing_is_offered_no_real_folder():
    made_up = Path.home()
    assert os.path.normcase(made_up) + os.sep not in fence.REAL_HOME
    offered = [path for name, path in usual_places().items() if name != "Start folder"]
    assert all(path.is_relative_to(made_up) for path in [*offered, _data_folder()])


def test_a_child_process_gets_the_same_home():
    code = "from sandbox.shell.desktop.disk.places import documents_folder as d; print(d())"
    found = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=fence.ROOT)
    assert Path(found.strip()).is_relative_to(Path.home())
