import pytest

from engine.influence.reasons import ConditionUnmet
from engine.twilight.components import US, USSR
from tests.engine.twilight.red_sea.scene import Scene, event


def test_ogaden_war_pays_the_us_its_military_ops_even_from_the_soviet_hand():
    scene = event(USSR, "ogaden_war", ussr={"somalia": 2, "ethiopia": 1}, chance=[5])
    assert (scene.at("ethiopia"), scene.game.military_ops) == ((1, 0), {US: 2, USSR: 0})


def test_daniel_arap_moi_without_kenya():
    scene = event(US, "daniel_arap_moi", us={"kenya": 1})
    assert (scene.at("kenya"), scene.game.vp) == ((3, 0), 0)


@pytest.mark.parametrize(("defcon", "levels"), [(3, {"2", "4"}), (5, {"4", "5"})])
def test_daniel_arap_moi_with_kenya_must_move_defcon(defcon, levels):
    scene = event(US, "daniel_arap_moi", us={"kenya": 2}, defcon=defcon)
    assert (scene.options(US), scene.game.vp) == (levels, 1)


def test_daniel_arap_moi_can_end_the_world_in_a_soviet_round():
    scene = event(USSR, "daniel_arap_moi", us={"kenya": 2}, defcon=2)
    assert scene.play(US, "1").result == (US, "defcon")


def test_detente_stays_on_the_tracks_and_takes_romanian_autonomy_face_up():
    game = event(USSR, "detente", military_ops={US: 1, USSR: 4}, china_face_up=False).game
    assert (game.military_ops, game.china, game.china_face_up) == ({US: 0, USSR: 5}, USSR, True)
    assert not event(USSR, "detente", china=USSR, china_face_up=False).game.china_face_up


def test_arab_league_needs_three_members():
    card, two = "arab_league", {"sudan": 1, "south_yemen": 1, "somalia": 2}
    assert event(USSR, card, ussr={"oman": 2, **two}).game.vp == -3
    assert Scene(hand=[card], ussr=two).play(USSR, card).refusal(USSR, "event") == ConditionUnmet(
        card
    )


def test_apollo_soyuz_advances_without_using_the_attempt():
    game = event(US, "apollo_soyuz_test_project", space={US: 1, USSR: 0}).game
    assert (game.space[US], game.vp, game.space_attempts[US]) == (2, 2, 0)


@pytest.mark.parametrize(
    ("country", "chance", "defcon"),
    [("sudan", [], 3), ("kenya", [], 3), ("somalia", ["detente"], 2)],
)
def test_the_zone_of_peace_makes_every_coup_lower_defcon(country, chance, defcon):
    scene = event(USSR, "indian_ocean_zone_of_peace", ussr={country: 1}, chance=[*chance, 1])
    assert (scene.play(US, "diego_garcia", "coup").game.defcon, scene.game.vp) == (defcon, -2)
