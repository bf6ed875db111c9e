"""What a person can decide about a file, and how the reader asks or refuses."""

from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple
from unicodedata import category, normalize


@dataclass(frozen=True, slots=True)
class Choices:
    """Whatever is None is worked out from the file."""

    x: str | int | None = None  # a name, or a number from 1
    y: str | int | None = None
    sheet: str | int | None = None
    header: int | None = None  # the row of column names; 0 if there is none
    decimal: Literal["point", "comma"] | None = None
    dates: Literal["dmy", "mdy", "ymd"] | None = None
    times: Literal["h:m", "m:s"] | None = None
    codes: Literal["missing", "data"] | None = None  # what a stray −999 is
    last_row: Literal["total", "data"] | int | None = None  # what it is, or which row it is
    max_row: Literal["marks", "data"] | None = None  # what a row labelled Max is
    subtotal: Literal["total", "data"] | None = None  # a lone Total that may add up by chance
    slashes: Literal["marks", "dates"] | None = None  # what 12/20 is
    encoding: str | None = None


class TableError(Exception):
    """The file cannot be read. The message is one sentence or two, for the user.

    It may quote a cell of text. A window may be on a projector, so it shows `discreet` instead.
    """

    def __init__(self, message: str, discreet: str = "") -> None:
        super().__init__(message)
        self.discreet = discreet or message


class Resolution(NamedTuple):
    value: str | int
    label: str


class AmbiguityError(TableError):
    """The file can be read in more than one way, and one field of Choices settles which."""

    def __init__(
        self, question: str, field: str, labels: dict[Any, str], discreet: str = ""
    ) -> None:
        super().__init__(question, discreet)
        self.field, self.answers = field, tuple(map(Resolution._make, labels.items()))

    def settled(self, choices: Choices, answer: Resolution) -> Choices:
        change: dict[str, Any] = {self.field: answer.value}
        return replace(choices, **change)


def one_line(text: str) -> str:
    """A user's text without line breaks, control characters or direction overrides."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() else " " * (category(c) != "Cf") for c in text)
    return normalize("NFC", " ".join(text.split()))


def quoted(text: str) -> str:
    text = one_line(text[:200])
    return f"“{text if len(text) <= 40 else text[:39] + '…'}”"
