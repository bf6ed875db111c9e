"""A file that the player hands over: dropped, picked, or named at launch."""

from collections.abc import Callable
from dataclasses import dataclass


class TooLargeError(OSError):
    """A file holds more bytes than its reader takes."""


@dataclass(frozen=True, slots=True)
class File:
    name: str
    read: Callable[[int], bytes]  # given the most bytes to take; slow, and raises OSError
    handle: str = ""  # for `Host.reopen`; empty where the host cannot open it again
