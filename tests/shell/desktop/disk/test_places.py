"""What a real system does with folders and files. Some of it only Windows does."""

import ctypes
import stat
import sys
from pathlib import Path

import pytest

from sandbox.files import local
from sandbox.files.store import cause
from sandbox.shell.desktop.disk import places
from sandbox.shell.desktop.disk.storage import write_atomically
from sandbox.testing import Driver

WINDOWS = sys.platform == "win32"
on_windows = pytest.mark.skipif(not WINDOWS, reason="only Windows does this")


def test_documents_and_desktop_are_offered_where_they_were_moved(home, monkeypatch):
    moved = {"Documents": home / "OneDrive" / "Документы", "Desktop": home / "Bureau"}
    for folder in moved.values():
        folder.mkdir(parents=True)
    if WINDOWS:
        known = {places.PERSONAL[name][0]: folder for name, folder in moved.items()}
        monkeypatch.setattr(places, "known_folder", (known | {places.PROFILE: home}).get)
    else:
        (home / ".config").mkdir()
        listing = f'XDG_DOCUMENTS_DIR="$HOME/OneDrive/Документы"\nXDG_DESKTOP_DIR="{home}/Bureau"\n'
        (home / ".config" / "user-dirs.dirs").write_text(listing, "utf-8")
    assert places.usual_places() == {"Home": home, **moved}
    assert places.documents_folder() == moved["Documents"]


@on_windows
def test_windows_knows_each_folder_by_our_identifier():
    identifiers = [places.PROFILE, *(identifier for identifier, _ in places.PERSONAL.values())]
    assert len(set(filter(None, map(places.known_folder, identifiers)))) == 4


@on_windows
def test_a_hidden_file_is_not_offered(home):
    for name in "NTUSER.DAT", "marks.dat":
        (home / name).write_text("1 2\n")
    ctypes.windll.kernel32.SetFileAttributesW(str(home / "NTUSER.DAT"), stat.FILE_ATTRIBUTE_HIDDEN)
    app = Driver("sandbox")
    app.key("ctrl+o")
    assert "item.marks.dat" in app.targets and "item.NTUSER.DAT" not in app.targets


@on_windows
def test_saving_over_a_file_that_is_open_elsewhere_says_so_and_keeps_it(home):
    (path := home / "marks.csv").write_bytes(b"old")
    with path.open("rb"), pytest.raises(PermissionError) as refusal:
        write_atomically(path, b"new")
    assert cause(refusal.value) == "another program has it open"
    assert list(home.iterdir()) == [path] and path.read_bytes() == b"old"


@on_windows
def test_opening_a_file_that_another_program_keeps_to_itself_says_so(home):
    import _winapi as api

    (path := home / "marks.csv").write_bytes(b"x,y\n1,2\n2,5\n")
    handle = api.CreateFile(str(path), api.GENERIC_READ, 0, 0, api.OPEN_EXISTING, 0, 0)
    app = Driver("sandbox")
    app.drop(path)
    api.CloseHandle(handle)
    assert app.says("nother program has it open")


@pytest.mark.parametrize("held", [True, False])
def test_another_program_is_blamed_only_if_it_holds_the_file(home, monkeypatch, held):
    def refuse(draft, path):
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(local, "is_held", lambda path: held)
    with pytest.raises(PermissionError, match="Another program" if held else "Access is denied"):
        write_atomically(home / "marks.csv", b"new")
