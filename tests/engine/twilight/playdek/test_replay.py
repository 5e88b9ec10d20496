import re

import pytest

from engine.influence.reasons import NotInHand, OutOfReach
from engine.twilight.components import US, USSR
from engine.twilight.playdek import statements as s
from engine.twilight.playdek.replay import replay
from engine.twilight.playdek.verdicts import (
    Asks,
    Divergence,
    Ended,
    Gives,
    NotALog,
    Omits,
    Refuses,
    Replayed,
    Unfounded,
)
from engine.twilight.questions import PlayCard
from engine.twilight.reasons import RegionClosed
from tests.engine.twilight.playdek.sample import OPENING, line_of

WAR = """\
Turn 1, USSR AR3: Nasser*: Coup (1 Ops):
Target: Panama
FAILURE: 1 [ + 1 - 2x2 = -2 ]
USSR Military Ops to 4
DEFCON degrades to 2
Turn 1, US AR3: Olympic Games: Event: Olympic Games
USSR chooses to boycott the Olympics
DEFCON degrades to 1
"""


def objection(text, part):
    verdict = replay(text)
    assert isinstance(verdict, Divergence)
    assert verdict.entry.line == line_of(text, part)
    return verdict.objection


def test_a_true_log_replays_and_its_headlines_and_rounds_are_counted():
    assert replay(OPENING) == Replayed(6)


def test_a_log_may_stop_at_any_line():
    lines = (OPENING + WAR).splitlines()
    for length in range(1, len(lines)):
        assert isinstance(replay("\n".join(lines[:length])), Replayed), length


@pytest.mark.parametrize(
    "ending",
    [": :", "Turn 1, USSR AR3: :", "Turn 1, USSR AR3: Asia Scoring:", "US wins by Forfeit"],
)
def test_a_log_may_break_off(ending):
    assert isinstance(replay(OPENING + ending), Replayed)


def test_every_falsified_figure_is_caught_on_its_line():
    for figure in re.finditer(r"\d+", OPENING):
        if figure.start() < OPENING.index("Scenario"):
            continue
        text = OPENING[: figure.start()] + str(int(figure[0]) + 1) + OPENING[figure.end() :]
        line = OPENING[: figure.start()].count("\n") + 1
        assert replay(text).entry.line == line, text.splitlines()[line - 1]


def test_every_missing_or_doubled_line_of_play_is_caught():
    lines = OPENING.splitlines()
    for at in range(4, len(lines) - 1):
        if lines[at]:
            assert isinstance(replay("\n".join(lines[:at] + lines[at + 1 :])), Divergence), at
            assert isinstance(replay("\n".join(lines[: at + 1] + lines[at:])), Divergence), at


def test_a_wrong_result_is_answered_with_the_right_one():
    text = OPENING.replace("US gains 1 VP. Score is US 1", "US gains 2 VP. Score is US 2")
    assert objection(text, "Score is US 2") == Gives(s.Score(US, 1, 1))


def test_an_effect_that_goes_unannounced_is_missed():
    text = OPENING.replace("Containment* is now in play.\n", "")
    assert objection(text, "USSR AR2") == Omits(s.InPlay("containment"))


def test_an_effect_that_never_began_cannot_end():
    text = OPENING + "NATO* is no longer in play.\n"
    assert objection(text, "NATO") == Unfounded()


def test_an_illegal_choice_is_refused_with_its_reason():
    text = OPENING.replace("+1 in Iran [0][2]", "+1 in Chile [0][1]")
    assert objection(text, "Chile") == Refuses(USSR, OutOfReach("chile"))
    text = OPENING.replace("Target: Iran", "Target: Italy")
    assert objection(text, "Target") == Refuses(USSR, RegionClosed("europe", "coup", 4))


@pytest.mark.parametrize(
    ("title", "card"),
    [
        ("Fidel*", "fidel"),  # removed
        ("COMECON*", "comecon"),  # discarded
        ("Junta", "junta"),  # Mid War
        ("NORAD*", "norad"),  # optional
    ],
)
def test_a_card_that_cannot_be_in_the_hand_is_refused(title, card):
    text = OPENING + f"Turn 1, USSR AR3: {title}:"
    assert objection(text, "AR3") == Refuses(USSR, NotInHand(card))


def test_a_card_shown_in_one_hand_cannot_be_played_from_the_other():
    hand = ["NATO*", "Nasser*", "Asia Scoring", "Suez Crisis*"]
    shown = OPENING + "Turn 1, USSR AR3: CIA Created*: Event: CIA Created*\n"
    shown += "".join(f"USSR reveals {card}\n" for card in hand)
    shown += "Place Influence (1 Ops):\nUS +2 in France [2][0]\n"
    shown += "Place Influence (1 Ops):\nUSSR +1 in Iraq [0][2]\n"
    assert replay(shown + "Turn 1, US AR3: Marshall Plan*:") == Replayed(8)
    assert objection(shown + "Turn 1, US AR3: NATO*:", "US AR3") == Refuses(US, NotInHand("nato"))


def test_a_log_may_stop_before_un_intervention_names_its_partner():
    text = OPENING.replace("Blockade*: Space Race (2 Ops):", "UN Intervention: @").partition("@")[0]
    assert replay(text + "Event: UN Intervention") == Replayed(6)


def test_a_side_cannot_play_out_of_turn():
    text = OPENING + "Turn 1, US AR3: NATO*: Place Influence (4 Ops):"
    assert objection(text, "AR3") == Asks(USSR, PlayCard())


def test_the_result_is_checked_and_nothing_may_follow_it():
    result = s.Wins(USSR, "defcon")
    assert replay(OPENING + WAR + "USSR wins by DEFCON") == Replayed(8)
    assert objection(OPENING + WAR + "US wins by DEFCON", "wins") == Gives(result)
    assert objection(OPENING + WAR + "USSR wins by Victory Points", "wins") == Gives(result)
    assert objection(OPENING + WAR + "Turn 1, USSR AR4: :", "AR4") == Ended(result)


def test_nobody_wins_a_game_that_goes_on():
    assert isinstance(replay(OPENING + "US wins by Victory Points"), Divergence)


@pytest.mark.parametrize(
    "winner", ["US gains 2 VP. Score is US 5.", "USSR gains 2 VP. Score is US 1."]
)
def test_unprinted_dice_may_favour_either_side(winner):
    games = "Turn 1, USSR AR3: Olympic Games: Event: Olympic Games\n"
    games += "US chooses to participate in the Olympics\n"
    assert replay(OPENING + games + winner) == Replayed(7)


def test_the_handicap_may_be_listed_before_the_placement_that_allows_it():
    text = OPENING.replace("US +1 in Iran [2][0]\n", "").replace(
        "US +4 in West", "US +1 in Iran [2][0]\nUS +4 in West"
    )
    assert replay(text) == Replayed(6)


@pytest.mark.parametrize("line", ["US +1 in Narnia [1][0]", "gg", "Event: Hamlet", ": :"])
def test_no_line_is_skipped(line):
    text = OPENING.replace("Event: Fidel*", f"{line}\nEvent: Fidel*")
    assert replay(text).entry.line == line_of(OPENING, "Event: Fidel*")


@pytest.mark.parametrize("text", ["", "\n \n", "Dear Ann,\nyour move.", '{"game": "twilight"}'])
def test_other_text_is_no_log(text):
    assert replay(text) == NotALog()
