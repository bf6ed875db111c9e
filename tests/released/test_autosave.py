"""The released autosave opens whole: the cloud on show, the saved clouds and the drafts."""

import pytest

from tests.released import screen
from tests.released.stored import assert_whole, expected

SAVED = expected("autosave")
CLOUDS, DRAFTS = SAVED["saved clouds"], SAVED["drafts"]
TITLES = [*CLOUDS, *DRAFTS, SAVED["title"]]
STEPS = [(title, step) for title, steps in DRAFTS.items() for step in range(len(steps))]


def test_the_large_edited_cloud_is_on_show(launch):
    assert_whole(launch("sandbox"), SAVED["on show"])


@pytest.mark.parametrize("title", CLOUDS)
def test_a_saved_cloud_opens(launch, title):
    app = launch("sandbox")
    screen.open_saved_cloud(app, title, TITLES)
    assert_whole(app, CLOUDS[title])


@pytest.mark.parametrize(("title", "step"), STEPS)
def test_a_drafts_step_opens(launch, title, step):
    app = launch("sandbox")
    screen.open_draft(app, title, TITLES)
    screen.turn_step(app, step)
    assert screen.is_at_step(app, step + 1, len(DRAFTS[title]))
    assert_whole(app, DRAFTS[title][step])


@pytest.mark.parametrize("by", [-1, 1])
def test_the_open_draft_goes_on_from_where_it_was_left(launch, by):
    app, steps, step = launch("sandbox"), DRAFTS[SAVED["open draft"]], SAVED["step"]
    assert screen.is_at_step(app, step + 1, len(steps))
    assert SAVED["open draft"] in screen.lesson_editor_text(app)
    screen.turn_step(app, by)
    assert_whole(app, steps[step + by])
