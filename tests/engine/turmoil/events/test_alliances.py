from engine.influence.reasons import (
    ConditionUnmet,
    Controlled,
    EventPrevented,
    LimitReached,
    OutsideArea,
)
from tests.engine.turmoil.scene import ALLIED, A, L, event, why_no_event

LEAGUE = "three_emperor_league"
US = "us_interventionism"


def test_entente_cordiale():
    scene = event("entente_cordiale", "paris paris", sp={"nice": (0, 2)})
    assert scene.refusal(L, "paris") == LimitReached("paris", 2)
    assert scene.refusal(L, "nice") == Controlled("nice", A)
    scene.play(L, "dijon dijon")
    assert scene.settled == {"nice": (0, 2), "paris": (2, 0), "dijon": (2, 0)}
    assert scene.view().war_track == (LEAGUE, "entente_cordiale")


def test_splendid_isolation():
    spaces = ["netherlands", "belgium", "norway", "sweden", "paris"]
    sp = dict.fromkeys([*spaces, "denmark"], (2, 0))
    scene = event("splendid_isolation", sp=sp, changed_spaces=["norway"], markers=ALLIED)
    assert scene.settled == sp | dict.fromkeys(spaces, (1, 0))
    assert scene.view().war_track == (ALLIED[0], "splendid_isolation", ALLIED[2])
    assert event("splendid_isolation").view().war_track == (LEAGUE, "splendid_isolation")


def test_franco_russian_alliance():
    scene = event("franco_russian_alliance", sp={"moscow": (0, 3)})
    assert scene.refusal(L, "moscow") == Controlled("moscow", A)
    scene.play(L, "paris poland")
    assert scene.settled == {"moscow": (0, 3), "paris": (1, 0), "poland": (1, 0)}
    assert (scene.view().war_track, scene.view().war_status) == (("franco_russian_alliance",), -4)


def test_russian_collapse():
    sp = dict.fromkeys(["moscow", "poland", "crimea"], (3, 0))
    assert why_no_event("russian_collapse", sp=sp) == ConditionUnmet("russian_collapse")
    view = event("russian_collapse", sp=sp | {"tsarist_army": (3, 0)}, dice=[6]).view()
    assert (view.tension, view.war_track, view.war_status) == (1, ("russian_collapse",), -4)


def test_dual_alliance():
    scene = event("dual_alliance", "kiel", sp={"vienna": (3, 0)})
    assert scene.refusal(A, "vienna") == Controlled("vienna", L)
    assert scene.refusal(A, "italy") == OutsideArea("italy")
    assert scene.play(A, "kiel").settled == {"vienna": (3, 0), "kiel": (0, 2)}
    assert scene.view().war_track == (LEAGUE, "dual_alliance")


def test_triple_alliance():
    scene = event("triple_alliance", sp={"italy": (2, 1)})
    assert scene.settled == {"italy": (2, 5)}
    assert scene.view().war_track == (LEAGUE, "triple_alliance")


def test_perfidious_italy():
    scene = event("perfidious_italy", markers=[LEAGUE, "triple_alliance"])
    assert scene.settled == {"italy": (2, 0), "libya": (2, 0)}
    assert scene.view().war_track == (LEAGUE, "perfidious_italy")


def test_schlieffen_plan_adopted():
    scene = event("schlieffen_plan_adopted")
    view = scene.view()
    assert (scene.settled, view.above_track) == ({"belgium": (0, 1)}, ("schlieffen_plan",))
    assert (view.powers["britain"], view.war_status) == (L, -6)


def test_german_army_expansion():
    scene = event("german_army_expansion", sp={"kiel": (3, 0)})
    assert scene.settled == {"kiel": (3, 0), "east_prussia": (0, 1), "imperial_army": (0, 1)}
    assert (scene.game.tension, scene.view().above_track) == (1, ("german_army_expansion",))


def test_us_interventionism():
    scene = event("us_interventionism", spent=["blockade", "elitist_art"])
    assert (scene.game.spent, scene.view().above_track) == (["elitist_art"], (US,))
    assert [effect.card for effect in scene.view().effects] == [US]
    reason = why_no_event("arms_traders_industry", effects=[US])
    assert reason == EventPrevented("arms_traders_industry", US)


def test_us_non_interventionism():
    spent = ["blockade", "elitist_art"]
    scene = event("us_non_interventionism", spent=spent, markers=[LEAGUE, US], effects=[US])
    view = scene.view()
    assert (scene.game.spent, view.above_track, view.effects) == (["blockade"], (), ())
