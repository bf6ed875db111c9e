import pytest

from sandbox.engine.points import Points
from sandbox.testing import Driver
from sandbox.ui.shapes import Stroke


class Teacher(Driver):
    """The Driver, with the sandbox's longer gestures as one call each."""

    def choose(self, group, name):
        self.click("gallery")
        self.click(f"group.{group}")
        self.click(name)

    def fill(self, field, text):
        self.click(field)
        self.type(f"{text}\n")

    def enter_points(self, *pairs):
        self.choose("real", "blank")
        self.key("n")
        for x, y in pairs:
            self.type(f"{x}\n{y}\n")
        self.key("escape")
        self.click("panel.show")
        self.key("f")

    def act(self, name):
        self.click("actions")
        self.click(name)

    def tool(self, name):
        self.click("tool")
        self.click(name)

    def shapes(self, kind):
        self.advance(1)
        shapes = (shape for shape in self.app.page.shapes if isinstance(shape, kind))
        bar = self.app.page.sizes.bar  # the logo up there has a line of its own
        return [shape for shape in shapes if kind is not Stroke or shape.path[0][1] > bar]

    @property
    def points(self):
        """In the data's own units, whatever the scales."""
        document = self.document
        return Points(*(c.values.at(document.table.rows) for c in (document.x, document.y)))

    @property
    def document(self):
        return self.app.scene.state.document


@pytest.fixture
def launch(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    return lambda **options: Teacher("sandbox", data_folder=tmp_path / "saved", **options)


@pytest.fixture
def app(launch):
    return launch()
