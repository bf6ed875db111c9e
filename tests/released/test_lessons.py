"""Version 1 lesson files open whole, whether the sandbox saved them or someone typed them."""

import shutil

import pytest

from sandbox.testing import Driver
from tests.released import screen
from tests.released.stored import DATA, WINDOW, assert_whole, expected

LESSONS = expected("lessons")
STEPS = [(name, step) for name, lesson in LESSONS.items() for step in range(len(lesson["steps"]))]


def opened(name, step, home):
    app = Driver(size=WINDOW, file=shutil.copy(DATA / name, home))
    screen.turn_step(app, step)
    return app


@pytest.mark.parametrize(("name", "step"), STEPS)
def test_a_step_opens(name, step, home):
    app, steps = opened(name, step, home), LESSONS[name]["steps"]
    assert screen.is_at_step(app, step + 1, len(steps))
    assert_whole(app, steps[step])


@pytest.mark.parametrize("name", LESSONS)
def test_the_title_story_and_subject_are_kept(name, home):
    lesson = LESSONS[name]
    app = opened(name, lesson["step with a story"], home)
    assert lesson["title"] in screen.lesson_editor_text(app)
    screen.close_lesson(app)
    assert lesson["story"] in screen.text(app)
    screen.open_names(app)
    assert lesson["subject"] in screen.text(app)
