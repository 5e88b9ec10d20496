"""Who plays which side: as asked, by lot, or by each edition's bidding (11)."""

from random import Random

from engine.decisions import PASS, Decision, Play, Together
from engine.influence.board import Side
from engine.influence.reports import SidesSettled
from engine.options import SIDE
from engine.twilight.components import ENEMY, SIDES, US
from engine.twilight.position import Twilight
from engine.twilight.questions import BidAmount, BidSide
from engine.twilight.reports import BidMade

MAX_HANDICAP = 10
_INFLUENCE_BIDS = tuple(str(amount) for amount in range(MAX_HANDICAP + 1))
_SEATS = ("0", "1")


def settle_sides(game: Twilight) -> Play:
    asked = game.options[SIDE]
    if asked == "bid":
        yield from (_bid_vp(game) if game.options.get("edition") == "2nd" else _bid_influence(game))
    else:
        _seat(game, 0, Side(game.referee.pick("sides", SIDES) if asked == "random" else asked))
    game.stage = "setup"


def _seat(game: Twilight, seat: int, side: Side) -> None:
    game.seats = {each: seat if each == side else 1 - seat for each in SIDES}
    game.report(SidesSettled((ENEMY[side], side) if seat else (side, ENEMY[side])))


def _bid_influence(game: Twilight) -> Play:
    """Each names a side and a number in secret. The loser of a contested side gets it (11.1.4)."""
    yield Together([_secret_bid(game, seat) for seat in (0, 1)])
    game.referee.reveal()
    sides = [Side(game.bids[seat][0]) for seat in (0, 1)]
    amounts = [int(game.bids[seat][1]) for seat in (0, 1)]
    game.bids = {}
    for seat in (0, 1):
        game.report(BidMade(seat, sides[seat], amounts[seat], "influence"))
    winner = 0
    if sides[0] == sides[1]:
        tied = amounts[0] == amounts[1]
        winner = int(game.referee.pick("bid", _SEATS)) if tied else amounts.index(max(amounts))
        game.handicap = {ENEMY[sides[0]]: max(amounts)}
    _seat(game, winner, sides[winner])


def _secret_bid(game: Twilight, seat: int) -> Play:
    game.bids[seat] = [(yield Decision(seat, BidSide(), SIDES))]
    amount = yield Decision(seat, BidAmount(Side(game.bids[seat][0]), "influence"), _INFLUENCE_BIDS)
    game.bids[seat].append(amount)
    side = Side(game.bids[seat][0])
    game.referee.report(BidMade(seat, side, int(amount), "influence"), (seat,))


def redeal_bids(game: Twilight, viewer: int | None, rng: Random) -> None:
    for seat, bid in sorted(game.bids.items()):
        if seat != viewer:
            game.bids[seat] = [rng.choice(SIDES), rng.choice(_INFLUENCE_BIDS)][: len(bid)]


def _bid_vp(game: Twilight) -> Play:
    """An open auction in VP, begun by a player drawn by lot (2nd edition 11.1.3)."""
    seat = int(game.referee.pick("bid", _SEATS))
    side = Side((yield Decision(seat, BidSide(), SIDES)))
    high = -1
    while True:
        raises = [str(amount) for amount in range(high + 1, game.components.vp_to_win)]
        answer = yield Decision(seat, BidAmount(side, "vp"), raises + [PASS] * (high >= 0))
        if answer == PASS:
            break
        high = int(answer)
        game.report(BidMade(seat, side, high, "vp"))
        seat = 1 - seat
    _seat(game, 1 - seat, side)
    # A scenario's head start and the bid together must not end the game before it begins.
    paid = min(high, game.components.vp_to_win - 1 + game.lead(side))
    if paid:
        game.score(US, -paid if side == US else paid, "bid")
