"""All that the compiled player reads and scribbles on, as one record."""

from engine.opponents.mind.describing import Description
from engine.opponents.mind.features import FEATURES
from engine.opponents.mind.wiring import FIRST_ZONE, links_of, zones_of
from engine.opponents.model.box import COMPONENTS, Area, Box, pack
from engine.opponents.model.names import CARDS, MOST_POINTS, SPACES, USES
from engine.opponents.model.records import Bytes, Flags, Floats, Ints, Record, shaped
from engine.opponents.model.state import State
from engine.opponents.model.vectors import WIDTH

LINEAR = 12  # of a net's units. The sum of any other counts only above zero.
NETS = FIRST_ZONE + max(len(zones_of(game)) for game in COMPONENTS)
LINKS = max(len(links_of(game)) for game in COMPONENTS)
ROWS = max(links_of(game)[-1].first_row + links_of(game)[-1].rows for game in COMPONENTS)
POINTS = MOST_POINTS + 1  # the length of a table by points


class Wiring(Record):
    """`wiring.links_of`, as tables."""

    nets: int
    first_link: Ints = shaped(FEATURES + 1)
    bank: Ints = shaped(LINKS)  # among those of all nets
    first_row: Ints = shaped(LINKS)
    floors: Floats = shaped(WIDTH)


class Weights(Record):
    """One side's value. Each code of a feature has a row of weights, which is added to a bank."""

    rows: Floats = shaped(ROWS, WIDTH)


class Eye(Record):
    """The last position that a side has judged. The next one costs only what differs from it."""

    banks: Floats = shaped(2 * NETS, WIDTH)  # each net's sums, and then its gates
    outputs: Floats = shaped(NETS)
    seen: Description


class Knapsack(Record):
    """The best way to share points among spaces, for each number of points."""

    gains: Floats = shaped(POINTS)  # of the space in hand
    best: Floats = shaped(POINTS)
    spent: Bytes = shaped(SPACES, POINTS)  # on each space, if it and those before it get so many
    plan: Bytes = shaped(SPACES)  # the points that each space gets


class Offers(Record):
    """What operations are expected to gain."""

    gains: Floats = shaped(3, POINTS)  # by operation and points
    targets: Ints = shaped(3, POINTS)
    coups: Floats = shaped(POINTS, SPACES)
    on_the_map: Floats = shaped(POINTS, SPACES)  # the part of a coup's gain that the die decides
    realignments: Floats = shaped(SPACES)  # one roll
    sack: Knapsack


class Mind(Record):
    weights: list[Weights] = shaped(2)  # by side
    eyes: list[Eye] = shaped(2)
    box: Box
    wiring: Wiring
    noise: float  # how much it strays from its best play, in training
    # What `assess` leaves for `gain`
    viewer: int
    sharpness: float
    # Scratch
    supposed: Floats = shaped(NETS, WIDTH)
    touched: int  # a bit for each of those nets
    margins: Floats = shaped(4 * POINTS)
    rolls: Floats = shaped(SPACES)
    area: Area
    offers: Offers
    bonus_offers: Offers
    usual: Floats = shaped(3, POINTS)
    imagined: State
    trial: State
    rollout: State
    committed: State  # the last action round, just before its card was played
    # What `weigh_plays` finds
    plays: Floats = shaped(CARDS, USES)
    tried: Flags = shaped(CARDS, USES)
    card: int
    use: int


def unschooled(game: str) -> Mind:
    """Return a mind for this game, with all its weights at zero."""
    mind, links = Mind.blank(), links_of(game)
    pack(mind.box, COMPONENTS[game])
    wiring = mind.wiring
    wiring.nets = FIRST_ZONE + len(zones_of(game))
    wiring.floors[:LINEAR] = -1e6
    wiring.bank[: len(links)] = [2 * link.net + link.bank for link in links]
    wiring.first_row[: len(links)] = [link.first_row for link in links]
    for link in links:
        wiring.first_link[link.feature + 1 :] += 1
    return mind
