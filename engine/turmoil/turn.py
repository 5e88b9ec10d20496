"""The end of one turn and the start of the next (4.5)."""

from engine.decisions import Play
from engine.influence.reports import EraBegan, ScoringCardHeld, TurnBegan
from engine.turmoil.components import AUTHORITARIAN, ENEMY, EUROPE, SIDES
from engine.turmoil.position import Turmoil
from engine.turmoil.scoring import final_scoring


def end_turn(game: Turmoil) -> Play:
    yield from ()
    _check_held_cards(game)
    if game.turn == EUROPE.last_turn:
        final_scoring(game)
    expire_effects(game)
    game.attempts = dict.fromkeys(SIDES, 0)
    game.used = []
    game.extra_rounds = 0
    game.turn += 1
    begin_turn(game)
    era = EUROPE.era(game.turn)
    if era.first_turn == game.turn:
        # The discards stay out (4.4).
        game.shuffle_in(name for name, card in EUROPE.cards.items() if card.era == era.name)
        game.report(EraBegan(era.name))
    deal_hands(game)


def begin_turn(game: Turmoil) -> None:
    game.stage, game.round, game.phasing = "action", 1, AUTHORITARIAN
    game.start_round()
    game.report(TurnBegan(game.turn))


def expire_effects(game: Turmoil) -> None:
    for effect in game.effects:
        if effect.this_turn_only:
            game.cancel(effect.card)


def _check_held_cards(game: Turmoil) -> None:
    game.referee.reveal()
    holders = [side for side in SIDES if game.scoring_cards(side)]
    for side in holders:
        game.report(ScoringCardHeld(side, game.scoring_cards(side)[0]))
    if holders:
        game.end(ENEMY[holders[0]] if len(holders) == 1 else None, "held_scoring_card")


def deal_hands(game: Turmoil) -> None:
    """One card at a time, the Authoritarian first (4.5.1)."""
    size = EUROPE.era(game.turn).hand_size
    for _ in range(size):
        for side in SIDES:
            if len(game.hands[side]) < size:
                game.deal(side, "deal")
