"""A run's code, such as RUN-1K7QM2X: its tier, its seed and a check character."""

import re
import unicodedata
from dataclasses import dataclass

from sandbox.engine import SeededRandom
from sandbox.scenes.challenge.model.codes import (
    ALPHABET,
    LONGEST_MESSAGE,
    NEWER,
    CodeError,
    check_character,
    checked,
    symbols_of,
)

PREFIX = "RUN"  # no class code has a U
TIERS = 5
SEED_LENGTH = 5
LENGTH = SEED_LENGTH + 2
_IN_A_MESSAGE = re.compile(rf"\b{PREFIX}-(?:[0-9A-Z]{{{LENGTH}}}|[0-9][0-9A-Z]*)\b")


@dataclass(frozen=True, slots=True)
class RunCode:
    tier: int
    seed: str

    def __str__(self) -> str:
        body = f"{self.tier}{self.seed}"
        return f"{PREFIX}-{body}{check_character(body)}"

    @staticmethod
    def dealt(tier: int, key: str) -> "RunCode":
        random = SeededRandom("run", key)
        return RunCode(tier, "".join(random.choice(ALPHABET) for _ in range(SEED_LENGTH)))

    @staticmethod
    def found_in(typed: str) -> "RunCode | None":
        """None if the text is not meant as a run's code. Raises CodeError for a wrong one."""
        if len(typed) > LONGEST_MESSAGE:
            return None
        text = unicodedata.normalize("NFKC", typed).upper().strip()
        if shared := _IN_A_MESSAGE.search(text):
            text = shared[0]
        symbols = symbols_of(text)
        body = symbols.removeprefix(PREFIX)
        # A table whose first heading is "run" must still open as a table.
        if body == symbols or "\n" in text or len(body) > 2 * LENGTH:
            return None
        body = checked(body, LENGTH, after=PREFIX)
        if not 1 <= (tier := ALPHABET.index(body[0])) <= TIERS:
            raise CodeError(f"has a typo in it, or {NEWER}")
        return RunCode(tier, body[1:-1])
