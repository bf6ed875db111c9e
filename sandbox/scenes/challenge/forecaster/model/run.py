"""A run: its code and the player's choices. A move that the rules forbid changes nothing."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from sandbox.engine import SeededRandom, Undefined

from .assignment import Assignment, Worksheet
from .code import RunCode
from .contracts import CLOSED, CONTRACTS, STEPS, TIER_RULES, Contract, Tier, contracts_of
from .tools import SWITCHES, ForecastTool, Method, suited_tools

STARTING_COINS = 60
COINS_FOR_NO_TOOL = 8
OFFERED = 3
STEEPEST = 1000  # no hand line on the plot comes near this

# Each move makes a new run, which must not fit its earlier contracts all over again.
_assignment = lru_cache(maxsize=64)(Assignment)


@dataclass(frozen=True)
class Run:
    code: RunCode
    sheets: tuple[Worksheet, ...] = (Worksheet(),)

    @property
    def tier(self) -> Tier:
        return TIER_RULES[self.code.tier - 1]

    @property
    def index(self) -> int:
        return len(self.sheets) - 1

    @property
    def sheet(self) -> Worksheet:
        return self.sheets[-1]

    @cached_property
    def assignments(self) -> tuple[Assignment, ...]:
        return tuple(map(_assignment, contracts_of(self.code), self.sheets))

    @property
    def now(self) -> Assignment:
        return self.assignments[-1]

    @property
    def to_come(self) -> tuple[Contract, ...]:
        return contracts_of(self.code)[len(self.sheets) :]

    @cached_property
    def coins(self) -> int:
        """Below zero once the rent could not be paid."""
        coins = STARTING_COINS
        for each in self.assignments:
            coins += COINS_FOR_NO_TOOL * each.sheet.took_coins
            coins += each.profit - each.contract.rent if each.sheet.delivered else -each.spent
        return coins

    @property
    def rents_paid(self) -> int:
        return self.index + (self.sheet.delivered and self.coins >= 0)

    @property
    def won(self) -> bool:
        return self.rents_paid == CONTRACTS

    @property
    def over(self) -> bool:
        return self.won or self.coins < 0

    @property
    def offer(self) -> tuple[ForecastTool, ...]:
        """The first holds a tool for the next client, so that reading ahead is seen to pay."""
        random = SeededRandom(self.now.contract.key, "offer")
        tools = [
            each for each in random.shuffled(list(ForecastTool)) if each not in self.sheet.tools
        ]
        if self.index == 0:
            client = self.to_come[0].client
            (suited,) = suited_tools(client.pattern, client.quirk) or (ForecastTool.ERASER,)
            if suited not in tools[:OFFERED]:
                tools[random.choice(range(OFFERED))] = suited
        return tuple(tools[:OFFERED])

    def why_not_buy(self, station: int) -> str:
        """A sentence, or nothing if it can be bought."""
        now = self.now
        if self.sheet.delivered or len(self.sheet.bought) >= now.most:
            return "No more measurements can be taken for this contract."
        if not 0 <= station <= STEPS or (price := now.price(station)) == CLOSED:
            return "Nobody can measure there. Forecast it from where you can."
        return f"That costs {price}, and you have {self.coins}." if price > self.coins else ""

    def buying(self, station: int) -> "Run":
        if self.why_not_buy(station):
            return self
        return self._with(replace(self.sheet, bought=(*self.sheet.bought, station)))

    def opening(self) -> "Run":
        return self._with(replace(self.sheet, opened=True)) if self.now.sealed else self

    def fitting(self, method: Method) -> "Run":
        now = self.now
        rows = range(len(now.measurements) if now.holds(ForecastTool.ERASER) else 0)
        allowed = (
            all(tool in SWITCHES and now.holds(tool) for tool in method.using)
            and all(row in rows for row in method.left_out)
            and all(abs(height) < STEEPEST for height in method.hand or ())
        )
        if self.sheet.delivered or not allowed:
            return self
        return self._with(replace(self.sheet, method=method))

    def delivering(self) -> "Run":
        if self.now.sealed or isinstance(self.now.forecast, Undefined):
            return self
        return self._with(replace(self.sheet, delivered=True))

    def taking(self, tool: ForecastTool | None, dropped: ForecastTool | None = None) -> "Run":
        """On to the next contract with an offered tool, or with None a few coins."""
        tools = self.sheet.tools
        if tool:
            swapped = tuple(tool if each is dropped else each for each in tools)
            tools = swapped if dropped in tools else (*tools, tool)
        allowed = (tool is None or tool in self.offer) and len(tools) <= self.tier.slots
        if self.over or not self.sheet.delivered or not allowed:
            return self
        return Run(self.code, (*self.sheets, Worksheet(tools, took_coins=tool is None)))

    def _with(self, sheet: Worksheet) -> "Run":
        return Run(self.code, (*self.sheets[:-1], sheet))


def replayed(code: RunCode, sheets: tuple[Worksheet, ...]) -> Run:
    """Raises ValueError unless the rules allow these choices."""
    run = Run(code)
    for index, sheet in enumerate(sheets):
        if index:
            before, after = set(run.sheet.tools), set(sheet.tools)
            run = run.taking(next(iter(after - before), None), next(iter(before - after), None))
        for station in sheet.bought:
            run = run.buying(station)
        run = (run.opening() if sheet.opened else run).fitting(sheet.method)
        run = run.delivering() if sheet.delivered else run
    if run.sheets != sheets:
        raise ValueError("the rules do not allow this run")
    return run
