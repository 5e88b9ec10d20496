"""What a game of CIA vs KGB asks its players. No question holds a secret: views do."""

from typing import ClassVar

from engine.cia_kgb.reports import Pile
from engine.facts import Question, fact

RECRUIT = "recruit"
DISCARD = "discard"
PUT_BACK = "put_back"
LOOK = "look"
FIRST = "first"
SECOND = "second"


class _OfCards(Question):
    __slots__ = ()
    kind: ClassVar[str] = "card"


@fact
class Arrange(_OfCards):
    concealed: ClassVar[bool] = True

    pile: Pile
    place: int  # 0 is the top


@fact
class UseDoubleAgent(_OfCards):
    """An enemy agent to put on leave, or LOOK."""


@fact
class ChooseAgent(_OfCards):
    concealed: ClassVar[bool] = True

    watched: bool  # the enemy's Double Agent will see the answer


@fact
class ChooseOrder(Question):
    """FIRST or SECOND in the struggle."""

    concealed: ClassVar[bool] = True


@fact
class Act(_OfCards):
    """RECRUIT, PASS, a group to activate or an event to use."""

    may_end: bool  # a pass would end the struggle


@fact
class ChooseTarget(_OfCards):
    by: str


@fact
class UseScoop(Question):
    """RECRUIT, DISCARD or PUT_BACK the group that a media group has seen."""


@fact
class ChooseTopDiscard(_OfCards):
    pass


@fact
class UseEvent(_OfCards):
    """An event of the Cease-fire or of Détente, or PASS."""

    events: tuple[str, ...]


@fact
class RestoreAgent(_OfCards):
    pass
