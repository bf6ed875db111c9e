"""Make the manual's pictures by playing the product: those named, or all of them.

uv run --group tools tools/pictures.py [NAME ...]
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
from PIL import Image

from sandbox.engine.fit import least_squares
from sandbox.testing import Driver
from sandbox.ui.tween import ease

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"
FRAME = 0.05
ADDRESS = "https://example.org/squares/"
MARKS = """\
Year 10 mock exam,,,
Name,Hours revised,Sleep (h),Score (%)
Pupil 1,2,7.5,48
Pupil 2,5.5,8,66
Pupil 3,3,6,absent
Pupil 4,8,7,81
Pupil 5,1,6.5,39
Pupil 6,6,9,74
Pupil 7,4,7,55
Class average,4.2,7.3,60.5
"""


def picture(app: Driver) -> Image.Image:
    surface = app.render()
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def few_colours(image: Image.Image) -> Image.Image:
    """For a small file. Refining the palette keeps small marks in their own colours."""
    return image.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)


def playground() -> None:
    app, frames = Driver("playground", size=(1024, 576)), []

    def wait(seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            app.advance(FRAME)
            frames.append(picture(app))

    def pull(handle: str, down: float) -> None:
        x, y = app.targets[handle]
        app.press(handle)
        for step in range(1, 17):
            app.move((x, y + down * ease(step / 16)))
            wait(FRAME)
        app.release()
        wait(0.4)

    pull("handle.left", 65)
    pull("handle.right", -50)
    app.click("snap")
    wait(2.5)
    app.click("reset")
    wait(0.6)
    frames = frames[23:] + frames[:23]  # a viewer that does not animate shows a line mid-play
    # With one palette, a frame stores only the pixels that changed.
    samples = [np.asarray(frame) for frame in frames[::16]]
    palette = few_colours(Image.fromarray(np.vstack(samples)))
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURES / "playground.gif", save_all=True, append_images=rest, duration=50, loop=0)


def settled(app: Driver) -> Image.Image:
    app.advance(8)
    return picture(app)


def clicked(app: Driver, *targets: str) -> Driver:
    for target in targets:
        app.click(target)
    return app


def roughly_fitted(app: Driver) -> Driver:
    app.advance(1)
    best = least_squares(app.app.scene.cloud).line
    for handle, x, slip in ("handle.left", 1.5, -0.9), ("handle.right", 8.5, 1.1):
        app.drag(handle, to=app.at(x, best.at(x) + slip))
    return app


def forecaster() -> Image.Image:
    """A run's second contract, delivered with a curve."""
    app = Driver(code="RUN-1DSPPM1")
    clicked(app, *(f"station.{place}" for place in (0, 1, 7, 10, 11)), "deliver").advance(8)
    clicked(app, "next", "offer.bend")
    clicked(app, *(f"station.{place}" for place in (0, 3, 6, 6, 14, 17, 20)))
    return settled(clicked(app, "tool.bend", "deliver"))


def classroom() -> Image.Image:
    app = Driver("sandbox", projector=True)
    clicked(app, "gallery", "data.penguin-bills", "colour", "colour.2")
    return settled(clicked(app, "show.residuals", "show.squares", "show.residual_plot"))


def link() -> Image.Image:
    """The teacher's screen, beside a phone that has followed its link."""
    host = Driver("challenge", size=(890, 720), theme="light", projector=True)
    host.app.context.platform = replace(host.app.context.platform, address=ADDRESS)
    code = clicked(host, "together", "host").readouts["class_code"]
    phone = Driver(code=code, size=(390, 720))
    left, right = settled(clicked(host, "share")), settled(roughly_fitted(phone))
    both = Image.new("RGB", (left.width + right.width, left.height))
    both.paste(left)
    both.paste(right, (left.width, 0))
    return both


def menu() -> Image.Image:
    return settled(Driver())


def challenge() -> Image.Image:
    app = roughly_fitted(clicked(Driver("challenge", seed=2), "quick"))
    return settled(clicked(app, "lock"))


def sandbox() -> Image.Image:
    return settled(clicked(Driver("sandbox", theme="light"), "gallery", "data.cars", "point.48"))


def preview() -> Image.Image:
    app = Driver("sandbox", theme="light")
    app.paste(MARKS)
    return settled(clicked(app, "preview", "plot.y.4"))


def lever() -> Image.Image:
    app = Driver("lever")
    app.drag("point", to=app.at(37, 6))
    return settled(app)


def bowl() -> Image.Image:
    return settled(clicked(Driver("bowl"), "race"))


STILLS = forecaster, classroom, link, menu, challenge, sandbox, preview, lever, bowl

if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    stills = {play.__name__: play for play in STILLS}
    for name in sys.argv[1:] or ["playground", *stills]:
        if name == "playground":
            playground()
        else:
            few_colours(stills[name]()).save(PICTURES / f"{name}.png", optimize=True)
