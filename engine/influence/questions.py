"""The questions that the map games share."""

from typing import ClassVar, Literal

from engine.facts import Question, fact
from engine.influence.board import Side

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
class UseCard(Question):
    card: str
    ops: int
    enemy_event: bool


@fact
class ChooseWay(Question):
    """The event of `card` offers several ways."""

    card: str


@fact
class ChooseRegion(Question):
    kind: ClassVar[str] = "region"

    card: str
