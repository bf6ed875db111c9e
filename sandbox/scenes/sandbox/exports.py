"""Taking work away: a picture, a table, a lesson file. What is hidden on screen stays out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sandbox.dialogs.sharing import Sharing
from sandbox.engine.models.fitted import FittedModel
from sandbox.files.lesson_file import SUFFIX, LessonError
from sandbox.files.links import LONGEST_LINK, lesson_link, may_fit_a_link
from sandbox.render.svg import svg_bytes
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.document import EDITED
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.more_columns import column_ticker
from sandbox.scenes.sandbox.printing import digits_of
from sandbox.scenes.sandbox.saving.csv_table import exported_columns, table_bytes
from sandbox.scenes.sandbox.saving.lessons import check_size, lesson_contents, lesson_file_content
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.scenes.sandbox.view.worksheet import SIZE, worksheet
from sandbox.steps import Steps, at_once, in_one_long_step
from sandbox.ui import ShowOverlay
from sandbox.ui.numbers import count
from sandbox.ui.report import report
from sandbox.ui.requests import Copy, CopyPicture, Notify, Outcome, RenderPng, SaveFile, Work
from sandbox.ui.shapes import Shape

PNG_ZOOM = 2.0
TOO_MUCH_FOR_A_LINK = "That is too much for a link. Save it as a lesson file, from the same menu."
MOST_ROWS_AT_ONCE = 20_000  # a longer lesson takes more than a few frames to write


def save_png(editor: Editor) -> Outcome:
    shapes = _picture(editor)

    def make(write: Callable[[Steps[bytes]], Outcome]) -> Outcome:
        return RenderPng(shapes, SIZE, PNG_ZOOM, lambda png: write(at_once(lambda: png)))

    return _save_plot(editor, ".png", make)


def copy_plot(editor: Editor) -> Outcome:
    return [Notify("Copied the plot."), CopyPicture(_picture(editor), SIZE, PNG_ZOOM)]


def save_svg(editor: Editor) -> Outcome:
    content = partial(svg_bytes, _picture(editor), SIZE, editor.document.public_title)
    return _save_plot(editor, ".svg", lambda write: write(at_once(content)))


def save_table(editor: Editor) -> Outcome:
    if not editor.visible.sees(Layer.POINTS):
        return Notify(POINTS_HIDDEN)

    def make(write: Callable[[Steps[bytes]], Outcome]) -> Outcome:
        return write(table_bytes(editor.visible))

    def contents() -> list[str]:
        names = ", ".join(column.variable.name for column in exported_columns(editor.visible))
        return [f"{count(len(editor.state.document.table), 'row')} of {names}."]

    name = _file_name(editor, "table")
    return SaveFile("Save the table", name, ".csv", make, contents, column_ticker(editor))


def save_lesson(lesson: Lesson) -> Outcome:
    content, lines = _lesson_content(lesson), lesson_contents(lesson)
    return SaveFile(
        "Save the lesson", lesson.title, SUFFIX, lambda write: write(content), lambda: lines
    )


def share(editor: Editor) -> Outcome:
    """The open lesson, or else what is on the plot as a lesson of one step, inside a link."""
    workspace = editor.state
    step = editor.document.as_step()
    walking = workspace.lesson if workspace.step is not None else None
    lesson = walking or Lesson(step.public_title, (step,))
    try:
        check_size(lesson)
    except LessonError:
        return Notify(TOO_MUCH_FOR_A_LINK, error=True)

    def make() -> Steps[str | None]:
        content, address = (yield from _lesson_content(lesson)), editor.context.platform.address
        return lesson_link(address, content) if may_fit_a_link(content) else None

    def show(link: str | None) -> Outcome:
        if link is None or len(link) > LONGEST_LINK:
            return Notify(TOO_MUCH_FOR_A_LINK, error=True)
        return ShowOverlay(Sharing("Share as a link", link, lesson_contents(lesson)))

    return Work(make(), show, "Making the link", "Could not make the link")


def copy_output(editor: Editor) -> Outcome:
    visible = editor.visible
    if visible.figures is None:
        return Notify("The output is hidden. Show the best-fit line and the numbers to copy it.")
    if not isinstance(visible.figures, FittedModel):
        return Notify(f"There is no output: {visible.figures.reason}.")
    return [
        Notify("Copied the output table."),
        Copy(report(visible.figures, visible.x_axis.name, digits_of(visible)).text()),
    ]


def _lesson_content(lesson: Lesson) -> Steps[bytes]:
    long = sum(step.table.size for step in lesson.steps) > MOST_ROWS_AT_ONCE
    return (in_one_long_step if long else at_once)(partial(lesson_file_content, lesson))


def _picture(editor: Editor) -> list[Shape]:
    """On screen a point is named when it is asked about. A handout names no one."""
    unnamed = replace(editor.visible, document=editor.state.document.named_by(None))
    return worksheet(unnamed, editor.context.settings.notation, editor.pile)


def _save_plot(
    editor: Editor, suffix: str, make: Callable[[Callable[[Steps[bytes]], Outcome]], Outcome]
) -> Outcome:
    lines = [f"A picture of the plot, titled “{editor.document.public_title}”."]
    return SaveFile("Save the plot", _file_name(editor, "plot"), suffix, make, lambda: lines)


def _file_name(editor: Editor, kind: str) -> str:
    """Data from marks.xlsx gives `marks plot`, and data from marks.csv never suggests itself."""
    from sandbox.files.tables import SUFFIXES  # late, for a quick launch

    title = editor.document.heading.removesuffix(EDITED)
    stem, dot, ending = title.rpartition(".")
    return f"{stem} {kind}" if dot + ending.lower() in SUFFIXES else title
