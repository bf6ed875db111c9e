"""A lesson's file: versioned JSON, laid out for people to read and edit."""

import json
from collections.abc import Callable
from typing import TypeVar

from sandbox.files.fields import FieldError
from sandbox.files.store import DAMAGE, Json, cause
from sandbox.input.file import File, TooLargeError

T = TypeVar("T")

SUFFIX = ".lesson"
FORMAT = "least-squares lesson"
VERSION = 2
MOST_BYTES = 20_000_000
_TOO_LARGE = f"a lesson can be at most {MOST_BYTES // 1_000_000} MB"


class LessonError(Exception):
    """Its text is one sentence for the user."""


def lesson_bytes(content: Json) -> bytes:
    text = _laid_out({"format": FORMAT, "version": VERSION, **content}, "") + "\n"
    if len(encoded := text.encode("utf-8", "replace")) > MOST_BYTES:
        raise OSError(_TOO_LARGE)  # it could never be opened
    return encoded


def read_lesson_file(file: File, decode: Callable[[Json, int], T]) -> T:
    try:
        return decode(*_content(file.read(MOST_BYTES)))
    except TooLargeError:
        problem = _TOO_LARGE
    except OSError as error:
        problem = cause(error)
    except json.JSONDecodeError as error:
        cut_off = error.pos >= len(error.doc.rstrip()) or error.msg.startswith("Unterminated")
        fault = "it stops early" if cut_off else error.msg[0].lower() + error.msg[1:]
        problem = f"it is damaged at line {error.lineno} ({fault.removesuffix(' at')})"
    except UnicodeDecodeError:
        problem = "it is not UTF-8 text"
    except FieldError as error:
        problem = str(error)
    except DAMAGE:
        problem = "it holds a number that is too large, or brackets nested too deeply"
    raise LessonError(f"Could not open {file.name}: {problem}.")


def _content(raw: bytes) -> tuple[Json, int]:
    if not raw.strip():
        raise FieldError("it is empty")
    content = json.loads(raw)
    if not isinstance(content, dict) or content.pop("format", None) != FORMAT:
        raise FieldError("it is not a Least Squares lesson")
    version = content.pop("version", None)
    if type(version) is not int or version < 1:
        raise FieldError("its “version” must be a whole number from 1")
    if version > VERSION:
        raise FieldError(f"it is a version {version} lesson, which needs a newer Least Squares")
    return content, version


def _laid_out(value: object, indent: str) -> str:
    """A line for each field, where `json.dumps` would spend one on every number."""
    inner = indent + "  "
    if isinstance(value, dict) and any(isinstance(item, dict | list) for item in value.values()):
        lines = (f"{inner}{_flat(key)}: {_laid_out(item, inner)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return "[\n" + ",\n".join(inner + _laid_out(item, inner) for item in value) + f"\n{indent}]"
    return _flat(value)


def _flat(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)
