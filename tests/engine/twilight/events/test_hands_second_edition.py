"""The 2nd edition's Aldrich Ames, with which the USSR orders the US hand."""

import pytest

from engine.influence.reports import CardsShown
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import event

AMES = "aldrich_ames_2e"
FILLERS = ["fidel", "nasser", "allende"]


def ordered(*order, also=FILLERS, **position):
    """The USSR has set this order. The last card needs no choice."""
    position = {"options": {"edition": "2nd"}, "turn": 8, "ussr": {"peru": 1}, **position}
    return event(USSR, AMES, *order[:-1], also=also, enemy_hand=order, **position)


def test_the_us_plays_in_the_order_set_with_nothing_discarded_and_no_china_card():
    scene = ordered("truman_doctrine", "nuclear_subs", "containment", china=US)
    shown = ("containment", "nuclear_subs", "truman_doctrine")
    assert scene.reports(CardsShown, USSR) == [CardsShown(US, shown)]
    for card, filler in zip(reversed(shown), FILLERS, strict=True):
        assert scene.options(US) == {card}
        scene.play(US, card, "event").play(USSR, filler, "event")
    assert scene.pile(AMES) == "removed"
    assert "china_card" not in scene.options(US)


def test_it_is_worth_four_ops():
    scene = event(US, AMES, options={"edition": "2nd"}, also=["nato"], ussr={"peru": 1}, chance=[1])
    assert scene.play(US, "coup").game.military_ops[US] == 4


def test_un_intervention_is_played_in_its_place_for_ops():
    scene = ordered("un_intervention", "blockade")
    assert scene.play(US, "un_intervention").options(US) == {"influence", "coup", "realign"}


def test_un_intervention_cannot_be_paired_through_grain_sales_either():
    scene = ordered("grain_sales_to_soviets", "nato", "un_intervention", chance=["fidel"])
    assert scene.play(US, "grain_sales_to_soviets", "event").options(US) == {"keep", "return"}


def test_quagmire_takes_the_first_card_in_the_order_that_is_worth_enough():
    scene = ordered("truman_doctrine", "nato", "containment", effects=[("quagmire", US)])
    assert scene.options(US) == {"nato"}


def test_after_ask_not_the_kept_cards_go_first_and_the_new_ones_are_free():
    scene = ordered("ask_not", "nato", "truman_doctrine", "opec", chance=["junta", "summit"])
    scene.play(US, "ask_not", "event", "nato", "opec", "done").play(USSR, "fidel", "event")
    assert scene.options(US) == {"truman_doctrine"}
    scene.play(US, "truman_doctrine", "event").play(USSR, "nasser", "event")
    assert scene.options(US) == {"junta", "summit"}


def test_a_card_played_and_taken_back_with_salt_does_not_jump_the_order():
    scene = ordered("duck_and_cover", "salt_negotiations", "nato")
    scene.play(US, "duck_and_cover", "event").play(USSR, "fidel", "event")
    scene.play(US, "salt_negotiations", "event", "duck_and_cover").play(USSR, "nasser", "event")
    assert scene.options(US) == {"nato"}


@pytest.mark.parametrize(
    "scoring", [["asia_scoring", "africa_scoring"], ["africa_scoring", "asia_scoring"]]
)
def test_scoring_cards_take_the_last_rounds_in_the_order_set(scoring):
    scene = ordered("truman_doctrine", "nato", "containment", *scoring, round=5)
    for card, filler in zip(["truman_doctrine", scoring[0]], FILLERS, strict=False):
        assert scene.options(US) == {card}
        scene.play(US, card, *["event"] * (card not in scoring)).play(USSR, filler, "event")
    assert scene.options(US) == {scoring[1]}
    assert scene.play(US, scoring[1]).game.turn == 9
