"""One side's action round (4.5.2), and the Helgoland box's extra one."""

from functools import partial

from engine.decisions import PASS, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import MustPlay, ScoringCardDue, ScoringCardOnly
from engine.influence.reports import CardPlayed, Passed, RoundTaken
from engine.turmoil.cardplay import choose_use, lay_down, play_card, put_away
from engine.turmoil.components import AUTHORITARIAN, ENEMY, EUROPE, LIBERAL, SIDES
from engine.turmoil.navy import attempt, attempts_owed, next_box
from engine.turmoil.ops import card_value
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import NAVAL, NavalRound, PlayCard
from engine.turmoil.reasons import AttemptOwed
from engine.turmoil.tension import WarBreaksOut

_SPYING_ROUND = 2  # after which the Orion box shows the opponent's hand


def action_round(game: Turmoil) -> Play:
    side = game.phasing
    try:
        yield from _play_a_card(game, side)
    except WarBreaksOut:
        game.stage = "war"
    game.check_victory()
    if game.stage == "war":
        return
    if game.round == _SPYING_ROUND and game.has_ability(side, "see_hand"):
        game.show(ENEMY[side])
    _hand_on(game)


def _hand_on(game: Turmoil) -> None:
    if game.phasing == AUTHORITARIAN and game.rounds(LIBERAL) >= game.round:
        game.phasing = LIBERAL
    elif game.rounds(AUTHORITARIAN) > game.round:
        game.phasing, game.round = AUTHORITARIAN, game.round + 1
    elif side := next(filter(partial(_has_naval_round, game), SIDES), None):
        game.stage, game.phasing, game.round = "naval_round", side, game.rounds(side) + 1
    else:
        game.stage = "turn_end"
    game.start_round()


def _has_naval_round(game: Turmoil, side: Side) -> bool:
    able = game.has_ability(side, "extra_attempt") and next_box(game, side) is not None
    return able and bool(game.hands[side])


def _take_round(game: Turmoil, side: Side) -> None:
    game.now.taken = True
    game.report(RoundTaken(side, game.turn, game.round))


def _play_a_card(game: Turmoil, side: Side) -> Play:
    owed = attempts_owed(game, side)
    card = yield from game.choose(
        side,
        PlayCard(owed),
        lambda: [c for c in [*game.hands[side], PASS] if why_not_play(game, side, c) is None],
        partial(why_not_play, game, side),
        secret=bool(game.hands[side]),
    )
    if card == PASS:
        _take_round(game, side)
        game.report(Passed(side))
        return
    use = yield from choose_use(game, side, card)
    _take_round(game, side)
    if owed and use == NAVAL:
        game.attempts_owed -= 1
    yield from play_card(game, side, card, use)


def scoring_due(game: Turmoil, side: Side) -> bool:
    """Whether this action round is needed for a scoring card."""
    return len(game.scoring_cards(side)) > game.rounds_ahead(side)


def why_not_play(game: Turmoil, side: Side, card: str) -> Reason | None:
    hand = game.hands[side]
    if card == PASS:
        return MustPlay() if hand else None
    if card not in hand or not attempts_owed(game, side):
        return game.why_not_held(side, card)
    # A forced attempt gives way only to a scoring card that cannot wait (6.3.3).
    scores = EUROPE.cards[card].scores
    if scoring_due(game, side) or game.scoring_cards(side) == hand:
        return None if scores else ScoringCardDue()
    return AttemptOwed() if scores else None


def naval_round(game: Turmoil) -> Play:
    side = game.phasing

    def why_not(card: str) -> Reason | None:
        scores = card in game.scoring_cards(side)
        return ScoringCardOnly(card) if scores else game.why_not_held(side, card)

    card = yield from game.choose(
        side,
        NavalRound(),
        lambda: [*(each for each in game.hands[side] if not EUROPE.cards[each].scores), PASS],
        why_not,
        secret=True,
    )
    _take_round(game, side)
    if card == PASS:
        game.report(Passed(side))
    else:
        game.report(CardPlayed(side, card, NAVAL))
        lay_down(game, side, card)
        yield from attempt(game, side, card_value(game, side, card), card)
        put_away(game, card, occurred=False)
        game.check_victory()
    game.stage = "turn_end"
