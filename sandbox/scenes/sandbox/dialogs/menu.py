"""The list behind the button beside the title: ways in, ways out, and the axes' names."""

from dataclasses import replace
from functools import partial
from typing import Any

from sandbox.engine.table import ColumnKind
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox import exports
from sandbox.scenes.sandbox.dialogs.column_list import ColumnList, entry
from sandbox.scenes.sandbox.dialogs.lesson import write_lesson
from sandbox.scenes.sandbox.editor import Editor
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import AskToPaste, Notify, OpenFile, OpenScene, Outcome
from sandbox.ui.screen import ShowOverlay
from sandbox.ui.widgets.buttons import Button, DropDown
from sandbox.ui.widgets.dialog import Choice, Dialog, popup
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget
from sandbox.ui.widgets.text import Label

WIDTH = 328


def menu(editor: Editor, button: Rect) -> Outcome:
    platform = editor.context.platform
    picture = Choice("copy.plot", "Copy the plot as a picture", partial(exports.copy_plot, editor))
    link = Choice("share", "Share as a link…", partial(exports.share, editor))
    choices = [
        Choice("open", "Open a table or a lesson…", OpenFile),
        *([Choice("paste", "Paste a table", AskToPaste)] if platform.asks_to_paste else []),
        Choice("names", "Names and units…", lambda: ShowOverlay(NamesDialog(editor))),
        Choice("lesson", "Write or save a lesson…", partial(write_lesson, editor)),
        *([link] if platform.address else []),
        Choice("export.png", "Save the plot as PNG…", partial(exports.save_png, editor)),
        Choice("export.svg", "Save the plot as SVG…", partial(exports.save_svg, editor)),
        Choice("export.csv", "Save the table as CSV…", partial(exports.save_table, editor)),
        *([picture] if platform.copies_pictures else []),
        Choice("copy", "Copy the output table", partial(exports.copy_output, editor)),
        Choice(
            "carry.playground", "Fit it in the playground", partial(_carry, editor, "playground")
        ),
        Choice("carry.par", "Play it as a Par round", partial(_carry, editor, "challenge")),
    ]
    if (file := editor.state.document.file) and file.has_source:
        choices.insert(1, Choice("reading", "How the table is read…", editor.show_reading))
    return popup(button._replace(left=button.right + 4 - WIDTH), choices, WIDTH)


def _carry(editor: Editor, scene: str) -> Outcome:
    fit = editor.visible.analysis.fit
    if isinstance(fit, Undefined):
        return Notify(f"There is no line to aim for: {fit.reason}.")
    return OpenScene(scene, editor.visible.fitted_data)


class NamesDialog(Dialog):
    title = "Names and units"

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    def body(self, page: Page) -> Widget:
        document = self.editor.state.document

        def labelled(label: str, *fields: Widget) -> Widget:
            text = Label(label, colour=page.theme.quiet)
            weights = (0, 2, 1)[: len(fields) + 1]
            return Row(
                Drawing(text.place, 20, width=page.sizes.body * 6.5), *fields, weights=weights
            )

        def field(key: str, value: str, placeholder: str) -> Field:
            rename = partial(self._rename, key)
            label = key.replace("_", " ").replace(".", " ").capitalize()
            return Field(
                f"name.{key}", value, rename, placeholder=placeholder, label=label, limit=60
            )

        axes = (
            labelled(
                f"{axis} axis",
                field(f"{axis}.name", variable.name, "Name"),
                field(f"{axis}.unit", variable.unit, "Unit"),
            )
            for axis, variable in (("x", document.x.variable), ("y", document.y.variable))
        )
        return Column(
            labelled("Title", field("title", document.title, document.heading)),
            *axes,
            labelled("A point is a", field("subject", document.subject, "car, student, day…")),
            labelled("Named by", naming) if (naming := self._naming(page)) else None,
        )

    def _naming(self, page: Page) -> Widget | None:
        """Which text column names the points, if there is one."""
        document = self.editor.state.document
        texts = (column for column in document.table.columns if column.kind is ColumnKind.TEXT)
        names = dict(entry(document, column.key) for column in texts)
        if not names:
            return None
        names, label = {None: "Nothing", **names}, document.spec.label
        sizes, entries = page.sizes, list(names.items())

        def offer(anchor: Rect) -> Outcome:
            return ColumnList(sizes, anchor, entries, label, self.editor.name_points).show()

        return DropDown("named.by", names[label], offer, called="Named by")

    def footer(self, page: Page) -> Widget:
        return Button("done", "Done", self.close, "primary")

    def _rename(self, key: str, text: str) -> Outcome:
        document, text = self.editor.document, text.strip()
        axis, _, part = key.partition(".")
        if key == "subject":
            subject = text or "point"
            document = replace(
                document, subject=subject, yours=document.yours or subject != document.subject
            )
        elif key == "title":
            document = document.renamed(text)
        else:
            column = document.x if axis == "x" else document.y
            changes: dict[str, Any] = {part: text}
            document = document.with_variable(column.key, replace(column.variable, **changes))
        return self.editor.edit(document)
