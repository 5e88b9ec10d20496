"""A warning in any map game: how sure the loss is, and then why it comes."""

from collections.abc import Callable
from fractions import Fraction

from engine.facts import Danger, Loss
from engine.influence.lookout import HELD
from render.influence.terms import chance
from render.language import _

_PLAIN = 216  # the largest denominator that is worth reading


def say_odds(odds: Fraction) -> str:
    """Return odds that lie between 0 and 1, rounded to neither."""
    if odds.denominator <= _PLAIN and 1 <= 100 * odds <= 99:
        return chance(odds.numerator, odds.denominator)
    return _("about {percent}%").format(percent=min(99, max(1, round(100 * odds))))


def warn(danger: Danger, name: Callable[[str], str], why: Callable[[Loss], str]) -> str:
    """Return a warning. `why` gives the clause for an ending that not every map game has."""
    if not isinstance(danger, Loss):
        return _("This has too many outcomes to check them all, and one of them might lose.")
    if danger.ending == HELD and danger.cause is not None:
        text = _("This leaves too few rounds for your scoring cards. Only {card} could save you.")
        return text.format(card=name(danger.cause))
    if danger.odds is None:
        text = _("You could lose the game: {why}.")
    elif danger.certain:
        text = _("You lose the game for certain: {why}.")
    elif not danger.chosen:
        text = _("You lose the game with odds of {odds}: {why}.")
    elif danger.odds == 1:
        text = _("Your opponent can choose to win the game: {why}.")
    else:
        text = _("Your opponent can choose to play for a win, with odds of {odds}: {why}.")
    if danger.ending == HELD:
        clause = _("you are left with a scoring card and no action round for it")
    else:
        clause = why(danger)
    text = text.format(why=clause, odds=say_odds(danger.odds or Fraction(0)))
    return f"{text} " + _("That takes a card that they may not hold.") if danger.hidden else text


def by_points(card: str | None) -> str:
    """Return the clause for a loss on points, given the name of the card that pays them, if any."""
    if card is None:
        return _("your opponent gains a winning lead in VP")
    return _("{card} gives your opponent a winning lead in VP").format(card=card)
