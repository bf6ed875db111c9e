"""The list of scenes. Each is imported when it is first opened, which keeps the launch quick."""

from dataclasses import dataclass
from importlib import import_module

from sandbox.scenes.common.scene import Context, Scene


@dataclass(frozen=True)
class Listing:
    name: str  # "my_lab" is the class MyLabScene in sandbox/scenes/my_lab/scene.py
    title: str
    blurb: str
    takes_data: bool = False
    keeps_files: bool = False  # a file dropped here opens here, not in the sandbox

    def make(self, context: Context) -> Scene:
        module = import_module(f"sandbox.scenes.{self.name}.scene")
        scene: Scene = getattr(module, self.name.title().replace("_", "") + "Scene")(context)
        return scene


MENU = Listing("menu", "Menu", "")
TABS = [
    Listing("playground", "Playground", "Fit a line by hand and shrink its squares.", True, True),
    Listing("lever", "Lever", "See how far one point can bend the line."),
    Listing("challenge", "Challenge", "Take on the machine, alone or as a class.", True),
    Listing("sandbox", "Sandbox", "Draw points, or bring your own data.", True, True),
]
LABS = [
    Listing("bowl", "Bowl", "SSE is a bowl with one bottom. Race to it."),
    Listing("samples", "Samples", "Does least squares find the true line?"),
    Listing("overfit", "Overfit", "Does a lower SSE mean a better model?"),
    Listing("witness", "Witness", "The engine checks itself. Try breaking it."),
]
SCENES = {listing.name: listing for listing in (MENU, *TABS, *LABS)}
