"""The reports, questions and reasons that the map games share."""

from typing import ClassVar, Literal

from engine.facts import Question, Reason, Report, fact, stored
from engine.influence.board import Side


@stored("influence.InfluenceChanged")
class InfluenceChanged(Report):
    side: Side
    space: str
    change: int
    total: int


@stored("influence.Reshuffled")
class Reshuffled(Report):
    pass


@stored("influence.Discarded")
class Discarded(Report):
    side: Side
    card: str


@stored("influence.CardsShown")
class CardsShown(Report):
    """Cards of a hand that both players now know. Spectators are not told."""

    side: Side
    cards: tuple[str, ...]


@stored("influence.CardsDrawn")
class CardsDrawn(Report):
    side: Side
    count: int


Action = Literal["add", "remove", "clear", "match", "double"]


@fact
class ChooseSpace(Question):
    """Where an event does something to `side`'s influence, `left` more times."""

    kind: ClassVar[str] = "space"

    card: str
    action: Action
    side: Side
    left: int
    amount: int = 0

    @property
    def influence_per_pick(self) -> int:
        return self.amount

    @property
    def removes(self) -> bool:
        return self.action in ("remove", "clear")


@fact
class NotInHand(Reason):
    card: str


@fact
class OutsideArea(Reason):
    space: str


@fact
class LimitReached(Reason):
    space: str
    picks: int


@fact
class NoInfluence(Reason):
    space: str
    side: Side


@fact
class HasInfluence(Reason):
    space: str
    side: Side


@fact
class Controlled(Reason):
    space: str
    side: Side
