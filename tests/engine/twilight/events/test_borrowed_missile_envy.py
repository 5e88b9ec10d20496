import pytest

from engine.twilight.components import ENEMY, US, USSR
from tests.engine.twilight.scene import Scene, event, headlines

ENVY = "missile_envy"
OWED = [(ENVY, US)]


def envied(card, **position):
    """The USSR has played Missile Envy, and the US has handed over this card."""
    return event(USSR, ENVY, enemy_hand=[card, "asia_scoring"], **position).play(US, card)


@pytest.mark.parametrize("side", [US, USSR])
def test_the_giver_breaks_the_tie_and_the_taker_gets_a_neutral_event(side):
    hand = ["nuclear_test_ban", "abm_treaty", "arms_race"]
    scene = event(side, ENVY, enemy_hand=hand, china=ENEMY[side])
    assert scene.options(ENEMY[side]) == {"nuclear_test_ban", "abm_treaty"}
    scene.play(ENEMY[side], "nuclear_test_ban")
    assert (scene.game.lead(side), scene.pile("nuclear_test_ban")) == (3, "discards")
    assert scene.options(ENEMY[side]) == {ENVY}


def test_a_giver_with_no_tie_is_still_asked_so_that_its_hand_stays_secret():
    assert event(USSR, ENVY, enemy_hand=["nato", "junta"]).options(US) == {"nato"}


def test_the_highest_card_is_found_with_the_givers_modifiers():
    scene = event(US, ENVY, enemy_hand=["comecon", "nato", "fidel"], effects=["brezhnev_doctrine"])
    assert scene.options(USSR) == {"comecon", "nato"}


@pytest.mark.parametrize(("hand", "answer"), [([], []), (["asia_scoring"], ["done"])])
def test_with_only_scoring_cards_and_the_china_card_nothing_changes_hands(hand, answer):
    scene = event(USSR, ENVY, enemy_hand=hand, china=US).play(US, *answer)
    assert (scene.pile(ENVY), scene.game.hands[US], scene.game.china) == ("discards", hand, US)
    assert "china_card" in scene.options(US)


def test_an_own_event_received_happens_and_is_removed_if_starred():
    scene = envied("fidel")
    assert (scene.at("cuba"), scene.pile("fidel"), scene.to_play) == ((0, 3), "removed", US)


def test_an_event_received_is_compulsory_even_if_it_loses_the_game():
    assert envied("we_will_bury_you", defcon=2).result == (US, "defcon")


def test_an_event_received_that_cannot_happen_is_discarded_with_no_ops():
    scene = envied("wargames", defcon=3)
    assert (scene.pile("wargames"), scene.to_play) == ("discards", US)


def test_ops_granted_by_the_event_received_are_used_in_a_headline_too():
    scene = headlines(
        ["truman_doctrine", "abm_treaty"], [ENVY, "fidel"], us={"peru": 4}, chance=[3]
    )
    assert scene.play(US, "abm_treaty").play(USSR, "coup").at("peru") == (1, 0)


@pytest.mark.parametrize(
    ("effect", "ops"),
    [("containment", 3), ("brezhnev_doctrine", 4), (("red_scare_purge", USSR), 2)],
)
def test_an_enemy_card_received_gives_its_ops_with_the_takers_modifiers_and_no_event(effect, ops):
    scene = envied("bear_trap", effects=[effect]).play(USSR, "influence", *["poland"] * ops)
    assert (scene.pile("bear_trap"), scene.game.active("bear_trap"), scene.to_play) == (
        "discards",
        False,
        US,
    )


def test_an_enemy_card_received_may_be_spaced_even_in_the_headline():
    scene = headlines(["truman_doctrine", "nato"], [ENVY, "fidel"], chance=[1])
    scene.play(US, "nato").play(USSR, "space")
    assert (scene.game.space[USSR], scene.game.space_attempts[USSR]) == (1, 1)


def test_a_headline_waiting_to_resolve_cannot_be_taken():
    scene = headlines(["nuclear_subs", "nasser"], [ENVY, "fidel"])
    assert scene.options(US) == {"nasser"}
    scene = headlines([ENVY, "nato"], ["fidel", "nasser"])
    assert scene.options(USSR) == {"nasser"}


def test_the_giver_spends_it_next_round_for_ops_with_the_modifiers_then_and_is_free():
    scene = Scene(
        US,
        hand=[ENVY, "nato", "un_intervention", "nasser"],
        effects=[*OWED, "containment"],
        ussr={"peru": 1},
        china=US,
    )
    assert scene.options(US) == {ENVY}
    assert scene.play(US, ENVY).options(US) == {"influence", "coup", "realign", "space"}
    scene.play(US, "influence", *["canada"] * 3).play(USSR, "fidel", "event")
    assert scene.pile(ENVY) == "discards"
    assert scene.options(US) == {"nato", "un_intervention", "nasser", "china_card"}


def test_the_duty_carries_into_the_next_turn_and_the_card_cannot_be_headlined():
    scene = event(US, ENVY, enemy_hand=["fidel", "nasser"], round=7).play(USSR, "fidel")
    scene.play(US, "influence", "canada", "canada")
    assert scene.game.turn == 5
    assert scene.options(USSR) & {ENVY, "nasser"} == {"nasser"}
    assert scene.play(USSR, "nasser").play(US, "containment").options(USSR) == {ENVY}


def test_a_scoring_card_that_is_due_goes_first_and_the_duty_waits():
    hand = [ENVY, "asia_scoring"]
    assert Scene(US, hand=hand, effects=OWED, round=6).options(US) == {ENVY}
    scene = Scene(US, hand=hand, effects=OWED, round=7)
    assert scene.options(US) == {"asia_scoring"}
    scene.play(US, "asia_scoring")
    assert (scene.game.turn, scene.game.active(ENVY)) == (5, True)


def test_the_duty_ends_when_the_card_leaves_the_hand_some_other_way():
    hand = [ENVY, "salt_negotiations", "nato"]
    scene = event(USSR, "terrorism", enemy_hand=hand, effects=OWED, chance=[ENVY])
    scene.play(US, "salt_negotiations", "event", ENVY).play(USSR, "fidel", "event")
    assert scene.options(US) == {ENVY, "nato"}


def test_the_duty_ends_when_the_card_leaves_the_hand_in_a_headline():
    ussr_hand = ["nasser", "five_year_plan", "salt_negotiations", "allende"]
    scene = headlines([ENVY, "containment"], ussr_hand, chance=[ENVY]).play(USSR, "five_year_plan")
    scene.play(USSR, "salt_negotiations", "event", ENVY).play(US, "containment", "event")
    assert scene.options(USSR) == {ENVY, "allende", "china_card"}


def test_un_intervention_received_is_paired_from_the_takers_hand():
    scene = envied("un_intervention", also=["nato", "fidel"], us={"peru": 1})
    scene.play(USSR, "nato", "influence", *["poland"] * 4)
    assert (set(scene.game.discards), scene.to_play) == ({"un_intervention", "nato"}, US)


def test_grain_sales_received_may_draw_missile_envy_back_and_play_it_again():
    grain = "grain_sales_to_soviets"
    scene = event(US, ENVY, enemy_hand=[grain, "sadat_expels_soviets"], chance=[ENVY]).play(
        USSR, grain
    )
    scene.play(US, "keep", "event").play(USSR, "sadat_expels_soviets")
    assert (scene.at("egypt"), scene.pile(grain), scene.pile(ENVY)) == ((1, 0), "discards", USSR)
    assert scene.options(USSR) == {ENVY}


def test_missile_envy_picked_by_star_wars_leaves_the_discards_for_the_soviet_hand():
    scene = event(
        US, "star_wars", enemy_hand=["evil_empire"], space={US: 1, USSR: 0}, discards=[ENVY]
    )
    scene.play(USSR, "evil_empire")
    assert (scene.game.vp, scene.pile(ENVY), scene.options(USSR)) == (1, USSR, {ENVY})
