import pytest

from engine.turmoil.reports import CrisisRolled
from tests.engine.turmoil.scene import A, L, event, scoring


@pytest.mark.parametrize(
    ("region", "spaces", "vp"),
    [
        ("france", "paris nice tunisia libya", 6 + 1 + 1),
        ("germany", "kiel denmark", 3 + 1 + 1),
        ("austria_hungary", "vienna budapest italy", 6 + 2 + 1),
        ("russia", "crimea constantinople sweden", 3 + 2),
        ("balkans", "serbia greece italy", 4 + 1 + 1),
    ],
)
def test_each_scoring_card(region, spaces, vp):
    scene = scoring(region, sp=dict.fromkeys(spaces.split(), (3, 0)))
    assert (scene.game.vp, len(scene.reports(CrisisRolled))) == (vp, 1)
    assert scene.pile(f"{region}_scoring") == "discards"


def test_belgian_rule_in_congo():
    scene = event("belgian_rule_in_congo").play(L, "pay")
    assert (scene.settled, scene.game.vp, scene.view().changed_icons) == ({}, -2, {})
    scene = event("belgian_rule_in_congo", sp={"belgium": (1, 1)}).play(L, "concede")
    assert (scene.settled, scene.game.vp) == ({"belgium": (1, 4)}, 0)
    assert scene.view().changed_icons == {"belgium": ("annex",)}


@pytest.mark.parametrize(("held", "vp"), [(2, 0), (3, -2)])
def test_alsace_lorraine(held, vp):
    scene = event("alsace_lorraine_card", sp={"alsace_lorraine": (0, held)})
    assert scene.settled == {"alsace_lorraine": (0, held + 2)}
    assert (scene.game.vp, scene.game.tension) == (vp, 1)


def test_parliament_act_of_1911():
    spaces = "belgium netherlands spain_portugal denmark norway sweden italy"
    sp = dict.fromkeys(spaces.split(), (3, 0))
    assert event("parliament_act_of_1911", sp=sp, changed_spaces=["norway"]).game.vp == 7
    assert event("parliament_act_of_1911").game.vp == 1


def test_arms_traders_industry():
    assert event("arms_traders_industry", tension=4).game.vp == -4


def test_preventive_war():
    sp = {"kiel": (0, 2), "berlin": (0, 2), "vienna": (0, 3), "paris": (0, 2)}
    scene = event("preventive_war", sp=sp, tension=1)
    assert scene.options(A) == {"germany", "austria_hungary"}
    scene.play(A, "germany kiel kiel")
    assert scene.settled == {"berlin": (0, 1), "vienna": (0, 3), "paris": (0, 2)}
    assert (scene.game.vp, scene.game.tension) == (-3, 0)


def test_weltpolitik():
    sp = dict.fromkeys(["kiel", "italy", "paris", "serbia", "moscow"], (0, 2))
    scene = event("weltpolitik", sp=sp, tension=2).play(L, "kiel italy paris serbia")
    assert scene.settled == dict.fromkeys(sp, (0, 1)) | {"moscow": (0, 2)}
    assert (scene.game.vp, scene.game.tension) == (-4, 1)
