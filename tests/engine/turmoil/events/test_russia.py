import pytest

from engine.influence.reasons import LimitReached
from engine.turmoil.reports import CheckRolled, CrisisRolled, StabilityPlayed
from tests.engine.turmoil.scene import A, L, event, scoring


def test_russo_japanese_war():
    sp = dict.fromkeys(["nicolas_ii", "tsarist_army", "moscow", "poland"], (0, 3))
    scene = event("russo_japanese_war", "nicolas_ii nicolas_ii", sp=sp)
    assert scene.options(L) == {"tsarist_army", "moscow"}
    hit = {"nicolas_ii": (0, 1), "tsarist_army": (0, 2), "moscow": (0, 2)}
    assert scene.play(L, "tsarist_army moscow").settled == sp | hit


def test_union_of_liberation():
    sp = {"moscow": (0, 3), "belarus": (0, 1)}
    scene = event("union_of_liberation", "moscow moscow belarus", sp=sp, dice=[3])
    assert scene.settled == {"moscow": (0, 1), "belarus": (1, 0)}


@pytest.mark.parametrize(
    ("turn", "die", "expected"),
    [
        (1, 5, {"poland": (3, 0), "siberia": (5, 0)}),
        (4, 4, {"poland": (3, 0), "siberia": (5, 0)}),
        (8, 4, {"poland": (2, 0), "st_petersburg": (6, 0)}),
    ],
)
def test_tsarist_repression(turn, die, expected):
    scene = event("tsarist_repression", sp={"poland": (8, 0)}, turn=turn, dice=[die])
    assert scene.settled == expected


def test_tsarist_repression_moves_no_more_than_there_is():
    sp = {"poland": (1, 0), "moscow": (1, 0), "siberia": (2, 0)}
    assert event("tsarist_repression", sp=sp, dice=[3]).settled == {"siberia": (4, 0)}


def test_jozef_pilsudski():
    scene = event("jozef_pilsudski", sp={"poland": (0, 2), "moscow": (0, 1)}, dice=[3])
    assert scene.options(L) == {
        "poland",
        "east_prussia",
        "silesia",
        "baltic_states",
        "tsarist_army",
    }
    scene.play(L, "silesia silesia")
    assert scene.settled == {"silesia": (2, 0), "poland": (0, 1), "moscow": (0, 1)}


def test_october_manifesto():
    scene = event("october_manifesto", "moscow moscow", removed=["revolution_of_1905"])
    assert scene.refusal(L, "moscow") == LimitReached("moscow", 2)
    scene.play(L, "poland poland crimea")
    assert scene.settled == {"moscow": (2, 0), "poland": (2, 0), "crimea": (1, 0)}


def test_second_duma_disbanded():
    sp = {"moscow": (3, 1), "poland": (1, 0), "siberia": (2, 0)}
    scene = event("second_duma_disbanded", "moscow", sp=sp, removed=["victor_chernov"])
    assert scene.settled == {"moscow": (0, 1), "poland": (1, 0), "siberia": (5, 0)}


@pytest.mark.parametrize(("effects", "checks"), [([], 5), ([("stymied", A)], 4)])
def test_revolution_of_1905_checks_with_the_tension_for_ops(effects, checks):
    dice = [4] * checks + [6]
    scene = event(
        "revolution_of_1905", sp={"moscow": (0, 9)}, tension=2, dice=dice, effects=effects
    )
    assert [each.throw.total for each in scene.reports(CheckRolled)] == [7] * checks
    assert scene.settled == {"moscow": (0, 9 - checks)}
    assert scene.reports(CrisisRolled)[0].throw.total == 6 + 3 - 6


def test_victor_chernov():
    sp = dict.fromkeys(["moscow", "poland", "crimea", "vienna"], (0, 2))
    scene = event("victor_chernov", sp=sp, removed=["union_of_liberation"])
    assert scene.settled == dict.fromkeys(sp, (1, 1)) | {"vienna": (0, 2)}
    assert [effect.card for effect in scene.view().effects] == ["victor_chernov"]


def test_victor_chernov_adds_a_stability_card_to_the_next_russia_scoring_alone():
    assert scoring("france", effects=["victor_chernov"]).view().effects
    scene = scoring("russia", effects=["victor_chernov"])
    assert "done" not in scene.options(L)
    scene.play(L, "silent_majority silent_majority")
    assert [each.side for each in scene.reports(StabilityPlayed)] == [L, A, L]
    assert (scene.to_play, scene.view().effects) == (L, ())


def test_stolypin_land_reforms():
    scene = event("stolypin_land_reforms", sp={"crimea": (2, 0)})
    assert scene.settled == {"crimea": (1, 1), "belarus": (0, 1), "ukraine": (0, 1)}


def test_exiles_escape_return():
    scene = event("exiles_escape_return", "moscow", sp={"siberia": (5, 0)})
    assert scene.refusal(L, "moscow") == LimitReached("moscow", 1)
    spaces = ["siberia", "moscow", "poland", "crimea", "finland"]
    assert scene.play(L, "poland crimea finland").settled == dict.fromkeys(spaces, (1, 0))
    assert event("exiles_escape_return", "moscow", sp={"siberia": (1, 0)}).to_play == A
