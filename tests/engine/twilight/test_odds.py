"""The odds that players are shown, against every roll of the dice played through the rules."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from engine.influence.aids import EventWillFire, OddsFor
from engine.influence.reasons import NoInfluence
from engine.influence.reports import Scored
from engine.twilight.components import ENEMY, SIDES, US, USSR, WORLD
from engine.twilight.odds import CoupOdds, RealignmentOdds, SpaceOdds, WarOdds
from engine.twilight.reasons import RegionClosed
from tests.engine.twilight.scene import SEAT, Scene

FACES = range(1, 7)
SEEDS = range(24)
TARGETS = ["mexico", "panama", "colombia", "thailand", "afghanistan", "italy", "angola", "japan"]


def position(seed):
    """A crowded map, with a random half of the effects that touch the dice."""
    rng = Random(seed)
    side, target = SIDES[seed // len(TARGETS) % 2], TARGETS[seed % len(TARGETS)]
    influence = {each: {} for each in SIDES}
    for space in WORLD.board.countries:
        for each in rng.sample(SIDES, rng.choice([1, 1, 2])):
            influence[each][space] = rng.randint(1, 4)
    influence[ENEMY[side]][target] = rng.randint(1, 4)
    effects = [
        *["containment", "brezhnev_doctrine", "vietnam_revolts"],
        *["iran_contra_scandal", "nuclear_subs"],
        *[
            (card, rng.choice(SIDES))
            for card in ("salt_negotiations", "latin_american_death_squads", "red_scare_purge")
        ],
    ]
    fields = {
        "effects": rng.sample(effects, 4),
        "options": {name: rng.choice(["yes", "no"]) for name in ("realign_safely", "civilwar")},
        "turn": 8,
        "china": side,
    }
    return side, target, influence | fields


def trial(side, fields, choices, dice=()):
    hand = [choices[0]] * (choices[0] != "china_card")
    return Scene(side, hand=hand, chance=dice, **fields).play(side, *choices)


def shown(side, fields, choices, about):
    """The outlook of the last choice, and the answer of the aid."""
    match = trial(side, fields, choices[:-1]).match
    [outlook] = match.outlook(SEAT[side], choices[-1])
    return outlook, match.aid("odds", SEAT[side], about)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_of_a_coup(seed):
    side, target, fields = position(seed)
    choices = [["summit", "olympic_games", "china_card"][seed % 3], "coup", target]
    games = [trial(side, fields, choices, [roll]).game for roll in FACES]
    outlook, aid = shown(side, fields, choices, target)
    assert replace(outlook, ops=min(5, outlook.ops)) == CoupOdds(
        wins=sum(game.count(ENEMY[side], target) < fields[ENEMY[side]][target] for game in games),
        cases=6,
        side=side,
        space=target,
        ops=games[0].military_ops[side],
        takes_control=sum(game.controls(side, target) for game in games),
        degrades_defcon=games[0].defcon == 4,
    )
    assert outlook in aid or outlook.ops > 4


@pytest.mark.parametrize("seed", SEEDS)
def test_the_odds_of_a_realignment(seed):
    side, target, fields = position(seed)
    choices, enemy = ["nuclear_test_ban", "realign", target], ENEMY[side]
    games = [trial(side, fields, choices, dice).game for dice in product(FACES, FACES)]
    outlook, aid = shown(side, fields, choices, target)
    assert outlook == RealignmentOdds(
        wins=sum(game.count(enemy, target) < fields[enemy][target] for game in games),
        cases=36,
        side=side,
        space=target,
        clears=sum(game.count(enemy, target) == 0 for game in games),
        backfires=sum(game.count(side, target) < fields[side].get(target, 0) for game in games),
    )
    assert outlook in aid


@pytest.mark.parametrize(
    ("side", "card", "target", "named"),
    [
        (USSR, "korean_war", "south_korea", False),
        (USSR, "arab_israeli_war", "israel", False),
        (US, "indo_pakistani_war", "pakistan", True),
        (USSR, "iran_iraq_war", "iraq", True),
        (USSR, "brush_war", "mexico", True),
        (US, "brush_war", "afghanistan", True),
    ],
)
def test_the_odds_of_a_war(side, card, target, named):
    choices = [card, "event", *[target] * named]
    for seed in range(6):
        fields = position(seed)[2]
        wins = sum(bool(trial(side, fields, choices, [roll]).reports(Scored)) for roll in FACES)
        outlook, aid = shown(side, fields, choices, target)
        assert outlook == WarOdds(wins, 6, side, card, target)
        assert outlook in aid


@pytest.mark.parametrize(("box", "ops"), list(enumerate([2, 2, 2, 2, 3, 3, 3, 4])))
def test_the_odds_of_the_space_race(box, ops):
    def fields():
        return {"space": {US: box, USSR: 0}}

    choices = ["nato", "space"]
    wins = sum(trial(US, fields(), choices, [roll]).game.space[US] > box for roll in FACES)
    outlook, aid = shown(US, fields(), choices, None)
    assert outlook == SpaceOdds(wins, 6, US, ops)
    assert outlook in aid


def test_the_aid_begins_with_the_asker_and_says_why_a_roll_is_impossible():
    assert Scene(us={"france": 1}).match.aid("odds", 1, "france")[:3] == [
        OddsFor(US, "france"),
        NoInfluence("france", USSR),
        OddsFor(USSR, "france"),
    ]
    closed = Scene(us={"france": 1}, defcon=4).match.aid("odds", None, "france")
    assert closed[1] == RegionClosed("europe", "coup", 4)


def test_the_aid_leaves_out_wars_that_cannot_happen():
    match = Scene(effects=["camp_david_accords"], removed=["korean_war"]).match
    wars = {each.card for each in match.aid("odds", None) if isinstance(each, WarOdds)}
    assert wars == {"indo_pakistani_war"}


@pytest.mark.parametrize(("card", "possible"), [("containment", True), ("nato", False)])
def test_ops_on_an_enemy_card_say_that_its_event_follows(card, possible):
    match = Scene(hand=[card]).play(USSR, card).match
    assert match.outlook(0, "influence") == [EventWillFire(card, possible)]
