"""Whatever the engine can say or offer, the presenter has words for it."""

import dataclasses
import importlib
import pkgutil
from itertools import product
from random import Random
from typing import get_args

import pytest

import engine.influence
import engine.turmoil
from engine.contract import View
from engine.decisions import NotOffered
from engine.facts import Fact, Question, Report
from engine.influence.questions import ChooseSpace, ChooseWay
from engine.influence.reasons import NotInHand
from engine.influence.reports import CardPlayed, EffectBegan, RoundTaken, Throw
from engine.influence.scoring import Standing
from engine.record import Correction
from engine.turmoil import questions as asked
from engine.turmoil import reports as told
from engine.turmoil.components import AUTHORITARIAN, EUROPE, LIBERAL, SIDES
from engine.turmoil.game import TURMOIL
from engine.turmoil.odds import CrisisOdds, NavalOdds
from engine.turmoil.registry import EVENTS
from render.language import LANGUAGES, speaking
from render.markup import plain
from tests.render.turmoil.games import SEATS, WORDS, crowded, holding, opening, start

every_language = pytest.mark.parametrize("language", LANGUAGES)

THROW = Throw(LIBERAL, 4, (("ops", 2), ("egypt", 1), ("lord_fisher", 1), ("era", 1)))
STANDINGS = tuple(Standing(side, "presence", 3, 1, 1, 1) for side in SIDES)
PILES = ("cards", "any_of", "discards", "removed", "in_effect", "unseen", "known_in_enemy_hand")

# The values that each field of a fact is tried with, by the field's name. Any other is a number.
FIELDS = {
    **{name: ["lord_fisher"] for name in ("card", "by")},
    **{name: [("stymied", "france_scoring")] for name in PILES},
    **{name: [None, LIBERAL] for name in ("winner", "outright_winner")},
    **{name: [None, "dual_alliance"] for name in ("replaces", "doomed_by", "cancelled_by")},
    **{name: [False, True] for name in ("effective", "success", "war", "certain", "enemy_event")},
    **{name: ["place", "check"] for name in ("operation", "use")},
    "side": SIDES,
    "space": ["norway", "french_catholic_church", "bosnia", "belgium", "paris"],
    "source": ["siberia"],
    "region": ["balkans"],
    "bonus_region": [None, "balkans"],
    "nation": ["britain", "ottoman_empire", "italy"],
    "era": ["georgian"],
    "marker": list(EUROPE.markers),
    "option": ["show", "pay", "reroll", "escalate", "reinforce", "concede", "russia"],
    "action": ["add", "remove", "match"],
    "amount": [1, 2],
    "aim": get_args(asked.Aim),
    "purpose": get_args(told.Purpose),
    "sides": [SIDES],
    "powers": [{"germany": AUTHORITARIAN, "france": LIBERAL, "britain": LIBERAL}],
    "stability": [{LIBERAL: ("blockade",), AUTHORITARIAN: ("elitist_art",)}],
    "throw": [THROW],
    "throws": [(THROW, Throw(AUTHORITARIAN, 1, ()))],
    "standings": [STANDINGS],
    "regions": [(told.RegionScored("germany", STANDINGS),)],
}
SPECIAL = {
    ChooseWay: {"card": [card for card, event in EVENTS.items() if event.ways]},
    asked.DiscardCard: {"source": ["winston_churchill", "bayern", "secret_treaty_clauses"]},
    ChooseSpace: {"card": ["dreadnought", "blockade", "salonika"]},
    CardPlayed: {"use": [asked.EVENT, asked.BOTH, *asked.OPERATIONS]},
    told.NavyMoved: {"box": range(14)},
}
# Parts of other facts, and those that the next report shows.
UNSPOKEN = {Throw, RoundTaken, EffectBegan}


def fact_classes():
    packages = (engine.influence, engine.turmoil)
    found = (each for p in packages for each in pkgutil.walk_packages(p.__path__, f"{p.__name__}."))
    for module in (importlib.import_module(each.name) for each in found):
        for value in vars(module).values():
            is_fact = isinstance(value, type) and dataclasses.is_dataclass(value)
            if is_fact and value.__module__ == module.__name__ and issubclass(value, Fact):
                yield value


def samples(kind):
    values = FIELDS | SPECIAL.get(kind, {})
    tried = [values.get(field.name, [1]) for field in dataclasses.fields(kind)]
    return [kind(*each) for each in product(*tried)]


def is_wording(text):
    """No placeholder or id is left in it."""
    return bool(text) and not {"{", "}", "_"} & set(plain(text))


def wordings(fact):
    if isinstance(fact, Report):
        return ["\n".join(WORDS.narrate([fact], SEATS, brief=False))]
    return [WORDS.say(fact), *([WORDS.explain(fact)] if isinstance(fact, Question) else [])]


@every_language
def test_every_class_of_fact_has_words(language):
    kinds = [each for each in fact_classes() if each not in UNSPOKEN and not issubclass(each, View)]
    facts = [fact for kind in kinds for fact in samples(kind)]
    facts += [
        Correction(name, tuple(ids[0] for ids in figure.subjects.values()), 2)
        for name, figure in TURMOIL.figures.items()
    ]
    assert {asked.PlayCard, told.WarBegan, NotInHand} <= set(kinds)
    with speaking(language):
        assert [fact for fact in facts if not all(map(is_wording, wordings(fact)))] == []


def all_that_is_said(match, rng):
    """Play a game, mostly for events and holding no scoring card, and word whatever comes up."""
    while match.outcome is None:
        seat = match.waiting[0]
        decision, view = match.decision(seat), match.view(seat)
        option = rng.choice(decision.options)
        option = "event" if "event" in decision.options and rng.random() < 0.6 else option
        if isinstance(decision.question, asked.PlayCard) and view.turn <= 8:
            option = next((card for card in decision.options if card.endswith("_scoring")), option)
        wrong = rng.choice(list(WORDS.names[decision.question.kind]))
        reason = None if wrong in decision.options else decision.why_not(wrong)
        reason = None if isinstance(reason, NotOffered) else reason  # the core words that one
        yield from wordings(decision.question)
        yield from map(WORDS.say, filter(None, [reason]))
        yield WORDS.label(decision.question, option, view)
        yield WORDS.summary(view, aids=True)
        match.choose(seat, option)
        yield from WORDS.narrate(match.take_progress().reports(seat), SEATS, brief=False)
    view = match.view(0)
    yield from (WORDS.board(view, region) for region in (None, *WORDS.close_ups))
    yield from (WORDS.say(fact) for aid in WORDS.aids for fact in match.aid(aid, 0, None))
    yield WORDS.ending(match.outcome.ending)


@every_language
@pytest.mark.parametrize("seed", range(4))
def test_all_that_comes_up_in_a_game_has_words(seed, language):
    match = start(seed, mobilization="yes" if seed % 2 else "no", monarchy="yes")
    with speaking(language):
        assert [
            text for text in all_that_is_said(match, Random(seed)) if not is_wording(text)
        ] == []


@every_language
def test_every_card_and_ending_has_words(language):
    with speaking(language):
        said = [WORDS.card(card, None) for card in WORDS.names["card"]]
        said += map(WORDS.ending, get_args(told.Ending))
        said += [WORDS.status(crowded()), WORDS.hand(crowded(), brief=False, aids=True)]
    assert [text for text in said if not is_wording(text)] == []


@every_language
def test_buttons_are_short(language):
    view = crowded()
    with speaking(language):
        labels = [
            WORDS.label(asked.PlayCard(), option, view)
            for kind in ("card", "space", "word")
            for option in WORDS.names[kind]
        ]
    assert [label for label in labels if len(label) > 36] == []


def test_a_card_says_what_rests_on_one_source_or_reading():
    assert "Unconfirmed" in WORDS.card("guns_of_august", None)
    assert "Our reading" in WORDS.card("jean_jaures", None)
    certain = plain(WORDS.card("lord_fisher", None))
    assert "Unconfirmed" not in certain
    assert "Our reading" not in certain
    assert "Liberal · 3 ops · Victorian era · No. 15" in certain


def test_the_holder_of_a_scoring_card_can_read_the_stability_cards_before_playing_it():
    scorer = dataclasses.replace(holding("france_scoring"), side=AUTHORITARIAN)
    assert "Elitist Art" in WORDS.hand(scorer, brief=False, aids=True)
    assert "Elitist Art" not in WORDS.hand(scorer, brief=True, aids=True)
    assert "Stability cards" not in WORDS.hand(holding("stymied"), brief=False, aids=True)


def test_the_summary_gives_the_risk_of_war_only_with_the_aids():
    view = opening(stage="action", war_faces=2)
    assert "on 5+" in WORDS.summary(view, aids=True)
    assert "5+" not in WORDS.summary(view, aids=False)


def test_odds_name_what_could_alter_them_in_sentences_and_on_buttons():
    crisis, naval = CrisisOdds(2, 6, 4, -2, may_calm=True), NavalOdds(3, 6, LIBERAL, 11, 2, True)
    assert [WORDS.odds_label(each) for each in (crisis, naval)] == ["war ≤33%", "50%/roll"]
    assert WORDS.say(crisis).endswith("war 2/6 (33%). Jean Jaurès may lower the Tension first.")
    assert WORDS.say(naval).endswith("success 3/6 (50%). König allows a re-roll.")
    assert WORDS.say(CrisisOdds(2, 6, 4, -2)).endswith("war 2/6 (33%).")


def test_a_table_names_its_handicap_and_options():
    options = {"handicap": "liberal+2", "mobilization": "yes", "monarchy": "no"}
    assert WORDS.table_options(options) == [
        "2 extra Liberal SP in Switzerland",
        "mobilization cards",
    ]
