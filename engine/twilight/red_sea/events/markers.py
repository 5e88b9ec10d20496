"""Events that put a marker on the map. An effect's detail is the countries that it marks."""

from collections.abc import Iterable, Sequence

from engine.decisions import Flow, Play
from engine.influence.board import Side
from engine.influence.questions import ChooseSpace
from engine.influence.reasons import OutsideArea
from engine.influence.verbs import pick_spaces
from engine.twilight.effects import Effect, effect, make_effect
from engine.twilight.operations import Ops, stage_coup
from engine.twilight.position import Twilight
from engine.twilight.questions import COUP, REALIGN
from engine.twilight.red_sea.facts import MarkerMoved, NoMarker, PlaceMarker
from engine.twilight.registry import neutral_event, us_event

CENTCOM, FAMINE = "centcom", "famine"


def _choose_country(game: Twilight, side: Side, question: PlaceMarker) -> Flow[str]:
    spaces, beside = game.board.spaces, question.beside
    return game.choose(
        side,
        question,
        spaces[beside].neighbours if beside else game.board.countries,
        lambda space: OutsideArea(space) if space in spaces else None,
    )


@us_event(CENTCOM)
def centcom(game: Twilight, side: Side) -> Play:
    country = yield from _choose_country(game, side, PlaceMarker(CENTCOM))
    game.report(MarkerMoved(CENTCOM, country, placed=True))
    game.begin(CENTCOM, side, country)


@effect(CENTCOM)
class Centcom(Effect):
    def bans(self, game: Twilight, side: Side, operation: str) -> Iterable[str]:
        return self.detail if side != self.side and operation in (COUP, REALIGN) else ()


def famished(game: Twilight) -> Sequence[str]:
    return next((each.detail for each in game.effects if each.card == FAMINE), ())


def _mark(game: Twilight, side: Side, country: str, *, placed: bool) -> None:
    marked = {*famished(game), country} if placed else {*famished(game)} - {country}
    if len(marked) == len(famished(game)):
        return
    game.report(MarkerMoved(FAMINE, country, placed))
    game.effects = [each for each in game.effects if each.card != FAMINE]
    if marked:
        game.effects.append(make_effect(FAMINE, side, tuple(sorted(marked))))


@neutral_event(FAMINE)
def famine(game: Twilight, side: Side) -> Play:
    first = yield from _choose_country(game, side, PlaceMarker(FAMINE))
    _mark(game, side, first, placed=True)
    second = yield from _choose_country(game, side, PlaceMarker(FAMINE, first))
    _mark(game, side, second, placed=True)
    yield from stage_coup(Ops(game, side, FAMINE, 2, famished(game)))


@effect(FAMINE)
class Famine(Effect):
    def coup_modifier(self, game: Twilight, side: Side, space: str) -> int:
        return int(space in self.detail)

    def after_coup(self, game: Twilight, side: Side, space: str, succeeded: bool) -> None:
        if succeeded:
            _mark(game, side, space, placed=False)


@us_event("we_are_the_world", when=lambda game, side: bool(famished(game)))
def we_are_the_world(game: Twilight, side: Side) -> Play:
    def relieve(country: str) -> None:
        game.add(side, country, 2)
        _mark(game, side, country, placed=False)

    game.score(side, 1, "we_are_the_world")
    yield from pick_spaces(
        game,
        side,
        lambda left: ChooseSpace("we_are_the_world", "add", side, left, 2),
        game.board.countries,
        relieve,
        bar=lambda country: None if country in famished(game) else NoMarker(FAMINE, country),
    )
