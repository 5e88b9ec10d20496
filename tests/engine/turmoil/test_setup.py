import pytest

from engine.influence.reasons import HasInfluence
from engine.influence.reports import CardsShown
from engine.turmoil.game import TURMOIL
from engine.turmoil.questions import FreeSupport
from engine.turmoil.reasons import SpaceClosed, TooFewScoringCards
from tests.engine.turmoil.scene import A, L, Table


def opened(deal=(), **options):
    return Table(TURMOIL.start(TURMOIL.settle({"side": A, **options})), deal)


def free_placements(table):
    runs = []
    while not table.to_play:
        side = A if table.question(A) else L
        runs.append((side, table.question(side).left))
        table.play(side, {A: "berlin ", L: "nice "}[side] * runs[-1][1])
    return runs


def test_free_support_goes_in_three_steps_each():
    table = opened(["stymied"]).play(L, "decline").play(A, "decline")
    assert table.view().hand_sizes == {A: 8, L: 8}
    assert free_placements(table) == [(A, 2), (L, 2), (A, 3), (L, 3), (A, 1), (L, 1)]
    assert (table.at("berlin"), table.at("nice"), table.to_play) == ((0, 6), (6, 0), A)


def test_showing_two_scoring_cards_adds_a_point_to_each_step():
    table = opened(["france_scoring", "stymied", "russia_scoring"])
    assert table.refusal(L, "show") == TooFewScoringCards()
    table.play(L, "decline").play(A, "show")
    assert table.reports(CardsShown, L) == [CardsShown(A, ("france_scoring", "russia_scoring"))]
    assert free_placements(table) == [(A, 3), (L, 2), (A, 4), (L, 3), (A, 2), (L, 1)]


def test_free_support_keeps_out_of_enemy_spaces_and_of_norway():
    table = opened().play(L, "decline").play(A, "decline")
    assert table.question(A) == FreeSupport(2)
    assert table.refusal(A, "paris") == HasInfluence("paris", L)
    assert table.refusal(A, "norway") == SpaceClosed("norway")
    assert table.play(A, "libya libya").refusal(L, "libya") == HasInfluence("libya", A)


@pytest.mark.parametrize(
    ("handicap", "support"), [("0", (1, 0)), ("liberal+3", (4, 0)), ("authoritarian+2", (1, 2))]
)
def test_the_handicap_goes_to_switzerland(handicap, support):
    assert opened(handicap=handicap).at("switzerland") == support
