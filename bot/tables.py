"""Making a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from bot import timing
from bot.chat import Chat, Message
from bot.chronicle import opening_lines
from bot.clocks import TimeControl
from bot.identifiers import new_table_id
from bot.progress import start_game
from bot.records import LeagueTerms, Seat, Table
from bot.sitting import Sitting
from bot.store.change import Change
from bot.store.database import Store
from engine.games import GAMES
from render.language import _
from render.markup import bold


@dataclass(frozen=True, slots=True)
class Plan:
    """What is to be played. `side`, among the settled options, is that of the first seat."""

    game: str
    options: dict[str, str]
    time_control: TimeControl | None = None
    aids: bool = True
    computer: str | None = None
    league: LeagueTerms | None = None


async def unused_table_id(store: Store, entropy: Random) -> str:
    while await store.has_table(table_id := new_table_id(entropy)):
        pass
    return table_id


def new_table(
    table_id: str,
    plan: Plan,
    players: Sequence[str],
    chat: Chat | None,
    language: str,
    now: float,
    entropy: Random,
) -> Table:
    people = [*players, None] if plan.computer else [*players]
    return Table(
        id=table_id,
        game=plan.game,
        options=plan.options,
        aids=plan.aids,
        time_control=plan.time_control,
        computer=plan.computer,
        league=plan.league,
        chat=chat,
        language=language,
        people=people,
        seats=[Seat(person=person) for person in range(len(people))],
        seed=entropy.randbytes(32).hex(),
        rules_version=GAMES[plan.game].rules_version,
        active_at=now,
        credited_to=now,
    )


async def start_paired(store: Store, change: Change, table: Table) -> Sitting:
    """Start a new table whose two players have stored profiles. Its chat, if any, is unused."""
    sitting = await Sitting.open(store, change, table)
    if table.chat:
        change.place_table(table.chat.address, table.id, instead_of=None)
    sitting.tell_all(partial(introduction, sitting, sitting.alerts([0, 1]) if table.chat else ()))
    await start_game(sitting)
    timing.save(sitting)
    return sitting


def introduction(sitting: Sitting, notify: tuple[str, ...] = ()) -> Message:
    players = _("{title}: {first} against {second}").format(
        title=bold(sitting.title), first=sitting.call(0), second=sitting.call(1)
    )
    text = "\n".join([players, *opening_lines(sitting)])
    return Message(kind="info", text=text, notify=notify)
