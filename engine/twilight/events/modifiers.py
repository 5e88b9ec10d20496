"""Events that change what cards are worth, how the dice fall or what a side may do this turn."""

from collections.abc import Iterable

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.questions import ChooseRegion
from engine.influence.reports import Chose
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.effects import Effect, effect
from engine.twilight.events.common import LATIN_AMERICA, TurnEffect
from engine.twilight.position import Twilight
from engine.twilight.questions import INFLUENCE
from engine.twilight.registry import event, neutral_event, us_event


@us_event("containment")
def containment(game: Twilight, side: Side) -> None:
    game.begin("containment", side)


@event("brezhnev_doctrine")
def brezhnev_doctrine(game: Twilight) -> None:
    game.begin("brezhnev_doctrine", USSR)


@effect("containment", "brezhnev_doctrine")
class Doctrine(TurnEffect):
    def ops_modifier(self, side: Side, printed: int) -> int:
        return 1 if side == self.side else 0


@neutral_event("red_scare_purge")
def red_scare_purge(game: Twilight, side: Side) -> None:
    game.begin("red_scare_purge", ENEMY[side])


@effect("red_scare_purge")
class RedScare(TurnEffect):
    def ops_modifier(self, side: Side, printed: int) -> int:
        return -1 if side == self.side else 0


@event("vietnam_revolts")
def vietnam_revolts(game: Twilight) -> None:
    game.add(USSR, "vietnam", 2)
    game.begin("vietnam_revolts", USSR)


@effect("vietnam_revolts")
class VietnamRevolts(TurnEffect):
    def bonus_region(self, side: Side) -> str | None:
        return "southeast_asia" if side == USSR else None


@neutral_event("latin_american_death_squads")
def latin_american_death_squads(game: Twilight, side: Side) -> None:
    game.begin("latin_american_death_squads", side)


@effect("latin_american_death_squads")
class DeathSquads(TurnEffect):
    def coup_modifier(self, game: Twilight, side: Side, space: str) -> int:
        if space not in game.board.countries_in(*LATIN_AMERICA):
            return 0
        return 1 if side == self.side else -1


@event("iran_contra_scandal")
def iran_contra_scandal(game: Twilight) -> None:
    game.begin("iran_contra_scandal", USSR)


@effect("iran_contra_scandal")
class IranContra(TurnEffect):
    def realignment_modifier(self, side: Side) -> int:
        return -1 if side == US else 0


@us_event("chernobyl")
def chernobyl(game: Twilight, side: Side) -> Play:
    region = yield from game.choose(side, ChooseRegion("chernobyl"), game.board.scoring_regions)
    game.report(Chose(side, region))
    game.begin("chernobyl", side, region)


@effect("chernobyl")
class Chernobyl(TurnEffect):
    def bans(self, game: Twilight, side: Side, operation: str) -> Iterable[str]:
        if (side, operation) != (ENEMY[self.side], INFLUENCE):
            return ()
        spaces = game.board.spaces.items()
        return [name for name, space in spaces if self.detail[0] in space.regions]


@event("yuri_and_samantha")
def yuri_and_samantha(game: Twilight) -> None:
    game.begin("yuri_and_samantha", USSR)


@effect("yuri_and_samantha")
class YuriAndSamantha(TurnEffect):
    def after_coup(self, game: Twilight, side: Side, space: str, succeeded: bool) -> None:
        if side == US:
            game.score(USSR, 1, self.card)


@us_event("north_sea_oil")
def north_sea_oil(game: Twilight, side: Side) -> None:
    game.begin("north_sea_oil", side, str(game.turn))


@effect("north_sea_oil")
class NorthSeaOil(Effect):
    """It blocks OPEC for good, but gives the eighth round only in the turn that it remembers."""

    def rounds(self, game: Twilight, side: Side) -> int:
        return 8 if side == self.side and self.detail == (str(game.turn),) else 0
