"""The life of a draft, from a field taking focus until its text is committed or given up."""

from collections.abc import Callable

from sandbox.input.keymap import types_text
from sandbox.ui import picking
from sandbox.ui.interaction import InteractionState
from sandbox.ui.numbers import count
from sandbox.ui.page import Page
from sandbox.ui.requests import Copy, Notify, Outcome
from sandbox.ui.targets import TextInput
from sandbox.ui.text_buffer import TextBuffer


class Editing:
    def __init__(
        self,
        interaction: InteractionState,
        page: Callable[[], Page],
        perform: Callable[[Outcome], None],
    ) -> None:
        self._interaction, self._page, self._perform = interaction, page, perform
        self._text_input: TextInput | None = None

    @property
    def changed(self) -> bool:
        """Whether something has been typed and not yet committed."""
        buffer = self._interaction.buffer
        return bool(buffer and self._text_input and buffer.text != self._text_input.value)

    def begin(self, draft: str | None = None) -> None:
        """Open the focused target for typing, if it is a field."""
        self._open(self._focused_input(self._page()) if self._interaction.focus else None)
        if self._text_input and draft is not None:
            self._interaction.buffer = TextBuffer.selecting(draft)

    def end(self) -> None:
        """Focus goes first, which is how a handler tells leaving a field from Enter."""
        self._interaction.focus = None
        if self.changed:
            self._perform(self._commit())
        self._open(None)

    def follow(self, page: Page) -> bool:
        """Keep up with a field that has changed or gone. Returns whether the draft changed."""
        if self._text_input is None:
            return False
        text_input = self._focused_input(page)
        if text_input and (self.changed or text_input.value == self._text_input.value):
            return False
        self._open(text_input)
        return True

    def insert(self, text: str) -> bool:
        """Whether a field took the typed or pasted text."""
        buffer, text_input = self._interaction.buffer, self._text_input
        if not (buffer and text_input):
            return False
        room = buffer.room(text_input.limit)
        self._retype(buffer.inserting(text[:room]))
        if (extra := len(text) - room) > 0:
            problem = f"This field holds {count(text_input.limit, 'character')}"
            if len(text) > 1:
                problem += f", so the last {extra:,} of the {len(text):,} pasted did not fit"
            self._perform(Notify(f"{problem}.", error=True))
        return True

    def paste(self, text: str) -> bool:
        """Whether a field took the text, or its grid did."""
        text_input, buffer = self._text_input, self._interaction.buffer
        if text_input and text_input.cell:
            self._open(None)  # a block replaces the draft
            if (outcome := text_input.cell.on_paste(text)) is not False:
                self._perform(outcome)
                return True
            self._text_input, self._interaction.buffer = text_input, buffer
        return self.insert(text.strip())

    def key(self, key: str) -> bool:
        """Whether a field used the key up."""
        buffer, text_input = self._interaction.buffer, self._text_input
        if not (buffer and text_input):
            return False
        if edited := buffer.after_key(key):
            self._retype(edited)
        elif key == "ctrl+c":
            self._perform(Copy(buffer.text))
        elif key == "ctrl+z" and self.changed:
            self._retype(TextBuffer.selecting(text_input.value))
        elif text_input.cell and key in text_input.cell.keys:
            draft = buffer.text if self.changed else None
            self._open(None)
            self._interaction.focus_visible = True
            self._perform(text_input.cell.on_leave(key, draft))
        elif key == "escape":
            self._open(None)
        elif key == "enter":
            self._perform(outcome := self._commit())
            if isinstance(outcome, Notify) and outcome.error:
                self.begin()  # or the second try would be taken for shortcuts
        else:
            return types_text(key)
        return True

    def _commit(self) -> Outcome:
        buffer, text_input = self._interaction.buffer, self._text_input
        assert buffer and text_input
        self._open(None)
        return text_input.on_commit(buffer.text)

    def _open(self, text_input: TextInput | None) -> None:
        self._text_input = text_input
        self._interaction.buffer = TextBuffer.selecting(text_input.value) if text_input else None

    def _retype(self, buffer: TextBuffer) -> None:
        self._interaction.buffer = buffer
        if self._text_input and self._text_input.on_change:
            self._perform(self._text_input.on_change(buffer.text))

    def _focused_input(self, page: Page) -> TextInput | None:
        target = picking.target_named(page, self._interaction.focus)
        return target.text_input if target else None
