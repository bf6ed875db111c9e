import os

import pytest
from hypothesis import settings

from tests import fence

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def refused():
    """Every test has a made-up home and no drives. This lists the attempts to get past them."""
    with fence.own_home(with_temporary_files=True) as (_, around):
        yield around.refused


@pytest.fixture(autouse=True)
def _stays_inside(refused):
    yield
    outside, refused[:] = refused[:], []
    assert not outside, "the test reached for the real home folder or a drive"


@pytest.fixture
def home(tmp_path, monkeypatch):
    (home := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("USERPROFILE", str(home))
    monkeypatch.chdir(home)
    return home
