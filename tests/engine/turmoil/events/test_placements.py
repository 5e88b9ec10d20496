from engine.influence.reasons import (
    ConditionUnmet,
    HasInfluence,
    LimitReached,
    NotControlled,
    OutsideArea,
)
from engine.turmoil.reasons import RegionLimit, SpaceClosed, StaysInRegion
from tests.engine.turmoil.scene import A, L, event, why_no_event


def test_second_international():
    scene = event("second_international", "paris", sp={"berlin": (0, 1)}, tension=2)
    assert scene.refusal(L, "berlin") == HasInfluence("berlin", A)
    assert scene.refusal(L, "paris") == LimitReached("paris", 1)
    assert scene.refusal(L, "norway") == SpaceClosed("norway")
    placed = dict.fromkeys(["paris", "libya", "kiel", "serbia"], (1, 0))
    assert scene.play(L, "libya kiel serbia").settled == {"berlin": (0, 1), **placed}
    assert why_no_event("second_international", tension=3) == ConditionUnmet("second_international")


def test_magyarization_adds_and_then_checks_with_its_new_control():
    scene = event("magyarization", sp={"vienna": (0, 3), "paris": (0, 1)}, dice=[4])
    assert scene.settled == {"budapest": (3, 0), "vienna": (0, 1), "paris": (0, 1)}  # 4+3+1 on 6


def test_traditionalism():
    scene = event("traditionalism", "nice nice")
    assert scene.refusal(A, "nice") == LimitReached("nice", 2)
    assert scene.refusal(A, "paris") == OutsideArea("paris")
    scene.play(A, "crimea east_prussia")
    assert scene.settled == {"nice": (0, 2), "crimea": (0, 1), "east_prussia": (0, 1)}


def test_prussian_spirit():
    scene = event("prussian_spirit", sp={"kiel": (3, 0)})
    assert scene.refusal(A, "vienna") == OutsideArea("vienna")
    assert scene.play(A, "kiel kiel kiel").settled == {"kiel": (3, 3)}


def test_socialist_movements():
    scene = event("socialist_movements")
    assert scene.refusal(L, "nice") == OutsideArea("nice")
    assert scene.play(L, "belgium belgium").settled == {"belgium": (2, 0)}


def test_scramble_for_africa_takes_in_belgium_once_it_is_annexed():
    scene = event("scramble_for_africa")
    assert scene.options(A) == {"morocco", "algeria", "tunisia", "libya"}
    assert scene.play(A, "libya libya libya").settled == {"libya": (0, 3)}
    assert "belgium" in event("scramble_for_africa", changed_spaces=["belgium"]).options(A)


def test_military_tradition():
    scene = event("military_tradition")
    assert scene.refusal(A, "berlin") == OutsideArea("berlin")
    assert scene.play(A, "serbia serbia").settled == {"serbia": (0, 2)}


def test_status_quo_counts_switzerland_as_bourgeois():
    scene = event("status_quo", "switzerland switzerland")
    assert scene.refusal(A, "sweden") == OutsideArea("sweden")
    assert scene.play(A, "switzerland").settled == {"switzerland": (0, 3)}


def test_modernism():
    scene = event("modernism", "bosnia bosnia")
    assert scene.refusal(L, "bosnia") == LimitReached("bosnia", 2)
    assert scene.refusal(L, "paris") == OutsideArea("paris")
    assert scene.play(L, "fauvism fauvism").settled == {"bosnia": (2, 0), "fauvism": (2, 0)}


def test_government_sponsored_art():
    spaces = "french_writers fauvism jugendstil viennese_secession symbolism denmark"
    assert event("government_sponsored_art").settled == dict.fromkeys(spaces.split(), (0, 1))


def test_kulturkampf_ignores_enemy_neighbours_and_may_repeat_a_space():
    sp = {"orthodox_church": (0, 4), "tsarist_army": (0, 3), "jugendstil": (0, 1)}
    scene = event("kulturkampf", sp=sp, dice=[4, 5])
    assert scene.options(L) == {"orthodox_church", "jugendstil"}
    scene.play(L, "orthodox_church orthodox_church")
    assert scene.settled == sp | {"orthodox_church": (0, 1)}  # 7 and then 8, on 6


def test_spiritism_and_mysticism():
    spaces = "french_catholic_church beau_monde colonials italy sweden switzerland paris"
    sp = dict.fromkeys(spaces.split(), (0, 2))
    scene = event("spiritism_and_mysticism", "beau_monde colonials", sp=sp)
    assert scene.refusal(L, "french_catholic_church") == RegionLimit("france", 2)
    assert scene.options(L) == {"italy", "sweden", "switzerland", "done"}
    hit = dict.fromkeys(["beau_monde", "colonials", "italy", "sweden"], (0, 1))
    assert scene.play(L, "italy sweden").settled == sp | hit


def test_liberals_gain_power_in_uk():
    scene = event("liberals_gain_power_in_uk", "moscow")
    assert scene.refusal(L, "st_petersburg") == RegionLimit("russia", 1)
    scene.play(L, "vienna libya")  # Paris and Berlin have no rivals
    spaces = ["moscow", "vienna", "paris", "berlin", "libya"]
    assert scene.settled == dict.fromkeys(spaces, (1, 0))


def test_norwegian_independence():
    scene = event("norwegian_independence", enemy_hand=["prussian_spirit"])
    assert (scene.settled, scene.view().closed_spaces) == ({"norway": (2, 0)}, ())
    assert scene.dice(1).play(A, "prussian_spirit check").to_play == L


def test_diagonal_politics():
    sp = {"kiel": (0, 3), "berlin": (0, 2), "vienna": (0, 3), "silesia": (1, 3)}
    assert event("diagonal_politics", sp=sp).settled == sp | {"kiel": (1, 3), "silesia": (2, 3)}


def test_landslide_electoral_victory():
    sp = dict.fromkeys(["nice", "dijon", "paris", "libya", "greece", "kiel"], (2, 0))
    scene = event("landslide_electoral_victory", sp=sp)
    assert scene.refusal(L, "kiel") == NotControlled("kiel", L)
    grown = dict.fromkeys(["nice", "dijon", "paris", "libya"], (3, 0))
    assert scene.play(L, " ".join(grown)).settled == sp | grown


def test_military_parade():
    sp = {"galicia": (0, 2), "kiel": (0, 3), "serbia": (0, 2)}
    scene = event("military_parade", sp=sp)
    assert scene.options(A) == {"galicia", "kiel"}
    neighbours = ["hanover_oldenburg", "wilhelm_ii", "sweden", "denmark"]  # Norway is closed
    assert scene.play(A, "kiel").settled == sp | dict.fromkeys(neighbours, (0, 1))


def test_central_authority():
    sp = {"kiel": (0, 3), "berlin": (0, 2), "vienna": (0, 3)}
    assert event("central_authority", "germany", sp=sp).settled == sp | {"kiel": (0, 4)}


def test_patriotism_nationalism():
    sp = dict.fromkeys(["picardy", "dijon", "saxony", "romania", "paris"], (2, 0))
    scene = event("patriotism_nationalism", "picardy", sp=sp)
    assert scene.options(A) == {"dijon", "saxony", "romania"}
    turned = dict.fromkeys(["picardy", "dijon", "saxony"], (1, 1))
    assert scene.play(A, "dijon saxony").settled == sp | turned


def test_attempted_neutrality():
    scene = event("attempted_neutrality", "italy")
    assert scene.refusal(L, "paris") == OutsideArea("paris")
    scene.play(L, "sweden libya")
    assert scene.settled == dict.fromkeys(["italy", "sweden", "libya"], (1, 0))


def test_foreign_investments():
    sp = {"picardy": (3, 0), "saxony": (2, 0), "bohemia": (1, 0), "paris": (1, 0)}
    scene = event("foreign_investments", sp=sp)
    assert scene.options(L) == {"picardy", "saxony", "done"}
    scene.play(L, "picardy picardy picardy saxony moscow moscow")
    assert scene.refusal(L, "moscow") == LimitReached("moscow", 2)
    assert scene.refusal(L, "berlin") == OutsideArea("berlin")
    moved = {"saxony": (1, 0), "moscow": (2, 0), "serbia": (1, 0), "vienna": (1, 0)}
    assert scene.play(L, "serbia vienna").settled == {"bohemia": (1, 0), "paris": (1, 0), **moved}


def test_traditionalists_gain_power():
    sp = {"crimea": (0, 3), "galicia": (0, 1), "bulgaria": (0, 1), "spain_portugal": (0, 1)}
    scene = event("traditionalists_gain_power", sp=sp)
    assert scene.options(A) == {"crimea", "galicia", "done"}
    scene.play(A, "crimea crimea galicia done vienna")
    assert scene.refusal(A, "budapest") == StaysInRegion("budapest")
    scene.play(A, "moscow moscow")
    del sp["galicia"]
    assert scene.settled == sp | {"crimea": (0, 1), "vienna": (0, 1), "moscow": (0, 2)}
