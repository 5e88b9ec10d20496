import pytest

from engine.influence.reasons import ConditionUnmet, NotEnemyCard, NotInDiscards
from engine.influence.reports import CardsShown
from engine.turmoil.reasons import NotEligible
from tests.engine.turmoil.scene import ALLIED, A, L, event, holding, why_no_event

ALLIANCE = "eight_nation_alliance"
DISCARDED = ("discards", "discards")
THRONES = {"italy": (0, 3), "sweden": (0, 3), "dual_monarchy": (0, 2)}


def test_eight_nation_alliance_gives_an_enemy_cards_ops_without_its_event():
    scene = event(ALLIANCE, by=L, also=["triple_alliance", "modernism"], sp={"paris": (1, 0)})
    assert scene.refusal(L, "modernism") == NotEnemyCard("modernism")
    assert scene.play(L, "triple_alliance place" + " paris" * 4).settled == {"paris": (5, 0)}
    assert (scene.game.vp, scene.pile(ALLIANCE), scene.pile("triple_alliance")) == (0, *DISCARDED)
    assert why_no_event(ALLIANCE, by=L) == ConditionUnmet(ALLIANCE)


@pytest.mark.parametrize(("use", "vp"), [("place", -1), ("naval", 0)])
def test_eight_nation_alliance_pays_the_opponent_for_its_own_ops_on_the_map(use, vp):
    assert holding(L, ALLIANCE, dice=[1]).play(L, f"{ALLIANCE} {use}").game.vp == vp


def test_bernhard_von_bulow():
    card, discards = "bernhard_von_bulow", ["enver_pasha", "russia_scoring", ALLIANCE]
    scene = event(card, sp=THRONES, discards=discards)
    assert scene.options(A) == {"enver_pasha", "done"}
    assert scene.refusal(A, "russia_scoring") == NotEligible("russia_scoring", card)
    assert scene.refusal(A, "stymied") == NotInDiscards("stymied")
    assert scene.play(A, "enver_pasha").settled == THRONES | {"constantinople": (0, 2)}
    assert set(scene.game.removed) == {card, "enver_pasha"}
    assert why_no_event(card, sp=THRONES | {"italy": (0, 2)}) == ConditionUnmet(card)


def test_control_of_the_channel_has_an_event_carried_out_by_its_own_side():
    card, discards = "control_of_the_channel", ["prussian_spirit", "indecisiveness"]
    scene = event(card, "prussian_spirit", by=L, navies=(1, 0), discards=discards)
    assert scene.play(A, "kiel kiel kiel").settled == {"kiel": (0, 3)}
    scene = event(card, "indecisiveness kiel", by=L, navies=(1, 0), discards=discards)
    assert (scene.settled, scene.pile("indecisiveness")) == ({"kiel": (1, 0)}, "discards")
    assert why_no_event(card, by=A, navies=(1, 0)) == ConditionUnmet(card)


def test_a_war_that_a_called_event_starts_clears_both_cards_from_the_table():
    card = "control_of_the_channel"
    position = {"markers": ALLIED, "tension": 6, "discards": ["copenhagenization"]}
    scene = event(card, by=L, navies=(3, 2), dice=[6, 6, 1], **position)
    assert (scene.game.stage, set(scene.game.removed)) == ("war", {card, "copenhagenization"})


@pytest.mark.parametrize(("die", "pile"), [(3, "discards"), (4, "removed")])
def test_rosa_luxemburg(die, pile):
    discards = ["jean_jaures", "enver_pasha", "istvan_tisza"]
    sp = {"silesia": (2, 0), "kiel": (3, 0), "bohemia": (2, 0)}
    scene = event("rosa_luxemburg", sp=sp, discards=discards, dice=[die])
    assert (scene.settled, scene.pile("jean_jaures")) == (sp, pile)


@pytest.mark.parametrize(
    ("card", "support", "pile"),
    [
        ("enver_pasha", {"constantinople": (0, 2)}, "removed"),
        ("istvan_tisza", {}, "discards"),
        ("indecisiveness", {}, "discards"),
        ("russia_scoring", {}, "discards"),
    ],
)
def test_ferdinand_esterhazy(card, support, pile):
    scene = event("ferdinand_esterhazy", enemy_hand=[card, "modernism"], dice=[card])
    assert (scene.settled, scene.pile(card), scene.game.vp) == (support, pile, 0)


def test_legacy_of_1848():
    def shown():
        hand = ["jean_jaures", "enver_pasha", "status_quo"]
        return event("legacy_of_1848", enemy_hand=hand, sp={"paris": (1, 0)}, tension=1)

    scene = shown()
    assert scene.reports(CardsShown, L) == [CardsShown(A, ("enver_pasha", "jean_jaures"))]
    assert scene.options(L) == {"enver_pasha", "jean_jaures", "place", "naval"}
    scene.play(L, "jean_jaures")
    assert (scene.game.tension, scene.pile("jean_jaures"), scene.to_play) == (0, "removed", A)
    assert shown().play(L, "place paris paris").settled == {"paris": (3, 0)}
