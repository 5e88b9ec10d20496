"""What must hold at every decision of every game."""

from engine.cia_kgb.components import DEPUTY, EVENTS, GROUPS, OBJECTIVES, SIDES
from engine.cia_kgb.position import ColdWar


def check(game: ColdWar) -> None:
    in_play = game.in_play()
    groups = game.group_deck.cards() + game.discards + in_play
    assert sorted(groups) == sorted(GROUPS), "groups are lost or doubled"
    objectives = game.objective_deck.cards() + game.spent + [game.objective] * game.at_stake
    objectives += [card for side in SIDES for card in game.claimed[side]]
    assert sorted(objectives) == sorted(OBJECTIVES), "objectives are lost or doubled"
    assert set(game.spent) <= set(EVENTS), "a nation has been spent"
    assert len(set(game.mobilized) & set(in_play)) == len(game.mobilized), "mobilized out of play"
    for deck in (game.group_deck, game.objective_deck):
        assert len(deck.top) == len(deck.seen_by), "a card is on top, and nobody has seen it"
    for side in SIDES:
        away = game.on_leave[side] + game.terminated[side]
        assert len(game.groups[side]) <= game.limits.population, "more groups than the population"
        assert len(away) == len(set(away)), "an agent is in two places"
        assert DEPUTY not in away, "the Deputy Director has left headquarters"
        if side in game.agent_x:
            assert game.agent_x[side] in game.suspects[side], "Agent X was not at headquarters"
