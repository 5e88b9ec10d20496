import pytest

from engine.influence.reasons import ConditionUnmet, Controlled, OutsideArea, TooCostly
from engine.turmoil.reasons import SpaceClosed
from tests.engine.turmoil.scene import A, L, event, holding, scoring, why_no_event

ARMY = "french_armed_forces"
ENTENTE = "entente_cordiale"


def test_state_secularism_in_france_takes_the_church_off_the_map():
    sp = {"french_catholic_church": (1, 4), "paris": (0, 1)}
    scene = event("state_secularism_in_france", sp=sp)
    assert scene.settled == {"paris": (0, 1)}
    scene.play(A, "status_quo place")
    assert scene.refusal(A, "french_catholic_church") == SpaceClosed("french_catholic_church")


def test_without_the_church_five_battlegrounds_give_control_of_france():
    sp = dict.fromkeys(["paris", "beau_monde", "french_writers", ARMY, "colonials"], (4, 0))
    assert scoring("france", sp=sp, changed_spaces=["french_catholic_church"]).game.vp == 9 + 5


def test_dreyfus_affair_doubles_the_opponents_costs_in_france():
    scene = event("dreyfus_affair", "paris paris", by=A, sp={"picardy": (1, 0)})
    scene.play(L, "modernism place")
    assert scene.refusal(L, "paris") == TooCostly("paris", 4, 2)
    assert scene.play(L, "picardy").settled == {"paris": (0, 2), "picardy": (2, 0)}
    assert scene.play(A, "status_quo place nice nice").at("nice") == (0, 2)


def test_radical_party_founded():
    scene = event("radical_party_founded", "paris", sp={"nice": (0, 2)})
    assert scene.refusal(L, "nice") == Controlled("nice", A)
    assert scene.refusal(L, "belgium") == OutsideArea("belgium")
    placed = dict.fromkeys(["paris", "dijon", "picardy", "fauvism"], (1, 0))
    assert scene.play(L, "dijon picardy fauvism").settled == {"nice": (0, 2), **placed}


@pytest.mark.parametrize(
    ("monarchy", "die", "paris", "icons"),
    [
        ("no", 3, (0, 2), {}),
        ("yes", 3, (0, 2), {"paris": ("monarch",)}),
        ("yes", 2, (0, 1), {}),
    ],
)
def test_bonapartism_monarchism(monarchy, die, paris, icons):
    options = {"monarchy": monarchy}
    scene = event("bonapartism_monarchism", sp={"paris": (1, 0)}, dice=[die], options=options)
    assert scene.settled == {ARMY: (0, 4), "paris": paris}  # die + 3 + 1 on 4
    assert scene.view().changed_icons == icons


def test_dreyfus_rehabilitated():
    sp = {"french_writers": (3, 0), ARMY: (0, 3), "nice": (0, 3), "dijon": (0, 1)}
    scene = event("dreyfus_rehabilitated", sp=sp, dice=[2])
    assert scene.options(L) == {"nice", "dijon"}
    scene.play(L, "nice nice dijon")
    assert scene.settled == {"french_writers": (3, 0), ARMY: (0, 1), "nice": (0, 1)}


def test_dreyfus_rehabilitated_looks_at_the_writers_as_the_round_began():
    card = "dreyfus_rehabilitated"
    assert why_no_event(card, sp={"french_writers": (3, 1)}) == ConditionUnmet(card)
    scene = holding(A, card, sp={"french_writers": (3, 0), "paris": (0, 1)})
    assert scene.play(A, f"{card} place french_writers french_writers").support["paris"] == (0, 1)
    assert scene.options(L) == {"french_writers", "paris"}


def test_henry_wilson():
    scene = event("henry_wilson", sp={ARMY: (0, 1), "nice": (0, 2)}, dice=[3], removed=[ENTENTE])
    assert scene.settled == {ARMY: (1, 0), "nice": (0, 1)}


def test_georges_clemenceau():
    sp = {"paris": (1, 6), "nice": (0, 2), "kiel": (1, 1)}
    scene = event("georges_clemenceau", sp=sp, enemy_hand=[])
    assert scene.settled == sp | {"paris": (1, 5)}
    assert scene.play(L, "modernism place paris paris").at("paris") == (3, 5)


def test_aristide_briand():
    scene = event("aristide_briand", "nice dijon", effects=["georges_clemenceau"])
    assert scene.settled == {"nice": (1, 0), "dijon": (1, 0)}
    assert (scene.game.vp, scene.view().effects) == (0, ())
    scene = event("aristide_briand", "nice dijon picardy bordeaux", sp={"paris": (2, 0)})
    assert (len(scene.settled), scene.game.vp) == (5, 1)
