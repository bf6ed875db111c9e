"""Which scene a file or a paste opens in, and what reads it. It is imported on first use."""

from sandbox.app.host import Host
from sandbox.dialogs.opening.opener import Opener
from sandbox.files.data_folder import PROGRESS_SUFFIX
from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.sandbox.saving.lessons import read_lesson
from sandbox.ui.requests import ChooseColumns, OpenFile, OpenScene, OpenText, Outcome, Request


def opening(request: Request, host: Host, shown: str, code_page: str, at_launch: bool) -> Outcome:
    """`shown` is the scene on screen."""
    scene = shown if at_launch or SCENES[shown].keeps_files else "sandbox"
    match request:
        case OpenFile(file) if file and file.name.lower().endswith(PROGRESS_SUFFIX):
            return OpenScene("challenge", document=file)
        case OpenFile(file) if file:
            opener = Opener(scene, code_page, host.after_opening(file), at_launch)
            return opener.open_file(file, read_lesson)
        case OpenText(text):
            return Opener(scene, code_page).open_text(text)
        case ChooseColumns(data):
            return Opener(scene, code_page).choose_columns(data)
    return None
