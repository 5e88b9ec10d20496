"""One side's action round (4.5 D)."""

from collections.abc import Sequence

from engine.decisions import PASS, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import MustPlay, ScoringCardDue
from engine.influence.reports import Passed, RoundTaken
from engine.twilight.cardplay import choose_use, is_enemy_card, play_card
from engine.twilight.components import ENEMY
from engine.twilight.position import Twilight
from engine.twilight.questions import EVENT, PlayCard
from engine.twilight.reasons import ChinaUnavailable, Compelled


def action_round(game: Twilight) -> Play:
    side = game.phasing
    game.start_round(side)
    replacements = (effect.replaces_round(game, side) for effect in game.effects)
    replacement = next((flow for flow in replacements if flow is not None), None)
    yield from (_play_a_card(game, side) if replacement is None else replacement)
    for effect in game.effects:
        yield from effect.after_round(game)
    _hand_on(game)


def _hand_on(game: Twilight) -> None:
    first, second = game.first, ENEMY[game.first]
    if game.phasing == first and game.rounds(second) >= game.round:
        game.phasing = second
    elif later := [side for side in (first, second) if game.rounds(side) > game.round]:
        game.phasing, game.round = later[0], game.round + 1
    else:
        game.stage = "turn_end"


def _play_a_card(game: Twilight, side: Side) -> Play:
    def options() -> list[str]:
        hand, cards = game.hands[side], [game.components.china_card, PASS]
        if compulsion(game, side, hand) is None:  # as is usual, and then it is asked only once
            free = [card for card in hand if why_forbidden(game, side, card) is None]
        else:
            free, cards = [], hand + cards
        return free + [card for card in cards if why_not_play(game, side, card) is None]

    card = yield from game.choose(
        side,
        PlayCard(),
        options,
        lambda card: why_not_play(game, side, card),
        secret=bool(game.hands[side]),
    )
    if card == PASS:
        pass_round(game, side)
        return
    use = yield from choose_use(game, side, card)
    as_event = use == EVENT and not is_enemy_card(game, side, card)
    take_round(game, side, card if as_event else None)
    yield from play_card(game, side, card, use)


def take_round(game: Twilight, side: Side, event: str | None = None) -> None:
    game.now.taken = True
    game.report(RoundTaken(side, game.turn, game.round))
    for effect in game.effects:
        effect.on_round_taken(game, side, event)


def pass_round(game: Twilight, side: Side) -> None:
    take_round(game, side)
    game.report(Passed(side))


def may_pass(game: Twilight, side: Side) -> bool:
    """Nobody has to play the China Card (9.8), or to use an extra round."""
    return not game.hands[side] or game.round > game.usual_rounds()


def scoring_due(game: Twilight, side: Side) -> bool:
    """Whether this action round is needed for a scoring card."""
    return len(game.scoring_cards(side)) > game.rounds_ahead(side)


def why_not_play(game: Twilight, side: Side, card: str) -> Reason | None:
    hand = game.hands[side]
    if card == PASS:
        return None if may_pass(game, side) else MustPlay()
    if card == game.components.china_card:
        if game.china != side or not game.china_face_up:
            return ChinaUnavailable(card)
        if scoring_due(game, side):
            return ScoringCardDue()  # 9.5
    elif card not in hand:
        return game.why_not_held(side, card)
    if (reason := why_forbidden(game, side, card)) is not None:
        return reason
    if compulsion(game, side, hand) is None:
        return None
    if scoring_due(game, side):
        # No event can make a player hold a scoring card (10.1.5).
        hand = game.scoring_cards(side)
        if card not in hand:
            return ScoringCardDue()
    compelled = compulsion(game, side, hand)
    return compelled if compelled is not None and card not in compelled.cards else None


def why_forbidden(game: Twilight, side: Side, card: str) -> Reason | None:
    for effect in game.effects:
        if (reason := effect.forbids_card(game, side, card)) is not None:
            return reason
    return None


def compulsion(game: Twilight, side: Side, cards: Sequence[str]) -> Compelled | None:
    """The cards among these that the latest effect to insist on one will accept."""
    for effect in reversed(game.effects):
        if accepted := effect.compels(side, cards):
            return Compelled(accepted[0], effect.card, tuple(accepted[1:]))
    return None
