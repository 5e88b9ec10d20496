"""What a replay finds."""

from typing import TypeAlias

from engine.facts import Fact, Question, Reason, fact
from engine.influence.board import Side
from engine.twilight.playdek.statements import Entry, Statement


@fact
class Gives(Fact):
    """The rules give this in place of the line."""

    statement: Statement


@fact
class Omits(Fact):
    """The rules give this as well, and the log has left it out by this line."""

    statement: Statement


@fact
class Refuses(Fact):
    """The line tells of a choice that is not among the legal options."""

    side: Side
    reason: Reason


@fact
class Asks(Fact):
    """The rules wait for a choice, and the line is no answer to it."""

    side: Side
    question: Question


@fact
class Ended(Fact):
    """The game was over before this line."""

    result: Statement


@fact
class Unfounded(Fact):
    """Nothing in the game gives rise to this line."""


Objection: TypeAlias = Gives | Omits | Refuses | Asks | Ended | Unfounded


@fact
class Replayed(Fact):
    moves: int  # headlines and action rounds


@fact
class Divergence(Fact):
    entry: Entry
    objection: Objection


@fact
class NotALog(Fact):
    pass


Verdict: TypeAlias = Replayed | Divergence | NotALog


class Diverged(Exception):
    """Stops a replay, even from within a roll."""

    def __init__(self, entry: Entry, objection: Objection) -> None:
        super().__init__(entry, objection)
        self.divergence = Divergence(entry, objection)
