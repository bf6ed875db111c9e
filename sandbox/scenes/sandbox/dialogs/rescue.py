"""The choice that is offered when work cannot be saved."""

from errno import EDQUOT, ENOSPC
from functools import partial

from sandbox.dialogs.question import Question
from sandbox.files.store import cause
from sandbox.scenes.sandbox import exports
from sandbox.scenes.sandbox.dialogs.gallery import GalleryDialog
from sandbox.scenes.sandbox.dialogs.lesson import write_lesson
from sandbox.scenes.sandbox.editor import Editor
from sandbox.ui import Outcome, ShowOverlay
from sandbox.ui.widgets import Choice

EXPLANATION = (
    "Your latest work could not be saved. It is still under Yours, and will be saved as soon as "
    "there is room. If you quit before then, it will be lost."
)


def offer_rescue(editor: Editor, error: OSError) -> Outcome:
    """On a disk, other failures pass or are the user's to mend, and a message is enough."""
    full, downloads = error.errno in (ENOSPC, EDQUOT), editor.context.platform.downloads
    if not (full or downloads):
        return None
    lesson = editor.state.lesson
    save = write_lesson if lesson and lesson.yours else exports.save_table
    answers = [
        Choice("answer.room", "Remove old work…", partial(_show_yours, editor)),
        Choice(
            "answer.file", "Download it…" if downloads else "Save elsewhere…", partial(save, editor)
        ),
        Choice("answer.on", "Go on", lambda: None),
    ]
    if full:
        title = "The browser's storage is full" if downloads else "The disk is full"
        return ShowOverlay(Question(title, EXPLANATION, answers))
    text = f"It stays under Yours only until you leave this page, because {cause(error)}."
    return ShowOverlay(Question("Your work cannot be kept", text, answers[1:]))


def _show_yours(editor: Editor) -> Outcome:
    gallery = GalleryDialog(editor)
    return [ShowOverlay(gallery), gallery.turn_to("yours")]
