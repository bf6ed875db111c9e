"""All that the app asks of a platform. The window, the browser and the Driver are hosts."""

from typing import Protocol

from sandbox.app.jobs import Jobs
from sandbox.files.storage import Storage
from sandbox.input.file import File
from sandbox.steps import Steps
from sandbox.ui.requests import CopyPicture, Outcome, RenderPng, SaveFile
from sandbox.ui.settings import Platform


class Host(Protocol):
    storage: Storage
    jobs: Jobs
    platform: Platform

    def pick_file(self) -> Outcome:
        """Let the user choose a file, which then arrives as `OpenFile(file)`."""

    def after_opening(self, file: File) -> Outcome:
        """What to do if it opens without fault, such as listing it among the recent files."""

    def reopen(self, handle: str) -> File: ...
    def save_file(self, request: SaveFile) -> Outcome: ...
    def copy(self, text: str) -> bool: ...
    def copy_picture(self, request: CopyPicture) -> bool: ...
    def ask_to_paste(self) -> None: ...
    def play(self, sound: str) -> None: ...
    def render_png(self, request: RenderPng) -> Steps[bytes]: ...
    def toggle_fullscreen(self) -> None: ...
    def quit(self, error: str) -> None: ...
