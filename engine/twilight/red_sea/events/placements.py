"""Events that add, remove or move influence."""

from engine.decisions import Flow, Play
from engine.facts import Reason
from engine.influence.board import Side
from engine.influence.questions import ChooseSpace
from engine.influence.reasons import NotControlled, OutsideArea
from engine.influence.verbs import (
    needs_influence,
    pick_spaces,
    place,
    purge,
    strip,
    unless_controlled,
)
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.events.common import match_influence
from engine.twilight.position import Twilight
from engine.twilight.red_sea.components import SEA_LANES
from engine.twilight.red_sea.facts import EventRolled, SameRegion, StabilityChanged
from engine.twilight.registry import event, neutral_event, us_event
from engine.twilight.rolls import dice

DERG_STABILITY = 3
ASSASSINATION_ROLL = 4


def _loosen(game: Twilight, side: Side, card: str) -> Flow[int]:
    """Remove 1 enemy influence from a country that the enemy does not control."""
    enemy = ENEMY[side]
    held, present = unless_controlled(game, enemy), needs_influence(game, enemy)
    return pick_spaces(
        game,
        side,
        lambda left: ChooseSpace(card, "remove", enemy, left, 1),
        game.board.countries,
        lambda space: game.remove(enemy, space),
        bar=lambda space: held(space) or present(space),
    )


@us_event("peace_corps")
def peace_corps(game: Twilight, side: Side) -> Play:
    def bar(space: str) -> Reason | None:
        return None if game.controls(side, space) else NotControlled(space, side)

    yield from _loosen(game, side, "peace_corps")
    yield from place(game, side, "peace_corps", game.board.countries, 2, bar=bar)


@us_event("kenya_joins_rapid_deployment_force")
def kenya_joins_rapid_deployment_force(game: Twilight, side: Side) -> Play:
    game.add(side, "kenya")
    yield from _loosen(game, side, "kenya_joins_rapid_deployment_force")


@us_event("the_victorious_leader")
def the_victorious_leader(game: Twilight, side: Side) -> Play:
    own, theirs = game.now.footholds[side], game.now.footholds[ENEMY[side]]
    held = {each for each in theirs if theirs[each] - own.get(each, 0) >= game.stability(each)}
    near = [each for each in game.board.countries if held & {*game.board.spaces[each].neighbours}]
    yield from place(game, side, "the_victorious_leader", near, 4, limit=2)


@us_event(
    "eritrean_popular_liberation_front",
    when=lambda game, side: game.controls(ENEMY[side], "ethiopia"),
)
def eritrean_popular_liberation_front(game: Twilight, side: Side) -> Play:
    card = "eritrean_popular_liberation_front"
    game.score(side, 1, card)
    game.add(side, "ethiopia")
    yield from place(game, side, card, game.board.spaces["ethiopia"].neighbours)


@us_event("french_connections")
def french_connections(game: Twilight, side: Side) -> Play:
    card, spaces = "french_connections", ["djibouti", "madagascar"]
    if game.card(card).settings["separate_picks"]:
        yield from purge(game, side, card, spaces)
        yield from place(game, side, card, spaces, amount=2)
        return

    def take_over(space: str) -> None:
        game.clear(ENEMY[side], space)
        game.add(side, space, 2)

    question = ChooseSpace(card, "add", side, 1, 2)
    yield from pick_spaces(game, side, lambda left: question, spaces, take_over)


@us_event("the_events_of_86")
def the_events_of_86(game: Twilight, side: Side) -> Play:
    card, region = "the_events_of_86", game.board.countries_in("middle_east")
    if game.controls(ENEMY[side], "south_yemen"):
        game.score(side, 1, card)
    amount = len(game.controlled(side, region))
    yield from strip(game, side, card, region, amount, limit=amount)


@us_event("the_strongman_of_sudan")
def the_strongman_of_sudan(game: Twilight, side: Side) -> None:
    game.add(side, "sudan", game.count(ENEMY[side], "ethiopia") + 1)


@us_event("diego_garcia")
def diego_garcia(game: Twilight, side: Side) -> None:
    game.add(side, SEA_LANES, 2)
    game.remove(ENEMY[side], SEA_LANES)


@event("seychelles")
def seychelles(game: Twilight) -> None:
    region = game.board.countries_in("middle_east")
    game.add(USSR, SEA_LANES, sum(not game.count(US, country) for country in region))


@event("soviets_airlift_cubans")
def soviets_airlift_cubans(game: Twilight) -> Play:
    yield from purge(game, USSR, "soviets_airlift_cubans", game.board.countries_in("africa"))


@event("the_lion_falters")
def the_lion_falters(game: Twilight) -> None:
    if game.controls(USSR, "ethiopia"):
        game.score(USSR, 2, "the_lion_falters")
    else:
        game.clear(US, "ethiopia")
        game.add(USSR, "ethiopia")
    game.begin("the_lion_falters", USSR)


@event("the_derg")
def the_derg(game: Twilight) -> None:
    game.add(USSR, "ethiopia", 2)
    if game.controls(USSR, "ethiopia"):
        game.stability_changes["ethiopia"] = DERG_STABILITY - game.stability("ethiopia")
        game.report(StabilityChanged("ethiopia", DERG_STABILITY))


@event("dhofar_rebellion", when=lambda game, side: game.controls(USSR, "south_yemen"))
def dhofar_rebellion(game: Twilight) -> Play:
    card, region = "dhofar_rebellion", game.board.countries_in("middle_east")
    game.add(USSR, "oman")
    twice = game.card(card).settings["oman_twice"]
    yield from place(game, USSR, card, [each for each in region if twice or each != "oman"])


@event("marxist_leninist_vanguard_parties")
def marxist_leninist_vanguard_parties(game: Twilight) -> Play:
    card, world = "marxist_leninist_vanguard_parties", game.board.countries
    present, lifted = needs_influence(game, USSR), list[str]()

    def lift(space: str) -> None:
        lifted.append(space)
        game.remove(USSR, space)

    yield from pick_spaces(
        game,
        USSR,
        lambda left: ChooseSpace(card, "remove", USSR, left, 1),
        world,
        lift,
        picks=3,
        limit=3,
        bar=lambda space: OutsideArea(space) if lifted and space != lifted[0] else present(space),
        optional=True,
    )
    others = [each for each in world if each not in lifted]
    yield from place(game, USSR, card, others, len(lifted), limit=2)


@event("cento_collapses")
def cento_collapses(game: Twilight) -> Play:
    region = game.board.countries_in("middle_east")
    yield from strip(game, USSR, "cento_collapses", region, 2, limit=2)


@event("mr_nyet")
def mr_nyet(game: Twilight) -> Play:
    game.degrade_defcon()
    spaces, before = game.board.spaces, set(game.influence[US])

    def bar(space: str) -> Reason | None:
        for cleared in before.difference(game.influence[US]):
            if {*spaces[cleared].regions} & {*spaces[space].regions}:
                return SameRegion(space, cleared)
        return needs_influence(game, USSR)(space)

    # One pick at a time, because the first decides what is left for the second.
    if (yield from purge(game, USSR, "mr_nyet", game.board.countries, bar=bar)):
        yield from purge(game, USSR, "mr_nyet", game.board.countries, bar=bar)


@event("malagasy_constitutional_referendum")
def malagasy_constitutional_referendum(game: Twilight) -> None:
    game.remove(US, "madagascar")
    game.take_control(USSR, "madagascar")


@event("yemeni_presidential_assassinations")
def yemeni_presidential_assassinations(game: Twilight) -> Play:
    card = "yemeni_presidential_assassinations"
    game.degrade_defcon()
    bonus = len(game.controlled(USSR, game.board.countries_in("middle_east")))
    (roll,) = yield from dice(game, card, USSR)
    game.report(EventRolled(USSR, card, roll, bonus, ASSASSINATION_ROLL))
    if roll + bonus >= ASSASSINATION_ROLL:
        game.take_control(USSR, "yemen")


@neutral_event("separatists")
def separatists(game: Twilight, side: Side) -> Play:
    lesser = [each for each in game.board.countries if not game.board.spaces[each].battleground]
    yield from match_influence(game, side, "separatists", lesser)


NILE = ("egypt", "ethiopia")


@neutral_event("water_wars", when=lambda game, side: len(game.controlled(ENEMY[side], NILE)) == 2)
def water_wars(game: Twilight, side: Side) -> Play:
    enemy = ENEMY[side]
    most = max(game.count(enemy, country) for country in NILE)
    yield from pick_spaces(
        game,
        game.phasing,  # who settles a tie, even when the event is the other side's
        lambda left: ChooseSpace("water_wars", "clear", enemy, left),
        [country for country in NILE if game.count(enemy, country) == most],
        lambda country: game.clear(enemy, country),
    )
