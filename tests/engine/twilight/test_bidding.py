import pytest

from engine.decisions import Illegal
from engine.twilight.components import US, USSR
from engine.twilight.reports import BidMade
from tests.engine.twilight.examples.opening import Opening


def bid(scene, *choices):
    for seat, *options in choices:
        for option in options:
            scene.match.choose(seat, str(option))
    return scene


@pytest.mark.parametrize(("side", "chance"), [("us", []), ("random", ["us"])])
def test_the_opener_takes_the_side_asked_for_or_drawn(side, chance):
    assert Opening(chance, side=side).match.view(None).sides == (US, USSR)


@pytest.mark.parametrize(
    ("first", "second", "lot", "sides", "handicap"),
    [
        ((US, 3), (USSR, 5), [], (US, USSR), {}),
        ((USSR, 2), (USSR, 3), [], (US, USSR), {US: 3}),
        ((US, 4), (US, 0), [], (US, USSR), {USSR: 4}),
        ((USSR, 2), (USSR, 2), [0], (USSR, US), {US: 2}),
        ((USSR, 2), (USSR, 2), [1], (US, USSR), {US: 2}),
    ],
)
def test_the_higher_secret_bid_takes_the_side_and_pays_in_influence(
    first, second, lot, sides, handicap
):
    scene = bid(Opening(lot, side="bid"), (1, *second), (0, *first))
    assert (scene.match.view(None).sides, scene.game.handicap, scene.game.vp) == (
        sides,
        handicap,
        0,
    )


def test_a_bid_is_secret_until_both_are_in():
    low, high = (bid(Opening(side="bid"), (0, *each)) for each in [(US, 0), (USSR, 9)])
    assert low.match.view(1) == high.match.view(1)
    assert low.reports(viewer=US) == high.reports(viewer=US) == []
    assert BidMade(0, USSR, 9, "influence") in bid(high, (1, US, 0)).reports()


@pytest.mark.parametrize(("side", "vp"), [(USSR, 3), (US, -3)])
def test_the_second_edition_auctions_a_side_in_the_open_and_only_the_last_bid_is_paid(side, vp):
    scene = Opening([1], side="bid", edition="2nd")
    assert (scene.match.waiting, scene.match.chooses_secretly(1)) == ([1], False)
    bid(scene, (1, side, 1))
    assert scene.reports() == [BidMade(1, side, 1, "vp")]
    with pytest.raises(Illegal):
        scene.match.choose(0, "1")
    bid(scene, (0, 3), (1, "pass"))
    assert (scene.match.view(None).sides[0], scene.game.vp, scene.game.handicap) == (side, vp, {})


def test_no_bid_ends_the_late_war_before_it_begins():
    scene = bid(Opening([0], side="bid", edition="2nd", scenario="latewar"), (0, US, 19))
    assert (scene.game.vp, scene.result) == (-19, None)
