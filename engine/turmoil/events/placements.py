"""Events that add or remove support and do little else."""

from collections import Counter
from functools import partial

from engine.decisions import Play
from engine.facts import Reason
from engine.influence.questions import ChooseSpace
from engine.influence.reasons import HasInfluence
from engine.influence.verbs import pick_spaces, place
from engine.turmoil.checks import support_checks
from engine.turmoil.components import AUTHORITARIAN, LIBERAL
from engine.turmoil.events.common import (
    add_to_each,
    check_in,
    choose_region,
    colonies,
    convert_in_each,
    needs_control,
    pick,
    region,
    spread,
)
from engine.turmoil.ops import card_ops
from engine.turmoil.position import Turmoil
from engine.turmoil.reasons import RegionLimit
from engine.turmoil.registry import event


@event("second_international", when=lambda game, side: game.tension <= 2)
def second_international(game: Turmoil) -> Play:
    def bar(space: str) -> Reason | None:
        return HasInfluence(space, AUTHORITARIAN) if game.count(AUTHORITARIAN, space) else None

    anywhere = game.board.countries
    yield from place(game, LIBERAL, "second_international", anywhere, 4, bar=bar, optional=True)


@event("magyarization")
def magyarization(game: Turmoil) -> Play:
    game.add(LIBERAL, "budapest", 3)
    yield from check_in(game, LIBERAL, "magyarization", region(game, "austria_hungary"))


@event("traditionalism")
def traditionalism(game: Turmoil) -> Play:
    yield from place(game, AUTHORITARIAN, "traditionalism", game.board.marked("farmer"), 4, limit=2)


@event("prussian_spirit")
def prussian_spirit(game: Turmoil) -> Play:
    yield from spread(game, AUTHORITARIAN, "prussian_spirit", region(game, "germany"), 3)


@event("socialist_movements")
def socialist_movements(game: Turmoil) -> Play:
    yield from spread(game, LIBERAL, "socialist_movements", game.board.marked("worker"), 2)


@event("scramble_for_africa")
def scramble_for_africa(game: Turmoil) -> Play:
    yield from spread(game, AUTHORITARIAN, "scramble_for_africa", colonies(game), 3)


@event("military_tradition")
def military_tradition(game: Turmoil) -> Play:
    yield from spread(game, AUTHORITARIAN, "military_tradition", game.board.marked("army"), 2)


@event("status_quo")
def status_quo(game: Turmoil) -> Play:
    yield from spread(game, AUTHORITARIAN, "status_quo", game.board.marked("bourgeoisie"), 3)


@event("modernism")
def modernism(game: Turmoil) -> Play:
    yield from place(game, LIBERAL, "modernism", game.board.marked("intellectual"), 4, limit=2)


@event("government_sponsored_art")
def government_sponsored_art(game: Turmoil) -> None:
    spaces = game.board.marked("intellectual")
    add_to_each(game, AUTHORITARIAN, (each for each in spaces if each not in ("bosnia", "siberia")))


@event("kulturkampf")
def kulturkampf(game: Turmoil) -> Play:
    ops = card_ops(game, LIBERAL, "kulturkampf", game.board.marked("intellectual", "church"))
    ops.unopposed = True
    yield from support_checks(ops, 2)


@event("spiritism_and_mysticism")
def spiritism_and_mysticism(game: Turmoil) -> Play:
    hit: Counter[str] = Counter()

    def bar(space: str) -> Reason | None:
        full = [RegionLimit(each, 2) for each in game.board.spaces[space].regions if hit[each] >= 2]
        return full[0] if full else game.why_not_remove(AUTHORITARIAN, space)

    def remove(space: str) -> None:
        hit.update(game.board.spaces[space].regions)
        game.remove(AUTHORITARIAN, space)

    question = partial(ChooseSpace, "spiritism_and_mysticism", "remove", AUTHORITARIAN, amount=1)
    spaces = game.board.marked("church", "monarch", "bourgeoisie")
    yield from pick_spaces(game, LIBERAL, question, spaces, remove, picks=4, bar=bar, optional=True)


@event("liberals_gain_power_in_uk")
def liberals_gain_power_in_uk(game: Turmoil) -> Play:
    # One run of picks for all the regions, so that they can be named in any order.
    board, card = game.board, "liberals_gain_power_in_uk"
    governments = [each for each in board.marked("government") if board.spaces[each].regions]
    unserved = {board.spaces[each].regions for each in governments}

    def bar(space: str) -> Reason | None:
        regions = board.spaces[space].regions
        return None if regions in unserved else RegionLimit(regions[0], 1)

    def add(space: str) -> None:
        unserved.remove(board.spaces[space].regions)
        game.add(LIBERAL, space)

    question = partial(ChooseSpace, card, "add", LIBERAL, amount=1)
    yield from pick_spaces(game, LIBERAL, question, governments, add, picks=len(unserved), bar=bar)
    yield from place(game, LIBERAL, card, board.independents)


@event("norwegian_independence")
def norwegian_independence(game: Turmoil) -> None:
    game.change_space("norway")
    game.add(LIBERAL, "norway", 2)


@event("diagonal_politics")
def diagonal_politics(game: Turmoil) -> None:
    add_to_each(game, LIBERAL, game.controlled(AUTHORITARIAN, region(game, "germany")))


@event("landslide_electoral_victory")
def landslide_electoral_victory(game: Turmoil) -> Play:
    card, held = "landslide_electoral_victory", needs_control(game, LIBERAL)
    yield from place(game, LIBERAL, card, game.board.countries, 4, bar=held)


@event("military_parade")
def military_parade(game: Turmoil) -> Play:
    def parade(space: str) -> None:
        add_to_each(game, AUTHORITARIAN, game.board.spaces[space].neighbours)

    armies, held = game.board.marked("army"), needs_control(game, AUTHORITARIAN)
    yield from pick(game, AUTHORITARIAN, "military_parade", "parade", armies, parade, bar=held)


@event("central_authority")
def central_authority(game: Turmoil) -> Play:
    regions = game.board.scoring_regions
    chosen = yield from choose_region(game, AUTHORITARIAN, "central_authority", regions)
    add_to_each(game, AUTHORITARIAN, game.controlled(AUTHORITARIAN, region(game, chosen)))


@event("patriotism_nationalism")
def patriotism_nationalism(game: Turmoil) -> Play:
    workers = game.board.marked("worker")
    yield from convert_in_each(game, AUTHORITARIAN, "patriotism_nationalism", workers, 3)


@event("attempted_neutrality")
def attempted_neutrality(game: Turmoil) -> Play:
    yield from place(game, LIBERAL, "attempted_neutrality", game.board.independents, 3)
