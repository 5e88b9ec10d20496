from random import Random

import pytest

from engine.chance import RandomChance
from engine.turmoil.components import EUROPE
from engine.turmoil.dangers import Peril
from engine.turmoil.odds import CrisisOdds
from tests.engine.turmoil.scene import ALLIED, SEAT, A, L, Scene, event, holding

LOST, AT_RISK = Peril(True, "held_scoring_card"), Peril(False, "held_scoring_card")
TENSE = {"markers": ALLIED, "tension": 3}
GERMANY = ["kiel", "east_prussia", "imperial_army", "wilhelm_ii", "alsace_lorraine"]


def test_the_last_round_is_needed_for_a_scoring_card():
    hand = ["france_scoring", "modernism"]
    assert Scene(L, hand, round=7).dangers(L) == {}
    assert Scene(L, hand, round=8).dangers(L) == {"modernism": LOST}


@pytest.mark.parametrize(
    ("side", "card", "position", "peril"),
    [
        (L, "winston_churchill", {"navies": (1, 0)}, AT_RISK),
        (L, "winston_churchill", {}, LOST),
        (A, "winston_churchill", {"navies": (1, 0)}, LOST),
        (L, "ferdinand_esterhazy", {}, AT_RISK),
        (A, "ferdinand_esterhazy", {}, LOST),
        (L, "belgian_rule_in_congo", {}, LOST),
        (A, "second_hague_conference", {}, LOST),
        (A, "second_hague_conference", {"vp": -18}, AT_RISK),
        (L, "tangier_crisis", {}, LOST),
        (L, "tangier_crisis", TENSE, AT_RISK),
        (L, "rosa_luxemburg", TENSE, LOST),
        (L, "rosa_luxemburg", {"discards": ["revolution_of_1905"], **TENSE}, AT_RISK),
        (L, "modernism", {"navies": (2, 0), "vp": 18}, AT_RISK),
        (L, "modernism", {"navies": (11, 0)}, AT_RISK),
        (L, "modernism", {"navies": (11, 12)}, LOST),
    ],
)
def test_stranding_a_scoring_card_is_certain_unless_the_card_is_a_way_out(
    side, card, position, peril
):
    scene = Scene(side, ["france_scoring", card], round=8, **position)
    assert scene.dangers(side) == {card: peril}


def test_a_way_out_must_be_followed_to_its_end():
    card = "winston_churchill"
    scene = Scene(L, ["france_scoring", "modernism", card], round=8, navies=(1, 0))
    assert scene.play(L, card).dangers(L) == {"event": AT_RISK, "place": LOST, "naval": LOST}
    expected = {"france_scoring": AT_RISK, "modernism": LOST, "done": LOST}
    assert scene.play(L, "event").dangers(L) == expected
    assert scene.play(L, "done").result == (A, "held_scoring_card")


def test_a_scoring_card_that_cannot_wait_shows_its_odds_instead_of_a_warning():
    scene = Scene(L, ["france_scoring", "modernism"], round=8, **TENSE)
    assert scene.dangers(L) == {"modernism": LOST}
    assert scene.outlook(L, "france_scoring") == [CrisisOdds(1, 6, 3, -2)]


def test_the_generals_may_bring_a_scoring_to_the_brink():
    card, generals = "russia_scoring", "support_of_the_generals"
    position = {"markers": ALLIED, "tension": 2, "sp": {"tsarist_army": (0, 3)}}
    assert holding(L, card, **position).dangers(L) == {card: Peril(False, "great_war", card)}
    assert holding(L, card, spent=[generals], **position).dangers(L) == {}
    scene = holding(A, card, dice=[6], **position)
    assert scene.dangers(A) == {}
    assert scene.play(A, card).dangers(A) == {generals: Peril(False, "great_war", generals)}
    assert scene.outlook(A, generals) == [CrisisOdds(1, 6, 3, -2)]
    scene.dice(1, 1).play(A, generals).play(L, "blockade")
    assert scene.game.stage == "war"


def test_drawing_with_no_round_left_may_bring_a_scoring_card():
    assert event("winston_churchill", navies=(1, 0), round=7).dangers(L) == {}
    assert "modernism" in event("winston_churchill", navies=(1, 0), round=8).dangers(L)


def test_an_enemy_crisis_is_safe_only_as_a_naval_attempt():
    card = "gavrilo_princip"
    peril = Peril(False, "great_war", card)
    scene = holding(L, card, **TENSE)
    assert scene.dangers(L) == {}
    assert scene.play(L, card).dangers(L) == {"event": peril, "place": peril}
    assert holding(L, card, attempts={A: 0, L: 1}, **TENSE).dangers(L) == {card: peril}
    assert holding(L, card).play(L, card).dangers(L) == {}


def test_operations_that_come_first_may_lift_franz_ferdinands_cap():
    card, sp = "war_in_the_balkans", {"vienna": (1, 4), "budapest": (0, 2)}
    position = {"markers": ALLIED[:2], "tension": 3, "effects": ["franz_ferdinand"], "sp": sp}
    scene = holding(L, card, attempts={A: 0, L: 1}, dice=[6], **position)
    assert scene.dangers(L) == {}
    assert set(scene.play(L, card).dangers(L)) == {"place", "check"}
    assert scene.dice(1, 1).play(L, "place vienna").game.stage == "war"


def test_a_scoring_card_may_lose_in_three_ways():
    def danger(region, **position):
        return holding(A, f"{region}_scoring", **position).dangers(A).get(f"{region}_scoring")

    assert danger("france", vp=16, sp={"nice": (2, 0)}) is None
    assert danger("france", vp=17, sp={"nice": (2, 0)}).ending == "vp"
    assert danger("germany", sp=dict.fromkeys(GERMANY, (5, 0))).ending == "germany_control"
    assert danger("france", **TENSE).ending == "great_war"


def test_only_the_way_that_loses_is_marked():
    scene = holding(L, "tangier_crisis", vp=-17).play(L, "tangier_crisis")
    assert scene.dangers(L) == {}
    assert scene.play(L, "event").dangers(L) == {"pay": Peril(True, "vp", "tangier_crisis")}


def test_eight_nation_alliance_can_pay_the_twentieth_point():
    card = "eight_nation_alliance"
    assert holding(L, card, vp=-19).play(L, card).dangers(L) == {"place": Peril(True, "vp", card)}


def test_an_event_that_calls_another_carries_its_risk():
    card = "ferdinand_esterhazy"
    scene = holding(L, card, also=["gavrilo_princip"], **TENSE).play(L, card)
    assert scene.dangers(L)["place"] == Peril(False, "great_war", "gavrilo_princip")
    assert holding(L, card, **TENSE).play(L, card).dangers(L) == {}


def test_keeping_a_die_that_starts_the_war_is_marked():
    def dangers(die):
        return set(event("gavrilo_princip", navies=(9, 10), dice=[die], **TENSE).dangers(A))

    assert (dangers(3), dangers(4)) == ({"reroll"}, {"keep", "reroll"})


@pytest.mark.parametrize("tension", [0, 6])
def test_every_event_that_loses_is_announced_and_every_certain_loss_comes(
    tension,
):
    sp = dict.fromkeys(["moscow", "poland", "tsarist_army", "paris"], (3, 0))
    sp["alsace_lorraine"] = (0, 3)
    cards = [name for name, card in EUROPE.cards.items() if not card.scores]
    losses = 0
    for card in cards:
        for side, vp, navies in ((A, 19, (2, 1)), (L, -19, (1, 2))):
            position = {"vp": vp, "navies": navies, "tension": tension, "markers": list(ALLIED)}
            removed = list(EUROPE.cards[card].requires)
            scene = holding(side, card, sp=sp, removed=removed, **position).play(side, card)
            if "event" in scene.options(side):
                warned = _play_out(scene, side, Random(card))
                lost = scene.result not in (None, (side, "vp")) and scene.game.stage != "war"
                assert warned or not (lost or scene.game.stage == "war"), card
                assert lost or not any(peril.certain for peril in warned), card
                losses += lost
    assert losses > 5


def _play_out(scene, side, rng):
    """Play the event with random choices, and list the warnings on those of its player."""
    scene.match._referee.chance = RandomChance(rng)
    warned, mover, option = [], side, "event"
    while True:
        if mover == side and option in scene.dangers(side):
            warned.append(scene.dangers(side)[option])
        scene.play(mover, option)
        if scene.result or scene.to_play or scene.game.stage == "war":
            return warned
        mover = next(each for each in SEAT if scene.options(each))
        option = rng.choice(sorted(scene.options(mover)))
