"""Undo as a list of immutable states."""

from collections.abc import Callable
from typing import Generic, TypeVar

S = TypeVar("S")
MOST_STEPS = 1000


class History(Generic[S]):
    def __init__(self, start: S) -> None:
        self.states = [start]
        self._index = 0
        self._merge_key = ""
        self.preview: S | None = None  # what a drag in progress shows

    @property
    def current(self) -> S:
        return self.committed if self.preview is None else self.preview

    @property
    def committed(self) -> S:
        return self.states[self._index]

    @property
    def can_undo(self) -> bool:
        return self._index > 0

    @property
    def can_redo(self) -> bool:
        return self._index < len(self.states) - 1

    def commit(self, state: S, merge_key: str = "") -> None:
        """Add one step. Steps in a row with the same key, such as nudges, become one."""
        self.preview = None
        if state is self.committed or state == self.committed:
            return
        merges = bool(merge_key) and merge_key == self._merge_key
        earlier = self.states[: self._index + (not merges)]
        if merges and state == earlier[-1]:  # they cancel out, so undo would seem to do nothing
            earlier, merge_key = earlier[:-1], ""
        self.states = [*earlier, state][-MOST_STEPS - 1 :]
        self._index, self._merge_key = len(self.states) - 1, merge_key

    def amend(self, state: S) -> None:
        """Change the present step without adding one."""
        self.states[self._index], self.preview = state, None

    def rewrite(self, change: Callable[[S], S]) -> None:
        """Change every step, for what undo must not bring back."""
        states: list[S] = []
        for index, state in enumerate(map(change, self.states)):
            if not states or state != states[-1]:  # or undo would seem to do nothing
                states.append(state)
            if index == self._index:
                present = len(states) - 1
        self.states, self._index, self.preview, self._merge_key = states, present, None, ""

    def move(self, steps: int) -> None:
        self._index = min(max(self._index + steps, 0), len(self.states) - 1)
        self.preview, self._merge_key = None, ""
