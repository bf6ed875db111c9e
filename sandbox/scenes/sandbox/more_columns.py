"""Ticking the further columns that lessons and exports take along. It never shows a cell."""

from functools import partial

from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.document import Document
from sandbox.ui import Action, Outcome, Page, ShowOverlay
from sandbox.ui.widgets import Button, Column, Dialog, Row, Text, Toggle, Widget

WARNING = "Whoever gets the file can read every cell of the columns that are switched on."


def column_ticker(editor: Editor) -> Action | None:
    """None if the table has no columns but those in use."""
    return (
        (lambda: ShowOverlay(MoreColumnsDialog(editor)))
        if _further(editor.state.document)
        else None
    )


class MoreColumnsDialog(Dialog):
    title = "More columns"

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    def body(self, page: Page) -> Widget:
        document = self.editor.state.document
        switches = (
            Toggle(
                f"tick.{key}",
                document.column_name(key),
                key in document.display.ticked,
                partial(self._tick, [key]),
                called=f"Column {document.column_name(key)}",
            )
            for key in _further(document)
        )
        return Column(*switches, gap=2)

    def footer(self, page: Page) -> Widget:
        document = self.editor.state.document
        keys = _further(document)
        every = document.display.ticked.issuperset(keys)
        return Column(
            Text(WARNING, page.sizes.small, page.theme.quiet),
            Row(
                Button(
                    "tick.all", "None" if every else "All", partial(self._tick, keys, not every)
                ),
                Button("tick.done", "Done", self.close, "primary"),
            ),
        )

    def _tick(self, keys: list[int], on: bool) -> Outcome:
        def tick() -> Outcome:
            document = self.editor.document
            ticked = document.display.ticked
            return self.editor.edit(
                document.showing(ticked=ticked.union(keys) if on else ticked.difference(keys))
            )

        return self.editor.reading(keys if on else [], tick)


def _further(document: Document) -> list[int]:
    return [
        column.key for column in document.table.columns if column.key not in document.spec.in_use
    ]
