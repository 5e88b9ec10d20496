"""The geometry of the pictures, in each language."""

from dataclasses import replace
from functools import cache
from io import BytesIO

import pytest
from PIL import Image

from engine.cia_kgb.components import CIA, DEPUTY, EVENTS, GROUPS, KGB, OBJECTIVES
from engine.cia_kgb.game import CIA_KGB
from render.cia_kgb.pictures import alt_text, draw, lay_out
from render.cia_kgb.pictures.front import fronts
from render.language import LANGUAGES, speaking
from render.picture import BoardPicture, ChartPicture, HandPicture
from tests.conformance.playouts import playout
from tests.engine.cia_kgb.scene import NINETY_FIVE, THE_REST, Scene, disorder, won
from tests.render.drawing.measuring import faults, texts, words

PHONE = 400  # points
OURS = {"game": "ciakgb", "language": "en"}


def board(view, before=None):
    return BoardPicture(**OURS, view=view, before=before)


def crowded():
    """The most influence, the fullest hands and every mark at once."""
    scene = Scene(
        "generals* bankers government* television oil_tycoons*",
        "fundamentalists* food_companies phone_company nationalists",
        agents=("deputy_director", "double_agent"),
        held=([*NINETY_FIVE, *EVENTS], THE_REST[:8]),
        on_leave=(["master_spy"], ["deputy_director"]),
        exposed=(CIA, KGB),
        discards=["mercenaries"],
        passes=1,
    )
    return scene.play(CIA, "television")


@cache
def pictures():
    found, starts, before = [], {}, None
    for number, match in enumerate(playout(CIA_KGB, {}, "pictures")):
        view = match.view(None)
        starts.setdefault(view.turn, view)
        if number % 20 == 0 or match.outcome:
            found += [board(view, before), HandPicture(**OURS, view=match.view(number // 20 % 2))]
        before = view
    found += [ChartPicture(**OURS, views=(*starts.values(), view))]
    found += [ChartPicture(**OURS, views=(starts[1], starts[1]))]  # given up on turn 1
    found += [ChartPicture(**OURS, views=[replace(view, turn=n) for n in range(1, 121)])]

    full = crowded().view(CIA)
    found += [board(full), HandPicture(**OURS, view=full)]
    groups = list(GROUPS)
    for number, objective in enumerate(OBJECTIVES):
        pair = groups[number], groups[-1 - number]
        found.append(board(Scene(*pair, objective=objective, analyst=CIA).view(None)))
        found.append(board(won("double_agent", DEPUTY, objective=objective).view(None)))
    nobel = disorder("master_spy", DEPUTY, held=(["nobel_peace_prize"], ()))
    return [*found, board(nobel.view(None))]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_words_are_clipped_covered_or_too_small_for_a_phone(language):
    with speaking(language):
        for picture in pictures():
            scene = lay_out(picture)
            assert faults(scene) == []
            smallest = min(texts(scene.shapes), key=lambda text: text.size)
            assert smallest.size * PHONE / scene.width >= 10, smallest.words
            assert 0 < len(alt_text(picture)) <= 1000


def test_each_kind_of_picture_is_a_png():
    for picture in {each.kind: each for each in pictures()}.values():
        image = Image.open(BytesIO(draw(picture)))
        assert (image.format, image.width) == ("PNG", 1080)


def test_the_board_shows_the_struggle_and_an_agent_only_to_those_who_know_it():
    scene = Scene("radio* television", "police", agents=("assassin", DEPUTY))
    shown = words(lay_out(board(scene.view(None))).shapes)
    assert {"Cuba", "Radio", "Media · mobilized", "11", "/ 9", "Too high", "to act"} <= set(shown)
    assert "Agent X" not in shown
    assert words(lay_out(board(scene.view(CIA))).shapes).count("Agent X") == 1


def test_between_struggles_the_board_shows_how_the_last_one_ended():
    picture = board(won("assassin", "master_spy").view(None))
    shown = words(lay_out(picture).shapes)
    assert {"Last struggle: Cuba, claimed by KGB", "Radio", "won the struggle"} <= set(shown)
    assert "KGB, Master Spy: Police (Military 4)." in alt_text(picture)


def test_the_groups_that_a_move_changed_are_marked():
    scene = Scene("opposition workers", "industry artists")
    before = scene.view(None)
    after = fronts(scene.play(CIA, "opposition", "industry").view(None), before)
    assert (after[CIA].changed, after[KGB].changed) == (("opposition", "industry"), ())


def test_the_chart_gives_the_scores_after_each_turn():
    scene = Scene("radio*", "police*", turn=1)
    first, second = scene.view(None), scene.end().view(None)
    text = alt_text(ChartPicture(**OURS, views=(first, second, second)))
    assert "Turn 1: CIA 10, KGB 0." in text
