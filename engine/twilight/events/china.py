"""Events about the China Card and its neighbours."""

from collections.abc import Iterable

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.scoring import Holdings
from engine.influence.verbs import place
from engine.twilight.components import US, USSR
from engine.twilight.effects import Effect, effect
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, REALIGN
from engine.twilight.registry import event


@event("us_japan_mutual_defense_pact")
def us_japan_mutual_defense_pact(game: Twilight) -> None:
    game.take_control(US, "japan")
    game.begin("us_japan_mutual_defense_pact", US)


@effect("us_japan_mutual_defense_pact")
class JapanPact(Effect):
    def bans(self, game: Twilight, side: Side, operation: str) -> Iterable[str]:
        return ["japan"] if side == USSR and operation in (COUP, REALIGN) else []


@event("formosan_resolution")
def formosan_resolution(game: Twilight) -> None:
    game.begin("formosan_resolution", US)


@effect("formosan_resolution")
class FormosanResolution(Effect):
    def adjust_holdings(self, game: Twilight, held: Holdings, final: bool) -> None:
        if "taiwan" in held.controlled[US]:
            held.battlegrounds.add("taiwan")

    def on_card_used(self, game: Twilight, side: Side, card: str, use: str) -> None:
        if side == US and card == game.components.china_card:
            game.cancel(self.card)


@event("cultural_revolution")
def cultural_revolution(game: Twilight) -> None:
    if game.china == US:
        game.pass_china(USSR, face_up=True)
    else:
        game.score(USSR, 1, "cultural_revolution")


# While nobody has the China Card, these two treat it as the US's (12.4.1).


@event("nixon_plays_the_china_card")
def nixon_plays_the_china_card(game: Twilight) -> None:
    if game.china == USSR:
        game.pass_china(US, face_up=False)
    else:
        game.score(US, 2, "nixon_plays_the_china_card")


@event("ussuri_river_skirmish")
def ussuri_river_skirmish(game: Twilight) -> Play:
    if game.china == USSR:
        game.pass_china(US, face_up=True)
    else:
        asia = game.board.countries_in("asia")
        yield from place(game, US, "ussuri_river_skirmish", asia, 4, limit=2)
