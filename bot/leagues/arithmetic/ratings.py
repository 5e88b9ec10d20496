"""The International Twilight Struggle Rating (ITSR). Every change is zero-sum."""

from bot.leagues.arithmetic.scores import DRAW, WIN

INITIAL = 5000

_STAKE = 100
_GAP_PER_POINT = 20
_LEAST, _MOST = 1, 200


def gain(rating: int, opponent: int, points: float) -> int:
    """What a player gains, and the opponent loses, by a win, a draw or a loss.

    >>> gain(5000, 5400, WIN), gain(5400, 5000, WIN), gain(5000, 5400, DRAW)
    (120, 80, 20)
    """
    if points == WIN:
        return min(max(_STAKE + _share(opponent - rating), _LEAST), _MOST)
    return _share(opponent - rating) if points == DRAW else -gain(opponent, rating, WIN)


def _share(gap: int) -> int:
    """Halves round away from zero."""
    size = (abs(gap) + _GAP_PER_POINT // 2) // _GAP_PER_POINT
    return size if gap > 0 else -size
