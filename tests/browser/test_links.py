"""A class from its link to its ranking, and data in a link."""

import pytest

from sandbox.testing import Driver


def board(screen):
    return [text for text in screen.texts if text in ("Ada", "Bo") or "%" in text or "★" in text]


def test_a_link_opens_a_scene_and_so_does_changing_it(visit, site):
    tab = visit(url=site + "#scene=lever")
    assert tab.scene == "lever"
    tab.page.evaluate("location.hash = '#scene=bowl'")
    tab.wait("leastSquares.scene() === 'bowl'")


def test_a_class_goes_from_its_link_to_the_same_ranking_as_in_the_window(visit, site):
    teacher = visit(url=site + "#scene=challenge")
    for name in "together", "host":
        teacher.click(name)
    for kind in "tomorrow", "saboteur", "whodunit", "new_rules", "bet":
        teacher.click(f"kind.{kind}")
    teacher.drag("rounds", by=(-900, 0))
    teacher.click("share")
    link, results = teacher.readouts["link"], []
    for name, lift in ("Ada", 9), ("Bo", -60):
        student = visit(url=link)
        student.drag("line", by=(0, lift))
        student.click("lock")
        for _ in range(2):  # the first only ends the reveal's animation, if that is still going
            if "next" in student.targets:
                student.key("Enter")
        student.type(name)
        student.key("Enter")
        results.append(student.readouts["result_code"])
        student.page.close()

    teacher.key("Escape")
    teacher.paste("\n".join(results))
    teacher.wait_to_say("Ada")
    window = Driver("challenge")
    window.paste("\n".join(results))
    assert board(teacher) == board(window) and {"Ada", "Bo"} < set(board(window))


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
