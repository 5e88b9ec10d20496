"""What must hold at every decision of every game."""

from engine.twilight.components import MAX_DEFCON, MAX_MILITARY_OPS, SIDES
from engine.twilight.position import Twilight


def check(game: Twilight) -> None:
    piles = [game.deck, game.bottom, game.discards, game.removed, game.in_play, game.peeked]
    placed = sorted(card for pile in [*piles, *game.hands.values()] for card in pile)
    expected = sorted(game.cards_by(game.turn))
    assert placed == expected, f"cards lost or doubled: {set(placed) ^ set(expected) or placed}"
    assert all(game.card(card).starred for card in game.removed), "an unstarred card is removed"
    assert 1 <= game.defcon <= MAX_DEFCON, f"DEFCON is {game.defcon}"
    assert 1 <= game.turn <= game.components.last_turn, f"it is turn {game.turn}"
    for side in SIDES:
        assert set(game.known[side]) <= set(game.hands[side]), "a known card is not in its hand"
        assert 0 <= game.military_ops[side] <= MAX_MILITARY_OPS, "military ops are off the track"
        assert 0 <= game.space[side] <= len(game.components.space_race), "off the space track"
        assert game.influence[side].keys() <= game.board.spaces.keys(), "influence off the map"
        assert min(game.influence[side].values(), default=1) > 0, "influence is not positive"
