"""Compares the page on show with one laid out from nothing."""

from dataclasses import fields, is_dataclass

import numpy as np

from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Points
from sandbox.memo import Memo
from sandbox.ui.targets import TargetGroup


def assert_fresh(driver):
    app = driver.app
    cached, kept = app.page, app.memo
    app.memo = Memo()
    app.perform(None)
    fresh = app.page
    app.memo = kept
    app.perform(None)
    assert fresh is not cached
    for name in "texts", "readouts", "targets", "shapes", "plots", "layer_starts", "reading":
        assert _plain(getattr(cached, name)) == _plain(getattr(fresh, name)), f"stale {name}"


def _plain(value):
    """Clouds and pictures compare by identity, and handlers not at all, so spell them out."""
    if isinstance(value, Points):
        return _plain((value.x, value.y))
    if isinstance(value, FittedModel):
        return type(value), value.coefficients
    if isinstance(value, np.ndarray):
        return value.shape, value.tobytes()
    if isinstance(value, TargetGroup):
        return value.name, value.count, _plain([value.member(r) for r in range(value.count)[:5]])
    if is_dataclass(value):
        return type(value), [_plain(getattr(value, field.name)) for field in fields(value)]
    if isinstance(value, list | tuple):
        return type(value), [_plain(each) for each in value]
    return "a handler" if callable(value) else value
