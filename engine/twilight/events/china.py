"""Events about the China Card and its neighbours."""

from collections.abc import Iterable

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.scoring import Holdings
from engine.influence.verbs import place
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.effects import Effect, effect
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, REALIGN
from engine.twilight.registry import event, us_event


@us_event("us_japan_mutual_defense_pact")
def us_japan_mutual_defense_pact(game: Twilight, side: Side) -> None:
    game.take_control(side, "japan")
    game.begin("us_japan_mutual_defense_pact", side)


@effect("us_japan_mutual_defense_pact")
class JapanPact(Effect):
    def bans(self, game: Twilight, side: Side, operation: str) -> Iterable[str]:
        return ["japan"] if side == ENEMY[self.side] and operation in (COUP, REALIGN) else []


@us_event("formosan_resolution")
def formosan_resolution(game: Twilight, side: Side) -> None:
    game.begin("formosan_resolution", side)


@effect("formosan_resolution")
class FormosanResolution(Effect):
    def adjust_holdings(self, game: Twilight, held: Holdings, final: bool) -> None:
        if "taiwan" in held.controlled[self.side]:
            held.battlegrounds.add("taiwan")

    def on_card_used(self, game: Twilight, side: Side, card: str, use: str) -> None:
        if side == self.side and card == game.components.china_card:
            game.cancel(self.card)


@event("cultural_revolution")
def cultural_revolution(game: Twilight) -> None:
    if game.china == US:
        game.pass_china(USSR, face_up=True)
    else:
        game.score(USSR, 1, "cultural_revolution")


# While nobody has the China Card, these two treat it as the US's (12.4.1).


@us_event("nixon_plays_the_china_card")
def nixon_plays_the_china_card(game: Twilight, side: Side) -> None:
    if game.china == ENEMY[side]:
        game.pass_china(side, face_up=False)
    else:
        game.score(side, 2, "nixon_plays_the_china_card")


@us_event("ussuri_river_skirmish")
def ussuri_river_skirmish(game: Twilight, side: Side) -> Play:
    if game.china == ENEMY[side]:
        game.pass_china(side, face_up=True)
    else:
        asia = game.board.countries_in("asia")
        yield from place(game, side, "ussuri_river_skirmish", asia, 4, limit=2)
