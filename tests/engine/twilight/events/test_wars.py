import pytest

from engine.influence.reports import Scored
from engine.twilight.components import ENEMY, US, USSR
from engine.twilight.reports import WarRolled
from tests.engine.twilight.scene import Scene, event, headlines

FLOWERS = ["flower_power"]
# attacker, card, target, whether it is chosen, lowest winning roll, VP, military ops
WARS = [
    (USSR, "korean_war", "south_korea", False, 4, 2, 2),
    (USSR, "arab_israeli_war", "israel", False, 4, 2, 2),
    (US, "indo_pakistani_war", "india", True, 4, 2, 2),
    (USSR, "indo_pakistani_war", "pakistan", True, 4, 2, 2),
    (US, "iran_iraq_war", "iraq", True, 4, 2, 2),
    (USSR, "iran_iraq_war", "iran", True, 4, 2, 2),
    (US, "brush_war", "thailand", True, 3, 1, 3),
    (USSR, "brush_war", "italy", True, 3, 1, 3),
]


@pytest.mark.parametrize("won", [True, False])
@pytest.mark.parametrize("war", WARS, ids=lambda war: f"{war[1]}-{war[2]}")
def test_a_war_won_turns_the_defenders_influence_and_always_earns_military_ops(war, won):
    side, card, target, chosen, needed, vp, military_ops = war
    influence = {side: {target: 1}, ENEMY[side]: {target: 2}}
    roll = needed if won else needed - 1
    scene = event(side, card, *[target] * chosen, chance=[roll], defcon=2, **influence)
    counts = [scene.game.count(each, target) for each in (side, ENEMY[side])]
    assert (counts, scene.game.lead(side)) == (([3, 0], vp) if won else ([1, 2], 0))
    assert scene.game.military_ops == {side: military_ops, ENEMY[side]: 0}
    assert scene.game.defcon == 2


@pytest.mark.parametrize(
    ("play", "us", "needed"),
    [
        (["korean_war"], {"japan": 4, "taiwan": 3, "south_korea": 3}, 6),
        (["korean_war"], {"north_korea": 3, "japan": 3}, 5),
        (["arab_israeli_war"], {"israel": 4, "lebanon": 1}, 6),
        (["indo_pakistani_war", "pakistan"], {"india": 3, "pakistan": 2}, 5),
        (["iran_iraq_war", "iran"], {"iraq": 3, "pakistan": 2}, 6),
        (["brush_war", "italy"], {"france": 3, "greece": 2, "austria": 4, "italy": 2}, 6),
        (["brush_war", "mexico"], {"mexico": 2}, 4),  # the US itself is next door
    ],
)
def test_each_neighbour_that_the_defender_controls_takes_one_off_the_roll(play, us, needed):
    assert event(USSR, *play, us=us, chance=[needed - 1]).game.vp == 0
    assert event(USSR, *play, us=us, chance=[needed]).game.vp < 0


@pytest.mark.parametrize(
    ("card", "targets"),
    [("indo_pakistani_war", {"india", "pakistan"}), ("iran_iraq_war", {"iran", "iraq"})],
)
def test_the_player_picks_the_target_of_a_war_between_neighbours(card, targets):
    assert event(US, card).options(US) == targets


def test_brush_war_reaches_any_country_of_stability_1_or_2_at_any_defcon():
    targets = event(USSR, "brush_war", defcon=2).options(USSR)
    assert {"italy", "lebanon", "pakistan", "haiti"} <= targets
    assert {"france", "iraq", "chile", "japan"}.isdisjoint(targets)


def test_a_soviet_war_played_by_the_us_earns_the_ussr_its_military_ops():
    scene = event(US, "korean_war", chance=[6])
    assert (scene.game.vp, scene.game.military_ops) == (-2, {USSR: 2, US: 0})


@pytest.mark.parametrize(
    "card", ["korean_war", "arab_israeli_war", "indo_pakistani_war", "brush_war", "iran_iraq_war"]
)
def test_flower_power_pays_before_the_us_spends_the_ops_of_a_war_card(card):
    scene = event(USSR, "flower_power", enemy_hand=[card])
    assert scene.game.vp == 0
    assert scene.play(US, card, "influence").game.vp == -2


def test_flower_power_can_end_the_game_before_a_us_war_is_fought():
    assert event(US, "brush_war", effects=FLOWERS, vp=-18).result == (USSR, "vp")


def test_flower_power_pays_between_a_soviet_war_played_first_and_the_ops():
    scene = event(US, "korean_war", effects=FLOWERS, chance=[1])
    assert [type(each) for each in scene.reports(WarRolled | Scored)] == [WarRolled, Scored]
    assert (scene.game.vp, scene.waiting, scene.to_play) == (-2, {US}, None)


def test_flower_power_pays_for_a_headline_when_it_resolves():
    scene = headlines(
        ["indo_pakistani_war"], ["de_stalinization"], effects=FLOWERS, ussr={"cuba": 1}
    )
    assert scene.game.vp == 0
    assert scene.play(USSR, "done").game.vp == -2


def test_flower_power_ignores_a_spaced_war():
    scene = Scene(US, hand=["brush_war"], effects=FLOWERS, chance=[6])
    assert scene.play(US, "brush_war", "space").game.vp == 0


def test_flower_power_ignores_a_discarded_war():
    scene = event(USSR, "blockade", enemy_hand=["brush_war"], effects=FLOWERS)
    assert scene.play(US, "brush_war").game.vp == 0


def test_flower_power_ignores_the_arab_israeli_war_after_camp_david():
    scene = Scene(US, hand=["arab_israeli_war"], effects=[*FLOWERS, "camp_david_accords"])
    scene.play(US, "arab_israeli_war", "influence", "canada", "canada")
    assert (scene.game.vp, scene.game.military_ops[USSR]) == (0, 0)


def test_flower_power_ignores_a_soviet_play():
    assert event(USSR, "korean_war", effects=FLOWERS, chance=[1]).game.vp == 0
    scene = event(USSR, "missile_envy", enemy_hand=["brush_war"], effects=FLOWERS)
    assert scene.play(US, "brush_war").game.vp == 0


def test_flower_power_pays_for_a_war_fired_by_star_wars():
    scene = event(US, "star_wars", effects=FLOWERS, discards=["brush_war"], space={US: 1, USSR: 0})
    assert scene.game.vp == -2


def test_flower_power_pays_for_a_war_kept_from_grain_sales():
    scene = event(
        US,
        "grain_sales_to_soviets",
        enemy_hand=["brush_war"],
        effects=FLOWERS,
        chance=["brush_war"],
    )
    assert scene.play(US, "keep", "influence").game.vp == -2


@pytest.mark.parametrize(("card", "use"), [("brush_war", []), ("korean_war", ["influence"])])
def test_flower_power_pays_for_a_war_taken_by_missile_envy(card, use):
    scene = event(US, "missile_envy", enemy_hand=[card], effects=FLOWERS)
    assert scene.play(USSR, card).play(US, *use).game.vp == -2


def test_flower_power_pays_for_a_war_paired_with_un_intervention():
    scene = event(
        US, "un_intervention", "korean_war", also=["korean_war"], effects=FLOWERS, ussr={"cuba": 1}
    )
    assert scene.play(US, "influence").game.vp == -2


def test_an_evil_empire_scores_and_ends_flower_power_without_a_refund():
    scene = Scene(
        US, hand=["evil_empire", "brush_war"], enemy_hand=[], effects=FLOWERS, vp=-2, china=US
    )
    scene.play(US, "evil_empire", "event", "brush_war", "influence")
    assert scene.game.vp == -1


def test_an_evil_empire_blocks_flower_power():
    scene = event(US, "evil_empire", enemy_hand=["flower_power"])
    assert "event" not in scene.play(USSR, "flower_power").options(USSR)
