import pytest

from engine.influence.reasons import Controlled, OutsideArea
from engine.turmoil.reports import CrisisRolled
from tests.engine.turmoil.scene import A, L, event, holding

ARMY = "french_armed_forces"
CAPITALS = {"vienna": (0, 3), "budapest": (0, 2)}


def test_franz_ferdinand():
    scene = event("franz_ferdinand", sp={"bohemia": (2, 0), "vienna": (0, 2), "budapest": (0, 1)})
    assert scene.refusal(A, "bohemia") == Controlled("bohemia", L)
    scene.play(A, "vienna budapest croatia")
    assert scene.settled == CAPITALS | {"bohemia": (2, 0), "croatia": (0, 1)}
    assert scene.view().tension_cap == 3


@pytest.mark.parametrize(
    ("sp", "tension", "expected"),
    [(CAPITALS, 2, (3, 0)), (CAPITALS, 3, (3, 1)), (CAPITALS, 5, (5, 1)), ({}, 3, (4, 0))],
)
def test_franz_ferdinand_caps_tension_while_both_capitals_are_held(sp, tension, expected):
    scene = event("kaiser_intervenes", "libya", effects=["franz_ferdinand"], sp=sp, tension=tension)
    assert (scene.game.tension, scene.game.vp) == expected


def test_gavrilo_princip():
    scene = event("gavrilo_princip", effects=["franz_ferdinand"], sp=CAPITALS, tension=3, dice=[2])
    assert (scene.game.tension, scene.game.vp, scene.view().effects) == (5, 0, ())
    assert scene.reports(CrisisRolled)[0].throw.total == 2 + 5 - 6


@pytest.mark.parametrize(("answer", "tension", "vp"), [("pay", 2, -1), ("decline", 3, 0)])
def test_jean_jaures(answer, tension, vp):
    scene = event("jean_jaures", tension=3, enemy_hand=["austria_annexes_bosnia"])
    assert scene.game.tension == 2
    scene.dice(6).play(A, "austria_annexes_bosnia event").play(L, answer)
    assert scene.reports(CrisisRolled)[0].throw.total == 6 + tension - 6
    assert (scene.game.tension, scene.game.vp) == (tension, vp)


def test_raoul_villain():
    scene = event("raoul_villain", effects=["jean_jaures"])
    assert (scene.game.vp, scene.view().effects) == (-1, ())


@pytest.mark.parametrize(("side", "vp", "libya"), [(L, 1, (1, 0)), (A, -1, (0, 1))])
def test_indecisiveness_pays_its_player_for_tension_below_zero(side, vp, libya):
    scene = event("indecisiveness", "libya", by=side)
    assert (scene.settled, scene.game.vp) == ({"libya": libya}, vp)
    assert event("indecisiveness", by=side, tension=2).game.tension == 1


def test_kaiser_intervenes():
    scene = event("kaiser_intervenes", "siberia")
    assert (scene.settled, scene.game.tension) == ({"siberia": (0, 1)}, 1)


def test_second_hague_conference():
    scene = event("second_hague_conference", "escalate")
    assert (scene.settled, scene.game.tension, scene.game.vp) == ({}, 1, -2)
    scene = event("second_hague_conference", "reinforce")
    assert scene.refusal(A, "switzerland") == OutsideArea("switzerland")
    spaces = dict.fromkeys(["kiel", "italy", "sweden", "serbia"], (0, 1))
    assert (scene.play(A, " ".join(spaces)).settled, scene.game.vp) == (spaces, 0)


def test_conrad_von_hotzendorf():
    scene = event("conrad_von_hotzendorf")
    assert scene.settled == dict.fromkeys(["galicia", "vienna", "budapest"], (0, 1))
    assert scene.game.tension == 1


def test_local_uprising():
    scene = event("local_uprising", "poland")
    assert scene.refusal(L, "belgium") == OutsideArea("belgium")
    assert (scene.play(L, "poland poland").settled, scene.game.tension) == ({"poland": (3, 0)}, 1)


def test_tangier_crisis():
    scene = event("tangier_crisis").play(L, "pay")
    assert (scene.settled, scene.game.vp, scene.game.tension) == ({}, -3, 0)
    scene = event("tangier_crisis", dice=[1]).play(L, "escalate")
    assert (scene.settled, scene.game.vp, scene.game.tension) == ({ARMY: (0, 2)}, 0, 1)
    scene = event("tangier_crisis", sp={ARMY: (0, 4)}, dice=[1]).play(L, "escalate")
    assert scene.play(A, "paris").settled == {ARMY: (0, 4), "paris": (0, 2)}


def test_agadir_crisis():
    scene = event("agadir_crisis", sp={"morocco": (1, 0)}).play(L, "concede")
    assert (scene.settled, scene.game.vp) == ({"morocco": (1, 4)}, -1)
    scene = event("agadir_crisis", dice=[1]).play(L, "escalate")
    assert (scene.settled, scene.game.vp, scene.game.tension) == ({}, 1, 2)


def test_agadir_crisis_charges_its_own_side_for_tension_above_six():
    scene = holding(L, "agadir_crisis", tension=5, dice=[1]).play(L, "agadir_crisis event escalate")
    assert (scene.game.vp, scene.game.tension) == (2, 6)


def test_funeral_of_edward_vii():
    scene = event("funeral_of_edward_vii", tension=1)
    thrones = "wilhelm_ii dual_monarchy nicolas_ii montenegro sweden italy constantinople"
    assert (scene.settled, scene.game.tension) == (dict.fromkeys(thrones.split(), (1, 0)), 0)


def test_istvan_tisza():
    scene = event("istvan_tisza", tension=4)
    assert scene.settled == dict.fromkeys(["transylvania", "budapest", "galicia"], (1, 0))
    assert scene.game.tension == 3
