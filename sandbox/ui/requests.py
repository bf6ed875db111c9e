"""Effects that a scene asks for. A handler returns one, a list of them, or None."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sandbox.engine.dataset import Dataset
from sandbox.input.file import File
from sandbox.steps import Steps
from sandbox.ui.shapes import Shape

T = TypeVar("T")


class Request:
    pass


Outcome = Request | Sequence["Outcome"] | None
Action = Callable[[], Outcome]


@dataclass(frozen=True)
class OpenScene(Request):
    name: str
    data: Dataset | None = None  # handed to the scene's `receive`
    document: object = None  # a file of the scene's own, such as a lesson, for `open_document`


@dataclass(frozen=True)
class CloseOverlay(Request):
    """Close the topmost overlay."""


def closing(action: Action) -> Action:
    """The action, after closing the overlay that offered it."""
    return lambda: [CloseOverlay(), action()]


@dataclass(frozen=True)
class Notify(Request):
    """A passing message. An error stays until the next click or key."""

    text: str
    error: bool = False


@dataclass(frozen=True)
class Focus(Request):
    target: str
    draft: str | None = None  # what a field opens with, if not its value


@dataclass(frozen=True)
class ScrollTo(Request):
    scroller: str
    offset: float


@dataclass(frozen=True)
class Define(Request):
    """Open the glossary, at a term if one is named."""

    term: str = ""


@dataclass(frozen=True)
class ChangeSetting(Request):
    name: str  # a field of Settings
    value: Any


@dataclass(frozen=True)
class OpenFile(Request):
    """Open a table or a lesson; with no file, show the picker."""

    file: File | None = None


@dataclass(frozen=True)
class OpenText(Request):
    """Open pasted text as a table."""

    text: str


@dataclass(frozen=True)
class ChooseColumns(Request):
    """Show the preview of the table that `data` came from."""

    data: Dataset


@dataclass(frozen=True)
class SaveFile(Request):
    """Ask where to save. Then `make` gets a function, to call with the work that gives bytes."""

    title: str
    name: str  # a suggestion, which may be any text
    suffix: str
    make: Callable[[Callable[[Steps[bytes]], Outcome]], Outcome]
    contents: Callable[[], list[str]] = list  # what it will hold: every host shows this first
    choose_columns: Callable[[], Outcome] | None = None  # this may change the contents


@dataclass(frozen=True)
class Work(Request, Generic[T]):
    """Run `steps` without holding up frames, then `done`.

    With a title, work that lasts shows its progress and can be cancelled. Without one it is silent,
    runs in the order asked, and finishes before the program quits. An OSError becomes the message
    "`failure`: its cause"; catch any other expected error in the steps and return it.
    """

    steps: Steps[T]
    done: Callable[[T], Outcome] = lambda _: None
    title: str = ""
    failure: str = "Could not save"
    finishes: bool = False  # only its Cancel button stops it: not quitting, nor other work


@dataclass(frozen=True)
class Save(Request, Generic[T]):
    """Silent work that is tried again after an OSError: after a while, and at quit.

    `failure` starts the message, which is given once, and also says which thing is being saved.
    `write` stores all of that thing that is unsaved, so a later Save stands in for a failed one.
    """

    write: Callable[[], T]
    failure: str
    done: Callable[[T], Outcome] = lambda _: None
    rescue: Callable[[OSError], Outcome] = lambda _: None  # anything it gives replaces the message


@dataclass(frozen=True)
class RemoveEverything(Request):
    """Forget all that is stored or in memory, and start afresh."""


@dataclass(frozen=True)
class Copy(Request):
    text: str


@dataclass(frozen=True)
class AskToPaste(Request):
    """Where `Platform.asks_to_paste`. The text then arrives as if by Ctrl+V."""


@dataclass(frozen=True)
class CopyPicture(Request):
    """Where `Platform.copies_pictures`. Its fields are those of `RenderPng`."""

    shapes: Sequence[Shape]
    size: tuple[float, float]
    zoom: float


@dataclass(frozen=True)
class PlaySound(Request):
    name: str


@dataclass(frozen=True)
class RenderPng(Request):
    """Draw shapes off screen, `zoom` pixels to a layout unit, and pass on the PNG file's bytes."""

    shapes: Sequence[Shape]
    size: tuple[float, float]
    zoom: float
    done: Callable[[bytes], Outcome]


@dataclass(frozen=True)
class ToggleFullscreen(Request):
    pass


@dataclass(frozen=True)
class Quit(Request):
    error: str = ""  # printed, with a failing exit status
    confirmed: bool = False  # even if some work could not be saved
