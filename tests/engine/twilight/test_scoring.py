import pytest

from engine.twilight.components import US, USSR, WORLD
from engine.twilight.reports import RegionScored
from tests.engine.twilight.scene import Scene, event

EUROPE = "france italy west_germany east_germany poland"


def holding(countries):
    return {name: WORLD.board.spaces[name].stability for name in countries.split()}


def score(region, us, ussr="", player=US, **position):
    return event(player, f"{region}_scoring", us=holding(us), ussr=holding(ussr), **position)


def final(us="", ussr="", **position):
    position = {"china": None, **position}
    return Scene(stage="turn_end", turn=10, us=holding(us), ussr=holding(ussr), **position)


@pytest.mark.parametrize(
    ("us", "ussr", "tier", "vp"),
    [
        ("", "", "none", 0),
        ("peru", "", "presence", 2),
        ("peru bolivia", "ecuador", "presence", 2),  # no battleground
        ("chile brazil argentina", "", "presence", 2 + 3),  # nothing but battlegrounds
        ("chile peru", "ecuador bolivia", "presence", 2 + 1),  # no more countries
        ("chile peru bolivia", "brazil", "presence", 2 + 1),  # no more battlegrounds
        ("chile peru", "bolivia", "domination", 5 + 1),
        ("chile brazil argentina peru", "", "domination", 5 + 3),  # more is not all
        ("chile brazil argentina venezuela", "peru bolivia ecuador", "control", 6 + 4),
        ("chile brazil argentina venezuela", "peru bolivia ecuador uruguay", "presence", 2 + 4),
    ],
)
def test_only_the_best_tier_pays_and_each_battleground_adds_one(us, ussr, tier, vp):
    [scored] = score("south_america", us, ussr).reports(RegionScored)
    assert [(each.tier, each.vp) for each in scored.standings if each.side == US] == [(tier, vp)]


def test_the_countries_that_border_the_enemy_add_one():
    bonus = {US: set(), USSR: set()}
    for name in WORLD.board.countries:
        for side, others in ((US, "ussr"), (USSR, "us")):
            region = WORLD.board.spaces[name].regions[0]
            scene = score(region, **{side: name, others: ""})
            if any(each.bordering for each in scene.reports(RegionScored)[0].standings):
                bonus[side].add(name)
    assert bonus[USSR] == {"canada", "mexico", "cuba", "japan"}
    assert bonus[US] == {"finland", "poland", "romania", "afghanistan", "north_korea"}
    assert score("central_america", "", "cuba").game.vp == -(1 + 1 + 1)


@pytest.mark.parametrize("player", [US, USSR])
def test_asia_includes_thailand_as_an_ordinary_battleground_whoever_scores_it(player):
    assert score("asia", "thailand burma", player=player).game.vp == 7 + 1


def test_a_lead_of_twenty_wins_but_only_after_one_card_is_netted():
    assert score("asia", "japan", vp=16).result == (US, "vp")
    assert score("asia", "", "india", vp=-16).result == (USSR, "vp")
    netted = score("asia", "japan", "burma", vp=18)
    assert (netted.game.vp, netted.result) == (19, None)


def test_separate_events_are_not_netted():
    scene = Scene(US, stage="headline", hand=["duck_and_cover"], enemy_hand=["willy_brandt"], vp=19)
    assert scene.play(US, "duck_and_cover").play(USSR, "willy_brandt").result == (US, "vp")


def test_control_of_europe_wins_only_when_europe_is_scored():
    assert score("asia", "", EUROPE).result is None
    assert score("europe", "", EUROPE, vp=19).result == (USSR, "europe_control")
    assert final("japan", EUROPE, vp=19).result == (USSR, "europe_control")


def test_final_scoring_covers_six_regions_and_china_but_not_southeast_asia_again():
    scene = final("greece thailand lebanon kenya haiti peru", china=US)
    assert len(scene.reports(RegionScored)) == 6
    assert scene.game.vp == 3 + (3 + 1) + 3 + 1 + 1 + 2 + 1


@pytest.mark.parametrize(
    ("us", "ussr", "before", "after", "winner"),
    [
        ("greece", "lebanon kenya", 19, 18, US),
        ("greece burma", "", 19, 25, US),
        ("greece", "", -3, 0, None),
        ("greece", "", -4, -1, USSR),
        ("burma", "greece", -19, -19, USSR),
    ],
)
def test_twenty_wins_nothing_during_final_scoring_and_zero_is_a_draw(
    us, ussr, before, after, winner
):
    scene = final(us, ussr, vp=before)
    assert (scene.game.vp, scene.result) == (after, (winner, "final_scoring"))


def test_formosan_resolution_counts_in_final_scoring_and_shuttle_diplomacy_does_not():
    assert final("taiwan", effects=["formosan_resolution"]).game.vp == 3 + 1
    assert final("", "india", effects=["shuttle_diplomacy"]).game.vp == -(3 + 1)


def test_shuttle_diplomacy_takes_japan_with_its_point_for_the_border():
    assert score("asia", "", "japan india", effects=["shuttle_diplomacy"]).game.vp == -(3 + 1)
