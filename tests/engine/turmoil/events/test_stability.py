import pytest

from engine.influence.reports import Scored
from engine.turmoil.components import EUROPE
from engine.turmoil.reports import CrisisRolled, NavalRolled, RegionScored, StabilityPlayed
from tests.engine.turmoil.scene import A, L, scoring

UNCONDITIONAL = ("workers_unite", "farmer_collectives", "most_favoured_nation")


def played(card, region, **position):
    side = EUROPE.stability[card].side
    idle = {A: "support_of_the_generals", L: "silent_majority"}
    return scoring(region, picks=idle | {side: card}, **position)


def earned(scene, card):
    return sum(each.amount for each in scene.reports(Scored) if each.source == card)


@pytest.mark.parametrize("card", [c for c in EUROPE.stability if not c.startswith(UNCONDITIONAL)])
def test_a_card_whose_condition_is_unmet_is_spent_for_nothing(card):
    scene = played(card, "russia")
    assert (scene.settled, scene.game.vp, scene.game.tension) == ({}, 0, 0)
    assert StabilityPlayed(EUROPE.stability[card].side, card, False) in scene.reports()
    assert card in scene.game.spent


def test_workers_unite():
    scene = played("workers_unite", "france", sp={"picardy": (0, 2), "dijon": (0, 1)})
    assert scene.settled == {"picardy": (0, 2), "dijon": (3, 1)}


def test_farmer_collectives():
    scene = played("farmer_collectives", "russia")
    assert scene.options(L) == {"belarus", "ukraine", "crimea", "done"}
    assert scene.play(L, "belarus crimea").settled == {"belarus": (1, 0), "crimea": (1, 0)}


def test_testimonials():
    scene = played("testimonials", "balkans", sp={"macedonia": (2, 0)})
    assert scene.options(L) == {*EUROPE.board.countries_in("balkans"), "done"} - {"greece"}
    scene.play(L, "romania macedonia")
    assert scene.settled == {"macedonia": (3, 0), "romania": (1, 0)}


def test_popular_uproar_calls_off_the_scoring_and_gives_the_round_back():
    scene = played("popular_uproar", "france", sp={"alsace_lorraine": (3, 0)}, dice=[], round=8)
    assert scene.play(L, "paris").settled == {"alsace_lorraine": (3, 0), "paris": (1, 0)}
    assert scene.reports(RegionScored | CrisisRolled) == []
    assert (scene.pile("france_scoring"), scene.game.spent) == (A, ["popular_uproar"])
    scene.play(L, "modernism place paris paris")
    assert (scene.to_play, scene.game.turn, scene.game.round) == (A, 8, 9)
    scene.dice(1).play(A, "france_scoring elitist_art").play(L, "blockade")
    assert (scene.game.turn, scene.view().rounds) == (9, 8)


def test_popular_uproar_does_nothing_to_the_liberals_own_scoring():
    assert played("popular_uproar", "russia", by=L, sp={"poland": (3, 0)}).game.vp == 3 + 1


def test_intelligentsia():
    discards = ["istvan_tisza", "black_hand", "stymied", "raoul_villain"]
    scene = played(
        "intelligentsia", "russia", sp={"symbolism": (1, 0)}, discards=discards, tension=2
    )
    assert scene.options(L) == {"istvan_tisza", "black_hand"}
    assert (scene.play(L, "black_hand").pile("black_hand"), scene.game.tension) == (L, 1)


@pytest.mark.parametrize(
    ("card", "side"), [("left_wing_governments", L), ("government_suppression", A)]
)
def test_left_wing_governments_and_government_suppression(card, side):
    own, theirs = ((1, 0), (0, 1)) if side == L else ((0, 1), (1, 0))
    sp = {"paris": (2 * own[0], 2 * own[1]), "fauvism": theirs}
    scene = played(card, "france", sp=sp)
    assert scene.options(side) == {*EUROPE.board.countries_in("france"), "done"} - set(sp)
    placed = dict.fromkeys(["nice", "dijon", "picardy"], own)
    assert scene.play(side, " ".join(placed)).settled == sp | placed


@pytest.mark.parametrize(("workers", "left"), [(1, 3), (2, 1)])
def test_anarchist_attack(workers, left):
    sp = {
        "symbolism": (1, 0),
        "baltic_states": (workers, 0),
        "nicolas_ii": (0, 4),
        "moscow": (0, 1),
    }
    scene = played("anarchist_attack", "russia", sp=sp).play(L, "nicolas_ii")
    assert scene.settled == sp | {"nicolas_ii": (0, left)}


def test_blockade_reaches_annex_spaces_anywhere():
    sp = dict.fromkeys(["libya", "poland", "bosnia", "paris"], (0, 2))
    scene = played("blockade", "france", sp=sp, navies=(1, 0))
    assert scene.options(L) == {"libya", "poland", "bosnia", "done"}
    assert scene.play(L, "libya poland").settled == sp | {"libya": (0, 1), "poland": (0, 1)}


def test_silent_majority():
    sp = dict.fromkeys(["nice", "dijon", "paris", "picardy"], (2, 0))
    scene = played("silent_majority", "france", sp=sp)
    assert "bordeaux" not in scene.options(L)
    assert scene.play(L, "kiel").settled == sp | {"kiel": (1, 0)}


@pytest.mark.parametrize(("side", "point"), [(L, (1, 0)), (A, (0, 1))])
def test_most_favoured_nation(side, point):
    sp = {"belgium": (3, 0), "denmark": (0, 2)}
    scene = played(f"most_favoured_nation_{side}", "germany", sp=sp)
    assert scene.options(side) == {"sweden", "netherlands", "switzerland", "done"}
    scene.play(side, "sweden switzerland")
    assert scene.settled == sp | {"sweden": point, "switzerland": point}


def test_support_of_the_farmers():
    sp = {"crimea": (0, 2), "belarus": (0, 2)}
    scene = played("support_of_the_farmers", "russia", sp=sp).play(A, "moscow")
    assert scene.options(A) == {"st_petersburg", "orthodox_church"}
    scene.play(A, "orthodox_church")
    assert scene.settled == sp | {"moscow": (0, 1), "orthodox_church": (0, 1)}


@pytest.mark.parametrize(
    ("region", "spaces", "monarchy", "changed", "vp"),
    [
        ("russia", "nicolas_ii poland", "no", [], 2),
        ("russia", "nicolas_ii crimea", "no", [], 0),
        ("balkans", "montenegro", "no", [], 0),
        ("france", "paris", "no", [], 0),
        ("france", "paris colonials", "no", [], 2),
        ("france", "paris colonials", "yes", [], 0),
        ("france", "paris colonials", "yes", ["paris"], 2),
    ],
)
def test_absolutist_rule(region, spaces, monarchy, changed, vp):
    sp, options = dict.fromkeys(spaces.split(), (0, 4)), {"monarchy": monarchy}
    scene = played("absolutist_rule", region, sp=sp, options=options, changed_spaces=changed)
    assert earned(scene, "absolutist_rule") == vp


def test_support_of_the_generals():
    sp = {"tsarist_army": (0, 3), "poland": (3, 0), "paris": (1, 0)}
    scene = played("support_of_the_generals", "russia", sp=sp, dice=[4, 1])
    assert (scene.settled, scene.game.tension) == (sp | {"poland": (1, 0)}, 1)


def test_secret_treaty_clauses_may_discard_a_scoring_card():
    sp = {"poland": (0, 3), "sweden": (0, 3)}
    scene = played("secret_treaty_clauses", "russia", sp=sp, dice=["france_scoring", 1])
    assert scene.pile("france_scoring") == A
    assert (scene.play(A, "france_scoring").pile("france_scoring"), scene.to_play) == (
        "discards",
        L,
    )


def test_naval_law_amendment_is_outside_the_turns_limit():
    scene = played("naval_law_amendment", "russia", navies=(1, 0), dice=[2, 1])
    assert scene.reports(NavalRolled)[0].throw.total == 4
    assert (scene.game.navy[A], scene.view().navies[A].attempts_left) == (1, 1)


def test_elitist_art():
    assert earned(played("elitist_art", "russia", sp={"symbolism": (0, 1)}), "elitist_art") == 1


def test_ecclesial_influence():
    scene = played("ecclesial_influence", "balkans", sp={"macedonia": (0, 2)})
    assert scene.options(A) == {"bulgaria", "romania", "serbia"}
    assert scene.play(A, "serbia serbia").settled == {"macedonia": (0, 2), "serbia": (0, 2)}


def test_limited_franchise():
    scene = played("limited_franchise", "germany", sp={"industrialists": (0, 2)})
    assert scene.options(A) == {"berlin", "wilhelm_ii"}
    assert scene.play(A, "berlin berlin").settled == {"industrialists": (0, 2), "berlin": (0, 2)}
