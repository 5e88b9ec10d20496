import pytest

from engine.influence.reasons import OutsideArea
from engine.turmoil.reasons import NoLossesDue
from engine.turmoil.reports import LossesRolled, RegionScored, SpoilsRolled, WarRolled
from tests.engine.turmoil.scene import ALLIED, A, L, Scene, event

LEAGUE, ALLIANCE, COLLAPSE = "three_emperor_league", "franco_russian_alliance", "russian_collapse"


def war(markers=(COLLAPSE,), **position):
    """Only France and Germany take part, unless other markers are given."""
    return Scene(stage="war", markers=list(markers), **position)


@pytest.mark.parametrize(
    ("markers", "status"),
    [
        ([LEAGUE], -6),
        ([LEAGUE, "schlieffen_plan", "dual_alliance"], -5),
        (ALLIED, -2),
        ([*ALLIED, "triple_alliance"], -1),
        ([*ALLIED, "triple_alliance", "balkan_wars"], 1),
    ],
)
def test_the_war_status(markers, status):
    assert Scene(markers=markers).view().war_status == status


@pytest.mark.parametrize(
    ("markers", "others"),
    [
        ([LEAGUE], {"russia": A, "austria_hungary": A}),
        ([LEAGUE, "balkan_wars"], {"russia": A, "austria_hungary": A, "balkans": A}),
        ([ALLIANCE, "schlieffen_plan", "triple_alliance"], {"russia": L, "britain": L}),
        ([COLLAPSE, "splendid_isolation", "schlieffen_plan"], {}),
        ([COLLAPSE, "balkan_wars", "dual_alliance"], {"balkans": L, "austria_hungary": A}),
    ],
)
def test_who_takes_part(markers, others):
    assert Scene(markers=markers).view().powers == {"germany": A, "france": L, **others}


def test_the_balkans_take_part_in_a_war_that_their_own_card_starts():
    scene = event("war_in_the_balkans", markers=ALLIED, tension=5, dice=[6, 1, 6])
    assert "balkans" in scene.options(L)


@pytest.mark.parametrize(
    ("markers", "position", "totals"),
    [
        ([LEAGUE, "us_interventionism", "triple_alliance"], {}, [5, 1]),
        ([COLLAPSE, "us_interventionism", "schlieffen_plan"], {}, [2, 3]),
        ([COLLAPSE, "bethmann_hollweg", "german_army_expansion"], {"navies": (1, 2)}, [4, 1]),
        ([COLLAPSE], {"sp": {"italy": (3, 0), "constantinople": (3, 0)}}, [1, 2]),
        ([COLLAPSE], {"sp": {"italy": (3, 0), "constantinople": (0, 3)}}, [1, 1]),
    ],
)
def test_the_war_rolls(markers, position, totals):
    (rolled,) = war(markers, dice=[1, 1], **position).reports(WarRolled)
    assert [throw.total for throw in rolled.throws] == totals


def test_the_losers_region_costs_the_loser_twice_and_the_winner_once():
    scene = war(
        sp={"paris": (5, 3), "tunisia": (1, 0), "libya": (1, 0)}, dice=[6, 1, 2, 1, 3, 1, 1]
    )
    assert scene.refusal(A, "russia") == NoLossesDue("russia")
    assert scene.play(A, "france").options(L) == {"paris", "tunisia"}
    scene.play(L, "tunisia")
    taken = dict.fromkeys(["italy", "constantinople"], (0, 3))
    assert scene.settled == {"paris": (1, 2), "libya": (1, 0), **taken}


def test_the_winners_region_gives_it_ops_and_costs_the_loser():
    sp = {"kiel": (0, 1), "denmark": (4, 0), "poland": (0, 1)}
    scene = war(sp=sp, dice=[6, 1, 3, 2, 1, 1, 1]).play(A, "germany")
    assert scene.refusal(A, "poland") == OutsideArea("poland")
    scene.play(A, "denmark kiel")
    assert (scene.at("denmark"), scene.at("kiel")) == ((2, 1), (0, 2))
    assert scene.reports(SpoilsRolled) == [SpoilsRolled(A, "germany", 3)]


def test_after_a_tie_every_region_is_a_losers_and_the_choice_alternates():
    scene = war([ALLIANCE], dice=[3, 1] + [1] * 9).play(L, "germany").play(A, "russia")
    rolls = [(each.region, each.side) for each in scene.reports(LossesRolled)]
    order = {"germany": (A, L, A), "russia": (L, A, L), "france": (L, A, L)}
    assert rolls == [(region, side) for region, sides in order.items() for side in sides]
    assert (scene.settled, scene.result) == ({}, (None, "both_lose"))


@pytest.mark.parametrize(("vp", "winner"), [(5, A), (6, L)])
def test_the_leader_wins_the_game_and_at_zero_the_winner_of_the_war(vp, winner):
    scene = war(vp=vp, dice=[6, 1] + [1] * 5).play(A, "france")  # 4 VP, and Italy touches France
    assert (scene.game.vp, scene.result) == (vp - 5, (winner, "great_war"))
    assert {each.region for each in scene.reports(RegionScored)} == {"france", "germany"}


def test_neither_automatic_victory_applies_during_the_war():
    germany = ["kiel", "east_prussia", "imperial_army", "wilhelm_ii", "alsace_lorraine"]
    scene = war(vp=-19, sp=dict.fromkeys(germany, (9, 0)), dice=[6, 1] + [1] * 5).play(A, "france")
    scene.play(L, "kiel")
    assert (scene.game.vp, scene.result) == (-19 - 4 - 1 + 14, (A, "great_war"))
