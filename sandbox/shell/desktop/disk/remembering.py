"""Keeping the list of recent files up to date, in the background."""

from collections.abc import Callable
from contextlib import suppress

from sandbox.files.store import Store
from sandbox.shell.desktop.disk.recent import Recent
from sandbox.ui.requests import Progress, Work


def remember(store: Store[Recent], change: Callable[[Recent], Recent]) -> Work[None]:
    def update(_: Progress) -> None:
        with suppress(OSError):  # no work is lost, so it is not worth a message in class
            store.update(change)

    return Work(update)
