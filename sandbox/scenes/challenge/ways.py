"""The ways to play. The first is the main game, and six more fit beside it."""

from sandbox.scenes.challenge.forecaster.way import ForecasterWay
from sandbox.scenes.challenge.forger.way import ForgerWay
from sandbox.scenes.challenge.views.daily import DailyWay
from sandbox.scenes.challenge.views.level_map import CampaignWay
from sandbox.scenes.challenge.views.quick import QuickWay
from sandbox.scenes.challenge.views.record import RecordWay
from sandbox.scenes.challenge.views.together import TogetherWay
from sandbox.scenes.challenge.views.way import Way

WAYS: tuple[type[Way], ...] = (
    ForecasterWay,
    QuickWay,
    CampaignWay,
    DailyWay,
    ForgerWay,
    TogetherWay,
    RecordWay,
)
