"""Writing a lesson: the document as it stands becomes a step."""

from dataclasses import replace
from functools import partial

from sandbox.files.lesson_file import LessonError
from sandbox.scenes.sandbox import exports
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import LONGEST_PROMPT
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.workspace import Lesson, Workspace
from sandbox.scenes.sandbox.more_columns import column_ticker
from sandbox.scenes.sandbox.saving.lessons import check_size, step_contents
from sandbox.ui.page import Page
from sandbox.ui.requests import Action, Focus, Notify, Outcome
from sandbox.ui.screen import ShowOverlay
from sandbox.ui.widgets.buttons import Button, Tile
from sandbox.ui.widgets.contents import holds
from sandbox.ui.widgets.dialog import Dialog
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.layout import Column, Row, Rule, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text

HOW_TO = (
    "Set up the plot as the class should see it, type a prompt, and add it as a step. "
    "A step keeps the data, the names, the view and what is hidden."
)
NOT_ADDED = "What is on the plot now is not in the lesson until you add it or update a step."


def write_lesson(editor: Editor) -> Outcome:
    return [ShowOverlay(LessonDialog(editor)), Focus("prompt")]


class LessonDialog(Dialog):
    title = "Write a lesson"
    width = 760.0

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor = editor

    def body(self, page: Page) -> Widget:
        workspace, quiet = self.editor.state, page.theme.quiet
        lesson = workspace.lesson or Lesson()
        steps = [self._step(page, index, step) for index, step in enumerate(lesson.steps)]

        def button(name: str, label: str, change: Workspace, allowed: bool = True) -> Button:
            action: Action | None = partial(self._write, change) if allowed else None
            wanted = name == "add" and not workspace.document_is_a_step
            return Button(
                f"step.{name}", label, action, "primary" if wanted else "plain", small=True
            )

        here, ticker = workspace.step is not None, column_ticker(self.editor)
        prompt = Field(
            "prompt",
            workspace.document.display.prompt,
            self._prompt,
            placeholder="Ask the class…",
            limit=LONGEST_PROMPT,
            lines=5,
        )
        has_later = here and workspace.step != len(steps) - 1
        buttons = [
            button("add", "Add as a step", workspace.with_step_added()),
            button("update", "Update step", workspace.with_step_updated(), here),
            button("earlier", "Earlier", workspace.with_step_moved(-1), bool(workspace.step)),
            button("later", "Later", workspace.with_step_moved(1), has_later),
            button("remove", "Remove", workspace.without_step(), here),
        ]
        return Column(
            Row(
                Label("Lesson", colour=quiet, hug=True),
                Field("title", lesson.title, self._name, label="The lesson’s title", limit=60),
            ),
            Scroll("steps", Column(*steps, gap=2) if steps else Text(HOW_TO, colour=quiet)),
            Rule(),
            self._difference(page) if steps and not workspace.document_is_a_step else None,
            Row(Label("Prompt", colour=quiet, hug=True), prompt),
            holds(page, [step_contents(workspace.document)], ticker) if ticker else None,
            Row(*buttons, weights=(3, 3, 2, 2, 2)),
        )

    def footer(self, page: Page) -> Widget:
        editor, lesson = self.editor, self.editor.state.lesson
        leave = partial(editor.commit, editor.state.without_lesson()) if lesson else None
        buttons = [
            Button("lesson.leave", "Close this lesson", leave),
            Button("lesson.save", "Save as a file…", self._save),
            Button("done", "Back to the plot", self.close),
        ]
        return Row(*buttons)

    def _difference(self, page: Page) -> Widget:
        workspace = self.editor.state
        restart = partial(self.editor.commit, workspace.with_step_restarted())
        link = Button("step.restart", "Start step afresh", restart, "link", hug=True, small=True)
        return Row(
            Text(NOT_ADDED, page.sizes.small, page.theme.quiet),
            None if workspace.step is None else link,
        )

    def _step(self, page: Page, index: int, step: Document) -> Widget:
        editor, size = self.editor, page.sizes.small
        content = Column(
            Label(f"{index + 1}. {step.public_title}", size, bold=True),
            Text(step.display.prompt, size, page.theme.quiet) if step.display.prompt else None,
            gap=0,
        )
        chosen = index == editor.state.step
        return Tile(
            f"step.{index + 1}", content, lambda: editor.commit(editor.state.at_step(index)), chosen
        )

    def _prompt(self, text: str) -> Outcome:
        return self.editor.edit(
            replace(self.editor.document.showing(prompt=text.strip()), yours=True)
        )

    def _name(self, text: str) -> Outcome:
        return self.editor.commit(
            self.editor.state.with_lesson_title(text.strip() or Lesson().title)
        )

    def _save(self) -> Outcome:
        """With no steps yet, the plot as it stands is the lesson."""
        editor = self.editor
        has_steps = editor.state.lesson and editor.state.lesson.steps
        added = None if has_steps else self._write(editor.state.with_step_added())
        lesson = editor.state.lesson
        return [added, exports.save_lesson(lesson) if lesson and lesson.steps else None]

    def _write(self, workspace: Workspace) -> Outcome:
        try:
            check_size(workspace.lesson or Lesson())
        except LessonError as error:
            return Notify(str(error), error=True)
        return self.editor.commit(workspace)
