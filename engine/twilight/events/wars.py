"""The war cards (7.6), whose figures are in the card data, and the protests against them."""

from functools import partial

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reasons import Banned
from engine.influence.verbs import pick_spaces
from engine.twilight.components import US, USSR, WORLD
from engine.twilight.effects import WAR, Effect, effect
from engine.twilight.operations import banned
from engine.twilight.position import Twilight
from engine.twilight.questions import SPACE, WarTarget
from engine.twilight.registry import event, neutral_event, us_event
from engine.twilight.rolls import wage_war, war_of


def declare_war(card: str, game: Twilight, side: Side) -> Play:
    war = war_of(game, card)
    unstable = [each for each in game.board.countries if game.stability(each) <= war.max_stability]
    protected = banned(game, side, WAR)

    def bar(space: str) -> Reason | None:
        return Banned(protected[space], WAR, space) if space in protected else None

    picked: list[str] = []
    yield from pick_spaces(
        game,
        side,
        lambda left: WarTarget(card),
        war.targets or unstable,
        picked.append,
        bar=bar,
    )
    for space in picked:
        yield from wage_war(game, side, card, space)


for _name, _card in WORLD.cards.items():
    if _card.war is not None:
        neutral_event(_name)(partial(declare_war, _name))


@event("flower_power")
def flower_power(game: Twilight) -> None:
    game.begin("flower_power", USSR)


@effect("flower_power")
class FlowerPower(Effect):
    def on_card_used(self, game: Twilight, side: Side, card: str, use: str) -> None:
        printed = game.card(card)
        fought = printed.war is not None and not any(map(game.active, printed.prevented_by))
        if side == US and fought and use != SPACE and card not in game.components.guests:
            game.score(USSR, 2, self.card)


@us_event("evil_empire")
def evil_empire(game: Twilight, side: Side) -> None:
    game.score(side, 1, "evil_empire")
    game.cancel("flower_power")
    game.begin("evil_empire", side)
