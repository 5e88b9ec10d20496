import pytest

from engine.influence.reasons import EventPrevented, MustPlay, NeedsEvent
from engine.influence.reports import EventFailed
from engine.turmoil.components import EUROPE
from tests.engine.turmoil.scene import ALLIED, A, L, Scene, event, holding, why_no_event

CARDS = EUROPE.cards.items()


def test_the_phasing_player_orders_an_enemy_event_and_its_ops():
    sp = {"greece": (1, 0)}
    first = holding(L, "triple_alliance", sp=sp).play(L, "triple_alliance event")
    last = holding(L, "triple_alliance", sp=sp).play(L, "triple_alliance place")
    assert (first.at("italy"), last.at("italy")) == ((0, 3), (0, 0))
    assert first.options(L) == {"place", "check"}
    first.play(L, "place")
    for scene in (first, last):
        assert scene.play(L, "greece " * 4).settled == {"greece": (5, 0), "italy": (0, 3)}
        assert scene.pile("triple_alliance") == "removed"


@pytest.mark.parametrize(("side", "use"), [(A, "place"), (L, "naval")])
def test_an_own_card_for_ops_and_any_card_for_the_navy_have_no_event(side, use):
    scene = holding(side, "triple_alliance", navies=(1, 1), dice=[1]).play(
        side, f"triple_alliance {use}"
    )
    assert (scene.support, scene.pile("triple_alliance")) == ({}, "discards")


def test_a_starred_event_that_cannot_occur_is_discarded():
    scene = holding(L, "triple_alliance", removed=["perfidious_italy"])
    scene.play(L, "triple_alliance place")
    assert scene.reports(EventFailed) == [EventFailed("triple_alliance")]
    assert (scene.settled, scene.pile("triple_alliance")) == ({}, "discards")


@pytest.mark.parametrize(("card", "by"), [(n, by) for n, c in CARDS for by in c.prevented_by])
def test_an_event_is_prevented(card, by):
    printed = EUROPE.cards[card]
    reason = why_no_event(card, by=printed.side or A, removed=[by, *printed.requires])
    assert reason == EventPrevented(card, by)


@pytest.mark.parametrize("card", [name for name, card in CARDS if card.requires])
def test_an_event_needs_its_prerequisite(card):
    assert why_no_event(card) == NeedsEvent(card, EUROPE.cards[card].requires)


def test_only_an_empty_hand_passes():
    assert Scene().refusal(A, "pass") == MustPlay()
    assert Scene(A, []).to_play == L


def test_a_war_takes_the_rest_of_the_event_and_the_unspent_ops():
    card = "austria_annexes_bosnia"
    scene = event(card, by=L, markers=ALLIED, tension=2, sp={"paris": (1, 0)}, dice=[6, 1, 6])
    assert (scene.game.stage, scene.support, scene.pile(card)) == (
        "war",
        {"paris": (1, 0)},
        "removed",
    )
