"""The stability cards. Each is given its owner and the region that is being scored."""

from engine.decisions import DONE, Play
from engine.influence.board import Side
from engine.influence.verbs import place, strip, unless_controlled
from engine.turmoil.checks import support_checks
from engine.turmoil.components import ENEMY, EUROPE, SIDES, Icon
from engine.turmoil.events.common import lift_discard, spread
from engine.turmoil.hands import discard_one, draw_cards
from engine.turmoil.navy import attempt
from engine.turmoil.ops import Ops
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import TakeDiscard
from engine.turmoil.reports import ScoringCalledOff
from engine.turmoil.stability import Condition, stability_card
from engine.turmoil.tension import shift_tension


def _held(game: Turmoil, side: Side, region: str, *icons: Icon) -> list[str]:
    return game.controlled(side, game.board.marked(*icons, within=region))


def _holds(*icons: Icon) -> Condition:
    return lambda game, side, region: bool(_held(game, side, region, *icons))


# The Liberal's


@stability_card("workers_unite")
def workers_unite(game: Turmoil, side: Side, region: str) -> None:
    for space in game.board.marked("worker", within=region):
        if not game.controls(ENEMY[side], space):
            game.take_control(side, space)


@stability_card("farmer_collectives")
def farmer_collectives(game: Turmoil, side: Side, region: str) -> Play:
    farmers = game.board.marked("farmer", within=region)
    yield from place(game, side, "farmer_collectives", farmers, 2, optional=True)


@stability_card("testimonials", when=_holds("church"))
def testimonials(game: Turmoil, side: Side, region: str) -> Play:
    spaces = game.board.marked("farmer", "worker", "annex", within=region)
    yield from place(game, side, "testimonials", spaces, 2, optional=True)


def _can_riot(game: Turmoil, side: Side, region: str) -> bool:
    def is_near(space: str) -> bool:
        around = (space, *game.board.spaces[space].neighbours)
        return any(region in game.board.spaces[each].regions for each in around)

    annexes = game.controlled(side, game.board.marked("annex"))
    return game.phasing != side and any(map(is_near, annexes))


@stability_card("popular_uproar", when=_can_riot)
def popular_uproar(game: Turmoil, side: Side, region: str) -> Play:
    card = game.in_play.pop()
    game.give(ENEMY[side], card, openly=True)
    game.picked = {each: [] for each in SIDES}
    game.extra_rounds += 1
    game.report(ScoringCalledOff(card))
    yield from place(game, side, "popular_uproar", game.board.countries_in(region))


@stability_card("intelligentsia", when=_holds("intellectual"), tension=-1)
def intelligentsia(game: Turmoil, side: Side, region: str) -> Play:
    shift_tension(game, side, -1)
    by = "intelligentsia"
    card = yield from lift_discard(
        game, side, TakeDiscard(by), by, lambda card: EUROPE.cards[card].ops == 2
    )
    if card != DONE:
        game.give(side, card, openly=True)


def _govern(game: Turmoil, side: Side, region: str, card: str) -> Play:
    spaces, open_ = game.board.countries_in(region), unless_controlled(game, *SIDES)
    yield from place(game, side, card, spaces, 3, bar=open_, optional=True)


@stability_card("left_wing_governments", when=_holds("government"))
def left_wing_governments(game: Turmoil, side: Side, region: str) -> Play:
    return _govern(game, side, region, "left_wing_governments")


@stability_card("anarchist_attack", when=_holds("intellectual", "worker"))
def anarchist_attack(game: Turmoil, side: Side, region: str) -> Play:
    both = _held(game, side, region, "intellectual") and _held(game, side, region, "worker")
    rulers = game.board.marked("monarch", "government", within=region)
    yield from strip(game, side, "anarchist_attack", rulers, 1, amount=3 if both else 1)


@stability_card("blockade", when=lambda game, side, region: game.naval_lead(side) > 0)
def blockade(game: Turmoil, side: Side, region: str) -> Play:
    yield from strip(game, side, "blockade", game.board.marked("annex"), 2, optional=True)


def _has_majority(game: Turmoil, side: Side, region: str) -> bool:
    return len(game.controlled(side, game.board.countries_in(region))) >= 4


@stability_card("silent_majority", when=_has_majority)
def silent_majority(game: Turmoil, side: Side, region: str) -> Play:
    outside = [name for name, space in game.board.spaces.items() if region not in space.regions]
    yield from place(game, side, "silent_majority", outside)


@stability_card("most_favoured_nation_liberal", "most_favoured_nation_authoritarian")
def most_favoured_nation(game: Turmoil, side: Side, region: str) -> Play:
    card, beside = f"most_favoured_nation_{side}", game.board.independents_beside[region]
    yield from place(
        game, side, card, beside, 2, bar=unless_controlled(game, *SIDES), optional=True
    )


# The Authoritarian's


@stability_card("support_of_the_farmers", when=_holds("farmer"))
def support_of_the_farmers(game: Turmoil, side: Side, region: str) -> Play:
    farms = len(_held(game, side, region, "farmer"))
    spaces = game.board.marked("church", "government", within=region)
    yield from place(game, side, "support_of_the_farmers", spaces, farms)


def _reigns(game: Turmoil, side: Side, region: str) -> bool:
    thrones = _held(game, side, region, "monarch")
    if region == "france" and game.options["monarchy"] == "no":
        thrones = game.controlled(side, ["paris"])
    pillars = _held(game, side, region, "government", "army", "annex")
    return any(throne != pillar for throne in thrones for pillar in pillars)


@stability_card("absolutist_rule", when=_reigns)
def absolutist_rule(game: Turmoil, side: Side, region: str) -> None:
    game.score(side, 2, "absolutist_rule")


@stability_card("support_of_the_generals", when=_holds("army"), tension=1)
def support_of_the_generals(game: Turmoil, side: Side, region: str) -> Play:
    shift_tension(game, side, 1)
    spaces = game.board.countries_in(region)
    yield from support_checks(Ops(game, side, "support_of_the_generals", 3, spaces, fixed=True))


def _has_clients(game: Turmoil, side: Side, region: str) -> bool:
    neighbours = game.controlled(side, game.board.independents_beside[region])
    return len(neighbours + _held(game, side, region, "annex")) >= 2


@stability_card("secret_treaty_clauses", when=_has_clients)
def secret_treaty_clauses(game: Turmoil, side: Side, region: str) -> Play:
    draw_cards(game, side, 1)
    yield from discard_one(game, side, "secret_treaty_clauses")


@stability_card("naval_law_amendment", when=lambda game, side, region: game.naval_lead(side) < 0)
def naval_law_amendment(game: Turmoil, side: Side, region: str) -> Play:
    yield from attempt(game, side, 2, None)


@stability_card("elitist_art", when=_holds("intellectual"))
def elitist_art(game: Turmoil, side: Side, region: str) -> None:
    game.score(side, 1, "elitist_art")


@stability_card("government_suppression", when=_holds("government"))
def government_suppression(game: Turmoil, side: Side, region: str) -> Play:
    return _govern(game, side, region, "government_suppression")


@stability_card("ecclesial_influence", when=_holds("church"))
def ecclesial_influence(game: Turmoil, side: Side, region: str) -> Play:
    spaces = game.board.marked("farmer", "worker", "army", within=region)
    yield from spread(game, side, "ecclesial_influence", spaces, 2)


@stability_card("limited_franchise", when=_holds("bourgeoisie"))
def limited_franchise(game: Turmoil, side: Side, region: str) -> Play:
    spaces = game.board.marked("government", "monarch", within=region)
    yield from spread(game, side, "limited_franchise", spaces, 2)
