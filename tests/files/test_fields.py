import json
from dataclasses import dataclass
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.files.fields import Constraint, FieldError, SavedAs, decode, encode


@dataclass(frozen=True)
class Leaf:
    size: Annotated[int, SavedAs("leaf size"), Constraint(lambda size: size > 0)] = 1


@dataclass(frozen=True)
class Plant:
    name: str
    heights: tuple[float, ...] | str = ()
    colour: Literal["red", "green"] | None = None
    spot: tuple[float, bool] = (0.0, False)
    stems: tuple[Leaf, ...] = ()
    named: dict[str, Leaf] | None = None


numbers = st.floats(allow_nan=False, allow_infinity=False)
leaves = st.builds(Leaf, st.integers(1))
plants = st.builds(
    Plant,
    st.text(),
    st.lists(numbers).map(tuple) | st.text(),
    st.sampled_from(["red", "green", None]),
    st.tuples(numbers, st.booleans()),
    st.lists(leaves).map(tuple),
    st.none() | st.dictionaries(st.text(), leaves),
)
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.just("leaf size"), inner),
    max_leaves=4,
)


@given(plants)
def test_a_record_comes_back_exactly(plant):
    assert decode(Plant, json.loads(json.dumps(encode(plant))), strict=True) == plant


@given(st.sampled_from(list(vars(Plant("")))), anything)
def test_any_value_is_kept_or_refused_by_name(key, value):
    try:
        plant = decode(Plant, {"name": "a", key: value})
    except FieldError as error:
        assert key.removesuffix("s") in str(error)
    else:
        assert decode(Plant, encode(plant)) == plant


def test_defaults_are_not_written_and_null_means_the_default():
    assert encode(Plant("a", stems=(Leaf(), Leaf(2)))) == {
        "name": "a",
        "stems": [{}, {"leaf size": 2}],
    }
    assert decode(Plant, {"name": "a", "heights": None, "unknown": 1}) == Plant("a")


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"name": None}, "“name” in the file must be text in quotes"),
        ({"heights": [1, True]}, "“heights” in the file must be a list of numbers"),
        ({"colour": "blue"}, "“colour” in the file has “blue”, which is not one of: red, green"),
        ({"spot": [1]}, "“spot” in the file must list 2 values"),
        ({"stems": [{}, {"leaf size": 0}]}, "“leaf size” in stem 2 is out of range"),
        ({"stems": [{"leaf size": True}]}, "“leaf size” in stem 1 must be a whole number"),
        ({"named": {"a": {"s": 1}}}, "“s” in “a” of “named” of the file is not a known field"),
    ],
)
def test_an_error_names_the_field(change, message):
    with pytest.raises(FieldError) as caught:
        decode(Plant, {"name": "a", **change}, strict=True)
    assert str(caught.value) == message
