import json
import shutil

import pytest

from sandbox.testing import Driver
from tests.released import screen
from tests.released.stored import DATA, TODAY, WINDOW


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for variable in "HOME", "USERPROFILE":
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture(params=["as released", "saved again"])
def launch(request, home):
    """Starts on a copy of the data folder: untouched, or after it has been saved again."""
    folder = shutil.copytree(DATA / "folder", home / "data")
    recent = folder / "recent.json"
    here = json.dumps(home.as_posix()).strip('"')
    recent.write_text(recent.read_text("utf-8").replace("/home/user", here), "utf-8")

    def start(scene, today=TODAY, **options):
        return Driver(scene, WINDOW, data_folder=folder, today=today, **options)

    if request.param == "saved again":
        app = start("sandbox")
        for change in screen.toggle_points, screen.toggle_sound:
            change(app)
            change(app)
        app.close()
        app = start("challenge")
        screen.open_class_results(app)
        app.close()
    return start
