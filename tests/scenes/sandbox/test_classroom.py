"""What a teacher meets in the first ten minutes."""

import pytest

from sandbox.files.gallery import gallery
from sandbox.files.local import file_at
from sandbox.scenes.sandbox.saving.gallery import gallery_document
from sandbox.scenes.sandbox.saving.lessons import read_lesson
from sandbox.ui.shapes import Words
from tests.looks import assert_looks_finished

PROJECTOR = {"projector": True, "size": (1024, 768)}
FORM = (
    "How many hours did you sleep last night?,What was your reaction time in the ruler test?\n"
    "6,300\n7 hours,250\n9,240\n8,\n"
)


def opened(app, path, text=FORM):
    path.write_text(text)
    app.drop(path)
    app.advance(1)
    return app


def test_the_tools_stay_folded_until_they_are_wanted(app):
    extras = {"clear", "tool.spray", "zoom.in", "zoom.fit", "exclude", "delete", "pin"}
    assert not extras & set(app.targets)
    app.click("point.3")
    assert extras & set(app.targets) == {"exclude", "delete"}
    app.tool("tool.pan")
    span = app.document.display.view.x_span
    app.click("zoom.in")
    assert app.document.display.view.x_span < span


def test_every_edited_title_is_whole_on_a_projector(launch):
    app = launch(**PROJECTOR)
    for key in gallery():
        document = gallery_document(key).with_added(1, 1)
        app.app.perform(app.app.scene.open(document))
        words = [shape for shape in app.app.page.shapes if isinstance(shape, Words)]
        assert f"{gallery()[key].dataset.title} (edited)" in " ".join(word.text for word in words)


def test_a_title_too_long_for_two_lines_still_says_edited(launch, tmp_path):
    name = "Study habits of Year 10 (Responses) - Form Responses 1.csv"
    app = opened(launch(**PROJECTOR), tmp_path / name, "a,b\n1,2\n2,4\n3,7\n")
    app.key("l")
    app.drag("point.1", by=(0, -20))
    assert any(words.text.endswith("… (edited)") for words in app.shapes(Words))


def test_a_question_is_not_used_as_a_noun(app, tmp_path):
    opened(app, tmp_path / "form.csv").key("w")
    assert "For each increase of 1 hour in x, the predicted y falls by 17.86." in app.texts
    assert sum("1 left out" in text for text in app.texts) == 1


def test_the_chooser_shows_whole_questions(app, tmp_path):
    app.click("tab.playground")
    opened(app, tmp_path / "form.csv").click("columns")
    app.advance(1)
    assert not [words.text for words in app.shapes(Words) if words.cut]


def test_an_export_is_not_named_like_the_file_it_came_from(app, tmp_path):
    opened(app, tmp_path / "marks.csv").act("export.csv")
    app.click("save")
    app.advance(1)
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == ["marks table.csv", "marks.csv"]


def test_a_prompt_and_save_make_a_lesson_of_one_step(app, tmp_path):
    app.key("ctrl+s")
    app.type("Guess the line")
    app.click("lesson.save")
    app.click("save")
    app.advance(1)
    (step,) = read_lesson(file_at(tmp_path / "My lesson.lesson")).steps
    assert step.display.prompt == "Guess the line"


def test_the_dialog_says_when_the_plot_is_not_in_the_lesson(app):
    app.key("ctrl+s")
    app.click("step.add")
    assert not any("not in the lesson" in text for text in app.texts)
    app.click("done")
    app.key("1")
    app.key("ctrl+s")
    assert any("not in the lesson" in text for text in app.texts)


def test_the_class_keeps_its_line_from_step_to_step(launch):
    app = launch(**PROJECTOR)
    app.choose("lessons", "lesson.first-fit")
    assert "Hidden: press 1 and 8" in app.texts
    assert_looks_finished(app)
    app.key("pagedown")
    app.drag("handle.right", by=(0, -40))
    app.key("pagedown")
    assert app.readouts["my.slope"] == 3  # this step brings a line of its own
    app.fill("my.slope", 2.5)
    for _ in range(3):
        app.key("pagedown")
    assert app.readouts["my.slope"] == pytest.approx(2.5)
