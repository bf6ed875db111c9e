"""A class from its link to its ranking, and data in a link."""

import pytest

from sandbox.testing import Driver


def test_a_link_opens_a_scene_and_so_does_changing_it(visit, site):
    tab = visit(url=site + "#scene=lever")
    assert tab.scene == "lever"
    tab.page.evaluate("location.hash = '#scene=bowl'")
    tab.wait("leastSquares.scene() === 'bowl'")


def test_a_class_goes_from_its_link_to_the_same_ranking_as_in_the_window(visit, site):
    teacher = visit(url=site + "#scene=challenge")
    for name in "together", "host":
        teacher.click(name)
    teacher.drag("rounds", by=(-900, 0))
    teacher.click("share")
    link, results = teacher.readouts["link"], []
    student = visit(url=link, reduced_motion="reduce")
    for _ in range(20):
        if "result_code" in student.readouts:
            break
        targets = student.targets
        if "lock" in targets or "next" in targets:
            student.click("lock" if "lock" in targets else "next")
        elif points := [name for name in targets if name.startswith("point.")]:
            student.click(points[0])
            if "lock" not in student.targets:
                student.drag(points[0], by=(0, 12))
        else:
            student.type("Ada")
            student.key("Enter")
    results.append(student.readouts["result_code"])

    teacher.key("Escape")
    teacher.paste("\n".join(results))
    teacher.wait_to_say("Ada")
    window = Driver("challenge")
    window.paste("\n".join(results))
    assert teacher.readouts["stars.Ada"] == window.readouts["stars.Ada"]
    assert [t for t in teacher.texts if "%" in t] == [t for t in window.texts if "%" in t]


def test_data_in_a_link_open_for_a_student_and_last_through_a_reload(visit, site):
    teacher = visit(url=site + "#scene=sandbox")
    teacher.paste("hours,<b>score</b>\n1,2\n2,5\n3,4\n6,9\n")
    teacher.wait("leastSquares.readouts().n === 4")
    for name in "actions", "share":
        teacher.click(name)
    teacher.wait("leastSquares.readouts().link")
    student = visit(url=teacher.readouts["link"])
    student.wait("leastSquares.readouts().n === 4")
    assert student.readouts["slope"] == pytest.approx(9 / 7) and student.says("<b>score</b>")
    assert student.page.url == site
    student.settle()
    student.reload()
    student.go_to("sandbox")
    assert student.readouts["n"] == 4
