import io
from functools import partial

import pytest

from sandbox.files.local import read_stream
from sandbox.files.tables import TableError, TableSource, limits, read_dataset, read_table
from sandbox.files.tables.source import file_source
from sandbox.input.file import File
from sandbox.steps import finish


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    with pytest.raises(TableError, match="limit of 200 MB"):
        read_dataset(path)


def test_a_stream_is_cut_off_at_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1000)
    with pytest.raises(TableError, match="limit"):
        file_source(File("", partial(read_stream, io.BytesIO(b"1,2\n" * 1000))))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (lambda: "1,2\n" * 2_100_000, "2,000,000 rows"),
        (lambda: ("1," * 17_000 + "\n") * 2, "16,384 columns"),
        (lambda: "1," * 1_000_000, "line of more than"),
        (lambda: "1,2\n" * 10_000 + "1," * 10_000, "50,000,000 cells"),
    ],
)
def test_a_table_past_a_limit_is_refused(text, cause):
    with pytest.raises(TableError, match=cause):
        finish(read_table(TableSource("", text())))


def test_folders_and_missing_files_have_their_own_messages(tmp_path):
    with pytest.raises(TableError, match="folder"):
        read_dataset(tmp_path)
    with pytest.raises(TableError, match="no such file"):
        read_dataset(tmp_path / "gone.csv")


def test_progress_only_rises_and_can_cancel():
    source = TableSource("", "x,y\n" + "1.5,2\n3,4.5\n" * 20_000)
    shares = list(read_table(source))
    assert len(shares) > 10 and shares == sorted(shares) and shares[-1] == pytest.approx(1)

    steps = read_table(source)
    next(steps)
    with pytest.raises(InterruptedError):
        steps.throw(InterruptedError)
