"""A stored record that play changes at once, and that is saved behind it."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from sandbox.files.store import PendingChanges, Store
from sandbox.ui.requests import Notify, Outcome, Save

T = TypeVar("T")


class KeptRecord(Generic[T]):
    """Play goes on when the file cannot be written, and `failure` says so.

    `merged` joins the record to another copy of it. Merging a copy twice must change nothing.
    """

    def __init__(self, store: Store[T], failure: str, merged: Callable[[T, T], T]) -> None:
        self.store, self._failure, self._merged = store, failure, merged
        self.rescue: Callable[[OSError], Outcome] = lambda _: None
        self.refused = False  # the last save failed
        self.value = store.empty
        self._unsaved = PendingChanges(store)
        self._made = self._saved = 0  # changes so far
        self._warning = ""

    def load(self) -> Outcome:
        """Pick up what another running copy has saved, unless that would drop unsaved play."""
        if self._saved < self._made:
            return None
        self.value, problem = self.store.load()
        return self._warn(problem)

    def change(self, change: Callable[[T], T]) -> Outcome:
        self.value = change(self.value)
        self._unsaved.add(change)
        self._made += 1
        return Save(self._write, self._failure, partial(self._adopt, self._made), self._refuse)

    def merge(self, other: T) -> Outcome:
        return self.change(lambda own: self._merged(own, other))

    def _refuse(self, error: OSError) -> Outcome:
        outcome, self.refused = self.rescue(error), True
        return outcome

    def _write(self) -> tuple[T, str]:
        problem = self.store.load()[1]  # the file may have been damaged since it was last read
        return self._unsaved.write(), problem

    def _adopt(self, made: int, result: tuple[T, str]) -> Outcome:
        """The file may also hold another window's play."""
        (saved, problem), self._saved, self.refused = result, made, False
        if made == self._made:
            self.value = saved
        return self._warn(problem)

    def _warn(self, problem: str) -> Outcome:
        """Once, not after every round."""
        repeated, self._warning = problem == self._warning, problem
        return Notify(problem, error=True) if problem and not repeated else None
