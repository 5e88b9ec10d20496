"""The scoring cards, and events that pay victory points."""

from engine.decisions import Play
from engine.influence.board import Side
from engine.influence.verbs import strip
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL
from engine.turmoil.events.common import choose_region, choose_way, region
from engine.turmoil.position import Turmoil
from engine.turmoil.questions import CONCEDE, PAY
from engine.turmoil.registry import Stakes, event
from engine.turmoil.stability import play_scoring_card
from engine.turmoil.tension import shift_tension


def _declare_scoring(card: str) -> None:
    @event(card, stakes=Stakes(crisis=True))
    def scoring(game: Turmoil) -> Play:
        return play_scoring_card(game, card)


for _name, _card in EUROPE.cards.items():
    if _card.scores:
        _declare_scoring(_name)


@event("belgian_rule_in_congo", chooser=LIBERAL, ways={PAY: Stakes(), CONCEDE: Stakes()})
def belgian_rule_in_congo(game: Turmoil) -> Play:
    if (yield from choose_way(game, "belgian_rule_in_congo")) == PAY:
        game.score(LIBERAL, -2, "belgian_rule_in_congo")
    else:
        game.take_control(AUTHORITARIAN, "belgium")
        game.change_space("belgium")


def _alsace_vp(game: Turmoil, side: Side) -> int:
    return 2 if game.controls(side, "alsace_lorraine") else 0


@event("alsace_lorraine_card")
def alsace_lorraine(game: Turmoil) -> None:
    game.score(AUTHORITARIAN, _alsace_vp(game, AUTHORITARIAN), "alsace_lorraine_card")
    game.add(AUTHORITARIAN, "alsace_lorraine", 2)
    shift_tension(game, AUTHORITARIAN, 1)


def _parliament_vp(game: Turmoil, side: Side) -> int:
    states = ("belgium", "netherlands", "spain_portugal", "denmark", "norway", "sweden")
    return 1 + len(game.controlled(side, states))


@event("parliament_act_of_1911")
def parliament_act_of_1911(game: Turmoil) -> None:
    game.score(LIBERAL, _parliament_vp(game, LIBERAL), "parliament_act_of_1911")


@event("arms_traders_industry")
def arms_traders_industry(game: Turmoil) -> None:
    game.score(AUTHORITARIAN, game.tension, "arms_traders_industry")


@event("preventive_war")
def preventive_war(game: Turmoil) -> Play:
    card, side = "preventive_war", AUTHORITARIAN
    game.score(side, 2, card)
    # As much as possible is removed, so a region with too few SP is no way out.
    losses = {
        name: min(3, sum(game.removable(side, space) for space in region(game, name)))
        for name in game.board.scoring_regions
    }
    enough = [name for name, points in losses.items() if points == max(losses.values())]
    chosen = yield from choose_region(game, side, card, enough)
    yield from strip(game, side, card, region(game, chosen), 3, limit=3, victim=side)
    shift_tension(game, side, -2)


@event("weltpolitik")
def weltpolitik(game: Turmoil) -> Play:
    game.score(AUTHORITARIAN, 4, "weltpolitik")
    yield from strip(game, LIBERAL, "weltpolitik", game.board.countries, 4, optional=True)
    shift_tension(game, AUTHORITARIAN, -1)
