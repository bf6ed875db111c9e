"""The part of a host that the window and the Driver share. Its dialogs load on first use."""

from sandbox.files.local import file_at
from sandbox.files.storage import Storage
from sandbox.input.file import File
from sandbox.shell.desktop.disk.recent import recent_store, remember
from sandbox.shell.desktop.disk.storage import DiskStorage
from sandbox.ui.requests import CopyPicture, Focus, Outcome, SaveFile
from sandbox.ui.settings import Platform


class DiskHost:
    platform = Platform()

    def __init__(self, storage: DiskStorage) -> None:
        storage.tidy()
        self.storage: Storage = storage
        self._recent = recent_store(storage)
        self.fullscreen = False
        self.exit_error: str | None = None  # empty after an ordinary quit

    def pick_file(self) -> Outcome:
        from sandbox.shell.desktop.disk.picker import Picker

        return Picker(self._recent).show(then=Focus("path"))

    def after_opening(self, file: File) -> Outcome:
        return remember(self._recent, lambda r: r.with_file(file.handle)) if file.handle else None

    def reopen(self, handle: str) -> File:
        return file_at(handle, pipes=False)  # a pipe would wait for input that never comes

    def save_file(self, request: SaveFile) -> Outcome:
        from sandbox.shell.desktop.disk.saver import Saver

        return Saver(self._recent, request).show(then=Focus("name"))

    def copy_picture(self, request: CopyPicture) -> bool:
        return False  # pygame's clipboard takes only text

    def ask_to_paste(self) -> None:
        """Never asked: a window has a keyboard."""

    def toggle_fullscreen(self) -> None:
        self.fullscreen = not self.fullscreen

    def quit(self, error: str) -> None:
        self.exit_error = error
