"""Making a table, and starting its game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.background.jobs import Work, job
from bot.chat import Chat, Message
from bot.records import acts
from bot.records.people import Profile
from bot.records.table import LeagueTerms, Seat, Table
from bot.records.timers import TimeControl, Timer
from bot.release import RELEASE
from bot.store.change import Change
from bot.store.database import Store
from bot.tables import transaction
from bot.tables.history import first_match
from bot.tables.messages import announce
from bot.tables.moves import record
from bot.tables.sitting import Sitting
from bot.tables.words import opening_lines, say_players
from engine.games import GAMES


@dataclass(frozen=True, slots=True)
class Plan:
    """What is to be played. `side`, among the settled options, is that of the first seat."""

    game: str
    options: dict[str, str]
    time_control: TimeControl | None = None
    aids: bool = True
    computer: str | None = None
    league: LeagueTerms | None = None
    away: bool = True
    rated: bool = False


def new_table(
    table_id: str,
    plan: Plan,
    players: Sequence[str],
    chat: Chat | None,
    language: str,
    now: float,
    entropy: Random,
) -> Table:
    """Return an open table with a fresh seed. It is not stored yet."""
    people = [*players, None] if plan.computer else [*players]
    return Table(
        id=table_id,
        game=plan.game,
        options=plan.options,
        aids=plan.aids,
        time_control=plan.time_control,
        away=plan.away,
        rated=plan.rated,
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


async def start_game(sitting: Sitting, joiner: int | None = None) -> None:
    """Deal, start the clocks and announce it. `joiner` is the seat that needs no ping."""
    table = sitting.table
    table.state, table.invitation = "playing", None
    table.reserved_for = table.reserved_handle = None
    table.rules_version, table.release = sitting.game.rules_version, RELEASE
    table.credited_to = sitting.now
    for seat, place in enumerate(table.seats):
        if table.time_control and not table.is_computer(seat):
            place.timer, place.unreached = Timer(left=table.time_control.allowance), True
    sitting.match = first_match(table, sitting.chance)
    await announce(sitting, record(sitting, acts.Started(), actor=joiner))


async def start_paired(
    store: Store, change: Change, table: Table, newcomers: Mapping[str, Profile] | None = None
) -> None:
    """Start a new table with both players. `newcomers` has the profiles that are not stored yet."""
    sitting = await Sitting.open(store, change, table)
    sitting.profiles |= newcomers or {}
    if table.chat:
        change.place_table(table.chat.address, table.id, instead_of=None)
    sitting.tell_all(
        partial(
            introduction, sitting, sitting.alerts([0, 1]) if table.chat or not table.league else ()
        )
    )
    await start_game(sitting)
    transaction.save(sitting)


def introduction(sitting: Sitting, notify: tuple[str, ...] = ()) -> Message:
    """The first message of a game that nobody had to join."""
    text = "\n".join([say_players(sitting), *opening_lines(sitting)])
    return Message(kind="info", text=text, notify=notify)


@job("discard")
async def _discard(work: Work, table_id: str) -> None:
    """Delete a sandbox, or a table that closed unplayed with the name of an idle opener."""
    store, table = work.store, await work.store.table(table_id)
    if table is None or table.state != "over" or (table.match and table.practice != "sandbox"):
        return
    there = await store.table_at(table.chat.address) if table.chat else None
    work.change.drop_table(table, placed=there is not None and there.id == table_id)
    for user, profile in (await store.profiles(filter(None, table.people))).items():
        unset = profile == Profile(name=profile.name, client_language=profile.client_language)
        if unset and not await store.is_elsewhere(user, table_id):
            work.change.drop_profile(user)
