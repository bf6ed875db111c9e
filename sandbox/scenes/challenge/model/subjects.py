"""What a made-up round is about. Play is in the units of VIEW, and a subject gives them its own."""

from dataclasses import dataclass

from sandbox.engine import Bounds, SeededRandom, Variable


@dataclass(frozen=True, slots=True)
class SubjectAxis:
    name: str = ""
    unit: str = ""
    start: float = 0  # its value where VIEW has 0
    step: float = 1  # how much of it one unit of VIEW is

    @property
    def variable(self) -> Variable:
        return Variable(self.name, self.unit)

    def at(self, value: float) -> float:
        return self.start + self.step * value


@dataclass(frozen=True, slots=True)
class Subject:
    title: str = ""
    x: SubjectAxis = SubjectAxis()
    y: SubjectAxis = SubjectAxis()
    raising: tuple[str, ...] = ()  # what might put strays above the trend
    lowering: tuple[str, ...] = ()

    def bounds(self, view: Bounds) -> Bounds:
        x, y = self.x.at, self.y.at
        return Bounds(x(view.x_min), x(view.x_max), y(view.y_min), y(view.y_max))

    def length(self, height: float) -> float:
        return height * self.y.step

    def area(self, squared: float) -> float:
        return squared * self.y.step * self.y.step

    def slope(self, slope: float) -> float:
        return slope * self.y.step / self.x.step


def subject_for(
    rng: SeededRandom, slope: float, rescaled: bool, from_zero: bool = False
) -> Subject:
    """One in which y really does go that way."""
    options = [
        each
        for each in (RISING if slope > 0 else FALLING)
        if (rescaled or each.x.step == each.y.step == 1)
        and ((rescaled and not from_zero) or each.x.start == each.y.start == 0)
    ]
    return rng.choice(options)


NAMELESS = Subject()
RISING = (
    Subject(
        "A seaside kiosk",
        SubjectAxis("Sunshine", "hours"),
        SubjectAxis("Ice creams sold", "boxes"),
        ("a coach party", "a school trip"),
        ("a rival van outside", "a broken freezer"),
    ),
    Subject(
        "Seedlings in a nursery",
        SubjectAxis("Age", "weeks"),
        SubjectAxis("Height", "cm"),
        ("a trial of new feed", "a heat lamp left on"),
        ("slugs in one tray", "a blocked sprinkler"),
    ),
    Subject(
        "Taxi rides",
        SubjectAxis("Distance", "km"),
        SubjectAxis("Journey time", "minutes"),
        ("roadworks on the bridge", "a stuck level crossing"),
        ("an open bus lane", "a short cut through the docks"),
    ),
    Subject(
        "A garden pond",
        SubjectAxis("Sunshine", "hours"),
        SubjectAxis("Water temperature", "°C"),
        ("a heater stuck on", "a warm outflow pipe"),
        ("a cold top-up from the hose", "a shade left over it"),
    ),
    Subject(
        "A spelling test",
        SubjectAxis("Practice", "hours", 0, 0.5),
        SubjectAxis("Score", "%", 20, 2.5),
        ("a list seen in advance", "a very easy paper"),
        ("drilling next door", "a fire alarm halfway"),
    ),
    Subject(
        "A solar roof",
        SubjectAxis("Sunshine", "hours", 0, 1.2),
        SubjectAxis("Energy made", "kWh", 0, 1.5),
        ("a neighbour’s panels on our meter", "a meter counting twice"),
        ("pigeons on the panels", "a tripped inverter"),
    ),
    Subject(
        "Pizza deliveries",
        SubjectAxis("Distance", "km", 0, 0.8),
        SubjectAxis("Wait", "minutes", 10, 1.5),
        ("a football crowd", "an oven gone cold"),
        ("a borrowed motorbike", "pizzas baked in advance"),
    ),
    Subject(
        "An apple orchard",
        SubjectAxis("Trunk width", "cm", 10, 2),
        SubjectAxis("Crop", "kg", 0, 4),
        ("beehives next door", "a double ration of water"),
        ("wasps in one row", "children over the wall"),
    ),
    Subject(
        "A lunchtime café",
        SubjectAxis("Passers-by", "per minute", 0, 5),
        SubjectAxis("Takings", "£", 0, 25),
        ("an office order", "a half-price voucher"),
        ("a dead card reader", "a street market opposite"),
    ),
    Subject(
        "A hill stream",
        SubjectAxis("Rain", "mm", 0, 4),
        SubjectAxis("Depth", "cm", 20, 5),
        ("a release from the dam", "a blocked culvert"),
        ("a farmer’s pump", "a sluice left open"),
    ),
    Subject(
        "A spin class",
        SubjectAxis("Effort", "watts", 50, 20),
        SubjectAxis("Pulse", "beats a minute", 70, 4),
        ("a broken fan", "strong coffee beforehand"),
        ("a visiting racing team", "a slipping chest strap"),
    ),
    Subject(
        "Flats to let",
        SubjectAxis("Floor area", "m²", 20, 10),
        SubjectAxis("Rent", "£ a month", 300, 50),
        ("a bidding war", "short festival lets"),
        ("a rent freeze", "noisy building work"),
    ),
)
FALLING = (
    Subject(
        "A mountain walk",
        SubjectAxis("Height climbed", "100 m"),
        SubjectAxis("Wild flowers", "kinds"),
        ("a seed-scattering club", "a botanist’s help"),
        ("goats let loose", "a mown verge"),
    ),
    Subject(
        "A soup stall",
        SubjectAxis("Sunshine", "hours"),
        SubjectAxis("Soup sold", "litres"),
        ("a rowing club’s order", "a free bread offer"),
        ("a burst pipe in the street", "a rival’s barbecue"),
    ),
    Subject(
        "A typing class",
        SubjectAxis("Practice", "weeks"),
        SubjectAxis("Mistakes", "per page"),
        ("a sticky keyboard", "a page of Latin names"),
        ("a spelling checker left on", "a page known by heart"),
    ),
    Subject(
        "A commuter road",
        SubjectAxis("Traffic", "100 cars an hour"),
        SubjectAxis("Speed", "mph"),
        ("a run of green lights", "an extra lane opened"),
        ("a bin lorry", "a flooded underpass"),
    ),
    Subject(
        "Second-hand bikes",
        SubjectAxis("Age", "years"),
        SubjectAxis("Price", "£", 0, 20),
        ("a collector bidding", "a dealer’s mark-up"),
        ("a clearance sale", "a batch with bent wheels"),
    ),
    Subject(
        "Heating a school",
        SubjectAxis("Outside temperature", "°C", -4, 2),
        SubjectAxis("Gas used", "kWh", 0, 25),
        ("doors propped open", "an evening concert"),
        ("a boiler cutting out", "a wing shut for painting"),
    ),
    Subject(
        "Wi-Fi in a library",
        SubjectAxis("Distance from the router", "m", 0, 3),
        SubjectAxis("Speed", "Mbit/s", 0, 5),
        ("a borrowed booster", "a laptop on a cable"),
        ("a leaky microwave oven", "someone’s huge download"),
    ),
    Subject(
        "A trout river",
        SubjectAxis("Water temperature", "°C", 4, 2),
        SubjectAxis("Oxygen", "mg/L", 4, 0.3),
        ("an air pump running", "a weir churning"),
        ("a leaking drain", "a mat of rotting weed"),
    ),
    Subject(
        "A reaction game",
        SubjectAxis("Sleep", "hours", 4, 0.6),
        SubjectAxis("Reaction time", "ms", 180, 10),
        ("a laggy screen", "a chatty neighbour"),
        ("a click that warns of the light", "a visiting goalkeeper"),
    ),
    Subject(
        "A village cinema",
        SubjectAxis("Ticket price", "£", 4, 1),
        SubjectAxis("Seats sold", "per show", 0, 6),
        ("a film club’s booking", "free popcorn"),
        ("a match on television", "a closed car park"),
    ),
    Subject(
        "An electric van",
        SubjectAxis("Load", "kg", 0, 100),
        SubjectAxis("Range", "km", 120, 6),
        ("a downhill route", "a very gentle driver"),
        ("a soft tyre", "a heater on full"),
    ),
    Subject(
        "A night-time pond",
        SubjectAxis("Street lights nearby", "lamps", 0, 2),
        SubjectAxis("Bats counted", "per hour", 0, 2),
        ("a hatch of midges", "a second detector"),
        ("an owl on the prowl", "a noisy pump"),
    ),
)

# What becomes of a cause of strays. Both lists use the same words, so each has to be read.
ENDINGS = (
    "That was a one-off, not a habit.",
    "That used to be daily, but not any more.",
    "It finished last night.",
    "Nobody expects it to go on.",
    "It was meant to last all year, but ends today.",
    "Today was the last of it.",
    "That will not happen again.",
    "They promised to stop it, and they have.",
    "It is not due again for years.",
    "We thought it would stay. We were wrong.",
    "Tomorrow is the first day without it.",
    "It never happens twice.",
    "It was no mistake, but it is over.",
    "Will it be back? No chance.",
)
LASTINGS = (
    "That was a habit, not a one-off.",
    "That used to be rare, but not any more.",
    "It finishes next year.",
    "Nobody expects it to stop.",
    "It was meant to end today, but will last all year.",
    "Today was not the last of it.",
    "That will happen again.",
    "They promised to keep it, and they have.",
    "It is not due to finish for years.",
    "We thought it would go. We were wrong.",
    "Tomorrow is one more day of it.",
    "It never misses a day.",
    "It was no mistake, and is far from over.",
    "Will it be gone? No chance.",
)
