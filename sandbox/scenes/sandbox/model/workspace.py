"""The document on show, the documents that it replaced, and the lesson being walked or written."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from sandbox.scenes.sandbox.model.document import Document, Origin

SAVED_ROOM = {Origin.HAND: 6, Origin.FILE: 3, Origin.EDITED: 3, Origin.SHIPPED: 0}
DRAFT_ROOM = 6


@dataclass(frozen=True, slots=True)
class Lesson:
    title: str = "My lesson"
    steps: tuple[Document, ...] = ()


@dataclass(frozen=True, slots=True)
class Workspace:
    document: Document
    saved: tuple[Document, ...] = ()  # newest first
    lesson: Lesson | None = None
    step: int | None = None  # None while the document is not one of the lesson's
    drafts: tuple[Lesson, ...] = ()  # the lessons written here, newest first

    def opening(self, document: Document) -> Workspace:
        """Put another document on show. The user's own work goes on the shelf."""
        saved = tuple(kept for kept in (self.document, *self.saved) if kept is not document)
        return replace(self, document=document, step=None, saved=()).saving(*saved)

    def saving(self, *boards: Document) -> Workspace:
        saved: list[Document] = []
        for document in (*boards, *self.saved):
            alike = [kept for kept in saved if kept.origin is document.origin]
            room = len(document.points) and len(alike) < SAVED_ROOM[document.origin]
            if room and not any(_same_data(document, kept) for kept in alike):
                saved.append(document)
        return replace(self, saved=tuple(saved))

    def starting(self, lesson: Lesson) -> Workspace:
        return replace(self, lesson=lesson).at_step(0)

    def at_step(self, step: int) -> Workspace:
        if self.lesson is None or not 0 <= step < len(self.lesson.steps):
            return self
        return replace(self.opening(self.lesson.steps[step]), step=step)

    def turned(self, by: int) -> Workspace:
        """Going on with the same data keeps the class's line, unless the step has its own."""
        workspace = self.at_step(0 if self.step is None else self.step + by)
        old, new = self.document, workspace.document
        alike = (old.x_scale, old.y_scale) == (new.x_scale, new.y_scale) and _same_data(old, new)
        if by > 0 and alike and old.my_line and new.my_line is None:
            return replace(workspace, document=replace(new, my_line=old.my_line))
        return workspace

    @property
    def document_is_a_step(self) -> bool:
        return self.step is not None and self._as_step == self._steps[self.step]

    def with_step_added(self) -> Workspace:
        """The document becomes a step, after the current one or else at the end."""
        steps = self._steps
        place = len(steps) if self.step is None else self.step + 1
        return self._written((*steps[:place], self._as_step, *steps[place:]), place)

    def with_step_updated(self) -> Workspace:
        steps = (self._as_step if at == self.step else step for at, step in enumerate(self._steps))
        return self._written(tuple(steps), self.step)

    def with_step_moved(self, by: int) -> Workspace:
        steps = list(self._steps)
        if self.step is None or not 0 <= self.step + by < len(steps):
            return self
        steps.insert(self.step + by, steps.pop(self.step))
        return self._written(tuple(steps), self.step + by)

    def without_step(self) -> Workspace:
        steps = tuple(step for at, step in enumerate(self._steps) if at != self.step)
        if self.step is None or not steps:
            return self._written(steps, None)
        return self._written(steps, None).at_step(min(self.step, len(steps) - 1))

    def with_lesson_title(self, title: str) -> Workspace:
        return self._rewritten(Lesson(title, self._steps), self.step)

    def without_lesson(self) -> Workspace:
        return replace(self, lesson=None, step=None)

    @property
    def _steps(self) -> tuple[Document, ...]:
        return self.lesson.steps if self.lesson else ()

    @property
    def _as_step(self) -> Document:
        return replace(self.document, origin=Origin.SHIPPED)

    def _written(self, steps: tuple[Document, ...], step: int | None) -> Workspace:
        return self._rewritten(replace(self.lesson or Lesson(), steps=steps), step)

    def _rewritten(self, lesson: Lesson, step: int | None) -> Workspace:
        others = tuple(draft for draft in self.drafts if draft is not self.lesson)
        drafts = (lesson, *others) if lesson.steps else others
        return replace(self, lesson=lesson, step=step, drafts=drafts[:DRAFT_ROOM])


def _same_data(first: Document, second: Document) -> bool:
    one, other = first.points, second.points
    if first.data.title != second.data.title or len(one) != len(other):
        return False
    return np.array_equal(one.x, other.x) and np.array_equal(one.y, other.y)
