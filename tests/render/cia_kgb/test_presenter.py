"""The words of CIA vs KGB, in each language."""

import re
from functools import cache

import pytest

from bot.typed.moves import Misreading, read_move
from engine.cia_kgb import questions, reasons, reports
from engine.cia_kgb.components import AGENTS, CIA, DEPUTY, GROUPS, KGB, OBJECTIVES
from engine.cia_kgb.dangers import CostlyEvent
from engine.cia_kgb.game import CIA_KGB
from engine.decisions import NotOffered
from engine.draft import Draft
from engine.facts import Question, Reason, Report
from engine.record import Correction
from render.cia_kgb.cards import READINGS
from render.cia_kgb.presenter import ColdWarPresenter
from render.language import LANGUAGES, speaking
from render.markup import plain
from tests.conformance.playouts import VIEWERS, playout
from tests.engine.cia_kgb.scene import Scene, planning, won

PRESENTER = ColdWarPresenter()
CARDS = {**OBJECTIVES, **GROUPS, **AGENTS}
SEATS = ["Ann", "Bob"]

each_language = pytest.mark.parametrize("language", LANGUAGES)


@cache
def specimens():
    """The facts of a few whole games, some views, and each option with its question and view."""
    facts, views, buttons = {}, [], {}
    words = [*CARDS, "recruit", "pass"]
    for seed in range(6):
        for number, match in enumerate(playout(CIA_KGB, {}, seed)):
            facts.update((told.report, None) for told in match.take_progress().told)
            if number % 23 == 0 or match.outcome:
                viewer = VIEWERS[number % 3]
                views.append(match.view(viewer))
                facts.update((f, None) for aid in CIA_KGB.aids for f in match.aid(aid, viewer))
            for seat in match.waiting:
                decision, view = match.decision(seat), match.view(seat)
                found = [decision.question, *match.dangers(seat).values()]
                found += [f for option in decision.options for f in match.outlook(seat, option)]
                found += map(decision.why_not, words[number % 4 :: 4])
                facts.update((f, None) for f in found if f and not isinstance(f, NotOffered))
                buttons.update({(decision.question, each): view for each in decision.options})
    rare = [
        questions.ChooseTopDiscard(),
        reasons.DeckEmpty(),
        CostlyEvent(certain=True),
        reports.CeaseFire((0, 0), (), None),
        Correction("vp", (CIA,), 40),
    ]
    return [*facts, *rare], views, buttons


def is_finished(text):
    return bool(text.strip()) and not re.search(r"[{}_]|\bNone\b", plain(text))


def test_the_specimens_hold_every_kind_of_question_reason_and_report():
    declared = {
        kind
        for module in (questions, reasons, reports)
        for name, kind in vars(module).items()
        if getattr(kind, "__module__", None) == module.__name__ and not name.startswith("_")
    }
    assert declared - set(map(type, specimens()[0])) == set()


@each_language
def test_every_fact_has_its_sentence(language):
    with speaking(language):
        for fact in specimens()[0]:
            if isinstance(fact, Report):
                assert is_finished("\n".join(PRESENTER.narrate([fact], SEATS, brief=False))), fact
            else:
                assert is_finished(PRESENTER.say(fact)), fact
            if isinstance(fact, Question):
                assert is_finished(PRESENTER.explain(fact)), fact


@each_language
def test_every_view_can_be_told_and_every_button_is_short(language):
    _facts, views, buttons = specimens()
    with speaking(language):
        for view in views:
            assert is_finished(PRESENTER.board(view, None))
            assert view.seat is None or is_finished(PRESENTER.hand(view, brief=False, aids=True))
        for (question, option), view in buttons.items():
            assert 0 < len(PRESENTER.label(question, option, view)) <= 26


@each_language
def test_card_marks_exactly_the_doubtful_values_and_readings(language):
    assert set(READINGS) == {card for card, values in CARDS.items() if values.inferred}
    with speaking(language):
        for card, values in CARDS.items():
            text = PRESENTER.card(card, None)
            assert is_finished(text)
            assert text.count("†") == bool(values.one_source) + values.inferred


def test_card_gives_the_values_and_names_those_to_check():
    assert plain(PRESENTER.card("cuba", None)).splitlines() == [
        "Cuba · 10 VP · stability 9 · population 5",
        "Ties: 💰 Economic › 💣 Military › ✊ Political › 📰 Media",
    ]
    assert PRESENTER.card("militia", None).endswith("check against your copy: influence value")


def test_the_chat_hears_of_a_turn_only_when_its_struggle_ends():
    scene, minor = planning(draws=["radio", "police"]), []
    moves = [(CIA, DEPUTY, "first"), (KGB, DEPUTY), (CIA, "radio"), (CIA, "put_back")]
    for move in [*moves, (KGB, "pass"), (CIA, "pass")]:
        minor.append(PRESENTER.is_minor(scene.play(*move).match.take_progress().reports(None)))
    assert minor == [True] * 5 + [False]


@pytest.mark.parametrize(("group", "over"), [("police", False), ("infantry", True)])
@pytest.mark.parametrize("taken", [False, True])
def test_going_above_stability_is_told_whether_the_group_is_recruited_or_taken(taken, group, over):
    if taken:
        scene = Scene("opposition", f"{group} artists").play(CIA, "opposition", group)
    else:
        scene = Scene("opposition", "artists", draws=[group]).play(CIA, "recruit")
    (line,) = PRESENTER.narrate(scene.reports(), SEATS, brief=True)
    assert line.endswith("That is above stability.") == over


def test_a_hand_tells_its_secrets_and_the_odds_only_with_aids():
    scene = Scene("radio", "artists", agents=("assassin", DEPUTY), draws=["generals"])
    view = scene.play(CIA, "radio").view(CIA)
    lines = plain(PRESENTER.hand(view, brief=True, aids=True)).splitlines()
    assert lines == [
        "Your Agent X: Assassin",
        "Enemy Agent X: any of the six",
        "Next groups: Generals 💣6",
        "🔵 CIA is sure to be above stability if it recruits.",
    ]
    assert plain(PRESENTER.hand(view, brief=True, aids=False)).splitlines() == lines[:-1]


def test_a_target_button_says_whose_group_it_is_and_what_befalls_it():
    def labels(group):
        scene = Scene(f"{group} ngos*", "artists").play(CIA, group)
        question, view = scene.question(CIA), scene.view(CIA)
        return [PRESENTER.label(question, each, view) for each in ("artists", "ngos")]

    assert labels("police") == ["🔴 Destroy 📰1", "🔵 Destroy 📰2"]
    assert labels("students") == ["🔴 Take 📰1", "🔵 Give 📰2"]
    assert labels("mafia") == ["🔴 Mobilize 📰1", "🔵 Ready 📰2"]


def typed(scene, line):
    (reading,) = read_move(PRESENTER, Draft(scene.match, 0), line)
    assert reading.exact
    assert not reading.guesses
    return reading.draft.choices


@pytest.mark.parametrize(
    "line",
    [
        "opposition industry",
        "Activate Opposition on Industry",
        "activer opposition sur industriels",
        "opposition takes industry",
        "pol5 eco4",
        "politique 5, économie 4",
    ],
)
def test_a_group_is_typed_by_its_name_or_its_faction_and_value(line):
    assert typed(Scene("opposition", "industry artists"), line) == ["opposition", "industry"]


@pytest.mark.parametrize(
    ("line", "choices"),
    [
        ("master spy first", ["master_spy", "first"]),
        ("Maître-Espion, en second", ["master_spy", "second"]),
        ("directeur adjoint moi", [DEPUTY, "first"]),
        ("director 2nd", ["director", "second"]),
    ],
)
def test_planning_is_one_line(line, choices):
    assert typed(planning(), line) == choices


@pytest.mark.parametrize("line", ["police radio assassin", "police radio mafia assassin"])
def test_the_analysts_last_card_may_be_named_or_left_out(line):
    scene = won("analyst", DEPUTY, draws=["iran", "radio", "mafia", "police"])
    assert typed(scene, line) == ["police", "radio", "assassin"]


def test_an_event_and_the_double_agent_are_typed_with_their_targets():
    scene = won(DEPUTY, DEPUTY, held=(["olympic_games"], ()), terminated=(["director"], ()))
    assert typed(scene, "olympics director") == ["olympic_games"]  # the only agent to bring back
    assert typed(planning(double_agent=CIA), "look") == ["look"]
    assert typed(planning(double_agent=CIA), "director, spy, me") == [
        "director",
        "master_spy",
        "first",
    ]


def test_a_refused_word_gets_the_rules_reason():
    failure = read_move(PRESENTER, Draft(Scene("police* radio", "artists").match, 0), "mil 4")
    assert isinstance(failure, Misreading)
    assert isinstance(failure.reason, Reason)
    assert PRESENTER.say(failure.reason) == "The group Police is already mobilized."
