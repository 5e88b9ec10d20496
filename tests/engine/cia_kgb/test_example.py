"""The two examples of the rulebook."""

from engine.cia_kgb.components import CIA, DEPUTY, KGB
from engine.cia_kgb.reports import CeaseFire, Claimed
from tests.engine.cia_kgb.scene import Scene, won


def test_georges_and_boris_fight_over_cuba():
    deck = ["opposition", "industry", "newspapers", "mafia", "food_companies"]
    scene = Scene(
        stage="briefing", turn=1, balance=None, to_act=None, objective="", at_stake=False,
        draws=["cuba", CIA, *deck],
    )  # fmt: skip

    def table():
        return scene.groups(CIA), scene.groups(KGB), scene.game.totals()

    scene.play(CIA, "assassin", "first").play(KGB, "master_spy")
    assert table() == ("opposition", "industry", (5, 4))
    scene.play(CIA, "opposition")  # Industry is its only target, and Boris must then recruit
    assert table() == ("opposition* industry", "newspapers", (9, 4))
    scene.play(CIA, "industry", "newspapers").play(KGB, "recruit")
    assert table() == ("opposition* industry*", "newspapers* mafia", (9, 6))
    scene.play(CIA, "pass").play(KGB, "mafia", "newspapers")
    assert table() == ("opposition* industry*", "newspapers mafia*", (9, 6))
    scene.play(CIA, "pass").play(KGB, "newspapers", "recruit")
    assert table() == ("opposition* industry*", "newspapers* mafia* food_companies", (9, 9))
    scene.match.check()
    scene.play(CIA, "pass").play(KGB, "pass")

    assert scene.reports(CeaseFire) == [CeaseFire((9, 9), (), CIA, "industry")]
    assert scene.reports(Claimed) == [Claimed(KGB, "cuba", "master_spy", (0, 10))]
    assert scene.game.terminated == {CIA: [], KGB: ["master_spy"]}
    assert scene.game.on_leave == {CIA: ["assassin"], KGB: []}
    assert (scene.game.turn, scene.game.balance) == (2, CIA)
    assert "assassin" not in scene.options(CIA)
    assert "master_spy" not in scene.options(KGB)


def test_the_director_claims_the_bottom_objective_and_then_the_one_at_stake():
    scene = won("director", DEPUTY, buried=["iran", "egypt"])
    assert scene.reports(Claimed) == [
        Claimed(CIA, "egypt", "director", (20, 0)),
        Claimed(CIA, "cuba", "token", (30, 0)),
    ]
