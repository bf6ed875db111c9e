import zlib
from base64 import urlsafe_b64encode
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.app.following import follow
from sandbox.testing import Driver
from tests.looks import assert_looks_finished

ADDRESS = "https://school.example/squares/"


def hosted(scene, **options):
    app = Driver(scene, **options)
    app.app.context.platform = replace(app.app.context.platform, address=ADDRESS)
    return app


def visit(fragment, app=None):
    app = app or Driver()
    app.app.perform(follow(fragment))
    app.advance(0)
    return app


def shared(app):
    app.click("actions")
    app.click("share")
    return "#" + app.readouts["link"].partition("#")[2]


def test_a_link_opens_a_scene_or_says_why_not():
    assert visit("#scene=Lever").scene == "lever"
    assert visit("#scene=attic").says("names no scene")
    assert visit("#code=AZ50001X").says("The link’s code")
    assert visit("#week-3").scene == "menu"


@pytest.mark.parametrize(
    "look", [{}, {"projector": True, "size": (1024, 768)}, {"size": (390, 844)}]
)
def test_a_join_link_starts_the_teachers_game(look):
    teacher = hosted("challenge", **look)
    for name in "together", "host":
        teacher.click(name)
    code = teacher.readouts["class_code"]
    assert_looks_finished(teacher)
    teacher.click("share")
    assert_looks_finished(teacher)
    teacher.click("link.copy")
    assert teacher.clipboard == f"{ADDRESS}#code={code}"
    student = visit(f"#code={code}")
    assert student.texts == Driver(code=code).texts


def test_data_in_a_link_hold_only_the_columns_in_use_and_replace_no_work():
    teacher = hosted("sandbox")
    teacher.paste("name,hours,score\nAda,1,2\nBo,2,5\nCy,3,4\nDi,6,9\n")
    fragment = shared(teacher)
    assert_looks_finished(teacher)
    student = Driver("sandbox")
    student.click(student.at(2, 8))
    assert visit(fragment, student).readouts["slope"] == pytest.approx(9 / 7)
    student.click("panel.table")
    assert not student.says("name") and not student.says("Ada")
    for name in "gallery", "group.yours", "yours.0":
        student.click(name)
    assert student.readouts["n"] == 10


def test_a_whole_lesson_goes_into_a_link():
    teacher = hosted("sandbox")
    for name in "gallery", "group.lessons", "lesson.first-fit":
        teacher.click(name)
    step = next(text for text in teacher.texts if text.startswith("Step 1 of"))
    assert visit(shared(teacher)).says(step)


def test_too_much_for_a_link_is_refused():
    teacher = hosted("sandbox")
    teacher.paste("".join(f"{at**0.5},{at**0.3}\n" for at in range(3000)))
    teacher.click("actions")
    teacher.click("share")
    assert teacher.says("too much for a link") and "link" not in teacher.readouts


@pytest.mark.parametrize(
    ("content", "cut", "cause"),
    [
        (b" " * 21_000_000, 0, "at most 20 MB"),
        (b"{}", 0, "not a Least Squares lesson"),
        (b"{}", 3, "cut short"),
    ],
    ids=["huge", "no lesson", "cut"],
)
def test_a_bad_lesson_in_a_link_gets_a_files_error(content, cut, cause):
    packed = urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")
    assert visit("#lesson=" + packed[: len(packed) - cut]).says(cause)


@settings(max_examples=30)
@given(st.sampled_from(["scene", "code", "lesson"]), st.text(max_size=30))
def test_no_fragment_raises(key, text):
    assert visit(f"#{key}={text}").texts
