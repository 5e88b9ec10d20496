import pytest

from engine.influence.reports import CardsShown, CardTaken, Discarded
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.reports import CoupRolled
from tests.engine.twilight.scene import SEAT, Scene, event

SALT = "salt_negotiations"
TEHRAN = "our_man_in_tehran"
FIVE = ["asia_scoring", "nasser", "nato", "junta", "allende"]


def test_salt_improves_defcon_and_takes_a_discard_openly_to_be_played_that_turn():
    piles = {"discards": ["nasser", "nato", "asia_scoring"], "removed": ["allende"]}
    scene = event(USSR, SALT, enemy_hand=[], effects=["shuttle_diplomacy"], defcon=2, **piles)
    assert (scene.game.defcon, scene.options(USSR)) == (4, {"nasser", "nato", "done"})
    scene.play(USSR, "nasser")
    assert scene.reports(CardTaken) == [CardTaken(USSR, "nasser")]
    assert scene.play(USSR, "nasser", "event").at("egypt") == (0, 2)


def test_salt_need_not_take_the_only_discard():
    scene = event(US, SALT, "done", discards=["nasser"], defcon=4)
    assert (scene.pile("nasser"), scene.game.defcon) == ("discards", 5)


def test_salt_takes_one_from_both_sides_coup_rolls():
    scene = event(USSR, SALT, us={"kenya": 3}, ussr={"peru": 3}, chance=[4, 4])
    scene.play(US, "containment", "coup").play(USSR, "comecon", "coup")
    assert [coup.margin for coup in scene.reports(CoupRolled)] == [2, 2]
    assert scene.game.military_ops == {US: 3, USSR: 3}


def test_ask_not_draws_only_when_all_discards_are_chosen_and_scores_no_scoring_card():
    hand = ["asia_scoring", "nasser", "nato"]
    scene = event(
        US, "ask_not", "asia_scoring", also=hand, ussr={"india": 3}, chance=["junta", "che"]
    )
    assert scene.options(US) == {"nasser", "nato", "done"}
    scene.play(US, "nasser", "done")
    assert scene.game.hands[US] == ["che", "junta", "nato"]
    assert (set(scene.game.discards), scene.game.vp) == ({"asia_scoring", "nasser"}, 0)
    assert "junta" not in repr([scene.view(USSR), scene.reports(viewer=USSR)])


def test_ask_not_played_by_the_ussr_is_the_us_choice_and_may_discard_nothing():
    scene = event(USSR, "ask_not", enemy_hand=["nato"]).play(US, "done")
    assert (scene.game.hands[US], scene.waiting) == (["nato"], {USSR})


def test_ask_not_reshuffles_the_cards_just_discarded_when_the_pile_runs_out():
    scene = event(
        US,
        "ask_not",
        "nasser",
        "nato",
        also=["nasser", "nato"],
        deck=["che"],
        chance=["che", "nato"],
    )
    assert (scene.game.hands[US], scene.game.deck) == (["che", "nato"], ["nasser"])


def test_a_scoring_card_drawn_by_ask_not_must_be_played_that_turn():
    scene = event(
        US,
        "ask_not",
        "nato",
        "done",
        also=["nato", "containment"],
        chance=["asia_scoring"],
        round=6,
    )
    scene.play(USSR, "fidel", "event").play(US, "containment", "event")
    assert scene.result == (USSR, "held_scoring_card")


def test_ask_not_in_the_last_round_warns_that_a_scoring_card_drawn_loses():
    scene = event(US, "ask_not", also=["nato"], chance=["asia_scoring"], round=7)
    assert set(scene.match.dangers(SEAT[US])) == {"nato"}
    assert scene.play(US, "nato").result == (USSR, "held_scoring_card")


@pytest.mark.parametrize(
    ("side", "effects", "lost"),
    [
        (US, [], 1),
        (USSR, [], 1),
        (US, ["iranian_hostage_crisis"], 1),
        (USSR, ["iranian_hostage_crisis"], 2),
    ],
)
def test_terrorism_discards_at_random_and_twice_for_the_us_after_the_hostages(side, effects, lost):
    hand = ["asia_scoring", "duck_and_cover", "nasser"]
    scene = event(
        side, "terrorism", enemy_hand=hand, effects=effects, ussr={"india": 3}, chance=hand
    )
    assert scene.game.hands[ENEMY[side]] == hand[lost:]
    assert (scene.game.vp, scene.game.defcon, scene.to_play) == (0, 5, ENEMY[side])


def test_the_hostage_crisis_doubles_every_later_terrorism_and_a_short_hand_loses_what_it_has():
    hand = ["truman_doctrine", "containment", "nato", "norad", "nasser", "allende"]
    lost = ["nato", "norad", "nasser"]
    scene = event(
        USSR, "iranian_hostage_crisis", also=["terrorism", SALT], enemy_hand=hand, chance=lost
    )
    scene.play(US, "truman_doctrine", "event").play(USSR, "terrorism", "event")
    assert scene.game.hands[US] == ["allende", "containment", "nasser"]
    scene.play(US, "containment", "event").play(USSR, SALT, "event", "terrorism")
    scene.play(US, "allende", "influence", "canada", "canada").play(USSR, "terrorism", "event")
    assert (scene.game.hands[US], scene.pile("nasser")) == ([], "discards")


def test_terrorism_against_an_empty_hand_does_not_touch_the_china_card():
    scene = event(US, "terrorism", enemy_hand=[])
    assert (scene.game.china, scene.game.discards) == (USSR, ["terrorism"])


def test_aldrich_ames_remix_makes_the_ussr_discard_a_us_card_with_no_effect():
    hand = ["asia_scoring", "nato"]
    scene = event(USSR, "aldrich_ames", enemy_hand=hand, us={"india": 3}, china=US)
    assert scene.options(USSR) == set(hand)
    scene.play(USSR, "asia_scoring")
    assert (scene.pile("asia_scoring"), scene.game.vp) == ("discards", 0)
    assert (scene.view(USSR).exposed_hand, scene.view(US).exposed_hand) == (("nato",), None)


def test_aldrich_ames_remix_on_an_empty_hand_is_removed_all_the_same():
    scene = event(USSR, "aldrich_ames", enemy_hand=[])
    assert (scene.pile("aldrich_ames"), scene.to_play) == ("removed", USSR)


def test_the_cambridge_five_shows_only_scoring_cards_and_places_one_point_in_all():
    shown = ("africa_scoring", "europe_scoring")
    scene = event(USSR, "cambridge_five", enemy_hand=[*shown, "nato"], us={"france": 3})
    assert scene.reports(CardsShown, USSR) == [CardsShown(US, shown)]
    assert scene.options(USSR) & {"france", "zaire", "iran", "done"} == {"france", "zaire", "done"}
    scene.play(USSR, "france")
    assert (scene.game.influence[USSR], scene.to_play) == ({"france": 1}, US)


def test_the_cambridge_five_learns_that_there_is_no_scoring_card_and_places_nothing():
    scene = event(USSR, "cambridge_five", turn=7)
    assert scene.reports(CardsShown, USSR) == [CardsShown(US, ())]
    assert (scene.game.influence[USSR], scene.to_play) == ({}, US)


@pytest.mark.parametrize(
    ("card", "open_"), [("southeast_asia_scoring", {"burma"}), ("asia_scoring", {"burma", "india"})]
)
def test_the_cambridge_five_reaches_exactly_the_region_on_the_card(card, open_):
    assert (
        event(USSR, "cambridge_five", enemy_hand=[card]).options(USSR) & {"burma", "india"} == open_
    )


def test_the_cambridge_five_has_no_event_in_the_late_war():
    scene = event(US, "cambridge_five", also=["asia_scoring"], turn=8)
    assert (scene.reports(CardsShown, USSR), scene.waiting) == ([], {US})


def test_our_man_in_tehran_shows_the_ussr_only_what_the_us_discards_of_five_cards():
    scene = event(US, TEHRAN, us={"israel": 4, "india": 3}, discards=["opec"], chance=FIVE)
    assert scene.options(US) == {*FIVE, "done"}
    scene.play(US, "asia_scoring", "nasser", "done")
    assert [each.card for each in scene.reports(Discarded)] == ["asia_scoring", "nasser"]
    assert [scene.pile(card) for card in [*FIVE, "opec"]] == [
        *["discards"] * 2,
        *["deck"] * 3,
        "discards",
    ]
    assert (scene.game.vp, scene.game.influence[USSR]) == (0, {})
    assert "junta" not in repr([scene.view(USSR), scene.reports(viewer=USSR)])


def test_our_man_in_tehran_switched_off_by_the_ops_has_no_event_and_is_not_removed():
    scene = Scene(hand=[TEHRAN], us={"lebanon": 1}, chance=[6]).play(USSR, TEHRAN, "coup")
    assert (scene.pile(TEHRAN), scene.to_play) == ("discards", US)


def test_our_man_in_tehran_makes_up_a_short_pile_from_the_discards():
    scene = event(
        US, TEHRAN, us={"israel": 4}, deck=FIVE[:2], discards=[*FIVE[2:], "opec"], chance=FIVE
    )
    assert (scene.options(US), scene.game.deck) == ({*FIVE, "done"}, ["opec"])
