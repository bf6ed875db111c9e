"""Limits on text are seen, and typing goes where it was meant to."""

import pytest

from sandbox.testing import Driver
from sandbox.ui.screen import ShowOverlay
from sandbox.ui.widgets.dialog import Dialog
from sandbox.ui.widgets.inputs import Field
from tests.looks import assert_looks_finished


class Form(Dialog):
    title, text = "Form", ""

    def __init__(self, **options):
        super().__init__()
        self.options = options

    def body(self, page):
        return Field(
            "field",
            self.text,
            lambda text: setattr(self, "text", text),
            label="Words",
            **self.options,
        )


def opened(**options):
    app, form = Driver("menu"), Form(**options)
    app.app.perform(ShowOverlay(form))
    app.click("field")
    return app, form


def test_a_count_appears_as_the_limit_nears_and_typing_past_it_says_so():
    app, _ = opened(limit=20)
    app.type("a" * 10)
    assert not app.says("/20")
    app.type("b" * 6)
    assert app.says("16/20")
    assert_looks_finished(app)
    app.type("c" * 4)
    assert app.says("20/20") and not app.says("holds")
    app.type("d")
    assert app.says("This field holds 20 characters.")


def test_a_paste_that_is_too_long_says_how_much_did_not_fit():
    app, form = opened(limit=20)
    app.type("abc")
    app.paste("x" * 30)
    assert app.says("the last 13 of the 30 pasted did not fit")
    app.key("enter")
    assert form.text == "abc" + "x" * 17


def test_a_tall_field_shows_all_its_text_and_the_caret_moves_between_lines():
    app, form = opened(lines=3)
    words = " ".join(f"word{n:02}" for n in range(17))
    app.paste(words)
    lines = [text for text in app.texts if text.startswith("word")]
    assert len(lines) == 3 and " ".join(lines) == words
    for key in "home", "down":
        app.key(key)
    app.type("^")
    x, y = app.targets["field"]
    app.click((x + 240, y + 24))
    app.type("$\n")
    assert form.text == f"{lines[0]} ^{lines[1]} {lines[2]}$"


@pytest.mark.parametrize("text", ["   ", " a", "a" * 190, "a  " * 60, "a" + " " * 190])
def test_a_tall_field_takes_the_caret_anywhere(text):
    app, form = opened(lines=2)
    app.type(text)
    for key in "up", "up", "home", "down", "down", "end", "enter":
        app.key(key)
    assert form.text == text


def test_letters_change_no_setting_while_a_dialog_with_a_field_is_open():
    app, form = opened()
    before = app.app.settings
    app.type("done\ntpm")
    assert (app.app.settings, form.text) == (before, "done")
    app.key("escape")
    app.key("?")
    app.key("t")
    assert app.app.settings.theme != before.theme


def test_a_path_typed_after_ctrl_o_is_opened_even_at_the_second_try(home):
    (home / "temp").mkdir()
    (home / "temp" / "plot me.csv").write_text("x,y\n1,2\n2,5\n3,8\n")
    app = Driver("sandbox")
    before = app.app.settings
    app.key("ctrl+o")
    app.type(f"{home / 'typo.csv'}\n")
    app.type(f"{home / 'temp'}\n")
    app.type("plot me.csv\n")
    assert (app.readouts["slope"], app.app.settings) == (3, before)
