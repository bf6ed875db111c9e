"""A way to play: one place on the home screen, and what it opens."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar

from sandbox.scenes.challenge.kept import KeptRecord
from sandbox.scenes.challenge.views.view import Hub
from sandbox.ui import Action, Outcome, Page, Rect


class Way(ABC):
    """Made once for each scene, so it can hold its own store and the view that was left."""

    name: ClassVar[str]  # its target
    title: ClassVar[str]
    blurb: ClassVar[str]  # up to 40 characters on a tile; a sentence or two for the main game
    record: KeptRecord[Any] | None = None  # what it stores, which the scene loads

    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    @property
    @abstractmethod
    def status(self) -> str:
        """A few words beside the title."""

    @property
    def invitation(self) -> str:
        """The main game's button."""
        return "Play"

    @abstractmethod
    def emblem(self, page: Page, rect: Rect) -> None: ...

    @abstractmethod
    def open(self) -> Outcome: ...

    def claim(self, typed: str) -> Action | None:
        """What a typed, pasted or `--code` code opens, or None if it is not of this way's form.

        Raises CodeError for a code of its form that cannot be used.
        """
        return None
