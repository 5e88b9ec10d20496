import pytest

from engine.twilight.components import US, USSR
from engine.twilight.reasons import (
    WrongSide,
)
from engine.twilight.red_sea.components import HORN
from tests.engine.twilight.red_sea.scene import event

HERO, MENGISTU = "hero_of_the_crossing", "mengistu_haile_mariam"
DISCARDS = ["famine", "zbig", "detente", "africa_scoring"]


def test_hero_of_the_crossing_swaps_a_soviet_card_for_a_discard():
    scene = event(US, HERO, also=["mr_nyet", "oau"], discards=[*DISCARDS])
    assert scene.options(US) == {"mr_nyet"}
    scene.play(US, "mr_nyet")
    assert (scene.options(US), scene.refusal(US, "detente")) == (
        {"famine", "zbig"},
        WrongSide("detente"),
    )
    scene.play(US, "zbig")
    assert (scene.pile("mr_nyet"), scene.game.known[US], scene.game.defcon) == (
        "discards",
        ["zbig"],
        4,
    )


def test_hero_of_the_crossing_takes_a_card_even_with_nothing_to_discard():
    assert event(US, HERO, "done", "famine", discards=[*DISCARDS]).pile("famine") == US


@pytest.mark.parametrize(("die", "ops"), [(3, 0), (4, 4)])
def test_oau_gambles_for_the_ops_of_an_enemy_card(die, ops):
    scene = event(US, "oau", "mr_nyet", also=["mr_nyet", "zbig"], chance=[die])
    assert (scene.at("sea_lanes"), scene.pile("mr_nyet"), scene.game.defcon) == (
        (ops, 0),
        "discards",
        4,
    )


def test_gosplan_advisers_draw_two_and_discard_any_two():
    scene = event(USSR, "gosplan_advisers", china=USSR, chance=["africa_scoring", "famine"])
    assert scene.options(USSR) == {"africa_scoring", "famine", "seychelles", "cento_collapses"}
    scene.play(USSR, "africa_scoring", "seychelles")
    assert scene.game.hands[USSR] == ["cento_collapses", "famine"]


@pytest.mark.parametrize(("card", "kept", "vp"), [("detente", "zbig", -2), ("zbig", "detente", 0)])
def test_cyrus_vance_discards_one_of_two_random_cards(card, kept, vp):
    hand = ["detente", "zbig", "famine"]
    scene = event(USSR, "cyrus_vance", enemy_hand=hand, chance=["zbig", "detente"])
    assert scene.options(USSR) == {"zbig", "detente"}
    scene.play(USSR, card)
    assert (scene.pile(card), scene.game.known[US], scene.game.vp) == ("discards", [kept], vp)


def test_cyrus_vance_with_one_card_or_none():
    assert (
        event(USSR, "cyrus_vance", enemy_hand=["zbig"], chance=["zbig"]).pile("zbig") == "discards"
    )
    assert event(USSR, "cyrus_vance", enemy_hand=[]).pile("cyrus_vance") == "removed"


def lend(card, *choices, effects=(), **position):
    position["effects"] = ["the_lion_falters", *effects]
    return event(USSR, MENGISTU, card, *choices, also=[card, "detente"], **position)


def test_mengistu_offers_the_us_events_that_could_happen_for_the_ussr():
    hand = ["zbig", "detente", "famine", "eritrean_popular_liberation_front"]
    scene = event(USSR, MENGISTU, also=hand, effects=["the_lion_falters"], ussr={"ethiopia": 1})
    assert scene.options(USSR) == {"zbig", "done"}


def test_mengistu_plays_a_us_event_with_the_sides_swapped():
    scene = lend("the_strongman_of_sudan", us={"ethiopia": 2})
    assert (scene.at("sudan"), scene.pile("the_strongman_of_sudan"), scene.to_play) == (
        (0, 3),
        "removed",
        US,
    )
    assert lend("ogaden_war", us={"ethiopia": 2}, chance=[5]).game.vp == -2
    assert lend("afghanistan_invaded").game.value(US, 3) == 2
    assert "enemy_6" in lend("carter_doctrine").play(US, "diego_garcia", "space").options(USSR)


@pytest.mark.parametrize("card", [name for name, card in HORN.cards.items() if card.side == US])
def test_each_us_event_that_mengistu_borrows_is_the_mirror_of_the_real_one(card):
    ours = {"egypt": 2, "kenya": 2, "oman": 1, "sea_lanes": 1}
    theirs = {"ethiopia": 2, "south_yemen": 1, "djibouti": 1, "madagascar": 2, "sea_lanes": 2}
    famine = ("famine", US, "sudan", "somalia")
    dice = [6, 1, 6, 1]
    real = event(US, card, us=ours, ussr=theirs, effects=[famine], chance=dice)
    lent = lend(card, us=theirs, ussr=ours, effects=[famine], chance=dice)
    for scene, side in ((real, US), (lent, USSR)):
        while scene.to_play is None:
            scene.play(side, min(scene.options(side) - {"done"}, default="done"))

    def share(game, side):
        sides = [each.side == side for each in game.effects if each.card == card]
        return game.influence[side], game.lead(side), game.military_ops[side], sides

    assert share(lent.game, USSR) == share(real.game, US)
    assert share(lent.game, US) == share(real.game, USSR)
    assert (lent.game.defcon, lent.pile(card)) == (real.game.defcon, real.pile(card))
