from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.engine.line import Line
from sandbox.scenes.challenge.model.classroom import MOST_RESULTS, find_codes, mark
from sandbox.scenes.challenge.model.codes import (
    ALPHABET,
    SEEDS,
    ClassCode,
    CodeError,
    ResultCode,
    as_sent,
    tidy_nickname,
)
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, PointMove, PointPick, RoundKind
from sandbox.steps import finish

CODE = ClassCode(FIRST_KINDS, 5, 1, version=1)


def result(name, code=CODE):
    answers = (as_sent(deal(recipe).best, recipe.kind) for recipe in code.recipes)
    return ResultCode(code, name, tuple(answers))


def marked(*arguments):
    return finish(mark(*arguments))


@given(
    st.sets(st.sampled_from(RoundKind), min_size=1), st.integers(1, 15), st.integers(0, SEEDS - 1)
)
def test_a_class_code_reads_back_however_it_is_typed(kinds, rounds, seed):
    code = ClassCode(tuple(kind for kind in RoundKind if kind in kinds), rounds, seed)
    text = str(code)
    sloppy = f" {text[:4]}-{text[4:]}\n".lower().replace("0", "o").replace("1", "l")
    assert len(text) == 8
    assert ClassCode.read(text) == ClassCode.read(sloppy) == code


def test_every_wrong_character_and_every_swap_is_caught():
    text = str(CODE.reseeded("typos"))
    typos = {text[:place] + wrong + text[place + 1 :] for place in range(8) for wrong in ALPHABET}
    for a, b in combinations(range(8), 2):
        typos.add(text[:a] + text[b] + text[a + 1 : b] + text[a] + text[b + 1 :])
    for typo in typos - {text}:
        with pytest.raises(CodeError, match="typo"):
            ClassCode.read(typo)


def test_a_first_version_result_still_reads():
    read = ResultCode.read("LS1-AZ50001Q-D5MQCRQVNHYB8XH6JN71J65B7V1D6ZGXB8C1K")
    assert (read.code, read.nickname) == (CODE, "Zoë")
    assert marked([str(read)]).entries[0].stars == 15


@settings(max_examples=40)
@given(st.text(max_size=30).map(tidy_nickname).filter(bool))
def test_any_nickname_travels_as_plain_letters_and_digits(name):
    text = str(sent := result(name))
    assert text.replace("-", "").isalnum()
    assert text.isascii()
    assert [ResultCode.read(found) for found in find_codes(f'"{text.lower()}",')] == [sent]


def test_any_damage_to_a_result_is_noticed():
    text = str(result("Ada"))
    for place in range(len(text)):
        wrong = "7" if text[place] != "7" else "8"
        for damaged in text[:place], text[:place] + wrong + text[place + 1 :]:
            with pytest.raises(CodeError):
                ResultCode.read(damaged)


def test_codes_are_found_in_untidy_text():
    ada, bo = str(result("Ada")), str(result("Bo"))
    text = f"Time,Code\r\n9:01,my code is {ada}.\r\n9:02\t{bo}{bo}\n{ada.replace('-', '–')} 1-2-3"
    assert find_codes(text) == [ada, bo, bo, ada]


def test_problems_are_listed_and_everyone_else_is_ranked():
    ada = result("Ada")
    namesake = ResultCode(CODE, "ada", (Line.of(0, 3), *ada.answers[1:]))
    too_far = ResultCode(
        CODE, "Eve", (*ada.answers[:2], PointMove(30, 1, 1), PointPick(0), ada.answers[4])
    )
    other = result("Cy", CODE.reseeded("other"))
    codes = [str(each) for each in (namesake, ada, ada, other, too_far, result("Bo"))]
    room = marked(find_codes(" ".join([*codes, codes[0][:-5], codes[0][2:], "LS3-FUTURE-CODE"])))
    assert [(e.nickname, e.stars, room.rank(e)) for e in room.entries] == [
        ("Ada (2)", 15, 1),
        ("Bo", 15, 1),
        ("ada", 12, 3),
    ]
    reasons = "damaged", "damaged", "newer", "repeats a name", "repeat,", "another", "not allow"
    assert all(why in each.what for why, each in zip(reasons, room.problems, strict=True))


def test_the_hosted_challenge_wins_over_a_commoner_one():
    other = CODE.reseeded("other")
    codes = [str(result("A", other)), str(result("B", other)), str(result("C"))]
    assert marked(codes, CODE).code == CODE
    assert marked(codes[:2], CODE).code == other


def test_codes_past_the_limit_are_left_out_and_counted():
    room = marked(["LS1-X"] * (MOST_RESULTS + 5))
    assert room.problems[0].who == "5 more"
