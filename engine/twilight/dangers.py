"""The options that lose the game on the spot, or may. They stay legal; the player is warned."""

from collections.abc import Sequence
from typing import Literal

from engine.decisions import PASS, Decision
from engine.facts import Danger, fact
from engine.influence.board import Side
from engine.influence.questions import ChooseWay, UseCard
from engine.twilight.action_round import scoring_due
from engine.twilight.cardplay import card_ops, is_enemy_card, why_no_event
from engine.twilight.components import ENEMY, US
from engine.twilight.events.defcon import BOYCOTT, DEFUSE
from engine.twilight.events.points import END_GAME, WARGAMES_PRICE
from engine.twilight.operations import targets
from engine.twilight.position import Twilight
from engine.twilight.questions import (
    COUP,
    EVENT,
    OPERATIONS,
    SPACE,
    ChooseCard,
    ChooseDefcon,
    CoupTarget,
    Headline,
    PlaceInfluence,
    PlayCard,
    UseOps,
)
from engine.twilight.red_sea.events.points import APOLLO_SOYUZ
from engine.twilight.red_sea.facts import DiscardDrawn
from engine.twilight.registry import EVENTS, Risk
from engine.twilight.rolls import coup_hazard, coup_is_fatal, defcon_fall
from engine.twilight.scoring import victor, winner_if_scored
from engine.twilight.space_race import why_not_attempt, would_draw


@fact
class Peril(Danger):
    ending: Literal["defcon", "missile_crisis", "held_scoring_card", "wargames", "scoring"]
    card: str | None = None  # the event that would bring it about


def war_risk(
    game: Twilight, player: Side, card: str, *, phasing: Side, lent: bool = False
) -> Peril | None:
    """Whether this card's event, set off by the player now, could take DEFCON to 1."""
    event = EVENTS.get(card)
    if event is None or event.risk is None or game.defcon > event.risky_at:
        return None
    if why_no_event(game, player, card, lent=lent) is not None:
        return None
    level = event.risk(game, player if lent else game.card(card).side or player, phasing)
    return None if level is None else Peril(level is Risk.CERTAIN, "defcon", card)


def dangers(game: Twilight, decision: Decision) -> dict[str, Danger]:
    side = game.side_of(decision.seat)
    if side is None or not isinstance(decision.question, _RISKY):
        return {}
    if isinstance(decision.question, PlaceInfluence) and not _owes_risky_event(game, game.defcon):
        return {}  # the commonest question, and the one with most options
    perils = {option: _peril(game, side, decision, option) for option in decision.options}
    return {option: peril for option, peril in perils.items() if peril is not None}


_RISKY = (
    Headline,
    PlayCard,
    UseCard,
    UseOps,
    PlaceInfluence,
    CoupTarget,
    ChooseCard,
    ChooseDefcon,
    ChooseWay,
    DiscardDrawn,
)


def _peril(game: Twilight, side: Side, decision: Decision, option: str) -> Peril | None:
    phasing = game.phasing == side
    match decision.question:
        case Headline() if option in game.components.cards:
            return war_risk(game, side, option, phasing=side)
        case PlayCard():
            return _stranding(game, side, option) or _no_safe_use(game, side, option)
        case UseCard(card=card, enemy_event=enemy_event):
            fires = option == EVENT or (enemy_event and option in OPERATIONS)
            peril = war_risk(game, side, card, phasing=side) if phasing and fires else None
            if peril is not None or option != COUP:
                advances = option == SPACE or (card, option) == (APOLLO_SOYUZ, EVENT)
                return peril or (_late_draw(game, side, card) if advances else None)
            return _no_safe_coup(game, side, decision, targets(card_ops(game, side, card), COUP))
        case UseOps(coup_targets=spaces) if option == COUP:
            return _no_safe_coup(game, side, decision, spaces)
        case PlaceInfluence() if phasing and option in game.board.spaces:
            return _owed_event_risk(game, side, option, game.defcon)
        case CoupTarget() if option in game.board.spaces:
            return _coup_peril(game, side, option)
        case ChooseCard(card="star_wars") if phasing and option in game.components.cards:
            return war_risk(game, side, option, phasing=side)
        case ChooseCard(card="ask_not") if option in game.components.cards:
            return None if game.rounds_ahead(side) else Peril(False, "held_scoring_card", "ask_not")
        case ChooseCard(card="mengistu_haile_mariam") if phasing and option in game.hands[side]:
            return war_risk(game, side, option, phasing=side, lent=True)
        case DiscardDrawn(left=left) if option not in game.components.scoring_cards:
            stranded = len(game.scoring_cards(side)) - game.rounds_ahead(side) >= left
            return Peril(True, "held_scoring_card") if stranded else None
        case ChooseDefcon() if phasing and option == "1":
            return Peril(True, "defcon")
        case ChooseWay() if option == BOYCOTT and phasing and game.defcon == 2:
            return Peril(True, "defcon")
        case ChooseWay() if option == END_GAME:
            after = game.copy()
            after.vp += -WARGAMES_PRICE if side == US else WARGAMES_PRICE
            return None if victor(after, side) in (side, None) else Peril(True, "wargames")
    return None


def _stranding(game: Twilight, side: Side, option: str) -> Peril | None:
    if option != PASS and option not in game.hands[side]:
        return None
    if option in game.components.scoring_cards or not scoring_due(game, side):
        return None
    return Peril(option == PASS or not EVENTS[option].sheds_cards, "held_scoring_card")


def _late_draw(game: Twilight, side: Side, card: str) -> Peril | None:
    """The next space box gives a card, with no round left in which to play a scoring card."""
    if not would_draw(game, side) or len(game.scoring_cards(side)) < game.rounds_ahead(side):
        return None
    about = game.deck and game.components.scoring_cards.intersection(game.unseen_by(side))
    return Peril(False, "held_scoring_card", card) if about else None


def _no_safe_use(game: Twilight, side: Side, card: str) -> Peril | None:
    if card not in game.hands[side] or not is_enemy_card(game, side, card):
        return None
    peril = war_risk(game, side, card, phasing=side)
    return peril if peril is not None and why_not_attempt(game, side, card) is not None else None


def _no_safe_coup(
    game: Twilight, side: Side, decision: Decision, spaces: Sequence[str]
) -> Peril | None:
    if DEFUSE in decision.options:
        return None
    perils = []
    for space in spaces:
        if (peril := _coup_peril(game, side, space)) is None:
            return None
        perils.append(peril)
    return min(perils, key=lambda peril: peril.certain, default=None)


def _coup_peril(game: Twilight, side: Side, space: str) -> Peril | None:
    if coup_is_fatal(game, side):
        return Peril(True, "missile_crisis")
    if game.phasing != side:
        return _scoring_peril(game, side, space)
    least, most = defcon_fall(game, side, space, side)
    if game.defcon - most <= 1:
        return Peril(game.defcon - least <= 1, "defcon")
    owed = _owed_event_risk(game, side, space, game.defcon - most) if most else None
    if owed is not None and least < most:
        return Peril(False, owed.ending, owed.card)
    return owed or _scoring_peril(game, side, space)


def _scoring_peril(game: Twilight, side: Side, space: str) -> Peril | None:
    """The coup may turn up a scoring card that wins the game for the other side."""
    hazard = coup_hazard(game, side, space, side)
    if hazard is None or game.defcon == 2:  # at 2, the war comes before the scoring
        return None
    for card in hazard.scoring_cards:
        if (region := game.card(card).scores) and winner_if_scored(game, region) == ENEMY[side]:
            return Peril(hazard.cases == 1, "scoring", card)
    return None


def _owes_risky_event(game: Twilight, defcon: int) -> bool:
    event = EVENTS.get(game.now.owed_event or "")
    return event is not None and event.risk is not None and defcon <= event.risky_at


def _owed_event_risk(game: Twilight, side: Side, space: str, defcon: int) -> Peril | None:
    """The risk of the enemy event still to come, at this DEFCON and with the side in this space."""
    card = game.now.owed_event
    if card is None or not _owes_risky_event(game, defcon):
        return None
    after = game.copy()
    after.defcon = defcon
    after.influence[side].setdefault(space, 1)
    return war_risk(after, side, card, phasing=side)
