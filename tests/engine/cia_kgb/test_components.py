import tomllib
from itertools import pairwise, product

import pytest

from engine.cia_kgb.components import AGENTS, CIA, EVENTS, GROUPS, KGB, OBJECTIVES
from engine.cia_kgb.reasons import PopulationReached
from engine.cia_kgb.reports import CeaseFire
from tests.engine.cia_kgb.scene import Scene
from tests.shared import SHARED, needs_shared

FACTIONS = ("military", "political", "economic", "media")
GROUP = {(card.faction, card.influence): group for group, card in GROUPS.items()}


def test_the_box_holds_what_the_rulebook_lists():
    assert (len(OBJECTIVES), len(EVENTS), len(GROUPS), len(AGENTS)) == (21, 6, 24, 6)
    assert set(GROUP) == set(product(FACTIONS, range(1, 7)))
    assert [agent.initiative for agent in AGENTS.values()] == [1, 2, 3, 4, 5, 6]
    assert all(sorted(card.tie_break) == sorted(FACTIONS) for card in OBJECTIVES.values())


@needs_shared
def test_every_value_and_its_mark_agree_with_the_card_list():
    listed = tomllib.loads((SHARED / "games/cia_vs_kgb/cards.toml").read_text("utf-8"))
    kinds = {
        "objectives": (OBJECTIVES, ["victory_points", "stability", "population", "tie_break"]),
        "groups": (GROUPS, ["faction", "influence"]),
        "agents": (AGENTS, ["initiative", "acts"]),
    }
    for kind, (cards, fields) in kinds.items():
        assert [card["id"] for card in listed[kind]] == list(cards)
        for card, field in product(listed[kind], fields):
            ours, key = (
                cards[card["id"]].model_dump(mode="json"),
                field.replace("victory_points", "vp"),
            )
            doubtful = card["confidence"] == "one source" and field not in card.get("confirmed", [])
            assert (ours[key], key in ours["one_source"]) == (card[field], doubtful)


@needs_shared
def test_each_power_comes_when_the_card_list_says():
    listed = tomllib.loads((SHARED / "games/cia_vs_kgb/cards.toml").read_text("utf-8"))
    for card in listed["objectives"]:
        ours = OBJECTIVES[card["id"]]
        assert (ours.timing or "") == card.get("timing", "").removeprefix("influence_")
        assert ours.replaces_action == card.get("replaces_action", False)
    for card in listed["agents"]:
        assert AGENTS[card["id"]].against_twin == card.get("acts_against_same_agent")


def worth(total):
    """Mobilized groups, as few as can be, whose influence adds up to the total."""
    values = [6] * (total // 6) + [total % 6] * bool(total % 6)
    return " ".join(f"{GROUP[pair]}*" for pair in zip(FACTIONS, values, strict=False))


@pytest.mark.parametrize("objective", OBJECTIVES)
class TestEachObjective:
    def test_it_pays_its_vp_at_exactly_its_stability(self, objective):
        card = OBJECTIVES[objective]
        scene = Scene(worth(card.stability), "artists*", objective=objective).end()
        assert scene.reports(CeaseFire) == [CeaseFire((card.stability, 1), (), CIA)]
        assert scene.game.scores() == (card.vp, 0)

    def test_it_limits_a_side_to_its_population(self, objective):
        population = OBJECTIVES[objective].population
        others = [GROUP["economic", value] for value in range(1, population)]
        scene = Scene(" ".join(["radio", *others]), "artists", objective=objective)
        assert scene.refusal(CIA, "recruit") == PopulationReached(CIA, population)

    def test_each_faction_of_its_order_beats_the_next_in_a_tie(self, objective):
        order = OBJECTIVES[objective].tie_break
        for better, worse in pairwise(order):
            scene = Scene(f"{GROUP[worse, 3]}*", f"{GROUP[better, 3]}*", objective=objective).end()
            assert scene.reports(CeaseFire) == [CeaseFire((3, 3), (), KGB, GROUP[better, 3])]


@pytest.mark.parametrize("nation", [card for card in OBJECTIVES if card not in EVENTS])
def test_one_point_above_a_nations_stability_is_disorder(nation):
    scene = Scene(worth(OBJECTIVES[nation].stability + 1), "artists*", objective=nation).end()
    assert scene.game.claimed == {CIA: [], KGB: [nation]}


@pytest.mark.parametrize("group", GROUPS)
def test_each_group_counts_its_influence_and_has_its_factions_power(group):
    card = GROUPS[group]
    other = "ngos" if group == "artists" else "artists"
    spare = "mafia" if group == "workers" else "workers"
    scene = Scene(group, other, draws=[spare, "students"], objective="turkey")
    assert scene.game.influence(CIA) == card.influence
    scene.play(CIA, group, *["recruit"] * (card.faction == "media"))
    assert (scene.groups(CIA), scene.groups(KGB)) == {
        "military": (f"{group}*", spare),  # the KGB, left with nothing, has had to recruit
        "political": (f"{group}* {other}", spare),
        "economic": (f"{group}*", f"{other}*"),
        "media": (f"{group}* {spare}", other),
    }[card.faction]
