"""Taking work away: a picture, a table, a lesson file. What is hidden on screen stays out."""

from collections.abc import Callable
from functools import partial

import numpy as np

from sandbox.engine.fit import Fit
from sandbox.engine.points import Floats
from sandbox.files.csv_export import CsvColumn, csv_bytes
from sandbox.files.lesson_file import SUFFIX
from sandbox.files.tables import SUFFIXES
from sandbox.render.svg import svg_bytes
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.document import EDITED
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.scenes.sandbox.view.worksheet import SIZE, worksheet
from sandbox.steps import Steps, at_once
from sandbox.ui.report import report
from sandbox.ui.requests import Copy, Notify, Outcome, RenderPng, SaveFile

PNG_ZOOM = 2.0


def save_png(editor: Editor) -> Outcome:
    shapes = worksheet(editor.visible, editor.context.settings.notation)

    def make(write: Callable[[Steps[bytes]], Outcome]) -> Outcome:
        return RenderPng(shapes, SIZE, PNG_ZOOM, lambda png: write(at_once(lambda: png)))

    return SaveFile("Save the plot", _file_name(editor, "plot"), ".png", make)


def save_svg(editor: Editor) -> Outcome:
    shapes = worksheet(editor.visible, editor.context.settings.notation)
    content = partial(svg_bytes, shapes, SIZE, editor.document.public_title)
    name = _file_name(editor, "plot")
    return SaveFile("Save the plot", name, ".svg", lambda write: write(at_once(content)))


def save_table(editor: Editor) -> Outcome:
    visible = editor.visible
    if not visible.sees(Layer.POINTS):
        return Notify(POINTS_HIDDEN)
    name = _file_name(editor, "table")
    return SaveFile("Save the table", name, ".csv", lambda write: write(_table_bytes(visible)))


def save_lesson(lesson: Lesson) -> Outcome:
    content = at_once(lambda: lesson_file_content(lesson))
    return SaveFile("Save the lesson", lesson.title, SUFFIX, lambda write: write(content))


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
    title = editor.document.heading.removesuffix(EDITED)
    stem, dot, ending = title.rpartition(".")
    return f"{stem} {kind}" if dot + ending.lower() in SUFFIXES else title


def _table_bytes(visible: VisibleResults) -> Steps[bytes]:
    """The data as given comes first, so that the file opens again as the same cloud."""
    document, analysis = visible.document, visible.analysis
    table, count, plotted = document.table, len(document.table), analysis.plotted
    rows = table.positions_of(analysis.rows_of(np.arange(len(plotted))))

    def by_row(values: Floats) -> Floats:
        column = np.full(count, np.nan)
        column[rows] = values
        return column

    columns: list[tuple[str, CsvColumn]] = [
        (document.x.variable.label or "x", document.x.values.at(table.rows)),
        (document.y.variable.label or "y", document.y.values.at(table.rows)),
    ]
    for given, axis, values in (
        (document.x.variable, visible.x_axis, plotted.x),
        (document.y.variable, visible.y_axis, plotted.y),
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
    if document.spec.excluded:
        columns.append(
            (
                "Excluded",
                np.where(document.spec.excluded.mask(table.size)[table.rows], "yes", "no").tolist(),
            )
        )
    if document.spec.label is not None:
        columns.append(("Name", table[document.spec.label].texts(table.rows)))
    return (yield from csv_bytes(columns))
