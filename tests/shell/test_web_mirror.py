"""What a screen reader is told, and when."""

import json

import pytest

from sandbox.input import events
from sandbox.shell.web.mirror import PAUSE, Mirror
from sandbox.testing import Driver
from sandbox.ui.reading import read
from sandbox.ui.spoken import BUTTON, MOST_ROWS
from tests.spoken import speech_faults


def heard(app):
    return Mirror().update(app.app, 0)


def spoken(app, name):
    return next(said for said, _ in read(app.app.page) if name in said.name)


def test_nothing_is_sent_during_a_drag_or_when_nothing_has_changed():
    app, mirror = Driver("playground"), Mirror()
    assert mirror.update(app.app, 0)
    app.app.perform(None)
    assert not mirror.update(app.app, 1)
    x, y = app.targets["handle.left"]
    app.send(events.Press((x, y)))
    for step in range(2, 6):
        app.send(events.Move((x, y + 9 * step)))
        assert not mirror.update(app.app, step)
    app.send(events.Release((x, y + 45)))
    assert mirror.update(app.app, 6)


def test_a_moving_scene_is_told_now_and_then_and_is_news_only_at_rest():
    app, mirror = Driver("playground"), Mirror()
    before = json.loads(mirror.update(app.app, 0))["news"]
    app.click("snap")
    app.advance(0.1)
    assert not mirror.update(app.app, PAUSE / 2)
    assert set(json.loads(mirror.update(app.app, PAUSE))["news"]) <= set(before)
    app.advance(9)
    assert set(json.loads(mirror.update(app.app, 9))["news"]) - set(before)


def test_a_point_says_where_it_is_in_the_datas_units():
    app = Driver("sandbox")
    app.paste("Hours,Score\n1,30\n2,50\n3,85\n")
    assert spoken(app, "Point 1 of 3").value.startswith("Hours 1.000, Score 30.00")


def test_a_large_table_is_cut_short_and_says_so():
    app = Driver("sandbox")
    app.paste("".join(f"{row},{row % 7}\n" for row in range(5000)))
    table = spoken(app, "Data:")
    assert len(table.rows) == MOST_ROWS + 1 and "first 200 of 5,000 rows" in table.name


def test_a_hidden_text_column_is_not_read():
    app = Driver("sandbox")
    app.paste("Pupil,Hours,Score\nWilhelmina,1,30\nBartholomew,2,50\nCordelia,3,85\n")
    app.click("panel.table")
    assert "Pupil" in heard(app) and "Wilhelmina" not in heard(app)
    app.click(next(name for name in app.targets if name.startswith("reveal.")))
    assert "Wilhelmina" in heard(app)


@pytest.mark.parametrize(
    ("switch", "secrets"),
    [("Best-fit line", ("0.7x", "9.596", "2.178", "0.422")), ("Points", ("2.6", "0.422"))],
)
def test_what_the_screen_hides_is_not_read(switch, secrets):
    app = Driver("sandbox")
    assert all(secret in heard(app) for secret in secrets)
    app.click(next(target.name for said, target in read(app.app.page) if said.name == switch))
    app.advance(2)
    assert not [secret for secret in secrets if secret in heard(app)]


def test_a_round_gives_away_no_answer_before_it_is_locked():
    app = Driver("challenge")
    app.click("quick")
    app.key("up")
    assert "machine:" not in heard(app) and "Your SSE:" not in heard(app)
    app.click("lock")
    app.advance(9)
    assert "machine:" in heard(app) and "Your SSE:" in heard(app)


def test_the_check_finds_a_target_with_no_name():
    app = Driver("lever")
    assert not speech_faults(app)
    next(each for each in app.app.page.targets if each.name == "settings").spoken = BUTTON
    assert speech_faults(app) == ["settings has no real name: ''"]
