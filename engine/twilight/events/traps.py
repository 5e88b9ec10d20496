"""Quagmire and Bear Trap: a side's action rounds go on trying to get out."""

from engine.decisions import PASS, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import ScoringCardDue
from engine.twilight.action_round import compulsion, may_pass, pass_round, scoring_due, take_round
from engine.twilight.cardplay import play_card
from engine.twilight.components import ENEMY, US
from engine.twilight.effects import Effect, effect
from engine.twilight.events.common import why_not_worth, worth
from engine.twilight.position import Twilight
from engine.twilight.questions import EVENT, EscapeTrap
from engine.twilight.reasons import Forbidden, MustDiscard
from engine.twilight.registry import event, us_event
from engine.twilight.reports import TrapRolled
from engine.twilight.rolls import dice

MIN_OPS = 2
MAX_ESCAPE_ROLL = 4


@event("quagmire")
def quagmire(game: Twilight) -> None:
    game.cancel("norad")
    game.begin("quagmire", US)


@us_event("bear_trap")
def bear_trap(game: Twilight, side: Side) -> None:
    game.begin("bear_trap", ENEMY[side])


@effect("quagmire", "bear_trap")
class Trap(Effect):
    def replaces_round(self, game: Twilight, side: Side) -> Play | None:
        return self._struggle(game) if side == self.side else None

    def _struggle(self, game: Twilight) -> Play:
        side = self.side
        card = yield from game.choose(
            side,
            EscapeTrap(self.card),
            lambda: self._options(game),
            lambda card: self._why_not(game, card),
            secret=bool(game.hands[side]),
        )
        if card == PASS:
            pass_round(game, side)
        elif game.card(card).scores:
            take_round(game, side, card)
            yield from play_card(game, side, card, EVENT)
        else:
            take_round(game, side)
            game.discard(side, card)
            (roll,) = yield from dice(game, "trap", side)
            game.report(TrapRolled(side, self.card, roll, roll <= MAX_ESCAPE_ROLL))
            if roll <= MAX_ESCAPE_ROLL:
                game.cancel(self.card)

    def _candidates(self, game: Twilight) -> list[str]:
        """The discards, or else the scoring cards: no trap can make a side hold one (10.1.5)."""
        discards = worth(game, self.side, MIN_OPS)
        if discards and not scoring_due(game, self.side):
            return discards
        return game.scoring_cards(self.side)

    def _options(self, game: Twilight) -> list[str]:
        side, cards = self.side, self._candidates(game)
        if (compelled := compulsion(game, side, cards)) is not None:
            cards = [*compelled.cards]
        stuck = not worth(game, side, MIN_OPS)
        return cards + [PASS] * ((stuck or may_pass(game, side)) and not scoring_due(game, side))

    def _why_not(self, game: Twilight, card: str) -> Reason | None:
        side, cards = self.side, self._candidates(game)
        if card == game.components.china_card:
            return Forbidden(card, self.card)
        if card in cards:
            return compulsion(game, side, cards)
        if card == PASS or card in game.hands[side]:
            if scoring_due(game, side):
                return ScoringCardDue()
            if card == PASS or game.card(card).scores:
                return MustDiscard(self.card)
        return why_not_worth(game, side, card, MIN_OPS)
