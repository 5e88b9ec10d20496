"""Opening a game (3)."""

from functools import partial

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import NoInfluence
from engine.influence.reports import TurnBegan
from engine.influence.verbs import pick_spaces
from engine.options import Options
from engine.twilight.components import ENEMY, SIDES, US
from engine.twilight.crossover import draft_guests
from engine.twilight.effects import make_effect
from engine.twilight.position import Twilight
from engine.twilight.questions import Handicap, SetUp
from engine.twilight.reasons import HandicapCap
from engine.twilight.red_sea.components import box_of
from engine.twilight.turn import deal_hands
from engine.twilight.variants import apply_variants


def start(position_type: type[Twilight], options: Options) -> Twilight:
    box = box_of(position_type.GAME, options)
    setup = box.setup(options)
    cards = box.deck(options, setup.turn)
    era = box.era(setup.turn).name
    played = [
        card
        for card in cards
        if box.cards[card].starred and box.cards[card].era != era and card not in setup.unplayed
    ]
    favoured, _, amount = options["handicap"].partition("+")
    game = position_type(
        options=dict(options),
        turn=setup.turn,
        vp=setup.vp,
        china=setup.china,
        defcon=setup.defcon,
        influence={side: setup.influence[side].copy() for side in SIDES},
        deck=sorted(set(cards) - set(played)),
        removed=played,
        hands={side: [] for side in SIDES},
        known={side: [] for side in SIDES},
        military_ops=dict.fromkeys(SIDES, 0),
        space=setup.space.copy(),
        space_attempts=dict.fromkeys(SIDES, 0),
        effects=[make_effect(card, box.cards[card].side or US) for card in setup.in_effect],
        handicap={Side(favoured): int(amount)} if amount else {},
    )
    apply_variants(game)
    return game


def set_up(game: Twilight) -> Play:
    deal_hands(game)
    for free in game.components.setup(game.options).free:
        yield from pick_spaces(
            game,
            free.side,
            partial(SetUp, free.region),
            game.board.countries_in(free.region),
            partial(game.add, free.side),
            picks=free.influence,
            limit=free.influence,
        )
    for side, amount in game.handicap.items():
        yield from _place_handicap(game, side, amount)
    if game.components.guests:
        yield from draft_guests(game)
    game.stage = "headline"
    game.report(TurnBegan(game.turn))


def _place_handicap(game: Twilight, side: Side, amount: int) -> Play:
    """Only where the side already is, and to at most 2 above control (11.1.4.1)."""

    def cap(space: str) -> int:
        return game.stability(space) + game.count(ENEMY[side], space) + 2

    def bar(space: str) -> Reason | None:
        if not game.count(side, space):
            return NoInfluence(space, side)
        return HandicapCap(space, cap(space)) if game.count(side, space) >= cap(space) else None

    yield from pick_spaces(
        game,
        side,
        Handicap,
        game.board.countries,
        partial(game.add, side),
        picks=amount,
        limit=amount,
        bar=bar,
        only=game.influence[side],
    )
