"""Finding targets on a page: by position, by name and in Tab order."""

from collections.abc import Callable, Iterator

from sandbox.input.events import Position
from sandbox.ui.page import Page
from sandbox.ui.targets import Target, TargetGroup, TextInput


def target_at(page: Page, position: Position, least_side: float) -> Target | None:
    """The best target in reach. Of equals, the one laid out last is on top."""
    best: Target | None = None
    best_score = (float("inf"), 0.0)
    for entry in page.targets:
        target = (
            _nearest_member(entry, position, least_side)
            if isinstance(entry, TargetGroup)
            else entry
        )
        if target is None or not _answers_pointer(target):
            continue
        if target.clip and not target.clip.contains(position):
            continue
        distance = target.area.distance(position)
        if distance <= target.reach(least_side) and (target.rank, distance) <= best_score:
            best, best_score = target, (target.rank, distance)
    return best


def target_under(
    page: Page, position: Position, wanted: Callable[[Target], object]
) -> Target | None:
    """The top one of a kind, whatever else lies over it."""
    kind = (t for t in reversed(page.targets) if isinstance(t, Target) and wanted(t))
    return next((target for target in kind if target.area.distance(position) == 0), None)


def target_named(page: Page, name: str | None) -> Target | None:
    for entry in reversed(page.targets):
        if isinstance(entry, Target):
            if entry.name == name:
                return entry
        elif (row := entry.row_of(name)) is not None:
            return entry.member(row)
    return None


def pointable_targets(page: Page, most_of_a_group: int = 2000) -> Iterator[Target]:
    for entry in page.targets:
        if isinstance(entry, TargetGroup):
            yield from filter(None, map(entry.member, range(min(entry.count, most_of_a_group))))
        elif _answers_pointer(entry) and (not entry.clip or entry.clip.contains(entry.position)):
            yield entry


def next_tab_stop(page: Page, focus: str | None, step: int) -> str | None:
    stops: list[str] = []
    for entry in page.targets:
        if isinstance(entry, Target):
            if entry.focusable and (entry.tab_stop or entry.name == focus):
                stops.append(entry.name)
        elif focus and entry.row_of(focus) is not None:
            stops.append(focus)
        elif (first := entry.neighbour(None, 1)) is not None:
            stops.append(f"{entry.name}.{first}")
    if not stops:
        return None
    if focus not in stops:
        return stops[0 if step > 0 else -1]
    return stops[(stops.index(focus) + step) % len(stops)]


def next_in_group(page: Page, focus: str | None, step: int) -> str | None:
    """The next member of the focused group, or else an end of the page's first group."""
    groups = [entry for entry in page.targets if isinstance(entry, TargetGroup)]
    for group in sorted(groups, key=lambda group: group.row_of(focus) is None):
        if (row := group.neighbour(group.row_of(focus), step)) is not None:
            return f"{group.name}.{row}"
    return None


def _nearest_member(group: TargetGroup, position: Position, least_side: float) -> Target | None:
    row = group.nearest(position, least_side / 2)
    return None if row is None else group.member(row)


def _answers_pointer(target: Target) -> bool:
    return bool(target.on_click or target.on_drag or target.text_input)


def fields(page: Page) -> dict[str, TextInput]:
    """The text fields that can be reached now, by name."""
    targets = (target for target in page.targets if isinstance(target, Target))
    return {target.name: target.text_input for target in targets if target.text_input}
