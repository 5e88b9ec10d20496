"""The ways in which one side comes to know what the other does not."""

from engine.cia_kgb.components import ENEMY, FORESIGHT, Side
from engine.cia_kgb.deck import Deck
from engine.cia_kgb.position import ColdWar
from engine.cia_kgb.questions import Arrange
from engine.cia_kgb.reports import AgentExposed, AgentSeen, Arranged, Looked, Pile, Saw
from engine.decisions import Decision, Flow, Play


def _deck(game: ColdWar, pile: Pile) -> Deck:
    return game.group_deck if pile == "groups" else game.objective_deck


def look_ahead(game: ColdWar, side: Side, pile: Pile) -> None:
    cards = _deck(game, pile).look(game.referee, f"{pile}:{side}", side, FORESIGHT)
    game.report(Looked(side, pile))
    game.tell(side, Saw(cards))


def arrange(game: ColdWar, side: Side, pile: Pile) -> Play:
    """Put in order the cards that `look_ahead` has shown."""
    top = _deck(game, pile).top
    for place in range(len(top)):
        card = yield from _choose_next(game, side, pile, place)
        top.remove(card)
        top.insert(place, card)
    game.tell(side, Arranged(tuple(top)))


def _choose_next(game: ColdWar, side: Side, pile: Pile, place: int) -> Flow[str]:
    def left() -> list[str]:
        return _deck(game, pile).top[place:]

    # Everybody knows that the last card has no choice, so it is placed unasked.
    relist = left if len(left()) > 1 else None
    card: str = yield Decision(game.seat(side), Arrange(pile, place), left(), relist=relist)
    return card


def expose_agent(game: ColdWar, side: Side) -> None:
    game.referee.reveal()
    game.exposed += (side,)
    game.report(AgentExposed(side))
    game.tell(ENEMY[side], AgentSeen(side, game.agent_x[side]))
