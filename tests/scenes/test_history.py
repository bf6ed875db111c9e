import pytest

from sandbox.scenes.common.history import History
from sandbox.testing import Driver


def test_merged_steps_that_end_where_they_began_are_no_step():
    history = History(0)
    history.commit(1)
    history.commit(2, "nudge")
    history.commit(1, "nudge")
    assert history.states == [0, 1] and not history.can_redo
    history.commit(3, "nudge")
    assert history.states == [0, 1, 3]


@pytest.mark.parametrize(("scene", "slider"), [("overfit", "degree"), ("samples", "size")])
def test_undo_does_something_after_a_slider_is_nudged_there_and_back(scene, slider):
    app = Driver(scene)
    start = app.readouts[slider]
    app.drag(slider, by=(60, 0))
    dragged = app.readouts[slider]
    app.key("right")
    assert app.readouts[slider] == dragged + 1
    app.key("left")
    app.key("ctrl+z")
    app.advance(1)
    assert app.readouts[slider] == start != dragged
