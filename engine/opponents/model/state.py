"""A position of the model, and the plain verbs that move its markers."""

from engine.opponents.model.box import Box
from engine.opponents.model.compiling import copy, entry, kernel
from engine.opponents.model.names import BOTH, CARD, CARDS, NOBODY, NONE, REGIONS, SPACES, US, USSR
from engine.opponents.model.records import Bytes, Flags, Ints, Record, shaped
from engine.twilight.components import MAX_DEFCON, MAX_MILITARY_OPS

MOST_INFLUENCE = 60  # so that it fits a byte
FACES = 6
NEARLY = 2  # points short of control
CONTROLS, NEAR = 1, 4  # the first side's bits in a space's standing
PLANNED_ROLLS = (3, 4, 1, 6, 2, 5)  # so that a few samples of a plan span the die
LATE_WAR = CARD["latewar"]


class State(Record):
    # The map
    influence: Bytes = shaped(2, SPACES)
    stability: Bytes = shaped(SPACES)
    shielded: int  # the space that the USSR may not coup or realign
    shut_region: int  # where the USSR may not buy influence
    # What follows from the map. `put` keeps it true.
    near: Bytes = shaped(2, SPACES)  # the side's footholds in or beside each space
    countries: Bytes = shaped(2, REGIONS)  # controlled
    battlegrounds: Bytes = shaped(2, REGIONS)
    bordering: Bytes = shaped(2, REGIONS)
    near_countries: Bytes = shaped(2, REGIONS)  # that nobody controls, and the side nearly does
    near_battlegrounds: Bytes = shaped(2, REGIONS)
    # The cards
    piles: Bytes = shaped(CARDS)
    known: Flags = shaped(CARDS)  # to the side that does not hold it
    effects: Bytes = shaped(CARDS)  # the side that each one names, or NOBODY
    china: int
    china_face_up: bool
    # The tracks
    vp: int  # positive is the US
    defcon: int
    military_ops: Ints = shaped(2)
    space: Ints = shaped(2)
    space_attempts: Ints = shaped(2)
    # The sequence of play
    turn: int
    last_turn: int
    rounds_left: Ints = shaped(2)  # that have not begun
    mover: int  # in the next round: BOTH for the headlines, and NOBODY at the end of the turn
    phasing: int
    winner: int  # NOBODY so far, or BOTH for a draw
    # Within one round
    reach: Bytes = shaped(2, SPACES)  # `near` as it began
    headlining: bool
    headlines: Ints = shaped(2)
    fell_to_defcon_2: bool
    result: int  # of an event's last step
    borrowed: int  # a card whose event comes next
    # Chance
    seed: int
    luck: int
    shuffles: int
    # In a plan, which one side makes up to try a play
    planner: int  # NOBODY in a game that is really played
    sample: int
    lucky: bool  # another sample might go another way
    promise: float  # what the planner expects of the coups, realignments and wars not rolled


@entry
def overwrite(game: State, source: State) -> None:
    """Make a state a copy of another. It is much quicker than `clone`."""
    copy(game, source)


# Chance


@kernel
def scramble(seed: int, salt: int) -> int:
    """Return a number that looks random, and depends on nothing but these two."""
    mixed = (seed + 0x9E3779B9 * (salt + 1)) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 16) * 0x21F0AAAD) & 0xFFFFFFFF
    mixed = ((mixed ^ mixed >> 15) * 0x735A2D97) & 0xFFFFFFFF
    return mixed ^ mixed >> 15


@kernel
def random_below(game: State, limit: int) -> int:
    """Return a random number from 0 to just below the limit."""
    game.luck, game.lucky = scramble(game.luck, 0), True
    return game.luck % limit


@kernel
def roll(game: State) -> int:
    """Return the face of a die."""
    face = 1 + random_below(game, FACES)
    return face if game.planner == NOBODY else PLANNED_ROLLS[game.sample % FACES]


# The map


@kernel
def controller(game: State, space: int) -> int:
    """Return the side that controls a space, or NOBODY."""
    lead, stability = game.influence[US, space] - game.influence[USSR, space], game.stability[space]
    return US if lead >= stability else USSR if -lead >= stability else NOBODY


@kernel
def standing(game: State, space: int) -> int:
    """Return `CONTROLS << side` for a space's holder, or else `NEAR << side` for any near it."""
    holder = controller(game, space)
    if holder != NOBODY:
        return CONTROLS << holder
    bits = 0
    for side in range(2):
        own, enemy = game.influence[side, space], game.influence[1 - side, space]
        bits |= (own > 0 and own - enemy >= game.stability[space] - NEARLY) * (NEAR << side)
    return bits


@kernel
def put_both(box: Box, game: State, side: int, space: int, own: int, enemy: int) -> None:
    """Set a side's influence in a space, and its enemy's."""
    before = standing(game, space)
    _lay(box, game, side, space, own)
    _lay(box, game, 1 - side, space, enemy)
    after = standing(game, space)
    if after != before:
        _count_standing(box, game, before, space, -1)
        _count_standing(box, game, after, space, 1)


@kernel
def put(box: Box, game: State, side: int, space: int, total: int) -> None:
    """Set a side's influence in a space."""
    put_both(box, game, side, space, total, game.influence[1 - side, space])


@kernel
def _lay(box: Box, game: State, side: int, space: int, total: int) -> None:
    if (game.influence[side, space] > 0) != (total > 0):
        _count_foothold(box, game, side, space, 1 if total > 0 else -1)
    game.influence[side, space] = min(total, MOST_INFLUENCE)


@kernel
def _count_foothold(box: Box, game: State, side: int, space: int, change: int) -> None:
    game.near[side, space] += change
    for each in range(box.degree[space]):
        game.near[side, box.neighbours[space, each]] += change


@kernel
def _count_standing(box: Box, game: State, bits: int, space: int, change: int) -> None:
    if not bits or not box.countries.has[space]:
        return
    keys = change * box.battleground[space]
    for each in range(2):
        region = box.regions_of[space, each]
        for side in range(2 * (region != NONE)):
            if bits & CONTROLS << side:
                game.countries[side, region] += change
                game.battlegrounds[side, region] += keys
                game.bordering[side, region] += change * box.borders[1 - side, space]
            elif bits & NEAR << side:
                game.near_countries[side, region] += change
                game.near_battlegrounds[side, region] += keys


@entry
def recount(box: Box, game: State) -> None:
    """Work out afresh all that follows from the map."""
    for side in range(2):
        for region in range(REGIONS):
            game.countries[side, region] = game.near_countries[side, region] = 0
            game.battlegrounds[side, region] = game.near_battlegrounds[side, region] = 0
            game.bordering[side, region] = 0
        for space in range(SPACES):
            game.near[side, space] = box.borders[side, space]
    for space in range(SPACES):
        _count_standing(box, game, standing(game, space), space, 1)
        for side in range(2):
            if game.influence[side, space]:
                _count_foothold(box, game, side, space, 1)


# The tracks


@kernel
def lead(game: State, side: int) -> int:
    """Return the side's lead in victory points."""
    return game.vp if side == US else -game.vp


@kernel
def end(game: State, winner: int) -> None:
    """End the game, unless it is over already."""
    if game.winner == NOBODY:
        game.winner = winner


@kernel
def victor(game: State, vp: int) -> int:
    """Return who wins on points with this lead for the US."""
    if game.effects[LATE_WAR] != NOBODY:
        return US if vp >= 20 else USSR
    return US if vp > 0 else USSR if vp < 0 else BOTH


@kernel
def score(box: Box, game: State, side: int, vp: int) -> None:
    """Move the VP marker. A negative amount goes to the other side."""
    game.vp += vp if side == US else -vp
    if abs(game.vp) >= box.vp_to_win:
        end(game, US if game.vp > 0 else USSR)


@kernel
def move_defcon(game: State, levels: int) -> None:
    """Improve DEFCON, or degrade it by a negative number. The phasing side loses a nuclear war."""
    game.defcon = max(1, min(MAX_DEFCON, game.defcon + levels))
    if levels and game.defcon == 2:
        game.fell_to_defcon_2 = True
    if game.defcon == 1:
        end(game, 1 - game.phasing)


@kernel
def add_military_ops(game: State, side: int, amount: int) -> None:
    """Move a side's marker on the military operations track."""
    game.military_ops[side] = max(0, min(MAX_MILITARY_OPS, game.military_ops[side] + amount))


@kernel
def military_ops_owed(game: State, side: int) -> int:
    """Return the points that the side would pay if the turn ended now."""
    return max(0, game.defcon - game.military_ops[side])


@kernel
def has_ability(game: State, side: int, box_number: int) -> bool:
    """Return whether only this side has reached a box of the space race."""
    return game.space[1 - side] < box_number <= game.space[side]


@kernel
def attempts_left(box: Box, game: State, side: int) -> int:
    """Return how often the side may still try the space race this turn."""
    if game.space[side] == box.boxes:
        return 0
    return max(0, 1 + has_ability(game, side, box.two_attempts) - game.space_attempts[side])


# The sequence of play


@kernel
def begin_round(game: State, side: int) -> None:
    """Start an action round or a headline of this side."""
    game.phasing, game.fell_to_defcon_2, game.lucky = side, False, False
    game.luck = scramble(game.seed, 32 * game.turn + 2 * game.rounds_left[side] + side)
    for space in range(SPACES):
        game.reach[US, space], game.reach[USSR, space] = (
            game.near[US, space],
            game.near[USSR, space],
        )


@kernel
def hand_on(game: State) -> None:
    """Settle who moves after the phasing side."""
    side = game.phasing
    game.mover = 1 - side if game.rounds_left[1 - side] else side if game.rounds_left[side] else -1
