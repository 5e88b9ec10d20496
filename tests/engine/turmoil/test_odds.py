"""The odds that are foretold are those of playing each face of the die through the rules."""

from itertools import product
from random import Random

import pytest

from engine.chance import DIE
from engine.influence.aids import EventWillFire
from engine.turmoil.components import EUROPE
from engine.turmoil.odds import CrisisOdds, NoEffectNow, WarOdds
from engine.turmoil.reports import CrisisRolled, NavalRolled, WarRolled
from tests.engine.turmoil.scene import ALLIED, A, L, Scene, holding

FACES = range(1, 7)
CAPITALS = {"vienna": (0, 3), "budapest": (0, 2)}


@pytest.mark.parametrize("seed", range(25))
def test_support_checks(seed):
    rng = Random(seed)
    card, words = rng.choice([("modernism", "check"), ("viscount_grey", "event check")])
    space = rng.choice(["greece", "crimea", "paris", "belgium", "fauvism", "macedonia"])
    sp = {s: (rng.randrange(5), rng.randrange(5)) for s in EUROPE.board.spaces[space].neighbours}
    sp |= {space: (rng.randrange(3), rng.randrange(1, 4)), "siberia": (0, 1)}
    effects = rng.choice([[], ["balkan_federation"], ["march_of_history"]])

    def asked(*dice):
        return holding(L, card, sp=sp, effects=effects, dice=dice).play(L, f"{card} {words}")

    def rolled(die):
        scene = asked(die).play(L, space)
        return scene.play(L, "bonus") if "bonus" in scene.options(L) else scene

    (odds,) = asked().outlook(L, space)
    results = [rolled(die) for die in FACES]
    assert odds.wins == sum(each.at(space)[1] < sp[space][1] for each in results)
    assert odds.clears == sum(each.at(space)[1] == 0 for each in results)
    assert odds.takes_control == sum(each.game.controls(L, space) for each in results)


@pytest.mark.parametrize("seed", range(25))
def test_naval_attempts(seed):
    rng = Random(seed)
    side, card = rng.choice([A, L]), rng.choice(["stymied", "black_hand", "kulturkampf"])
    effects = rng.sample(["lord_fisher", "reinhold_von_sydow", "von_bethmann_hollweg"], seed % 3)
    navies = rng.choice([(0, 0), (2, 1), (5, 9), (8, 6), (12, 12)])
    stage, primed = rng.choice(["action", "action", "naval_round"]), rng.random() < 0.5

    def asked(*dice):
        plus_one = dict.fromkeys((A, L), primed)
        position = {"navies": navies, "effects": effects, "plus_one": plus_one, "stage": stage}
        scene = holding(side, card, dice=dice, **position)
        return scene.play(side, card) if stage == "action" else scene

    option = "naval" if stage == "action" else card
    (odds,) = asked().outlook(side, option)
    results = [asked(die).play(side, option).reports(NavalRolled)[0].success for die in FACES]
    assert (odds.wins, odds.cases) == (sum(results), 6)


class Loaded:
    """Chance whose crisis die is fixed."""

    def __init__(self, face):
        self.face = str(face)

    def pick(self, purpose, outcomes):
        return self.face if outcomes == DIE else outcomes[0]


def ready(card, **position):
    """The card is about to be played for its event, in a position that meets its conditions."""
    printed = EUROPE.cards[card]
    sp = CAPITALS | dict.fromkeys(["moscow", "poland", "tsarist_army"], (3, 0))
    fields = {"markers": list(ALLIED), "removed": list(printed.requires[:1]), "sp": sp}
    side = printed.side or A
    return side, holding(side, card, **fields | position).play(side, card)


CRISES = [
    "admiral_von_tirpitz",
    "copenhagenization",
    "austria_annexes_bosnia",
    "naval_bill_fleet_law",
    "russian_collapse",
    "revolution_of_1905",
    "tangier_crisis",
    "agadir_crisis",
    "gavrilo_princip",
    "war_in_the_balkans",
    "balkan_civil_war",
    "raid_on_the_sublime_porte",
]


@pytest.mark.parametrize("card", CRISES)
@pytest.mark.parametrize(("tension", "effects"), [(1, []), (6, []), (3, ["franz_ferdinand"])])
def test_a_crisis_starting_the_war(card, tension, effects):
    wars = 0
    for face in FACES:
        side, scene = ready(card, tension=tension, effects=effects)
        scene.match._referee.chance = Loaded(face)
        option = "event"
        if card.endswith("_crisis"):
            scene.play(side, "event")
            side, option = L, "escalate"
        (odds,) = scene.outlook(side, option)
        assert (option in scene.dangers(side)) == (odds.wins > 0)
        wars += scene.play(side, option).reports(CrisisRolled)[0].war
    assert odds.wins == wars


def test_jaures_shows_the_odds_of_either_answer():
    _, scene = ready("gavrilo_princip", tension=1, effects=["jean_jaures"])
    scene.play(A, "event")
    assert scene.outlook(L, "pay") == [CrisisOdds(0, 6, 2, -2)]
    assert scene.outlook(L, "decline") == [CrisisOdds(1, 6, 3, -2)]
    assert set(scene.dangers(L)) == {"decline"}


def test_odds_say_when_jaures_may_yet_lower_them():
    _, scene = ready("gavrilo_princip", tension=1, effects=["jean_jaures"])
    assert scene.outlook(A, "event") == [CrisisOdds(1, 6, 3, -2, may_calm=True)]


@pytest.mark.parametrize(
    ("navies", "used", "reroll"),
    [
        ((9, 10), [], True),
        ((9, 10), ["reroll"], False),
        ((10, 10), [], False),
        ((10, 9), [], False),
    ],
)
def test_odds_say_when_the_konig_box_may_roll_again(navies, used, reroll):
    _, scene = ready("raid_on_the_sublime_porte", tension=4, navies=navies, used=used)
    foretold = scene.outlook(A, "event") + scene.outlook(A, "naval")
    foretold += scene.play(A, "check").outlook(A, "poland")
    foretold += scene.match.aid("odds", 0, "poland")[1:5]
    assert {each.reroll for each in foretold if each.wins} == {reroll}


def test_the_war_roll():
    position = {"markers": ALLIED, "navies": (1, 0)}
    foretold = [each for each in Scene(**position).match.aid("odds", 0) if type(each) is WarOdds]
    wars = [Scene(stage="war", dice=dice, **position) for dice in product(FACES, FACES)]
    winners = [each.reports(WarRolled)[0].winner for each in wars]
    expected = [(winners.count(side), winners.count(None)) for side in (A, L)]
    assert [(each.wins, each.ties) for each in foretold] == expected


def test_what_follows_is_foretold():
    scene = holding(L, "triple_alliance").play(L, "triple_alliance")
    assert scene.outlook(L, "place") == [EventWillFire("triple_alliance", True)]
    scene = holding(A, "russia_scoring", sp={"symbolism": (0, 1)}).play(A, "russia_scoring")
    assert scene.outlook(A, "elitist_art") == []
    assert scene.outlook(A, "absolutist_rule") == [NoEffectNow("absolutist_rule")]
