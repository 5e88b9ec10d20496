"""What Red Sea adds to the rules: flashpoints, the Strategic Sea Lanes and its first space box."""

from collections.abc import Iterable

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.reports import EventFired
from engine.influence.scoring import Holdings, Standing
from engine.influence.verbs import strip
from engine.twilight.cardplay import put_away
from engine.twilight.components import ENEMY, SIDES
from engine.twilight.effects import Effect, Hazard, Variant, effect
from engine.twilight.position import Twilight
from engine.twilight.red_sea.components import SEA_LANES
from engine.twilight.red_sea.facts import FlashpointCardTurned
from engine.twilight.rolls import spares_defcon
from engine.twilight.scoring import play_scoring_card

SAFE_OPS = 3


@effect("flashpoints")
class Flashpoints(Variant):
    """A coup in one turns up a card first (6.3.6), and holding both can win the game (10.4.1)."""

    def _turns_a_card(self, game: Twilight, side: Side, space: str) -> bool:
        return space in game.components.flashpoints and not spares_defcon(game, side)

    def before_coup(self, game: Twilight, side: Side, space: str) -> None:
        turned: list[str] = []

        def turn_up(card: str) -> None:
            ops = game.card(card).ops
            turned.append(card)
            game.report(FlashpointCardTurned(space, card, ops, ops >= SAFE_OPS))

        if self._turns_a_card(game, side, space):
            game.draw(side, "flashpoint", turn_up)
        for card in turned:  # only now, so that the deck's last card misses the reshuffle
            self._resolve(game, side, card)

    def _resolve(self, game: Twilight, side: Side, card: str) -> None:
        if game.card(card).ops >= SAFE_OPS:
            game.bottom.append(card)
            return
        game.in_play.append(card)
        game.degrade_defcon()
        if region := game.card(card).scores:
            game.report(EventFired(side, card))
            play_scoring_card(game, region)
        put_away(game, card, happened=False)

    def coup_hazard(
        self, game: Twilight, side: Side, space: str, viewer: Side | None
    ) -> Hazard | None:
        if not self._turns_a_card(game, side, space):
            return None
        cards = game.unseen_by(viewer) if game.deck else game.bottom[:1] or game.discards
        safe = sum(game.card(card).ops >= SAFE_OPS for card in cards)
        scoring = tuple(card for card in cards if game.card(card).scores)
        return Hazard(safe, len(cards), space, scoring) if cards else None

    def wins_by_scoring_card(self, game: Twilight, held: Holdings) -> Side | None:
        for side in SIDES:
            own, theirs = held.controlled[side], held.controlled[ENEMY[side]]
            if len(own) > len(theirs) and set(game.components.flashpoints) <= set(own):
                return side
        return None


@effect("strategic_sea_lanes")
class StrategicSeaLanes(Variant):
    """Always within reach (6.1.4), and counted at every scoring (10.2)."""

    def opens(self, side: Side) -> Iterable[str]:
        return [SEA_LANES]

    def _leads(self, game: Twilight, side: Side) -> bool:
        return game.count(side, SEA_LANES) > game.count(ENEMY[side], SEA_LANES)

    def scoring_bonus(self, game: Twilight, standing: Standing) -> int:
        doubled = game.controls(standing.side, SEA_LANES)
        return standing.vp if doubled else int(self._leads(game, standing.side))

    def final_points(self, game: Twilight, side: Side) -> int:
        return 2 if game.controls(side, SEA_LANES) else int(self._leads(game, side))


@effect("deep_space_probe")
class DeepSpaceProbe(Effect):
    """The first space box: one removal, after the next headline phase to end (6.4.4)."""

    def after_headlines(self, game: Twilight) -> Play:
        yield from strip(game, self.side, self.card, game.board.countries, 1, optional=True)
        game.cancel(self.card)
