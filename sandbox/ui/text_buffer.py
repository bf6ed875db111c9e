"""The text being typed into a field, before it is committed."""

from __future__ import annotations

from dataclasses import dataclass

from sandbox.ui.font import printable


@dataclass(frozen=True, slots=True)
class TextBuffer:
    text: str
    caret: int
    selected: bool = False  # the whole text, so that typing replaces it

    @staticmethod
    def selecting(text: str) -> TextBuffer:
        return TextBuffer(text, len(text), selected=True)

    def room(self, limit: int) -> int:
        """How many more characters may be inserted."""
        return max(limit - (0 if self.selected else len(self.text)), 0)

    def inserting(self, typed: str) -> TextBuffer:
        before, after = ("", "") if self.selected else self._halves()
        before += printable(typed)
        return TextBuffer(before + after, len(before))

    def after_key(self, key: str) -> TextBuffer | None:
        """The draft after an editing key, or None if the key is not one."""
        before, after = self._halves()
        match key:
            case "backspace" | "delete" if self.selected:
                return TextBuffer("", 0)
            case "backspace":
                return TextBuffer(before[:-1] + after, len(before[:-1]))
            case "delete":
                return TextBuffer(before + after[1:], self.caret)
            case "left":
                return TextBuffer(self.text, 0 if self.selected else len(before[:-1]))
            case "right":
                return TextBuffer(self.text, self.caret + len(after[:1]))
            case "home":
                return TextBuffer(self.text, 0)
            case "end":
                return TextBuffer(self.text, len(self.text))
            case "ctrl+a":
                return TextBuffer.selecting(self.text)
        return None

    def _halves(self) -> tuple[str, str]:
        return self.text[: self.caret], self.text[self.caret :]
