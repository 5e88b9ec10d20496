from fractions import Fraction
from itertools import product

import pytest

from engine.facts import Loss, Unchecked
from render.games import PRESENTERS
from render.influence.warnings import say_odds
from render.language import LANGUAGES, speaking

HELD = ("held_scoring_card", None)
SHARED = [HELD, ("vp", None), ("vp", "space_race"), ("vp", "military_ops"), ("defcon", None)]
CAUSES = {
    "twilight": [
        *SHARED,
        ("vp", "opec"),
        ("defcon", "summit"),
        ("missile_crisis", None),
        ("wargames", "wargames"),
        ("europe_control", "europe_scoring"),
        ("held_scoring_card", "ask_not"),
    ],
    "redsea": [*SHARED, ("defcon", "flashpoint"), ("africa_control", "africa_scoring")],
    "turmoil": [
        HELD,
        ("vp", "naval_race"),
        ("vp", "weltpolitik"),
        ("germany_control", "germany_scoring"),
        ("great_war", "gavrilo_princip"),
    ],
}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", CAUSES)
def test_every_kind_of_warning_has_words(game, language):
    kinds = product(CAUSES[game], (None, Fraction(1), Fraction(1, 6)), (False, True))
    dangers = [Loss(odds == 1 and not by, *cause, odds, by, by) for cause, odds, by in kinds]
    with speaking(language):
        texts = [PRESENTERS[game].say(danger) for danger in (*dangers, Unchecked(False))]
    assert [text for text in texts if not text or {"{", "_"} & set(text) or "None" in text] == []


@pytest.mark.parametrize(
    ("odds", "chosen", "opening"),
    [
        (Fraction(1), False, "You lose the game for certain"),
        (Fraction(1, 2), False, "You lose the game with odds of 1/2 (50%)"),
        (Fraction(1), True, "Your opponent can choose to win the game"),
        (
            Fraction(1, 2),
            True,
            "Your opponent can choose to play for a win, with odds of 1/2 (50%)",
        ),
        (None, False, "You could lose the game"),
    ],
)
def test_a_warning_says_how_sure_the_loss_is_and_why(odds, chosen, opening):
    text = PRESENTERS["twilight"].say(Loss(odds == 1 and not chosen, "vp", "opec", odds, chosen))
    assert text == f"{opening}: OPEC gives your opponent a winning lead in VP."


def test_long_odds_are_rounded_to_neither_never_nor_always():
    assert [say_odds(Fraction(n, 5000)) for n in (1, 4999)] == ["about 1%", "about 99%"]
