import os
import subprocess
import sys
from threading import Timer

import pytest

from sandbox.files.storage import set_aside
from sandbox.shell.desktop.disk.storage import DiskStorage, write_atomically
from sandbox.testing import Driver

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


STALLED = """
import os, sys
from pathlib import Path
from sandbox.files.store import Store
from sandbox.shell.desktop.disk.storage import DiskStorage

def stall(_):
    print(flush=True)
    input()

os.fsync = stall
Store(DiskStorage(Path(sys.argv[1])), "count.json", 1, {}, dict, dict).update(dict)
"""


def stalled_save(folder):
    command = [sys.executable, "-c", STALLED, folder]
    copy = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    copy.stdout.readline()
    return copy


def test_a_launch_removes_the_drafts_of_killed_copies(tmp_path):
    with stalled_save(tmp_path) as copy:
        copy.kill()
    (tmp_path / "arrays").mkdir()
    (tmp_path / "arrays" / ".0123456789ab.saving").touch()
    assert len(list(tmp_path.rglob("*.saving"))) == 2
    Driver("menu", data_folder=tmp_path)
    assert not list(tmp_path.rglob("*.saving"))


def test_a_launch_leaves_the_draft_of_a_running_copy(tmp_path):
    with stalled_save(tmp_path) as copy:
        Timer(0.2, copy.communicate, [b"\n"]).start()
        DiskStorage(tmp_path).tidy()
        assert copy.wait() == 0
    assert (tmp_path / "count.json").exists()


def open_to_others(folder):
    return [path.name for path in (folder, *folder.rglob("*")) if path.stat().st_mode & 0o077]


@pytest.fixture
def usual_umask():
    if sys.platform == "win32":
        pytest.skip("Windows has no such permissions")
    before = os.umask(0o022)
    yield
    os.umask(before)


def test_the_data_folder_is_private_and_an_export_is_not(tmp_path, usual_umask):
    storage = DiskStorage(tmp_path / "share" / "data")
    with storage.turn("a.json"):
        storage.write("deep/er/b.npy", b"marks")
        assert open_to_others(storage.folder) == []
    write_atomically(tmp_path / "plot.svg", b"")
    assert (tmp_path / "plot.svg").stat().st_mode & 0o777 == 0o644


def test_a_folder_from_the_first_release_is_made_private(tmp_path, usual_umask):
    data, elsewhere = tmp_path / "data", tmp_path / "elsewhere"
    for path in data / "old.json", data / "arrays" / "a.npy", elsewhere / "shared.csv":
        path.parent.mkdir(exist_ok=True)
        path.touch()
    (data / "link").symlink_to(elsewhere)
    Driver("menu", data_folder=data)
    (data / "link").unlink()
    assert open_to_others(data) == []
    assert open_to_others(elsewhere) == ["elsewhere", "shared.csv"]
