"""What a drag on the plot does, and the keys that choose it or show a layer."""

from enum import Enum

from sandbox.engine.models import Model
from sandbox.scenes.sandbox.model.display import Layer


class Tool(Enum):
    ADD = "add"
    SELECT = "select"
    SPRAY = "spray"
    PAN = "pan"


LAYER_KEYS = dict(zip(Layer, "12345678", strict=False))
PIN_KEYS = {Model.X_ON_Y: "9", Model.ABSOLUTE: "0"}
TOOL_KEYS = {Tool.ADD: "a", Tool.SELECT: "v", Tool.SPRAY: "s", Tool.PAN: "h"}
