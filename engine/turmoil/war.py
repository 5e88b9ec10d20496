"""The Great War: who takes part, who wins it and what it costs (8.4)."""

from functools import partial

from engine.decisions import Flow, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.reports import FinalScoringBegan, Modifiers, Throw
from engine.influence.verbs import needs_influence, pick_spaces
from engine.turmoil.components import ENEMY, EUROPE, LIBERAL, SIDES
from engine.turmoil.dice import nonzero
from engine.turmoil.mobilization import mobilize
from engine.turmoil.ops import Ops
from engine.turmoil.placement import buy_support
from engine.turmoil.position import Turmoil
from engine.turmoil.powers import powers, regions_at_war
from engine.turmoil.questions import NextLosses, TakeLosses
from engine.turmoil.reasons import NoLossesDue
from engine.turmoil.reports import LossesRolled, SpoilsRolled, WarBegan, WarRolled
from engine.turmoil.scoring import leader, score_region
from engine.turmoil.turn import expire_effects

GREAT_WAR = "great_war"
VICTORY_VP = 4
MINOR_POWERS = ("italy", "constantinople")


def great_war(game: Turmoil) -> Play:
    expire_effects(game)
    game.report(WarBegan(powers(game)))
    winner = None
    if game.options["mobilization"] == "yes":
        yield from mobilize(game)
    else:
        winner = _resolve(game)
        yield from _losses(game, winner)
    game.report(FinalScoringBegan())
    for region in regions_at_war(game):
        score_region(game, region, at_war=True)
    victor = leader(game) or winner
    game.end(victor, "great_war" if victor else "both_lose")


def war_modifiers(game: Turmoil, side: Side) -> Modifiers:
    idle = () if "britain" in powers(game) else ("us_interventionism",)
    markers = [each for each in game.markers if each not in idle]
    own, theirs = (game.controlled(each, MINOR_POWERS) for each in (side, ENEMY[side]))
    return nonzero(
        *[(each, EUROPE.markers[each].war.get(side, 0)) for each in markers],
        ("navy_ahead", int(game.naval_lead(side) > 0)),
        ("minor_power", int(bool(own) and not theirs)),
    )


def _resolve(game: Turmoil) -> Side | None:
    first, second = (Throw(s, game.roll("war", s), war_modifiers(game, s)) for s in SIDES)
    winner = None if first.total == second.total else max(first, second, key=lambda t: t.total).side
    game.report(WarRolled((first, second), winner))
    if winner:
        game.score(winner, VICTORY_VP, GREAT_WAR)
    return winner


def _losses(game: Turmoil, winner: Side | None) -> Play:
    due, chooser = regions_at_war(game), winner or LIBERAL

    def why_not(region: str) -> Reason | None:
        return NoLossesDue(region) if region in game.board.regions else None

    while due:
        region = yield from game.choose(chooser, NextLosses(), list(due), why_not)
        owner = due.pop(region)
        if owner == winner:
            yield from _take_spoils(game, owner, region)
            yield from _take_losses(game, ENEMY[owner], region)
        else:
            for side in (owner, ENEMY[owner], owner):
                yield from _take_losses(game, side, region)
        chooser = winner or ENEMY[chooser]
    if winner:
        for space in MINOR_POWERS:
            game.take_control(winner, space)


def _theatre(game: Turmoil, region: str) -> tuple[str, ...]:
    return game.board.countries_in(region) + game.board.independents_beside[region]


def _take_spoils(game: Turmoil, side: Side, region: str) -> Play:
    roll = game.roll("spoils", side)
    game.report(SpoilsRolled(side, region, roll))
    return buy_support(Ops(game, side, GREAT_WAR, roll, _theatre(game, region), fixed=True))


def _take_losses(game: Turmoil, side: Side, region: str) -> Flow[int]:
    roll = game.roll("losses", side)
    game.report(LossesRolled(side, region, roll))
    return pick_spaces(
        game,
        side,
        partial(TakeLosses, region),
        _theatre(game, region),
        partial(game.remove, side),
        picks=roll,
        limit=roll,
        bar=needs_influence(game, side),
        room=partial(game.removable, side),
    )
