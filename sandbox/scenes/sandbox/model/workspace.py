"""The document on show, and the lesson being walked or written."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from secrets import token_hex
from typing import TypeVar

import numpy as np

from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document


def new_id() -> str:
    return token_hex(8)


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str = "My lesson"
    steps: tuple[Document, ...] = ()
    yours: bool = False  # it was written or changed here
    id: str = ""


Item = Document | Lesson  # what **Yours** lists
T = TypeVar("T", Document, Lesson)


@dataclass(frozen=True, slots=True)
class Workspace:
    document: Document
    lesson: Lesson | None = None
    step: int | None = None  # None while the document is not one of the lesson's
    visits: tuple[Document | None, ...] = ()  # for each step, the work that was left on it

    def opening(self, document: Document) -> Workspace:
        document = document if document.id else replace(document, id=new_id())
        return replace(self._leaving(), document=document, step=None)

    def starting(self, lesson: Lesson) -> Workspace:
        lesson = lesson if lesson.id else replace(lesson, id=new_id())
        return Workspace(self.document, lesson, None, (None,) * len(lesson.steps)).at_step(0)

    def at_step(self, step: int) -> Workspace:
        """As it was left, if any work was done on it."""
        if not 0 <= step < len(self._steps):
            return self
        left = self._leaving()
        document = left.visits[step] or _with_line_of(left.visits[:step], self._steps[step])
        return replace(left.opening(document), step=step)

    def turned(self, by: int) -> Workspace:
        workspace = self.at_step(0 if self.step is None else self.step + by)
        before = (self.document,) if by > 0 else ()
        return replace(workspace, document=_with_line_of(before, workspace.document))

    @property
    def document_is_a_step(self) -> bool:
        return self.step is not None and _same_step(self.document, self._steps[self.step])

    def with_step_added(self) -> Workspace:
        """The document becomes a step, after the current one or else at the end."""
        place = len(self._steps) if self.step is None else self.step + 1
        return self._rewritten(place, 0, self.document.as_step())

    def with_step_updated(self) -> Workspace:
        return self if self.step is None else self._rewritten(self.step, 1, self.document.as_step())

    def with_step_moved(self, by: int) -> Workspace:
        if self.step is None or not 0 <= self.step + by < len(self._steps):
            return self
        order = list(range(len(self._steps)))
        order.insert(self.step + by, order.pop(self.step))
        moved = self._written(steps=tuple(self._steps[at] for at in order))
        return replace(moved, step=self.step + by, visits=tuple(self.visits[at] for at in order))

    def without_step(self) -> Workspace:
        if self.step is None:
            return self
        shorter = replace(self._rewritten(self.step, 1), step=None)
        return shorter.at_step(min(self.step, len(shorter._steps) - 1))

    def with_step_restarted(self) -> Workspace:
        """The step as it was written. The work done on it stays under **Yours**."""
        if self.step is None:
            return self
        visits = (*self.visits[: self.step], None, *self.visits[self.step + 1 :])
        return replace(self, step=None, visits=visits).at_step(self.step)

    def with_lesson_title(self, title: str) -> Workspace:
        return self._written(title=title)

    def without_lesson(self) -> Workspace:
        return Workspace(self.document)

    def with_each(self, change: Callable[[Document], Document]) -> Workspace:
        """With the same change to the document on show and to the work left on each step."""
        visits = tuple(visit and change(visit) for visit in self.visits)
        return replace(self, document=change(self.document), visits=visits)

    def with_title_of(self, item: Item) -> Workspace:
        """With the title that an item has been given under **Yours**."""

        def renamed(each: T) -> T:
            return replace(each, title=item.title) if each.id == item.id else each

        visits = tuple(visit and renamed(visit) for visit in self.visits)
        return Workspace(
            renamed(self.document), self.lesson and renamed(self.lesson), self.step, visits
        )

    def without(self, item: Item, blank: Document) -> Workspace:
        """Once an item has been removed for good. A step that nobody worked on goes with it."""
        document, steps = self.document, item.steps if isinstance(item, Lesson) else ()
        is_open = self.lesson is not None and self.lesson.id == item.id
        is_step = (is_open and self.step is not None) or any(
            step.table is document.table for step in steps
        )
        left = replace(self, visits=self._visits_without(item.id))
        if document.id == item.id or (is_step and not document.yours):
            left = replace(left, document=blank, step=None)
        return left.without_lesson() if is_open else left

    @property
    def _steps(self) -> tuple[Document, ...]:
        return self.lesson.steps if self.lesson else ()

    def _leaving(self) -> Workspace:
        document = self.document
        visits = tuple(
            document if document.yours and (at == self.step or _is(visit, document.id)) else visit
            for at, visit in enumerate(self.visits)
        )
        return replace(self, visits=visits)

    def _visits_without(self, item_id: str) -> tuple[Document | None, ...]:
        return tuple(None if _is(visit, item_id) else visit for visit in self.visits)

    def _rewritten(self, place: int, removed: int, *added: Document) -> Workspace:
        steps = (*self._steps[:place], *added, *self._steps[place + removed :])
        visits = self._visits_without(self.document.id)
        visits = (*visits[:place], *[None] * len(added), *visits[place + removed :])
        return replace(self._written(steps=steps), step=place, visits=visits)

    def _written(self, title: str = "", steps: tuple[Document, ...] | None = None) -> Workspace:
        old = self.lesson or Lesson(id=new_id())
        steps = old.steps if steps is None else steps
        return replace(self, lesson=Lesson(title or old.title, steps, True, old.id))


def _with_line_of(earlier: tuple[Document | None, ...], step: Document) -> Document:
    """Going on with the same data keeps the class's line, unless the step has its own."""
    for document in () if step.display.my_line else filter(None, reversed(earlier)):
        if document.display.my_line and _same_plot(document, step):
            return step.showing(my_line=document.display.my_line)
    return step


def _same_plot(first: Document, second: Document) -> bool:
    one, other = analyse(first).plotted, analyse(second).plotted
    return np.array_equal(one.x, other.x) and np.array_equal(one.y, other.y)


def _is(visit: Document | None, item_id: str) -> bool:
    return visit is not None and visit.id == item_id


def _same_step(first: Document, second: Document) -> bool:
    first, second = first.as_step(), second.as_step()
    one, other = first.table, second.table
    same_cells = (one.columns, one.size, one.deleted) == (other.columns, other.size, other.deleted)
    return same_cells and replace(first, table=other) == second
