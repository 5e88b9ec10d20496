"""A play that can lose the game on the spot is flagged, and a safe one is not."""

from fractions import Fraction

import pytest

from engine.draft import Draft
from engine.facts import Loss
from engine.twilight.components import ENEMY, SIDES, US, USSR, WORLD
from engine.twilight.dangers import starts_war
from tests.engine.twilight.scene import SEAT, SPARE, Scene, event

CRISIS = Loss(True, "missile_crisis")
STRANDED = Loss(True, "held_scoring_card")
CONTESTED = {"angola": 1, "cuba": 1, "kenya": 1, "france": 1}


def flagged(scene, side):
    return scene.match.dangers(SEAT[side])


def warned(scene, side, *move):
    return Draft(scene.match, SEAT[side], move).may_lose


# Events at DEFCON 2

# The opponent's hand and the discards are harmless, since this hand has all the rest.
EITHER = {"duck_and_cover", "we_will_bury_you", "soviets_shoot_down_kal_007"}
EITHER |= {"olympic_games", "summit"}
FATAL = {
    USSR: EITHER | {"cia_created", "tear_down_this_wall"},
    US: EITHER | {"lone_gunman", "ortega_elected_in_nicaragua"},
}


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("defcon", [2, 3])
def test_exactly_the_events_that_can_start_the_war_against_their_players_will_are_flagged(
    side, defcon
):
    hidden = {"china_card", "un_intervention", *SPARE[ENEMY[side]]}
    hidden |= {"five_year_plan", "grain_sales_to_soviets"}  # which draw on the rest of the hand
    hand = [name for name, card in WORLD.cards.items() if name not in hidden and not card.scores]
    position = {"us": CONTESTED, "ussr": CONTESTED, "defcon": defcon, "space": {US: 1, USSR: 0}}
    scene = Scene(side, turn=8, hand=hand, **position)
    expected = FATAL[side] if defcon == 2 else set()
    held = scene.match.view(SEAT[side], flagged=True).hand
    assert {card.card for card in held if card.dangerous} == expected


def test_an_enemy_war_card_is_safe_in_space_and_flagged_at_once_when_space_is_shut():
    position = {"hand": ["duck_and_cover", "fidel"], "defcon": 2}
    scene = Scene(**position)
    assert flagged(scene, USSR) == {}
    peril = Loss(True, "defcon", "duck_and_cover")
    assert flagged(scene.play(USSR, "duck_and_cover"), USSR) == {"event": peril, "influence": peril}
    shut = Scene(space_attempts={USSR: 1, US: 0}, **position)
    assert flagged(shut, USSR) == {"duck_and_cover": peril}


def test_an_own_war_card_is_safe_for_its_ops():
    assert set(
        flagged(Scene(US, hand=["duck_and_cover"], defcon=2).play(US, "duck_and_cover"), US)
    ) == {"event"}


@pytest.mark.parametrize(
    ("ussr", "effects", "fatal"),
    [
        ({"angola": 1}, [], True),
        ({"kenya": 1, "iran": 1}, [], False),
        ({"angola": 1}, ["nuclear_subs"], False),
    ],
)
def test_cia_created_is_dangerous_only_if_the_us_has_a_coup_that_lowers_defcon(
    ussr, effects, fatal
):
    scene = Scene(hand=["cia_created"], defcon=2, ussr=ussr, effects=effects)
    assert warned(scene, USSR, "cia_created", "event") == fatal


@pytest.mark.parametrize(
    ("other", "fatal"), [("duck_and_cover", True), ("we_will_bury_you", False)]
)
def test_five_year_plan_is_dangerous_to_the_ussr_only_with_a_us_war_card_in_hand(other, fatal):
    scene = Scene(hand=["five_year_plan", other], defcon=2)
    assert warned(scene, USSR, "five_year_plan", "event") == fatal


LEARNED = "how_i_learned_to_stop_worrying"


@pytest.mark.parametrize("defcon", [3, 4, 5])
@pytest.mark.parametrize(
    ("hand", "discards", "us_box", "fatal"),
    [
        (["star_wars"], [LEARNED], 1, True),
        (["star_wars"], [LEARNED], 0, False),
        (["star_wars", LEARNED], ["opec"], 1, False),
        (["star_wars", LEARNED], ["grain_sales_to_soviets"], 1, True),
        (["grain_sales_to_soviets", LEARNED], [], 0, True),
        (["grain_sales_to_soviets", "fidel"], [LEARNED], 1, False),
        (["five_year_plan", "star_wars"], [LEARNED], 1, True),
        (["five_year_plan", LEARNED], [], 1, False),
    ],
)
def test_an_event_that_lets_the_enemy_set_defcon_is_flagged_at_any_level(
    hand, discards, us_box, fatal, defcon
):
    space = {US: us_box, USSR: 0}
    scene = Scene(hand=hand, discards=discards, space=space, turn=8, defcon=defcon)
    assert warned(scene, USSR, hand[0], "event") == fatal
    held = scene.match.view(SEAT[USSR], flagged=True).hand
    assert (hand[0] in {card.card for card in held if card.dangerous}) == fatal


def test_star_wars_lets_the_us_end_the_game_from_defcon_five_in_the_ussrs_round():
    position = {"turn": 8, "defcon": 5, "space": {US: 1, USSR: 0}, "discards": [LEARNED, "opec"]}
    scene = Scene(hand=["star_wars"], **position).play(USSR, "star_wars", "event")
    assert scene.play(US, LEARNED, "1").result == (US, "defcon")
    assert not warned(Scene(US, hand=["star_wars"], **position), US, "star_wars", "event")


def test_a_choice_within_an_event_is_flagged_for_the_phasing_player_alone():
    assert flagged(event(US, "how_i_learned_to_stop_worrying"), US) == {
        "1": Loss(True, "defcon", LEARNED)
    }
    assert flagged(event(US, "olympic_games", defcon=2), USSR) == {}
    stars = {
        "turn": 8,
        "defcon": 2,
        "space": {US: 1, USSR: 0},
        "discards": ["duck_and_cover", "opec"],
    }
    assert set(flagged(event(US, "star_wars", **stars), US)) == {"duck_and_cover"}
    assert flagged(Scene(hand=["star_wars"], **stars).play(USSR, "star_wars", "event"), US) == {}


@pytest.mark.parametrize(("lead", "loses"), [(7, False), (6, False), (5, True)])
def test_wargames_is_flagged_when_it_would_lose(lead, loses):
    scene = event(USSR, "wargames", turn=8, defcon=2, vp=-lead)
    assert bool(flagged(scene, USSR)) == loses
    assert (scene.play(USSR, "end_game").result[0] == US) == loses


# Coups


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("defcon", [2, 3])
@pytest.mark.parametrize("effect", ["nato", "nuclear_subs", ("cuban_missile_crisis", US)])
def test_a_coup_is_flagged_exactly_when_making_it_loses(side, defcon, effect):
    def declared():
        position = {"us": CONTESTED, "ussr": CONTESTED, "defcon": defcon, "effects": [effect]}
        return Scene(side, hand=["summit"], chance=[1], **position).play(side, "summit", "coup")

    results = {space: declared().play(side, space).result for space in declared().options(side)}
    assert flagged(declared(), side) == {
        space: Loss(True, result[1]) for space, result in results.items() if result
    }
    assert {result[0] for result in results.values() if result} <= {ENEMY[side]}


def test_the_winning_coup_in_the_enemys_round_is_not_flagged():
    scene = Scene(hand=["cia_created"], defcon=2, ussr=CONTESTED).play(USSR, "cia_created", "event")
    assert flagged(scene.play(US, "coup"), US) == {}


def test_a_coup_that_takes_defcon_to_two_before_an_enemy_war_card_fires_is_flagged():
    scene = Scene(hand=["duck_and_cover"], defcon=3, us=CONTESTED).play(
        USSR, "duck_and_cover", "coup"
    )
    assert set(flagged(scene, USSR)) == {"angola", "cuba"}


def test_under_the_missile_crisis_a_coup_is_flagged_until_the_missiles_are_withdrawn():
    position = {"us": {"kenya": 1}, "effects": [("cuban_missile_crisis", USSR)]}
    assert flagged(Scene(**position).play(USSR, "fidel"), USSR) == {"coup": CRISIS}
    scene = Scene(ussr={"cuba": 2}, **position)
    assert warned(scene, USSR, "fidel", "coup", "kenya")
    assert not warned(scene, USSR, "fidel", "coup", "defuse")


def test_a_war_that_needs_both_sides_in_a_country_is_not_lost_among_the_realignments():
    # The USSR needs its own influence in Cuba to end the crisis, and that of the US to coup there.
    position = {"us": {"cuba": 5, "panama": 1}, "ussr": {"cuba": 8, "panama": 1}}
    card, crisis = "ortega_elected_in_nicaragua", ("cuban_missile_crisis", USSR)
    scene = Scene(US, hand=[card, "nato"], defcon=2, effects=[crisis], **position)
    assert warned(scene, US, card, "realign")
    assert warned(scene, US, card, "realign", "panama")


@pytest.mark.parametrize(
    ("card", "move", "defcon", "us"),
    [
        ("junta", ["event", "chile", "coup"], 2, {"panama": 1, "kenya": 1}),
        ("duck_and_cover", ["coup"], 3, {"angola": 1}),
    ],
)
def test_a_fatal_coup_is_flagged_when_its_target_is_the_only_one(card, move, defcon, us):
    draft = Draft(Scene(hand=[card], defcon=defcon, us=us).match, SEAT[USSR], [card, *move])
    if draft.decision is not None:
        draft.choose(*draft.decision.options)
    assert draft.may_lose


def test_a_free_coup_with_a_safe_target_is_not_flagged_for_targets_outside_its_area():
    position = {"turn": 8, "defcon": 2, "ussr": {"angola": 1, "greece": 1}}
    assert flagged(event(US, "tear_down_this_wall", **position), US) == {}


def test_influence_that_gives_the_waiting_cia_created_a_battleground_is_flagged():
    scene = Scene(hand=["cia_created"], defcon=2, ussr={"botswana": 1})
    assert warned(scene, USSR, "cia_created", "influence", "angola")
    assert not warned(scene, USSR, "cia_created", "influence", "zimbabwe")


# Scoring cards


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize(("round_", "stranded"), [(5, False), (6, True)])
def test_a_card_is_flagged_once_the_scoring_cards_need_every_round(side, round_, stranded):
    scene = Scene(side, round=round_, hand=["asia_scoring", "europe_scoring", "summit"])
    assert flagged(scene, side) == ({"summit": STRANDED} if stranded else {})


def test_an_eighth_round_gives_a_scoring_card_more_time_and_passing_it_is_flagged():
    position = {
        "turn": 8,
        "hand": ["asia_scoring", "summit"],
        "effects": [("north_sea_oil", US, "8")],
    }
    assert flagged(Scene(US, round=7, **position), US) == {}
    assert flagged(Scene(US, round=8, **position), US) == {"summit": STRANDED, "pass": STRANDED}


@pytest.mark.parametrize(
    ("others", "expected"),
    [([], None), (["fidel", "opec"], Loss(False, "held_scoring_card", odds=Fraction(2, 3)))],
)
def test_a_random_discard_may_shed_the_scoring_card(others, expected):
    scene = Scene(round=7, hand=["asia_scoring", "five_year_plan", *others])
    assert flagged(scene, USSR).get("five_year_plan") == expected


def test_a_hand_that_ask_not_could_yet_clear_is_not_called_lost():
    scene = Scene(US, round=6, hand=["asia_scoring", "europe_scoring", "ask_not", "summit"])
    assert flagged(scene, US)["summit"] == Loss(False, "held_scoring_card", "ask_not")


@pytest.mark.parametrize(("round_", "risky"), [(6, set()), (7, {"containment", "truman_doctrine"})])
def test_drawing_with_ask_not_is_flagged_when_no_round_is_left_for_a_scoring_card(round_, risky):
    assert set(flagged(event(US, "ask_not", round=round_), US)) == risky


def test_a_scoring_card_drawn_too_late_loses():
    scene = event(US, "ask_not", "containment", "done", round=7, chance=["asia_scoring"])
    assert scene.result == (USSR, "held_scoring_card")


@pytest.mark.parametrize("holder", [US, None])
def test_a_card_that_a_side_only_might_hold_is_tried_without_meeting_itself(holder):
    game = Scene(US, hand=["missile_envy"] * bool(holder)).game.copy()
    game.hands[US] = ["missile_envy"] if holder else ["truman_doctrine"]
    game.deck, game.discards = ["fidel"] if holder else ["missile_envy"], []
    assert starts_war(game, USSR, "missile_envy", 5) is False


@pytest.mark.parametrize(("defcon", "war"), [(5, False), (2, True)])
def test_a_card_that_the_opponent_is_known_to_hold_is_tried_as_if_it_had_left_that_hand(
    defcon, war
):
    game = Scene(US, hand=["truman_doctrine"]).game.copy()
    game.hands[USSR], game.known[USSR] = ["missile_envy", "olympic_games"], ["missile_envy"]
    game.deck = ["nasser"]
    # The US may get the games, which the USSR can boycott.
    assert starts_war(game, US, "missile_envy", defcon) is war
