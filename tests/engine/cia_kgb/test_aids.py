"""The odds, the dangers and the other aids."""

from random import Random

import pytest

from engine.chance import RandomChance
from engine.cia_kgb.aids import Standing, Suspects
from engine.cia_kgb.components import AGENTS, CIA, DEPUTY, GROUPS, KGB
from engine.cia_kgb.dangers import CostlyEvent, LastPass
from engine.cia_kgb.game import CIA_KGB
from engine.cia_kgb.odds import IfItEnds, RecruitOdds
from engine.cia_kgb.reasons import NoStruggle, PopulationReached
from engine.cia_kgb.reports import CeaseFire, Recruited
from engine.match import Match
from tests.conformance.playouts import playout
from tests.engine.cia_kgb.scene import NINETY_FIVE, THE_REST, Scene, Stacked, disorder, planning


def test_the_odds_count_the_groups_that_have_not_been_seen():
    scene = Scene("radio", "bankers", discards=["infantry"])
    # The CIA has room for 4: two 5s and three 6s are left. The KGB has room for 3: add four 4s.
    assert scene.match.aid("odds", 0) == [RecruitOdds(16, 21, CIA), RecruitOdds(12, 21, KGB)]


def test_the_odds_use_the_askers_own_peek_and_not_the_opponents():
    scene = Scene("radio", "bankers", draws=["generals"]).play(CIA, "radio", "put_back")
    assert scene.match.aid("odds", 0) == [RecruitOdds(0, 1, CIA), RecruitOdds(0, 1, KGB)]
    assert scene.match.outlook(1, "recruit") == [RecruitOdds(12, 22, KGB)]
    assert scene.view(KGB).next_recruit == RecruitOdds(12, 22, KGB)


def test_the_odds_agree_with_recruiting_each_possible_group_through_the_engine():
    checked = 0
    for match in playout(CIA_KGB, {}, "odds"):
        game = match._position
        seat = game.seat(game.to_act) if game.stage == "struggle" else None
        if seat is None or game.group_deck.top or "recruit" not in match.decision(seat).options:
            continue
        saved, safe = match.save(), []
        for group in game.group_deck.cards():
            trial = Match.load(CIA_KGB, saved, Stacked([group]))
            trial.choose(seat, "recruit")
            report = trial.take_progress().reports(None)[0]
            assert isinstance(report, Recruited)
            safe.append(not report.over)
        assert match.outlook(seat, "recruit") == [RecruitOdds(sum(safe), len(safe), game.to_act)]
        if (checked := checked + (0 < sum(safe) < len(safe))) == 25:
            break
    assert checked == 25


def test_the_odds_say_why_there_are_none():
    assert planning().match.aid("odds", 0) == [NoStruggle()]
    full = Scene("radio", "artists", objective="space_race")
    assert full.match.aid("odds", 1) == [PopulationReached(KGB, 1), PopulationReached(CIA, 1)]


def test_live_benefit_and_a_pass_foretell_what_is_certain():
    scene = Scene("radio", "police", held=(["live_benefit"], ()), discards=["infantry"], passes=1)
    assert scene.match.outlook(0, "live_benefit") == [RecruitOdds(0, 1, CIA)]
    assert scene.match.outlook(0, "pass") == [IfItEnds(CeaseFire((5, 4), (), CIA), at_once=True)]


def test_score_lists_the_objectives_and_the_struggle_as_it_stands():
    assert Scene("radio", "generals", held=(["iran"], ())).match.aid("score", None) == [
        Standing(CIA, 15, ("iran",), "cuba"),
        Standing(KGB, 0, (), "cuba"),
        IfItEnds(CeaseFire((5, 6), (), KGB), at_once=False),
    ]


def test_cards_tells_each_side_what_it_alone_has_seen():
    scene = Scene("radio", "artists", draws=["mafia"], buried=["iran"], exposed=(KGB,))
    scene.play(CIA, "radio", "put_back")
    unseen = set(GROUPS) - {"radio", "artists"}
    groups, objectives, suspects = scene.match.aid("cards", 0)
    assert (groups.top, set(groups.unplaced)) == (("mafia",), unseen - {"mafia"})
    assert (objectives.buried, len(objectives.unplaced)) == (("iran",), 19)
    assert suspects == Suspects(KGB, (DEPUTY,))
    groups, _objectives, suspects = scene.match.aid("cards", 1)
    assert (groups.top, set(groups.unplaced)) == ((None,), unseen)
    assert suspects == Suspects(CIA, tuple(AGENTS))


@pytest.mark.parametrize(
    ("cia", "agent", "passes", "danger"),
    [
        ("radio television", DEPUTY, 1, LastPass(True, tuple(AGENTS), True)),
        ("radio television", DEPUTY, 0, LastPass(False, tuple(AGENTS), False)),
        ("radio", DEPUTY, 1, LastPass(False, ("master_spy",), True)),
        ("ngos", "master_spy", 1, LastPass(False, ("director",), True)),
    ],
)
def test_a_pass_warns_of_the_agents_that_would_win_the_game(cia, agent, passes, danger):
    scene = Scene(cia, "police", agents=(agent, DEPUTY), held=((), NINETY_FIVE), passes=passes)
    assert scene.match.dangers(0) == {"pass": danger}


def test_there_is_no_warning_once_the_enemy_agent_is_known_to_be_harmless():
    scene = Scene("radio", "police", held=((), NINETY_FIVE), passes=1, exposed=(KGB,))
    assert scene.match.dangers(0) == {}


def test_the_nobel_prize_warns_if_its_vp_are_what_keeps_the_scores_level():
    held = ([*NINETY_FIVE, "nobel_peace_prize"], THE_REST[:8])
    scene = disorder("analyst", "assassin", both=True, held=held)
    assert scene.match.dangers(0) == {"nobel_peace_prize": CostlyEvent(certain=True)}
    assert scene.play(CIA, "nobel_peace_prize").result == (KGB, "victory_points")


def test_a_closing_pass_loses_only_when_warned_and_always_when_the_warning_is_certain():
    lost = 0
    for seed in range(6):
        for match in playout(CIA_KGB, {}, seed):
            game = match._position
            if game.stage != "struggle" or not game.passes or max(game.scores()) < 60:
                continue
            (seat,) = match.waiting
            if "pass" not in match.decision(seat).options or match.save().steps:
                continue
            danger = match.dangers(seat).get("pass")
            trial = Match.load(CIA_KGB, match.save(), RandomChance(Random(seed)))
            trial.choose(seat, "pass")
            if trial._position.turn == game.turn and trial.outcome:
                loses = trial.outcome.winner == 1 - seat
                assert danger if loses else not (danger and danger.certain)
                lost += loses
            elif trial._position.turn > game.turn:
                assert not (danger and danger.certain)
    assert lost
