"""Saved JSON to dataclasses and back, with errors that say which value is wrong.

A field may be a str, bool, int, float, Literal, Enum, tuple, dict or another dataclass, and any of
them `| None`. `Annotated` adds `SavedAs` and `Constraint`. Missing or null means the default.
"""

import typing
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum, EnumType
from functools import cache
from math import isfinite
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, TypeVar, Union, get_args, get_origin

T = TypeVar("T")

_WANTED = {
    str: "text in quotes",
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    list: "a list",
    dict: "a { } group",
}


class FieldError(ValueError):
    """Its text is a lower-case clause."""


class SavedAs(NamedTuple):
    """The field's name in the file, where that is not its name in the code."""

    name: str


class Constraint(NamedTuple):
    """A value fails if `passes` returns something false or raises ValueError."""

    passes: Callable[[Any], object]
    problem: str = "is out of range"


def field_error(key: str, place: str, problem: str) -> FieldError:
    return FieldError(f"“{key:.40}” in {place} {problem}")


def decode(kind: type[T], content: object, place: str = "the file", strict: bool = False) -> T:
    """Raises FieldError. `strict` refuses unknown fields, which a person may have misspelt."""
    if not isinstance(content, dict):
        raise FieldError(f"{place} must be {_WANTED[dict]}")
    declared = _declared(kind)  # type: ignore[arg-type]
    if strict and (unknown := content.keys() - declared):
        raise field_error(min(unknown), place, "is not a known field")
    given = {
        name: _read(hint, content.get(key), key, place, strict)
        for key, (name, hint, default) in declared.items()
        if content.get(key) is not None or default is MISSING
    }
    return kind(**given)


def encode(value: Any) -> Any:
    """What `json.dumps` takes. A field that has its default is left out."""
    if is_dataclass(value):
        return {
            key: encode(getattr(value, name))
            for key, (name, _, default) in _declared(type(value)).items()  # type: ignore[arg-type]
            if getattr(value, name) != default
        }
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, dict):
        return {key: encode(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return list(value if set(map(type, value)) <= {*_WANTED, NoneType} else map(encode, value))
    return value


@cache
def _declared(kind: Any) -> dict[str, tuple[str, Any, object]]:
    """Each field's name, type and default, by its key."""
    hints, declared = typing.get_type_hints(kind, include_extras=True), {}
    for field in fields(kind):
        keys = (each.name for each in get_args(hints[field.name]) if isinstance(each, SavedAs))
        declared[next(keys, field.name)] = field.name, hints[field.name], field.default
    return declared


def _read(hint: Any, value: Any, key: str, place: str, strict: bool) -> Any:
    if type(value) is hint and hint is not float:  # most values, in a thousand saved items
        return value

    def read(hint: Any, value: Any = value) -> Any:
        return _read(hint, value, key, place, strict)

    def require(passed: object, problem: str) -> None:
        if not passed:
            raise field_error(key, place, problem)

    kind, parts = get_origin(hint) or hint, get_args(hint)
    if hint is Any:
        return value
    if kind in (Union, UnionType):
        return value if type(value) in {str, NoneType} & set(parts) else read(parts[0])
    if kind is Annotated:
        value = None if value is None else read(parts[0])
        for rule in (part for part in parts if isinstance(part, Constraint)):
            try:
                passed = value is not None and rule.passes(value)
            except (ValueError, OverflowError):
                passed = False
            require(passed, rule.problem)
        return read(parts[0]) if value is None else value
    if kind is Literal:
        require(read(str) in parts, f"has “{value:.40}”, which is not one of: {', '.join(parts)}")
        return value
    if isinstance(kind, EnumType):
        return kind(read(Literal[tuple(each.value for each in hint)]))
    if kind is tuple:
        items, item_hint = read(list), parts[0]
        if parts[-1] is not ...:
            require(len(items) == len(parts), f"must list {len(parts)} values")
            return tuple(map(read, parts, items))
        if is_dataclass(parts[0]):  # the second of "steps" is called "step 2"
            name, numbered = key.removesuffix("s"), enumerate(items, 1)
            return tuple(decode(item_hint, item, f"{name} {at}", strict) for at, item in numbered)
        # Numbers and texts come in long lists, so they are checked all at once.
        types = set(map(type, items))
        numbers = item_hint in (float, float | None)
        if numbers:
            numeric = types <= {int, float, *get_args(item_hint)}
            require(
                numeric and all(map(isfinite, filter(None, items))), "must be a list of numbers"
            )
        elif (
            item_hint is str or get_origin(item_hint) is Literal or isinstance(item_hint, EnumType)
        ):
            require(types <= {str}, "must be a list of texts in quotes")
        if not numbers and item_hint is not str:
            items = [read(item_hint, item) for item in items]
        return tuple(items)
    inside = f"“{key:.40}” of {place}"
    if is_dataclass(kind):
        return decode(hint, {} if value is None else read(dict), inside, strict)
    if kind is dict and parts:
        group = read(dict).items()
        return {name: _read(parts[1], item, name, inside, strict) for name, item in group}
    if kind is float:
        require(type(value) in (int, float) and isfinite(value), f"must be {_WANTED[float]}")
        return float(value)
    require(type(value) is kind, f"must be {_WANTED[kind]}")
    return value
