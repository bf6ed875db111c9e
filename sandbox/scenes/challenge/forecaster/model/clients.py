"""The clients, who are all made up. Each one's line hints at its source."""

from typing import NamedTuple

from sandbox.engine import Bounds, Variable

from .source import Pattern, Quirk


class Client(NamedTuple):
    name: str
    pattern: Pattern
    quirk: Quirk
    falling: bool
    x: Variable
    y: Variable
    view: Bounds
    hint: str
    pleased: str
    let_down: str


def _clients(pattern: Pattern, quirk: Quirk, table: str) -> tuple[Client, ...]:
    """Each paragraph is: name, and ↓ if y falls; x | y as name, unit, most; then three lines."""
    clients = []
    for paragraph in table.strip().split("\n\n"):
        name, axes, *lines = map(str.strip, paragraph.split("\n"))
        x, y = (axis.split(", ") for axis in axes.split(" | "))
        view = Bounds(0, float(x[-1]), 0, float(y[-1]))
        variables = (Variable(axis[0], "".join(axis[1:-1])) for axis in (x, y))
        title, falling = name.removesuffix(" ↓"), name.endswith("↓")
        clients.append(Client._make((title, pattern, quirk, falling, *variables, view, *lines)))
    return tuple(clients)


STRAIGHT = _clients(
    Pattern.STRAIGHT,
    Quirk.NONE,
    """
    The ice-cream van
    Temperature, °C, 40 | Cones sold, 200
    Every extra degree sells the same few extra cones. How many do I stock?
    Not one cone melted. Have a flake.
    I am knee-deep in warm vanilla.

    The candle maker ↓
    Time alight, hours, 20 | Height, cm, 40
    They burn down steadily, hour after hour. What will be left?
    It lasted to the final verse. Lovely.
    The vigil ended in the dark.

    The night taxi
    Distance, km, 20 | Fare, crowns, 60
    A fee to get in, then the same for every kilometre. What do I quote?
    To the crown. Hop in, this one’s free.
    I drove to the coast at a loss.

    The mountain hut ↓
    Height climbed, m, 2000 | Temperature, °C, 30
    Each hundred metres takes off the same bit of warmth. What do guests pack?
    Everyone brought the right jumper.
    We have run out of blankets.
    """,
)
PROPORTIONAL = _clients(
    Pattern.PROPORTIONAL,
    Quirk.NONE,
    """
    The cider press
    Apples, kg, 100 | Juice, litres, 80
    No apples, no juice. Twice the apples, twice the juice. How many bottles?
    Full to the last bottle. Cheers!
    We are storing it in wellingtons.

    The bungee club
    Load, kg, 100 | Stretch, m, 40
    No load, no stretch, and double is double. We would like to be sure.
    Hair wet, face dry. Perfect.
    The river was closer than you said.
    """,
)
CURVED = _clients(
    Pattern.CURVED,
    Quirk.NONE,
    """
    The tram depot
    Speed, km/h, 80 | Clear track needed, m, 140
    How far do we roll? Twice as fast felt far more than twice as bad.
    Stopped with the doors at the platform.
    We have a new stop, inside the bakery.

    The pizza oven
    Width, cm, 60 | Cost delivered, crowns, 80
    A little wider costs a lot more. It is an area thing, I’m told.
    Cheese right to the crust. Bravo.
    They are calling it a large cracker.
    """,
) + _clients(
    Pattern.PEAKED,
    Quirk.NONE,
    """
    The pumpkin grower
    Feed, g a week, 200 | Pumpkin, kg, 300
    Feed helps, up to a point. After that it does harm. The show is Sunday.
    First prize! We came home in it.
    It was entered as a tomato.

    The human cannonball
    Distance flown, m, 60 | Height, m, 30
    I go up, and then I come down. Where do we hang the hoop?
    Clean through! The crowd wept.
    I would rather not talk about the hoop.
    """,
)
GROWING = _clients(
    Pattern.GROWING,
    Quirk.NONE,
    """
    The lily pond
    Time, days, 20 | Weed, m², 400
    The weed doubles, and then it doubles again. When do I lose the ducks?
    All ducks accounted for.
    The ducks are walking on it.

    The rumour mill
    Time, hours, 40 | People who know, 1000
    Everyone who hears it tells two more. Not that I told anyone.
    Spot on. I shall tell everybody.
    Even the goat knew before you did.

    The flat-cola lab ↓
    Time open, hours, 20 | Bubbles a minute, 600
    The fizz halves, then halves again, and never quite stops.
    A sparkling result.
    That fell rather flat.
    """,
)
WAVY = _clients(
    Pattern.WAVY,
    Quirk.NONE,
    """
    The roller coaster
    Along the track, m, 200 | Height, m, 40
    Up, down, and up again. We lost the drawings. How tall are the props?
    Only the usual amount of screaming.
    Part of the ride is now a jump.

    The all-night café
    Time open, hours, 20 | Cups an hour, 120
    A rush, then a lull, then another rush. How much milk?
    Last drop, last cup. Beautiful.
    We served lattes made of apology.
    """,
)
GLITCHY = _clients(
    Pattern.STRAIGHT,
    Quirk.GLITCHY,
    """
    The parcel office
    Books in the box, 40 | Weight, kg, 30
    Each book adds the same. Now and then the cat sits on the scales.
    Right to the stamp. The cat is furious.
    We have paid to post a cat. Again.

    The lighthouse ↓
    Distance, km, 20 | Signal, bars, 100
    It fades evenly, but the meter leaps whenever a gull lands on it.
    Every ship home. Gulls ignored.
    You have forecast the gulls.

    The snail derby
    Time, minutes, 60 | Place on the track, cm, 200
    They keep a steady pace. Some trainers carry theirs a bit. Don’t count that.
    A clean race, called to the whisker.
    There will be a stewards’ inquiry.
    """,
)
JUMPY = _clients(
    Pattern.STRAIGHT,
    Quirk.JUMPY,
    """
    The puppy clinic
    Age, weeks, 20 | Weight, kg, 20
    They gain steadily. A still pup reads true; a wriggler reads high or low.
    Every collar fits. Who’s a good forecaster?
    The collars are now bracelets.

    The haunted cellar ↓
    Steps down, 40 | Temperature, °C, 20
    Evenly colder as you go. The dial is exact, unless something nudges it.
    Chillingly accurate.
    Something down here is laughing.
    """,
)
FANNED = _clients(
    Pattern.STRAIGHT,
    Quirk.FANNED,
    """
    The kite school
    String let out, m, 100 | Height above the beach, m, 80
    More string, steadily higher. On a long string it dances all over the sky.
    Missed the steeple by a mile. Thank you.
    The vicar would like a word.

    The wedding caterer
    Guests, 200 | Dumplings eaten, 1000
    The cooks eat a heap, then it is so many a head. Big parties are chaos.
    One dumpling left. I had it.
    The bride’s uncle ate a napkin.
    """,
)
MIXED = _clients(
    Pattern.STRAIGHT,
    Quirk.MIXED,
    """
    The egg farm
    Time in lay, weeks, 100 | Egg, g, 100
    Ducks and hens share the barn. I only sell the duck eggs: the heavier kind.
    Every box shuts. Quack.
    These boxes would suit a hen.

    The ferry ↓
    Cargo, tonnes, 40 | Speed, knots, 20
    The log mixes up our two boats. I only care about the faster one.
    On time! The passengers were alarmed.
    That timetable fits neither boat.

    The dragon nursery
    Age, months, 20 | Flame, m, 10
    Reds and greens look alike in the smoke. Plan for reds: they reach further.
    Eyebrows intact, all round.
    We used to have curtains.
    """,
)
# The last contract has two troubles at once.
FINALES = (
    *_clients(
        Pattern.CURVED,
        Quirk.GLITCHY,
        """
        The rocket club
        Time, s, 20 | Height, m, 2000
        It climbs faster and faster, and the radar sometimes locks on to a cloud.
        Parachute out, right on cue!
        It is in somebody’s greenhouse.
        """,
    ),
    *_clients(
        Pattern.GROWING,
        Quirk.GLITCHY,
        """
        The rabbit census
        Time, months, 20 | Rabbits, 2000
        They double and double. On bad days we count the same ones twice.
        A carrot for every one. Astonishing.
        They have eaten your forecast.
        """,
    ),
    *_clients(
        Pattern.PEAKED,
        Quirk.MIXED,
        """
        The royal fountain
        Distance, m, 20 | Height of spray, m, 10
        Two jets, up and over. The parade must pass under the higher one.
        The crown stayed dry. Arise!
        The Queen has been rinsed.
        """,
    ),
    *_clients(
        Pattern.CURVED,
        Quirk.FANNED,
        """
        The wind farm
        Wind, m/s, 20 | Load on the mast, kN, 1000
        The load climbs ever more steeply, and in a gale the needle goes wild.
        Still standing, and every kettle boiled.
        The turbine has moved to the next county.
        """,
    ),
)
