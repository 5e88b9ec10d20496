"""Saying no. A refusal changes nothing."""

from collections.abc import Sequence

from bot.chat import Button
from engine.decisions import NotOffered, NotYourMove
from engine.facts import Reason, fact
from engine.match import MidRound, OutOfRange
from engine.options import OptionsClash, UnknownOption, UnknownValue
from render.language import _
from render.markup import verbatim
from render.presenter import Presenter

_LONGEST_QUOTE = 40


class Refused(Exception):
    """`secret` marks a text that could betray the asker's hand or plans."""

    def __init__(self, text: str, *, buttons: Sequence[Button] = (), secret: bool = False) -> None:
        super().__init__()
        self.text = text
        self.buttons = tuple(buttons)
        self.secret = secret


@fact
class WrongSign(Reason):
    removes: bool  # what the rules do at this point


@fact
class TooSoon(Reason):
    """The word names something, but another choice comes first."""


def quote(typed: str) -> str:
    short = typed if len(typed) <= _LONGEST_QUOTE else typed[: _LONGEST_QUOTE - 1] + "…"
    return _("“{words}”").format(words=verbatim(short))


def because(reason: Reason, presenter: Presenter) -> str:
    """A reason in words: the runner's own here, and a game's by its presenter."""
    match reason:
        case NotYourMove():
            return _("It is not your move.")
        case NotOffered(option):
            return _("{option} is not a choice here.").format(option=presenter.name(option))
        case UnknownOption(name, valid):
            text = _("There is no option {name}. The options are: {valid}.")
            return text.format(name=quote(name), valid=", ".join(valid))
        case UnknownValue(name, value, valid):
            text = _("{name} cannot be {value}. It can be: {valid}.")
            return text.format(name=name, value=quote(value), valid=", ".join(valid))
        case OptionsClash(first, second):
            text = _("{first} cannot be played together with {second}.")
            return text.format(first=first, second=second)
        case WrongSign(removes=True):
            return _("This choice takes away, so a plus sign does not fit.")
        case WrongSign():
            return _("This choice adds, so a minus sign does not fit.")
        case TooSoon():
            return _("Another choice comes first.")
        case MidRound():
            return _("A round is under way. Let it finish, or rewind to its start, then correct.")
        case OutOfRange(low, high):
            return _("The value must be from {low} to {high}.").format(low=low, high=high)
    return presenter.say(reason)
