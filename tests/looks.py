"""What makes a screen look unfinished, read from the shapes of its page."""

from itertools import combinations, pairwise

from sandbox.ui.font import has_glyph
from sandbox.ui.shapes import Box, Clip, Words
from sandbox.ui.targets import Target
from tests.spoken import speech_faults

# A phone upright, whole and inside its browser's bars; a phone sideways; a tablet upright.
HANDHELD = [(390, 844), (390, 660), (844, 390), (820, 1180)]


def assert_looks_finished(app):
    faults = look_faults(app)
    assert not faults, "\n".join(faults)


def assert_fits(app):
    """A window's panel never scrolls. A phone's may, and it stands for every size in the hand."""
    if not app.app.page.handheld:
        assert_looks_finished(app)
        assert "panel.bar" not in app.targets, "the panel has to scroll"
        return
    faults = []
    for size in reversed(HANDHELD):
        app.resize(size)
        faults += [f"{size}: {fault}" for fault in look_faults(app)]
    assert not faults, "\n".join(faults)


def look_faults(app):
    page, faults = app.app.page, []
    for start, end in pairwise([*page.layer_starts, len(page.shapes)]):
        placed = list(_placed_words(page, start, end))
        for index, words, clip in placed:
            faults += [f"{why}: {words.text!r}" for why in _faults_of(app, index, words, clip)]
        for (_, first, clip1), (_, second, clip2) in combinations(placed, 2):
            if first.rect.inset(0.5).within(clip1).overlaps(second.rect.inset(0.5).within(clip2)):
                faults.append(f"overlap: {first.text!r} and {second.text!r}")
    names = [target.name for target in page.targets]
    faults += [f"two targets are named {name}" for name in set(names) if names.count(name) > 1]
    for target in page.targets:
        on_page = not isinstance(target, Target) or page.rect.contains(target.position)
        if not on_page and not target.scroller:
            faults.append(f"out of the window: {target.name}")
    return faults + speech_faults(app)


def _placed_words(page, start, end):
    clip = page.rect
    for index in range(start, end):
        shape = page.shapes[index]
        if isinstance(shape, Clip):
            clip = shape.rect or page.rect
        elif isinstance(shape, Words) and (clip is page.rect or shape.rect.overlaps(clip)):
            yield index, shape, clip


def _faults_of(app, index, words, clip):
    page, rect = app.app.page, words.rect
    if words.cut:
        yield "cut short"
    if rect.left < clip.left - 0.5 or rect.right > clip.right + 0.5:
        yield "cut off at the side"
    if clip is page.rect and (rect.top < 0 or rect.bottom > clip.bottom):
        yield "outside the window"
    if not all(map(has_glyph, words.text)):
        yield "missing glyph"
    if {"nan", "inf", "−inf", "-inf"} & set(words.text.lower().split()):
        yield "not a number"
    if page.compact and not page.handheld and words.size < 0.03 * page.rect.height - 1e-6:
        yield "too small for a projector"
    if page.upright and words.size * app.app.zoom < 13:
        yield "too small for a phone"
    behind, box = _behind(page, index, clip.clamp(rect.centre))
    if clip is page.rect and box.radius and rect.inset(1).within(box.rect) != _same(rect.inset(1)):
        yield "spills out of its box"
    ink = behind.mixed(words.colour._replace(alpha=255), words.colour.alpha / 255)
    if words.colour.alpha == 255 and contrast(ink, behind) < 4.5:
        yield f"contrast {contrast(ink, behind):.2f}"


def _same(rect):
    return rect.within(rect)


def _behind(page, index, position):
    colour, opaque, clip = page.theme.page, page.shapes[0], None
    for shape in page.shapes[:index]:
        if isinstance(shape, Clip):
            clip = shape.rect
        elif isinstance(shape, Box) and shape.fill and shape.rect.contains(position):
            if clip and not clip.contains(position):
                continue
            colour = colour.mixed(shape.fill._replace(alpha=255), shape.fill.alpha / 255)
            opaque = shape if shape.fill.alpha == 255 else opaque
    return colour, opaque


def contrast(first, second):
    """The WCAG 2 contrast ratio."""

    def luminance(colour):
        shares = (channel / 255 for channel in colour[:3])
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)
