"""Progress as a file: downloaded when a browser will not keep it, and merged in when opened."""

import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from sandbox.dialogs.question import Question
from sandbox.files.data_folder import PROGRESS_SUFFIX
from sandbox.files.store import DAMAGE, cause, json_bytes
from sandbox.input.file import File, TooLargeError
from sandbox.scenes.challenge.kept import KeptRecord
from sandbox.steps import at_once
from sandbox.ui import Notify, Outcome, ShowOverlay
from sandbox.ui.requests import SaveFile, Work
from sandbox.ui.widgets import Choice

MOST_BYTES = 20_000_000
CONTENTS = "Your stars, runs and puzzles, and any class’s nicknames and results."
OFFER = (
    "It lasts only until you leave this page, because {}. Download it now, or later from the "
    "challenge’s first screen. Drop that file on the page to get it back."
)


class ProgressFile:
    def __init__(self, records: Sequence[KeptRecord[Any]], downloads: bool) -> None:
        self._records, self._downloads = records, downloads
        for record in records:
            record.rescue = self._offer

    @property
    def needed(self) -> bool:
        return self._downloads and any(record.refused for record in self._records)

    def download(self) -> Outcome:
        return SaveFile(
            "Download your progress",
            "Least Squares",
            PROGRESS_SUFFIX,
            lambda write: write(at_once(self._bytes)),
            lambda: [CONTENTS],
        )

    def open(self, file: File) -> Outcome:
        failure = f"Could not open {file.name}"
        return Work(at_once(partial(self._read, file)), self._merge, "Reading the file", failure)

    def _offer(self, error: OSError) -> Outcome:
        """Only for the first record that fails, since one download holds them all."""
        if self.needed or not self._downloads:
            return None
        answers = [
            Choice("answer.file", "Download it…", self.download),
            Choice("answer.on", "Go on", lambda: None),
        ]
        text = OFFER.format(cause(error))
        return ShowOverlay(Question("Your progress cannot be kept", text, answers))

    def _bytes(self) -> bytes:
        return json_bytes({r.store.name: r.store.content_of(r.value) for r in self._records})

    def _read(self, file: File) -> list[Any]:
        """All of it first, so that a damaged file changes nothing."""
        try:
            content = json.loads(file.read(MOST_BYTES))
            return [record.store.value_of(content[record.store.name]) for record in self._records]
        except TooLargeError:
            raise OSError(f"it is over {MOST_BYTES // 1_000_000} MB") from None
        except DAMAGE:
            raise OSError("it is damaged, or is not a Least Squares progress file") from None

    def _merge(self, values: list[Any]) -> Outcome:
        pairs = zip(self._records, values, strict=True)
        saving = [record.merge(value) for record, value in pairs if value != record.store.empty]
        return [Notify("That progress has been added to yours."), saving]
