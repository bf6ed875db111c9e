import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sandbox.cli import main

TABLE = "Dose,Growth\n1,2\n2,5\n9,\n3,4\n6,9\n"
ROOT = Path(__file__).parent.parent


@pytest.fixture
def fit(tmp_path, capsys):
    def run(text, *flags):
        (path := tmp_path / "data.csv").write_text(text, "utf-8")
        status = main(["fit", str(path), *flags])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in flags else out, err

    return run


def test_the_answer_key(fit):
    status, out, err = fit(TABLE)
    assert (status, err) == (0, "")
    assert out.startswith("ŷ = 1.286x + 1.143\ny: Growth\nx: Dose\n")
    assert "Dose       1.2857  0.31944  4.02  0.0565" in out
    assert "1 left out (row 4)" in out


def test_json_has_every_figure_at_full_precision(fit):
    figures = fit(TABLE, "--json", "--x", "dose", "--y", "2")[1]
    assert [figures[key] for key in ("x", "y", "n", "skipped")] == ["Dose", "Growth", 4, 1]
    t = 9 / 7 / (10 / 98) ** 0.5
    exact = {
        "slope": 9 / 7,
        "intercept": 8 / 7,
        "sse": 20 / 7,
        "r2": 81 / 91,
        "r": (81 / 91) ** 0.5,
        "s": (10 / 7) ** 0.5,
        "se_slope": (10 / 98) ** 0.5,
        "se_intercept": (10 / 7 * (1 / 4 + 9 / 14)) ** 0.5,
        "t_slope": t,
        "p_slope": 1 - t / (2 + t * t) ** 0.5,
    }
    assert {key: figures[key] for key in exact} == pytest.approx(exact, rel=1e-13)


@pytest.mark.parametrize(
    ("last", "slope"), [("2024-01-02", 2), ("2034-01-01", 2 / 3653), ("2024-01-01 00:30", 96)]
)
def test_a_slope_over_dates_is_per_day_from_a_stated_origin(fit, last, slope):
    figures = fit(f"2024-01-01,1\n{last},3\n", "--json")[1]
    assert (figures["slope"], figures["intercept"]) == pytest.approx((slope, 1))
    assert (figures["x_unit"], figures["x_origin"]) == ("day", "2024-01-01")
    assert figures["s"] is figures["p_slope"] is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("x,y\n1,2\n1,3\n", "every x is the same"),
        ("x,y\n1,2\n", "add another point"),
        ("", "empty"),
        ("x\ty\n1\t1,234\n2\t2,345\n", "--decimal comma"),
        ("x,y\n03/04/2024,1\n05/04/2024,2\n", "--dates mdy"),
        ("x,y\n1,2\n2,3\n3,3\n4,5\n10,13\n", "--last-row total"),
        ('x,y\n1,"a\nb"\n2,c\n', "holds text"),
    ],
)
def test_a_failure_is_one_line_and_status_1(fit, text, words):
    status, out, err = fit(text, "--json")
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert words in err


def test_the_named_flag_settles_the_question(fit):
    figures = fit("x\ty\n1\t1,250\n2\t2,750\n", "--json", "--decimal", "comma")[1]
    assert figures["slope"] == 1.5


def test_standard_input_to_an_ascii_terminal(monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("é,y\n0,-3\n1,-1".encode())))
    monkeypatch.setattr(sys, "stdout", out)
    assert main(["fit", "-"]) == 0
    assert out.buffer.getvalue().startswith(b"y-hat = 2x - 3")


def test_it_needs_no_pygame_and_survives_a_closed_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    code = "import sys; sys.modules['pygame'] = None; import sandbox.cli; sandbox.cli.main()"
    command = [sys.executable, "-c", code, "fit", "-"]
    done = subprocess.run(
        command, input=TABLE.encode(), stdout=writer, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (0, b"")
