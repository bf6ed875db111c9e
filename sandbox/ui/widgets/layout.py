"""Stacking widgets in columns, rows and cards."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence

from sandbox.memo import Inputs, memoised
from sandbox.ui import Page, Rect, part

_Recipe = tuple[Callable[..., "Widget"], tuple[object, ...]]


class Widget(ABC):
    grows = False  # takes a share of a column's spare height

    @abstractmethod
    def height(self, page: Page, width: float) -> float:
        """The least height that it needs at this width."""

    @abstractmethod
    def place(self, page: Page, rect: Rect) -> None: ...

    def width(self, page: Page) -> float | None:
        """The width that it keeps in a row; None shares what is left."""
        return None

    def place_centred(self, page: Page, rect: Rect, width: float | None = None) -> None:
        """At its own height, and as wide as `rect` unless told otherwise."""
        width = rect.width if width is None else width
        self.place(page, Rect.around(rect.centre, width, self.height(page, width)))

    def least_width(self, page: Page) -> float:
        """On a phone, a row wraps rather than give it less."""
        return self.width(page) or 0.0


class Column(Widget):
    """Children from the top down. None among them is left out."""

    def __init__(self, *children: Widget | None, gap: float | None = None) -> None:
        self.children = [child for child in children if child]
        self.gap = gap
        self.grows = any(child.grows for child in self.children)
        self._measured: tuple[float, list[float]] = (-1.0, [])

    def height(self, page: Page, width: float) -> float:
        return sum(self._heights(page, width)) + self._gap(page) * max(len(self.children) - 1, 0)

    def place(self, page: Page, rect: Rect) -> None:
        spare = max(rect.height - Column.height(self, page, rect.width), 0.0)
        share = spare / max(sum(child.grows for child in self.children), 1)
        (left, top, width, _), gap = rect, self._gap(page)
        for child, least in zip(self.children, self._heights(page, width), strict=True):
            height = least + share * child.grows
            child.place(page, Rect(left, top, width, height))
            top += height + gap

    def _gap(self, page: Page) -> float:
        return page.sizes.gap if self.gap is None else self.gap

    def _heights(self, page: Page, width: float) -> list[float]:
        if self._measured[0] != width:
            self._measured = width, [child.height(page, width) for child in self.children]
        return self._measured[1]


class Card(Column):
    """A column on a card."""

    def __init__(
        self, *children: Widget | None, gap: float | None = None, grows: bool = False
    ) -> None:
        super().__init__(*children, gap=gap)
        self.grows |= grows

    def height(self, page: Page, width: float) -> float:
        padding = page.sizes.padding
        return super().height(page, width - 2 * padding) + 1.6 * padding

    def place(self, page: Page, rect: Rect) -> None:
        page.card(rect)
        super().place(page, rect.inset(page.sizes.padding, 0.8 * page.sizes.padding))


class Row(Widget):
    """Children side by side, each centred in the row's height unless `top` or it grows."""

    def __init__(
        self,
        *children: Widget | None,
        gap: float | None = None,
        weights: Sequence[float] | None = None,
        top: bool = False,
    ) -> None:
        self.children = [child for child in children if child]
        self.gap, self.top = gap, top
        self.weights = weights or [1.0] * len(self.children)
        self._measured: tuple[float, list[tuple[Widget, float, float]]] = (-1.0, [])

    def height(self, page: Page, width: float) -> float:
        if page.narrow and (lines := self._wrapped(page, width)):
            return lines.height(page, width)
        return max([height for _, _, height in self._cells(page, width)], default=0.0)

    def place(self, page: Page, rect: Rect) -> None:
        if page.narrow and (lines := self._wrapped(page, rect.width)):
            lines.place(page, rect)
            return
        left = rect.left
        for child, width, least in self._cells(page, rect.width):
            height = rect.height if child.grows else least
            top = rect.top if self.top else rect.top + (rect.height - height) / 2
            child.place(page, Rect(left, top, width, height))
            left += width + self._gap(page)

    def _gap(self, page: Page) -> float:
        return page.sizes.gap if self.gap is None else self.gap

    def _wrapped(self, page: Page, width: float) -> Widget | None:
        """None if every child has its least width as they are."""
        cells = self._cells(page, width)
        needs = [child.least_width(page) for child in self.children]
        used = sum(own for _, own, _ in cells) + self._gap(page) * (len(cells) - 1)
        roomy = all(own >= need for (_, own, _), need in zip(cells, needs, strict=True))
        if len(cells) < 2 or (roomy and used <= width + 1):
            return None
        half = (len(cells) + 1) // 2
        return Column(
            *(Row(*line, gap=self.gap) for line in (self.children[:half], self.children[half:]))
        )

    def _cells(self, page: Page, width: float) -> list[tuple[Widget, float, float]]:
        """Each child, its width and its least height."""
        if self._measured[0] != width:
            kept = [child.width(page) for child in self.children]
            widths = _shared(width, self._gap(page), tuple(kept), tuple(self.weights))
            cells = zip(self.children, widths, strict=True)
            self._measured = width, [(child, w, child.height(page, w)) for child, w in cells]
        return self._measured[1]


@memoised
def _shared(
    width: float, gap: float, kept: tuple[float | None, ...], weights: tuple[float, ...]
) -> list[float]:
    cells = list(zip(kept, weights, strict=True))
    spare = width - sum(filter(None, kept)) - gap * (len(kept) - 1)
    share = max(spare, 1.0) / (sum(weight for own, weight in cells if own is None) or 1)
    return [share * weight if own is None else own for own, weight in cells]


def in_rows(children: Sequence[Widget], across: int, gap: float | None = None) -> Widget:
    """Equally wide, and so many to a row."""
    cells = [*children, *(Spacer(0) for _ in range(-len(children) % across))]
    return Column(
        *(Row(*cells[at : at + across], gap=gap) for at in range(0, len(cells), across)), gap=gap
    )


class Drawing(Widget):
    """A rectangle that a function fills: a picture, a small plot, a one-off control."""

    def __init__(
        self,
        draw: Callable[[Page, Rect], object],
        height: float,
        *,
        width: float | None = None,
        grows: bool = False,
    ) -> None:
        self.draw, self._height, self._width, self.grows = draw, height, width, grows

    def height(self, page: Page, width: float) -> float:
        return self._height

    def width(self, page: Page) -> float | None:
        return self._width

    def place(self, page: Page, rect: Rect) -> None:
        self.draw(page, rect)


class Built(Widget):
    """`build(page, *inputs)`, built again only when an input changes. Inputs are plain values,
    or a scene's methods for its handlers."""

    def __init__(self, build: Callable[[Page, *Inputs], Widget], *inputs: *Inputs) -> None:
        self.recipe = build, inputs

    def height(self, page: Page, width: float) -> float:
        return _built_height(page, self.recipe, width)

    def place(self, page: Page, rect: Rect) -> None:
        _place_built(page, self.recipe, rect)


@part
def _built_height(page: Page, recipe: _Recipe, width: float) -> float:
    return recipe[0](page, *recipe[1]).height(page, width)


@part
def _place_built(page: Page, recipe: _Recipe, rect: Rect) -> None:
    recipe[0](page, *recipe[1]).place(page, rect)


class Spacer(Drawing):
    """Takes up spare room; given a height, just that much."""

    def __init__(self, height: float | None = None) -> None:
        super().__init__(lambda page, rect: None, height or 0.0, grows=height is None)


class Rule(Drawing):
    def __init__(self) -> None:
        super().__init__(lambda page, rect: page.box(rect, page.theme.rule), 1.0)
