import subprocess
import sys

import pytest

from sandbox.files.storage import set_aside
from sandbox.shell.desktop.disk.storage import DiskStorage

COUNTING = """
import sys, time
from pathlib import Path
from sandbox.files.store import Store
from sandbox.shell.desktop.disk.storage import DiskStorage

def one_more(count):
    time.sleep(0.005)
    return {"n": count["n"] + 1}

store = Store(DiskStorage(Path(sys.argv[1])), "count.json", 1, {"n": 0}, dict, dict)
print(flush=True)
input()
for _ in range(20):
    store.update(one_more)
"""


def test_things_are_written_listed_set_aside_and_really_removed(tmp_path):
    storage = DiskStorage(tmp_path / "new [1]")
    assert storage.read("a.json") is None and storage.names("") == []
    for name in "a.json", "items/b", "items/deep/c":
        storage.write(name, name.encode())
    assert storage.names("items/") == ["items/b", "items/deep/c"]
    assert set_aside(storage, "items") == str(storage.folder / "items.damaged-1")
    assert storage.read("items.damaged-1/deep/c") == b"items/deep/c"
    for name in [*storage.names(""), "never-there"]:
        storage.remove(name)
    assert not [path for path in tmp_path.rglob("*") if path.is_file()]


def test_no_name_leads_out_of_the_folder(tmp_path):
    (outside := tmp_path / "marks.csv").touch()
    for name in "../marks.csv", "items/../../marks.csv", str(outside):
        with pytest.raises(ValueError, match="outside"):
            DiskStorage(tmp_path / "data").remove(name)
    assert outside.exists()


def test_running_copies_take_turns(tmp_path):
    command, pipe = [sys.executable, "-c", COUNTING, tmp_path], subprocess.PIPE
    copies = [subprocess.Popen(command, stdin=pipe, stdout=pipe) for _ in range(2)]
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        copy.stdin.write(b"\n")
        copy.stdin.close()
    assert [copy.wait(60) for copy in copies] == [0, 0]
    assert '"n": 40' in (tmp_path / "count.json").read_text()
