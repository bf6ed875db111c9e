"""The two codes that a class passes around: the challenge, and each player's answers."""

from __future__ import annotations

import unicodedata
from binascii import crc32
from dataclasses import dataclass, replace

from sandbox.engine import Line, SeededRandom

from . import rules
from .real_sets import key_in_game
from .recipes import Recipe
from .rules import (
    VERSION,
    VIEW,
    Answer,
    PointMove,
    PointPick,
    RoundKind,
    Wager,
    handle_xs,
    line_from_handles,
)

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's: no I, L, O or U
LOOKALIKES = str.maketrans("OIL", "011")
CODE_LENGTH = 8
MOST_ROUNDS = 15
SEEDS = 32**4
LONGEST_NICKNAME = 16
LONGEST_MESSAGE = 400  # that a code is looked for in
PLACES = 32**3 - 1  # a position is three characters

DAMAGED = "is damaged or cut short"
NEWER = "is from a newer Least Squares"


class CodeError(ValueError):
    """Its message is a lower-case clause that follows "this code"."""


@dataclass(frozen=True, slots=True)
class ClassCode:
    kinds: tuple[RoundKind, ...]
    rounds: int
    seed: int
    version: int = VERSION

    def __str__(self) -> str:
        mask = sum(1 << bit for bit, kind in enumerate(RoundKind) if kind in self.kinds)
        # The version is a letter, so that a spreadsheet never takes a code for a number.
        body = _write(9 + self.version, 1) + _write(mask, 1)
        # The sixth kind takes the bit that the number of rounds leaves spare.
        body += _write(mask >> 5 << 4 | self.rounds, 1) + _write(self.seed, 4)
        return body + check_character(body)

    @staticmethod
    def read(typed: str) -> ClassCode:
        text = checked(symbols_of(typed), CODE_LENGTH)
        version, mask, rounds = _read(text[0]) - 9, _read(text[1]), _read(text[2])
        if version > 1:
            mask, rounds = mask | rounds >> 4 << 5, rounds & 15
        if version > VERSION or mask >> len(RoundKind):
            raise CodeError(f"has a typo in it, or {NEWER}")
        if version < 1 or not mask or not 1 <= rounds <= MOST_ROUNDS:
            raise CodeError("has a typo in it")
        kinds = tuple(kind for bit, kind in enumerate(RoundKind) if mask >> bit & 1)
        return ClassCode(kinds, rounds, _read(text[3:7]), version)

    def reseeded(self, key: str) -> ClassCode:
        return ClassCode(self.kinds, self.rounds, SeededRandom("class", key).integer(0, SEEDS - 1))

    @property
    def recipes(self) -> tuple[Recipe, ...]:
        return tuple(map(self._recipe, range(self.rounds)))

    @property
    def round_kinds(self) -> tuple[RoundKind, ...]:
        return (self.kinds * self.rounds)[: self.rounds]

    def _recipe(self, step: int) -> Recipe:
        lap = step // len(self.kinds)
        kind, key = self.round_kinds[step], f"class/{self}/{step}"
        recipe = Recipe(kind, key, step / self.rounds, version=self.version)
        if kind is not RoundKind.BET:
            return recipe
        return replace(recipe, real=key_in_game(str(self), lap), beyond=(lap + self.seed) % 2 == 1)


@dataclass(frozen=True, slots=True)
class ResultCode:
    code: ClassCode
    nickname: str
    answers: tuple[Answer, ...]

    def __str__(self) -> str:
        """Only letters, digits and hyphens, whatever the nickname holds."""
        name = self.nickname.encode()
        body = write_answers(self.code, self.answers)
        body += _write(int.from_bytes(name), -(-8 * len(name) // 5))
        head = f"LS{self.code.version}-{self.code}-"
        return head + body + _checksum(head + body)

    @staticmethod
    def read(text: str) -> ResultCode:
        challenge, body = result_parts(text)
        try:
            code = ClassCode.read(challenge)
            answers, body = read_answers(code, body)
            name = _read(body).to_bytes(5 * len(body) // 8).decode()
        except (ValueError, OverflowError):
            raise CodeError(DAMAGED) from None
        return ResultCode(code, tidy_nickname(name) or "?", answers)


def result_parts(text: str) -> tuple[str, str]:
    """A result code's class code, and its answers and name, if its checksum holds."""
    prefix, _, rest = text.upper().partition("-")
    if prefix[2:].isdecimal() and len(prefix) < 6 and int(prefix[2:]) > VERSION:
        raise CodeError(NEWER)
    challenge, _, body = rest.translate(LOOKALIKES).partition("-")
    body, checksum = body[:-4], body[-4:]
    if checksum != _checksum(f"{prefix}-{challenge}-{body}"):
        raise CodeError(DAMAGED)
    return challenge, body


def write_answers(code: ClassCode, answers: tuple[Answer, ...]) -> str:
    return "".join(map(_write_answer, answers, code.round_kinds))


def read_answers(code: ClassCode, text: str) -> tuple[tuple[Answer, ...], str]:
    """As many answers as the text holds, and the rest of it. Raises ValueError if one is cut."""
    answers = []
    for kind in code.round_kinds:
        if not text:
            break
        width = len(_write_answer(None, kind))
        if len(text) < width:
            raise ValueError("an answer is cut short")
        answers.append(_read_answer(text[:width], kind))
        text = text[width:]
    return tuple(answers), text


def tidy_nickname(text: str) -> str:
    """One short line of visible characters."""
    visible = "".join(each for each in text if each.isprintable() or each.isspace())
    return " ".join(unicodedata.normalize("NFC", visible).split())[:LONGEST_NICKNAME].strip()


def as_sent(answer: Answer, kind: RoundKind) -> Answer:
    """The answer as a result code holds it: to a fiftieth of a pixel or so."""
    return _read_answer(_write_answer(answer, kind), kind)


def _write_answer(answer: Answer, kind: RoundKind) -> str:
    match answer:
        case Line():
            return "".join(_write_place(answer.at(x), VIEW.y_max) for x in handle_xs())
        case PointMove(row, x, y):
            return _write(row + 1, 1) + _write_place(x, VIEW.x_max) + _write_place(y, VIEW.y_max)
        case PointPick(row):
            return _write(row + 1, 1)
        case Wager(low, high):
            return _write_place(low, 1) + _write_place(high, 1)
        case None:
            return "0" * {RoundKind.WHODUNIT: 1, RoundKind.SABOTEUR: 7}.get(kind, 6)


def _read_answer(text: str, kind: RoundKind) -> Answer:
    if kind in rules.LINE_KINDS:
        left, right = _read_place(text[:3], VIEW.y_max), _read_place(text[3:], VIEW.y_max)
        return line_from_handles(left, right)
    if kind is RoundKind.BET:
        return Wager(_read_place(text[:3], 1), _read_place(text[3:], 1))
    row = _read(text[:1]) - 1
    if row < 0:
        return None
    if kind is RoundKind.WHODUNIT:
        return PointPick(row)
    return PointMove(row, _read_place(text[1:4], VIEW.x_max), _read_place(text[4:], VIEW.y_max))


def _write_place(value: float, most: float) -> str:
    return _write(round(min(max(value / most, 0), 1) * PLACES), 3)


def _read_place(text: str, most: float) -> float:
    return _read(text) / PLACES * most


def _write(value: int, width: int) -> str:
    return "".join(ALPHABET[value >> 5 * place & 31] for place in reversed(range(width)))


def _read(text: str) -> int:
    if not text:
        raise ValueError("nothing to read")
    value = 0
    for symbol in text:
        value = value << 5 | ALPHABET.index(symbol)
    return value


def symbols_of(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def checked(symbols: str, length: int, after: str = "") -> str:
    """With lookalikes put right. Raises CodeError unless they end in their check character."""
    text = symbols.translate(LOOKALIKES)
    if len(text) != length:
        where = after and f" after {after}"
        raise CodeError(f"should have {length} characters{where}, not {len(text)}")
    if not set(text) <= set(ALPHABET) or text[-1] != check_character(text[:-1]):
        raise CodeError("has a typo in it")
    return text


def check_character(body: str) -> str:
    """A polynomial over GF(32), which catches any one wrong character and any two swapped."""
    check = 0
    for symbol in body:
        check = (check ^ ALPHABET.index(symbol)) << 1
        if check & 32:
            check ^= 0b100101
    return ALPHABET[check]


def _checksum(text: str) -> str:
    return _write(crc32(text.encode(errors="replace")), 4)
