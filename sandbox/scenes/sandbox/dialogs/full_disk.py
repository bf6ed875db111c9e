"""The choice that is offered when there is no room left to save."""

from functools import partial

from sandbox.dialogs.question import Question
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


def ask_about_full_disk(editor: Editor) -> Outcome:
    lesson = editor.state.lesson
    save = write_lesson if lesson and lesson.yours else exports.save_table
    answers = [
        Choice("answer.room", "Remove old work…", partial(_show_yours, editor)),
        Choice("answer.file", "Save elsewhere…", partial(save, editor)),
        Choice("answer.on", "Go on", lambda: None),
    ]
    return ShowOverlay(Question("The disk is full", EXPLANATION, answers))


def _show_yours(editor: Editor) -> Outcome:
    gallery = GalleryDialog(editor)
    return [ShowOverlay(gallery), gallery.turn_to("yours")]
