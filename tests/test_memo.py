"""What the memo keeps, and what it lets go."""

import weakref
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context

import pytest

from sandbox.memo import Memo, memoised


class Made:
    pass


@memoised
def inner(_):
    return Made()


@memoised
def outer(key):
    inner(key)
    return Made()


def in_frame(memo, *calls):
    with memo.frame():
        return [function(key) for function, key in calls]


def test_a_result_lasts_while_frames_use_it_and_no_longer():
    memo = Memo()
    one, two = map(weakref.ref, in_frame(memo, (inner, 1), (inner, 2)))
    assert one() is not two()
    assert in_frame(memo, (inner, 1)) == [one()]
    assert two() is None


def test_a_hit_keeps_the_results_that_went_into_it():
    memo = Memo()
    _, costly = in_frame(memo, (outer, 1), (inner, 1))
    for _ in range(3):
        in_frame(memo, (outer, 1))
    assert in_frame(memo, (inner, 1)) == [costly]


def test_between_frames_each_function_adds_only_its_latest_result():
    def between_frames():
        memo = Memo()
        memo.activate()
        (shown,) = in_frame(memo, (inner, "shown"))
        made = [weakref.ref(inner(step)) for step in range(200)]
        assert [step for step, each in enumerate(made) if each()] == [199]
        assert in_frame(memo, (inner, "shown"), (inner, 199)) == [shown, made[-1]()]

    Context().run(between_frames)


def test_the_frames_of_one_memo_leave_another_alone():
    first, second = Memo(), Memo()
    made = in_frame(first, (inner, 1))
    assert in_frame(second, (inner, 1)) != made
    in_frame(second)
    assert in_frame(first, (inner, 1)) == made


def test_a_background_thread_keeps_nothing():
    memo = Memo()
    with memo.frame(), ThreadPoolExecutor(1) as pool:
        assert pool.submit(lambda: inner(1) is not inner(1)).result()
    assert len(memo) == 0


def test_a_fault_is_not_kept_and_spoils_nothing():
    memo, divided = Memo(), memoised(lambda by: 1 / by)
    with memo.frame():
        for _ in range(2):
            with pytest.raises(ZeroDivisionError):
                divided(0)
        made = inner(1)
    assert in_frame(memo, (inner, 1)) == [made]
