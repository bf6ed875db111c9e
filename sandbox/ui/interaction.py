"""What the player is pointing at, holding and typing. None of it is part of any undo history."""

from dataclasses import dataclass, field

from sandbox.input.pointer import Gesture
from sandbox.ui.text_buffer import TextBuffer


@dataclass(slots=True)
class InteractionState:
    hover: str | None = None
    held: str | None = None
    drag: Gesture | None = None  # the held target's gesture, once it has become a drag
    focus: str | None = None
    focus_visible: bool = False  # only keyboard users see the ring
    buffer: TextBuffer | None = None  # the text in the focused field
    scroll: dict[str, float] = field(default_factory=dict)
    followed: dict[str, object] = field(default_factory=dict)  # what was last scrolled into view
    pinching: bool = False  # the drag is by two fingers
