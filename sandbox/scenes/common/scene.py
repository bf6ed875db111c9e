"""What every scene is, and the usual kind: one whose state can be undone."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Generic

from sandbox.engine import Dataset, Points, least_squares
from sandbox.engine.checks import FitFunction
from sandbox.files.storage import Storage
from sandbox.input.file import File
from sandbox.scenes.common.history import History, S
from sandbox.ui import Outcome, Screen, Settings, Tween
from sandbox.ui.settings import Platform

UNDO_SECONDS = 0.25


@dataclass
class Context:
    """What a scene may know of the world. The app keeps `settings` up to date."""

    seed: int
    storage: Storage
    reopen: Callable[[str], File]  # by its handle
    today: date
    settings: Settings
    code: str | None = None  # of a class or a run, given at launch
    platform: Platform = field(default_factory=Platform)


class Scene(Screen):
    help = ""  # a sentence or two for the help screen

    def __init__(self, context: Context) -> None:
        self.context = context

    @property
    def cloud(self) -> Points | None:
        """The points that are being fitted now, for the engine's badge to check."""
        return None

    @property
    def cloud_is_moving(self) -> bool:
        """Whether a drag is changing those points. It matters only if they can be many."""
        return False

    @property
    def fit_function(self) -> FitFunction:
        """What fits them."""
        return least_squares

    def enter(self) -> Outcome:
        """The scene has come on screen."""
        return None

    def chosen_again(self) -> Outcome:
        """Its tab was clicked while it was on screen."""
        return None

    def leave(self) -> Outcome:
        """The scene is going off screen, or the program is ending: save what is unsaved."""
        return None

    def receive(self, data: Dataset) -> Outcome:
        """Take data from a file or another scene, if the catalogue says that this scene does."""
        raise NotImplementedError

    def open_document(self, document: object) -> Outcome:
        raise NotImplementedError

    @property
    def can_undo(self) -> bool:
        return False

    @property
    def can_redo(self) -> bool:
        return False

    def undo(self) -> Outcome:
        return None

    def redo(self) -> Outcome:
        return None


class UndoableScene(Scene, Generic[S]):
    """Handlers read `state` and call `preview` or `commit`; `layout` draws only `shown`.

    A state is a frozen dataclass that `==` can compare, so wrap any bare array that it holds.
    """

    def __init__(self, context: Context, start: S) -> None:
        super().__init__(context)
        self.history = History(start)
        self._eased_from, self._easing = start, Tween()
        self._blended: tuple[float, S] | None = None

    @property
    def state(self) -> S:
        return self.history.current

    @property
    def shown(self) -> S:
        """The state, or while it eases, a blend on the way there."""
        if not self._easing.running:
            return self.state
        share = self._easing.eased
        if self._blended is None or self._blended[0] != share:
            self._blended = share, self.blend(self._eased_from, self.state, share)
        return self._blended[1]

    @property
    def easing(self) -> bool:
        return self._easing.running

    def blend(self, start: S, end: S, share: float) -> S:
        return end

    def changed(self) -> Outcome:
        """The committed state is another one now."""
        return None

    def preview(self, state: S) -> None:
        """Show a drag's state at once. Letting go commits it; Escape drops it."""
        self._easing.finish()
        self.history.preview = state

    def commit(self, state: S, ease: float = 0.0, merge_key: str = "") -> Outcome:
        self._ease(ease)
        self.history.commit(state, merge_key)
        return self.changed()

    def end_drag(self, kept: bool, nudged: str = "") -> Outcome:
        state, self.history.preview = self.history.preview, None
        return self.commit(state, merge_key=nudged) if kept and state is not None else None

    @property
    def can_undo(self) -> bool:
        return self.history.can_undo

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo

    def undo(self) -> Outcome:
        return self._travel(-1) if self.can_undo else None

    def redo(self) -> Outcome:
        return self._travel(1) if self.can_redo else None

    def _travel(self, steps: int) -> Outcome:
        self._ease(UNDO_SECONDS)
        self.history.move(steps)
        return self.changed()

    def _ease(self, seconds: float) -> None:
        self._eased_from, self._blended = self.shown, None
        self._easing.finish()
        if seconds:
            self._easing = self.animate(seconds)
