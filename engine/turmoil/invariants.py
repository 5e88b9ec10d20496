"""What must hold at every decision of every game."""

from engine.turmoil.components import AUTHORITARIAN, EUROPE, MAX_TENSION, SIDES
from engine.turmoil.position import BLACK_HAND_SP, Turmoil
from engine.turmoil.stability import available
from engine.turmoil.tension import on_track


def check(game: Turmoil) -> None:
    piles = [game.deck, game.discards, game.removed, game.in_play, *game.hands.values()]
    placed = sorted(card for pile in piles for card in pile)
    expected = sorted(EUROPE.deck(game.turn))
    assert placed == expected, f"cards lost or doubled: {set(placed) ^ set(expected) or placed}"
    assert all(EUROPE.cards[card].starred for card in game.removed), "an unstarred card is removed"
    assert len(set(game.spent)) == len(game.spent), "a stability card is spent twice"
    assert 0 <= game.tension <= MAX_TENSION, f"Tension is {game.tension}"
    assert 1 <= game.turn <= EUROPE.last_turn, f"it is turn {game.turn}"
    slots = [EUROPE.markers[marker].slot for marker in on_track(game)]
    assert slots[0] == "russia" and len(set(slots)) == len(slots), f"the track holds {slots}"
    assert game.furthest_box(AUTHORITARIAN) >= game.navy[AUTHORITARIAN], "the mark is left behind"
    if game.black_hand:
        assert game.count(AUTHORITARIAN, game.black_hand) >= BLACK_HAND_SP, "the Black Hand is gone"
    for side in SIDES:
        assert set(game.known[side]) <= set(game.hands[side]), "a known card is not in its hand"
        assert game.scoring or len(available(game, side)) > 1, "a refresh was missed"
        assert 0 <= game.navy[side] <= EUROPE.last_box, "a navy is off its track"
        assert game.influence[side].keys() <= game.board.spaces.keys(), "support in a closed space"
        assert min(game.influence[side].values(), default=1) > 0, "support is not positive"
