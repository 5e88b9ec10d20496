"""Set-up, the deck, and what is public."""

from random import Random

import pytest

from engine.chance import RandomChance
from engine.influence.reasons import MustPlay, NoInfluence, OutsideArea
from engine.influence.reports import Reshuffled
from engine.match import Match
from engine.opponents import Situation, careful
from engine.record import Roll, SavedMatch
from engine.twilight.components import US, USSR, WORLD
from engine.twilight.game import TWILIGHT
from engine.twilight.reasons import HandicapCap
from tests.engine.twilight.examples.opening import Opening
from tests.engine.twilight.scene import Scene, event

EAST = "austria bulgaria czechoslovakia east_germany finland hungary poland romania yugoslavia"
WEST = (
    "austria benelux canada denmark finland france greece italy norway spain_portugal sweden "
    "turkey united_kingdom west_germany"
)
OPTIONAL = {
    "cambridge_five",
    "special_relationship",
    "norad",
    "che",
    "our_man_in_tehran",
    "yuri_and_samantha",
    "awacs_sale_to_saudis",
}


def dealt_to(scene):
    steps = scene.match.take_progress().steps
    return [step.purpose.removeprefix("deal:") for step in steps if isinstance(step, Roll)]


def test_hands_are_seen_first_then_the_ussr_places_six_and_the_us_seven():
    scene = Opening(handicap="0")
    assert [len(scene.match.view(seat).hand) for seat in (0, 1)] == [8 + 1, 8]
    assert (scene.options(USSR), scene.options(US)) == (set(EAST.split()), set())
    assert scene.refusal(USSR, "turkey") == OutsideArea("turkey")
    assert scene.play(USSR, *["austria"] * 6).options(US) == set(WEST.split())
    game = scene.play(US, *["finland"] * 7).game
    assert [sum(game.influence[side].values()) for side in (USSR, US)] == [15, 25]
    assert (game.stage, game.turn, game.defcon, game.vp) == ("headline", 1, 5, 0)
    assert (game.china, game.china_face_up) == (USSR, True)


def test_egypt_and_libya_are_in_the_middle_east_alone():
    assert {WORLD.board.spaces[each].regions for each in ("egypt", "libya")} == {("middle_east",)}


def test_the_usual_table_gives_the_us_two_more_last_and_only_where_it_already_is():
    scene = Opening().play(USSR, *["poland"] * 6).play(US, *["italy"] * 4, *["france"] * 3)
    assert scene.refusal(US, "greece") == NoInfluence("greece", US)
    assert scene.refusal(US, "italy") == HandicapCap("italy", 4)
    assert scene.play(US, "iran", "france").game.stage == "headline"
    assert set(WORLD.deck(scene.game.options, 10)) > OPTIONAL


def test_a_soviet_handicap_also_comes_after_the_us_set_up():
    scene = Opening(handicap="ussr+1").play(USSR, *["poland"] * 6)
    assert scene.options(USSR) == set()
    scene.play(US, *["italy"] * 7)
    assert scene.options(USSR) == {"syria", "iraq", "north_korea", "east_germany", "finland"}


def test_the_deal_alternates_from_the_ussr_and_skips_a_full_hand():
    assert dealt_to(Opening()) == [USSR, US] * 8
    scene = Scene(stage="turn_end", turn=1, hand=["fidel", "nato"], enemy_hand=[])
    assert dealt_to(scene) == [USSR, US] * 6 + [US, US]


@pytest.mark.parametrize(("turn", "size"), [(2, 8), (3, 8), (4, 9), (10, 9)])
def test_hands_refill_counting_held_cards_but_not_the_china_card(turn, size):
    game = Scene(stage="turn_end", turn=turn - 1).game
    assert [len(hand) for hand in game.hands.values()] == [size, size]


def spare_cards(count, turn=1):
    held = {"comecon", "fidel", "truman_doctrine", "containment"}
    cards = WORLD.deck(TWILIGHT.settle({}), turn)
    cards = sorted(set(cards) - held)
    return {"deck": cards[:count], "discards": cards[count:]}


def test_the_last_cards_of_the_deck_are_dealt_before_the_discards_return():
    piles = spare_cards(3)
    last = set(piles["deck"])
    game = Scene(stage="turn_end", turn=1, **piles).game
    assert [len(last.intersection(game.hands[side])) for side in (USSR, US)] == [2, 1]
    assert game.discards == []


@pytest.mark.parametrize(("deck", "reshuffles"), [(12, 1), (13, 0)])
def test_the_reshuffle_comes_as_the_last_card_is_drawn_even_if_none_is_needed(deck, reshuffles):
    scene = Scene(stage="turn_end", turn=1, **spare_cards(deck))
    assert len(scene.reports(Reshuffled)) == reshuffles


@pytest.mark.parametrize(("turn", "new"), [(3, 48), (7, 23), (4, 0)])
def test_a_new_era_joins_the_deck_and_leaves_the_discards_alone(turn, new):
    piles = spare_cards(15, turn)
    discards = piles["discards"].copy()
    game = Scene(stage="turn_end", turn=turn, **piles).game
    assert (len(game.deck), game.discards) == (15 + new - 14, discards)


def test_an_event_that_draws_can_reshuffle():
    piles = {"deck": ["nato"], "discards": ["opec"], "chance": ["nato", "opec"]}
    scene = event(US, "ask_not", "containment", "truman_doctrine", **piles)
    assert (scene.game.hands[US], len(scene.reports(Reshuffled))) == (["nato", "opec"], 1)


def test_a_spectator_sees_the_piles_and_the_sizes_but_no_hand():
    match = Scene(deck=["nato"], discards=["opec"], removed=["nasser"]).match
    view, [count] = match.view(None), match.aid("cards", None)
    assert (view.hand, view.hand_sizes, view.deck_size) == ((), {US: 2, USSR: 2}, 1)
    assert (count.discards, count.removed) == (("opec",), ("nasser",))


def test_nobody_discards_or_passes_by_choice():
    scene = Scene()
    assert scene.refusal(USSR, "pass") == MustPlay()
    assert scene.play(USSR, "fidel").options(USSR) == {"event", "influence", "space"}


def test_a_table_without_optional_cards_meets_none_through_reloads_reshuffles_and_eras():
    rng, seen, reshuffles = Random(0), set(), 0
    match = Match.start(TWILIGHT, {"optional": "no"}, RandomChance(rng))
    while match.view(None).turn < 9:
        saved = SavedMatch.model_validate_json(match.save().model_dump_json())
        saved.checkpoint["vp"] = 0  # so that the game lasts
        match = Match.load(TWILIGHT, saved, RandomChance(rng))
        seat = match.waiting[0]
        situation = Situation(match.decision(seat), lambda m=match, s=seat: m.dangers(s))
        match.choose(seat, careful(situation, rng))
        reshuffles += match.take_progress().reports(None).count(Reshuffled())
        seen.update(saved.checkpoint["deck"], *saved.checkpoint["hands"].values())
    assert reshuffles
    assert (len(seen), seen & OPTIONAL) == (102, set())
