"""The table options, and the opening of a game (3)."""

from functools import partial

from engine.decisions import Flow, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import HasInfluence
from engine.influence.reports import Chose, SidesSettled
from engine.influence.verbs import pick_spaces
from engine.options import SIDE, YES_NO, Option, Options
from engine.turmoil.components import ENEMY, EUROPE, SIDES
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import DECLINE, SHOW, FreeSupport, ShowScoringCards
from engine.turmoil.reasons import TooFewScoringCards
from engine.turmoil.turn import begin_turn, deal_hands

MAX_HANDICAP = 6
_HANDICAPS = [f"{side}+{amount}" for side in SIDES for amount in range(1, MAX_HANDICAP + 1)]

OPTIONS = (
    Option(SIDE, (*SIDES, "random"), "random"),
    Option("handicap", ("0", *_HANDICAPS), "0"),  # extra SP in Switzerland
    Option("mobilization", YES_NO, "no"),
    Option("monarchy", YES_NO, "no"),
)


def start(options: Options) -> Turmoil:
    support = {side: EUROPE.setup.support[side].copy() for side in SIDES}
    favoured, _, amount = options["handicap"].partition("+")
    if amount:
        placed = support[Side(favoured)]
        placed["switzerland"] = placed.get("switzerland", 0) + int(amount)
    return Turmoil(
        options=dict(options),
        influence=support,
        deck=sorted(EUROPE.deck(1)),
        hands={side: [] for side in SIDES},
        known={side: [] for side in SIDES},
        picked={side: [] for side in SIDES},
        markers=list(EUROPE.setup.markers),
        navy=dict.fromkeys(SIDES, 0),
        plus_one=dict.fromkeys(SIDES, False),
        attempts=dict.fromkeys(SIDES, 0),
    )


def settle_sides(game: Turmoil) -> Play:
    yield from ()
    asked = game.options[SIDE]
    first = Side(game.referee.pick("sides", SIDES) if asked == "random" else asked)
    game.seats = {side: int(side != first) for side in SIDES}
    game.report(SidesSettled((first, ENEMY[first])))
    deal_hands(game)
    game.stage = "setup"


def set_up(game: Turmoil) -> Play:
    extra = {}
    for side in reversed(SIDES):  # the Authoritarian last, to go straight on to placing
        extra[side] = yield from _may_show_scoring_cards(game, side)
    for amount in EUROPE.setup.free:
        for side in SIDES:
            yield from _place_freely(game, side, amount + extra[side])
    begin_turn(game)


def _may_show_scoring_cards(game: Turmoil, side: Side) -> Flow[bool]:
    answer = yield from game.choose(
        side,
        ShowScoringCards(),
        lambda: [SHOW, DECLINE] if len(game.scoring_cards(side)) >= 2 else [DECLINE],
        lambda answer: TooFewScoringCards() if answer == SHOW else None,
        secret=True,
    )
    if answer == SHOW:
        game.report(Chose(side, SHOW))
        game.show(side, lambda card: EUROPE.cards[card].scores is not None)
    return answer == SHOW


def _place_freely(game: Turmoil, side: Side, amount: int) -> Flow[int]:
    def bar(space: str) -> Reason | None:
        return HasInfluence(space, ENEMY[side]) if game.count(ENEMY[side], space) else None

    add = partial(game.add, side)
    return pick_spaces(
        game, side, FreeSupport, game.board.countries, add, picks=amount, limit=amount, bar=bar
    )
