"""The teacher's side: find result codes in any text, recompute their scores and rank them."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from math import fsum
from unicodedata import normalize

from sandbox.scenes.challenge.model.codes import ClassCode, CodeError, ResultCode, result_parts
from sandbox.scenes.challenge.model.recipes import dealing, possible
from sandbox.scenes.challenge.model.rules import TOP_STARS, Answer, Score
from sandbox.steps import Steps, stage

MOST_RESULTS = 1000
LONGEST_CODE = 300

_RUN = r"(?:(?!LS\d-)[0-9A-Z])*"  # stops where a code that was pasted twice starts again
# The second pattern finds a code that has lost its first characters, so that it can be listed.
_RESULT = re.compile(
    rf"LS\d{{1,3}}-{_RUN}(?:-{_RUN})?|" r"\b[0-9A-Z]{0,3}-[0-9A-Z]{8}-[0-9A-Z]{7,}",
    re.IGNORECASE | re.ASCII,
)
_DASHES = str.maketrans("‐‑‒–—−", "------")  # word processors swap these in for hyphens


@dataclass(frozen=True)
class RankedResult:
    nickname: str
    answers: tuple[Answer, ...]
    scores: tuple[Score, ...]

    @property
    def stars(self) -> int:
        return sum(score.stars for score in self.scores)

    @cached_property
    def standing(self) -> tuple[int, float]:
        """Lower is better. Level on stars, the total over par decides; a miss counts as 100%."""
        overs = (
            score.stars < TOP_STARS if score.over_par is None else min(score.over_par, 1.0)
            for score in self.scores
        )
        # Systems differ in a score's last bits, which must not split a tie.
        return -self.stars, round(fsum(overs), 8)


@dataclass(frozen=True, slots=True)
class RejectedCode:
    who: str  # a nickname, or the start of a code that cannot be read
    what: str


@dataclass(frozen=True, slots=True)
class Ranking:
    code: ClassCode | None
    entries: tuple[RankedResult, ...]  # best first
    problems: tuple[RejectedCode, ...]

    def rank(self, entry: RankedResult) -> int:
        return 1 + bisect_left(self.entries, entry.standing, key=lambda each: each.standing)


def find_codes(text: str) -> list[str]:
    return [found[:LONGEST_CODE] for found in _RESULT.findall(text.translate(_DASHES))]


def readable(texts: Sequence[str]) -> dict[str, ResultCode]:
    found = {}
    for text in texts:
        with suppress(CodeError):
            found[text] = ResultCode.read(text)
    return found


def answering(texts: Sequence[str]) -> dict[ClassCode, list[str]]:
    """The texts by the class that each answers. It is quick, as it reads no answers."""
    by_text: dict[str, list[str]] = {}
    for text in dict.fromkeys(texts):
        with suppress(CodeError):
            by_text.setdefault(result_parts(text)[0], []).append(text)
    classes: dict[ClassCode, list[str]] = {}
    for challenge, own in by_text.items():
        with suppress(CodeError):
            classes.setdefault(ClassCode.read(challenge), []).extend(own)
    return classes


def filed(texts: Sequence[str], shown: ClassCode, stay: bool) -> dict[ClassCode, list[str]]:
    """The classes that pasted texts go to, of which the first is the one to show.

    That is `shown` if told to `stay` or if any text answers it, or else the commonest. It gets
    every text, so that strays are listed as its problems. A stray also goes to its own class.
    """
    classes = answering(texts)
    if not (stay or shown in classes):
        shown = max(classes, key=lambda code: len(classes[code]), default=shown)
    classes.pop(shown, None)
    return {shown: list(texts), **classes}


def _folded(name: str) -> str:
    return normalize("NFKC", name).casefold()


def mark(texts: list[str], hosted: ClassCode | None = None) -> Steps[Ranking]:
    """The challenge is the hosted one if any result answers it, or else the commonest."""
    results, problems = [], []
    for text in texts[:MOST_RESULTS]:
        yield 0.0
        try:
            results.append(ResultCode.read(text))
        except CodeError as error:
            problems.append(RejectedCode(text[:20] + "…" * (len(text) > 20), str(error)))
    if len(texts) > MOST_RESULTS:
        extra = f"{len(texts) - MOST_RESULTS:,} more"
        problems.insert(0, RejectedCode(extra, f"left out: the limit is {MOST_RESULTS:,} codes"))
    tally = Counter(result.code for result in results)
    code = hosted if hosted in tally else max(tally, key=tally.__getitem__, default=None)

    rounds = yield from stage(dealing(code.recipes if code else ()), 0, 0.5)
    entries, seen, used = [], set[ResultCode](), set[str]()
    chosen = {_folded(result.nickname) for result in results if result.code == code}
    for place, result in enumerate(results):
        yield (1 + place / len(results)) / 2
        name = result.nickname
        if result.code != code:
            problems.append(RejectedCode(name, f"played another challenge, {result.code}"))
        elif result in seen:
            problems.append(RejectedCode(name, "is a repeat, counted once"))
        elif not all(map(possible, result.answers, rounds)):
            problems.append(RejectedCode(name, "has an answer that the game does not allow"))
        else:
            seen.add(result)
            if _folded(name) in used:
                # A second try and a namesake look alike, and dropping a namesake would be worse.
                copies = (f"{name} ({copy})" for copy in count(2))
                name = next(each for each in copies if _folded(each) not in chosen)
                repeat = f"repeats a name, so is ranked as {name}"
                problems.append(RejectedCode(result.nickname, repeat))
            used.add(_folded(name))
            chosen.add(_folded(name))
            pairs = zip(rounds, result.answers, strict=True)
            scores = (each.score(answer) for each, answer in pairs)
            entries.append(RankedResult(name, result.answers, tuple(scores)))
    entries.sort(key=lambda entry: entry.standing)
    return Ranking(code, tuple(entries), tuple(problems))
