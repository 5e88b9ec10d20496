"""What a card's operations points are worth (6.3.9, 7.3, 7.4)."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.influence.board import Side
from engine.turmoil.components import ENEMY, EUROPE
from engine.turmoil.position import Turmoil

HAMPERED_FROM = 3  # the least value that the Nassau box lowers


@dataclass(slots=True)
class Ops:
    """Operations points that a side has to spend, from a card or from its event."""

    game: Turmoil
    side: Side
    card: str
    printed: int
    area: Sequence[str] | None = None  # the only spaces allowed
    fixed: bool = False  # they are no card's value, so nothing modifies them
    unopposed: bool = False  # enemy control neither costs nor counts
    own_play: bool = False  # reckoned as in the side's own action round, whoever's it is now

    def value(self, bonus: int = 0) -> int:
        if self.fixed:
            return self.printed
        game, side = self.game, self.side
        ops = self.printed + bonus
        for effect in game.effects:
            ops += effect.ops_modifier(side, self.card)
        if ops >= HAMPERED_FROM and game.has_ability(ENEMY[side], "hamper_ops"):
            ops -= self.own_play or game.phasing == side  # only the cards that it plays itself
        return max(1, ops)

    def bonus_region(self) -> str | None:
        """Where spending all of them would make them worth more."""
        regions = (effect.bonus_region(self.side) for effect in self.game.effects)
        region = next(filter(None, regions), None)
        return region if region and self.value(1) > self.value() else None

    def banned(self, operation: str) -> dict[str, str]:
        """The spaces that an effect forbids, each with its card."""
        game = self.game
        return {space: each.card for each in game.effects for space in each.bans(game, operation)}

    @property
    def spaces(self) -> Sequence[str]:
        return self.game.board.countries if self.area is None else self.area


def card_ops(game: Turmoil, side: Side, card: str, area: Sequence[str] | None = None) -> Ops:
    return Ops(game, side, card, EUROPE.cards[card].ops, area)


def card_value(game: Turmoil, side: Side, card: str) -> int:
    """What the card would be worth in the side's own action round."""
    printed = EUROPE.cards[card].ops
    return Ops(game, side, card, printed, own_play=True).value() if printed else 0
