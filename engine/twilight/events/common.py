"""Phrases that several cards share."""

from collections.abc import Callable
from typing import ClassVar, Literal

from engine.decisions import DONE, Flow
from engine.facts import Reason
from engine.influence.board import Side
from engine.twilight.effects import Effect
from engine.twilight.operations import Ops, targets
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, ChooseCard, DiscardToAvoid
from engine.twilight.reasons import NoScoringCard, NotInDiscards, TooFewOps
from engine.twilight.registry import Risk, WarRisk
from engine.twilight.reports import CardTaken, Chose
from engine.twilight.rolls import coup_degrades_defcon

LATIN_AMERICA = ("central_america", "south_america")
DECLINE = "decline"


class TurnEffect(Effect):
    lasts: ClassVar[Literal["turn", "game"]] = "turn"


def worth(game: Twilight, side: Side, min_ops: int) -> list[str]:
    return [card for card in game.hands[side] if game.card_value(side, card) >= min_ops]


def why_not_worth(game: Twilight, side: Side, card: str, min_ops: int) -> Reason | None:
    if card not in game.hands[side]:
        return game.why_not_held(side, card)
    value = game.card_value(side, card)
    return TooFewOps(card, value, min_ops) if value < min_ops else None


def may_discard(game: Twilight, side: Side, card: str, *, min_ops: int) -> Flow[bool]:
    """Offer a side the discard that averts an event, and say whether it paid."""
    paid = yield from game.choose(
        side,
        DiscardToAvoid(card, min_ops),
        lambda: [*worth(game, side, min_ops), DECLINE],
        lambda other: why_not_worth(game, side, other, min_ops),
        secret=bool(game.hands[side]),
    )
    if paid in (DECLINE, DONE):
        game.report(Chose(side, DECLINE))
        return False
    game.discard(side, paid)
    return True


def certain_war(game: Twilight, side: Side, phasing: Side) -> Risk:
    return Risk.CERTAIN


def possible_war(game: Twilight, side: Side, phasing: Side) -> Risk:
    return Risk.POSSIBLE


def enemy_may_choose_war(game: Twilight, side: Side, phasing: Side) -> Risk | None:
    return Risk.POSSIBLE if side != phasing else None


def enemy_may_coup(granted: Callable[[Twilight], Ops]) -> WarRisk:
    """The risk of an event that gives the other side a coup, if it has a battleground to hit."""

    def risk(game: Twilight, side: Side, phasing: Side) -> Risk | None:
        spaces = targets(granted(game), COUP) if side != phasing else []
        return Risk.POSSIBLE if any(coup_degrades_defcon(game, side, s) for s in spaces) else None

    return risk


def choose_from_discards(game: Twilight, side: Side, card: str, *, optional: bool) -> Flow[str]:
    """Have a side lift a card, other than a scoring card, out of the discard pile."""

    def why_not(other: str) -> Reason | None:
        if other not in game.discards:
            return NotInDiscards(other) if other in game.components.cards else None
        return NoScoringCard(other) if game.card(other).scores else None

    options = [other for other in game.discards if why_not(other) is None]
    taken = yield from game.choose(side, ChooseCard(card), options, why_not, optional=optional)
    if taken != DONE:
        game.discards.remove(taken)
        game.report(CardTaken(side, taken))
    return taken
