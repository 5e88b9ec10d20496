from engine.influence.reasons import LimitReached, NoInfluence, OutsideArea
from engine.influence.verbs import place, purge, strip
from engine.twilight.components import US, USSR
from tests.engine.twilight.scene import Scene


def test_each_refusal_says_what_is_wrong_with_that_space():
    game = Scene(us={"iran": 3, "iraq": 3, "egypt": 3}).game
    flow = strip(game, USSR, "card", ["iran", "iraq", "egypt", "libya"], 2)
    next(flow)
    decision = flow.send("iran")
    assert decision.options == ["iraq", "egypt"]
    assert [decision.why_not(space) for space in ("iran", "libya", "peru")] == [
        LimitReached("iran", 1),
        NoInfluence("libya", US),
        OutsideArea("peru"),
    ]


def test_the_order_of_picks_is_not_asked_when_all_must_be_made():
    game = Scene(us={"iran": 1, "iraq": 5}).game
    area = ["iran", "iraq"]
    assert next(strip(game, USSR, "card", area, 3, limit=2)).options == ["iran"]
    assert next(strip(game, USSR, "card", area, 2, limit=2)).options == area
    assert next(strip(game, USSR, "card", area, 3, optional=True)).options == [*area, "done"]


def test_a_verb_with_no_space_on_this_map_has_nothing_to_ask():
    game = Scene().game
    assert next(place(game, US, "card", ["djibouti"])).options == ["done"]
    assert next(purge(game, US, "card", ["iran"])).options == ["done"]
