from random import Random

import pytest

from engine.chance import RandomChance
from engine.turmoil.components import EUROPE
from engine.turmoil.dangers import Peril
from tests.engine.turmoil.scene import ALLIED, SEAT, A, L, Scene, event, holding

TENSE = {"markers": ALLIED, "tension": 3}
GERMANY = ["kiel", "east_prussia", "imperial_army", "wilhelm_ii", "alsace_lorraine"]


def test_the_last_round_is_needed_for_a_scoring_card():
    hand = ["france_scoring", "modernism", "winston_churchill"]
    assert Scene(L, hand, round=7).dangers(L) == {}
    assert Scene(L, hand, round=8).dangers(L) == {
        "modernism": Peril(True, "held_scoring_card"),
        "winston_churchill": Peril(False, "held_scoring_card"),
    }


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
