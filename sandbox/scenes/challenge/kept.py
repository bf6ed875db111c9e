"""A stored record that play changes at once, and that is saved behind it."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from sandbox.files.store import PendingChanges, Store
from sandbox.ui.requests import Notify, Outcome, Save

T = TypeVar("T")


class KeptRecord(Generic[T]):
    """Play goes on when the file cannot be written, and `failure` says so."""

    def __init__(self, store: Store[T], failure: str) -> None:
        self._store, self._failure = store, failure
        self.value = store.empty
        self._unsaved = PendingChanges(store)
        self._made = self._saved = 0  # changes so far
        self._warning = ""

    def load(self) -> Outcome:
        """Pick up what another running copy has saved, unless that would drop unsaved play."""
        if self._saved < self._made:
            return None
        self.value, problem = self._store.load()
        return self._warn(problem)

    def change(self, change: Callable[[T], T]) -> Outcome:
        self.value = change(self.value)
        self._unsaved.add(change)
        self._made += 1
        return Save(self._write, self._failure, partial(self._adopt, self._made))

    def _write(self) -> tuple[T, str]:
        problem = self._store.load()[1]  # the file may have been damaged since it was last read
        return self._unsaved.write(), problem

    def _adopt(self, made: int, result: tuple[T, str]) -> Outcome:
        """The file may also hold another window's play."""
        (saved, problem), self._saved = result, made
        if made == self._made:
            self.value = saved
        return self._warn(problem)

    def _warn(self, problem: str) -> Outcome:
        """Once, not after every round."""
        repeated, self._warning = problem == self._warning, problem
        return Notify(problem, error=True) if problem and not repeated else None
