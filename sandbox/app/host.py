"""All that the app asks of a platform. The window, the browser and the Driver are hosts."""

from typing import Protocol

from sandbox.app.jobs import Jobs
from sandbox.files.storage import Storage
from sandbox.input.file import File
from sandbox.steps import Steps
from sandbox.ui import requests
from sandbox.ui.requests import CopyPicture, Outcome, RenderPng, SaveFile
from sandbox.ui.settings import Platform

NO_CLIPBOARD = requests.Notify("The clipboard is not available.", error=True)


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


def pass_on(request: requests.Request, host: Host) -> Outcome:
    """Carry out a request that needs only the platform."""
    match request:
        case requests.OpenFile():
            return host.pick_file()
        case SaveFile():
            return host.save_file(request)
        case requests.Copy(text):
            return None if host.copy(text) else NO_CLIPBOARD
        case CopyPicture():
            return None if host.copy_picture(request) else NO_CLIPBOARD
        case RenderPng(done=done):
            picture = host.render_png(request)
            return requests.Work(picture, done, "Making the picture", finishes=True)
        case requests.AskToPaste():
            host.ask_to_paste()
        case requests.PlaySound(name):
            host.play(name)
        case requests.ToggleFullscreen():
            host.toggle_fullscreen()
        case requests.Quit(error):
            host.quit(error)
    return None
