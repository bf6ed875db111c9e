"""Going where a link leads. It can only open things, so it replaces nothing that is saved."""

from sandbox.files.links import read_link
from sandbox.scenes.catalogue import SCENES
from sandbox.ui.requests import Notify, OpenFile, OpenScene, Outcome


def follow(fragment: str) -> Outcome:
    link = read_link(fragment)
    if link.lesson:
        return OpenFile(link.lesson)
    if link.code:
        return OpenScene("challenge", document=link.code)
    if link.scene and link.scene not in SCENES:
        return Notify(f"The link names no scene. They are: {', '.join(SCENES)}.", error=True)
    return OpenScene(link.scene) if link.scene else None
