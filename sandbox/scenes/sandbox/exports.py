"""Taking work away: a picture, a table, a lesson file. What is hidden on screen stays out."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from sandbox.engine.fit import Fit
from sandbox.engine.points import Floats
from sandbox.files.csv_export import Column as TableColumn
from sandbox.files.csv_export import csv_bytes
from sandbox.files.lesson_file import SUFFIX
from sandbox.files.tables import SUFFIXES
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.document import EDITED, Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.scenes.sandbox.view.worksheet import SIZE, worksheet
from sandbox.shell.desktop.disk.atomic import write_atomically
from sandbox.shell.desktop.disk.saver import ask_where
from sandbox.ui.report import report
from sandbox.ui.requests import Copy, Notify, Outcome, Progress, RenderPng, Work
from sandbox.ui.svg import SvgCanvas

PNG_ZOOM = 2.0


def save_png(editor: Editor) -> Outcome:
    shapes = worksheet(editor.visible, editor.context.settings.notation)

    def save(path: Path) -> Outcome:
        return RenderPng(shapes, SIZE, PNG_ZOOM, lambda png: _writing(path, lambda _: png))

    return ask_where(editor.context, "Save the plot", _file_name(editor, "plot"), ".png", save)


def save_svg(editor: Editor) -> Outcome:
    shapes, title = (
        worksheet(editor.visible, editor.context.settings.notation),
        editor.document.data.title,
    )

    def content(_: Progress) -> bytes:
        canvas = SvgCanvas(*SIZE, title)
        canvas.draw(shapes)
        return canvas.document()

    name = _file_name(editor, "plot")
    return ask_where(editor.context, "Save the plot", name, ".svg", lambda p: _writing(p, content))


def save_table(editor: Editor) -> Outcome:
    visible = editor.visible
    if not visible.sees(Layer.POINTS):
        return Notify(POINTS_HIDDEN)

    def save(path: Path) -> Outcome:
        return _writing(path, lambda progress: csv_bytes(_columns(visible), progress))

    return ask_where(editor.context, "Save the table", _file_name(editor, "table"), ".csv", save)


def save_lesson(editor: Editor, lesson: Lesson) -> Outcome:
    def save(path: Path) -> Outcome:
        return _writing(path, lambda _: lesson_file_content(lesson))

    return ask_where(editor.context, "Save the lesson", lesson.title, SUFFIX, save)


def copy_output(editor: Editor) -> Outcome:
    visible = editor.visible
    if visible.figures is None:
        return Notify("The output is hidden. Show the best-fit line and the numbers to copy it.")
    if not isinstance(visible.figures, Fit):
        return Notify(f"There is no output: {visible.figures.reason}.")
    return [
        Notify("Copied the output table."),
        Copy(report(visible.figures, visible.x_axis.name).text()),
    ]


def _file_name(editor: Editor, kind: str) -> str:
    """Data from marks.xlsx gives `marks plot`, and data from marks.csv never suggests itself."""
    title = editor.document.data.title.removesuffix(EDITED)
    stem, dot, ending = title.rpartition(".")
    return f"{stem} {kind}" if dot + ending.lower() in SUFFIXES else title


def _writing(path: Path, content: Callable[[Progress], bytes]) -> Outcome:
    def write(progress: Progress) -> None:
        made = content(progress)
        progress(1.0)  # the last chance to cancel
        write_atomically(path, made)

    failure = f"Could not save {path.name}"
    return Work(write, lambda _: Notify(f"Saved {path}"), f"Saving {path.name}", failure)


def _columns(visible: VisibleResults) -> list[tuple[str, TableColumn]]:
    """The data as given comes first, so that the file opens again as the same cloud."""
    document, analysis = visible.document, visible.analysis
    data, count, plotted = document.data, len(document.points), analysis.plotted
    rows = analysis.rows_of(np.arange(len(plotted)))

    def by_row(values: Floats) -> Floats:
        column = np.full(count, np.nan)
        column[rows] = values
        return column

    columns: list[tuple[str, TableColumn]] = [
        (data.x.label or "x", data.points.x),
        (data.y.label or "y", data.points.y),
    ]
    for given, axis, values in (
        (data.x, visible.x_axis, plotted.x),
        (data.y, visible.y_axis, plotted.y),
    ):
        if axis is not given:
            columns.append((axis.name, by_row(values)))
    if visible.line and visible.sees(Layer.NUMBERS):
        whose = "" if visible.best else " (my line)"
        with np.errstate(over="ignore"):
            misses = visible.line.residuals(plotted)
            worked = visible.line.at(plotted.x), misses, misses * misses
        names = "Predicted", "Residual", "Residual squared"
        columns += [
            (name + whose, by_row(values)) for name, values in zip(names, worked, strict=True)
        ]
    if document.excluded:
        columns.append(("Excluded", np.where(document.excluded.mask(count), "yes", "no").tolist()))
    if document.names:
        columns.append(("Name", [document.name_of(row) for row in range(count)]))
    return columns
