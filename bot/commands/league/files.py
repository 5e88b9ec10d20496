"""Spreadsheets, in and out."""

import asyncio

from bot.chat import Attachment
from bot.commands.league.answering import publish
from bot.commands.league.finding import find_season, moderated_season, require_state, sign
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.leagues import exporting, importing
from bot.leagues.season import Season
from bot.leagues.spreadsheets import Row, decode
from bot.records.league import Deed
from bot.records.people import Profile
from bot.refusals import Refused
from bot.typed.names import words_of
from bot.typed.settings import words_key
from render.language import N_, _

_IMPORTS = ("roster", "schedule", "clear")


@verb(
    "import roster|schedule|clear",
    N_("Bring in a roster or a schedule"),
    "upload importer",
    upload=N_("A roster or a schedule, as CSV"),
    suggestions=lambda: _IMPORTS,
)
async def _import(request: Request) -> None:
    season = await moderated_season(request, lambda league: league.state == "signup")
    require_state(season, "signup")
    kind = words_key(request.words)
    if kind not in ("", *_IMPORTS):
        raise Refused(_("After /league import, write roster, schedule, clear or nothing."))
    if kind == "clear":
        importing.clear_schedule(season)
        deed = await sign(request, season, "unschedule")
    else:
        deed = await _read_file(request, season, kind)
    season.audit(deed)
    publish(request, season, deed)
    await season.save()


async def _read_file(request: Request, season: Season, kind: str) -> Deed:
    text = decode(await request.upload() or b"")
    rows: list[Row] | None
    if kind != "roster" and (
        rows := await asyncio.to_thread(importing.read_schedule, season, text)
    ):
        deed = await sign(request, season, "schedule")
        await asyncio.to_thread(importing.import_schedule, season, rows)
    elif kind != "schedule" and (rows := await asyncio.to_thread(importing.read_roster, text)):
        deed = await sign(request, season, "roster")
        await _import_roster(request, season, rows)
    else:
        raise Refused(
            _(
                "Attach a CSV file with a header and at least one row. A roster has the column "
                "player, and may have id, rating and division. "
                "A schedule has round, first and second."
            )
        )
    deed.amount = len(rows)
    return deed


async def _import_roster(request: Request, season: Season, rows: list[Row]) -> None:
    members = await asyncio.to_thread(importing.import_roster, season, rows)
    users = {member.user: member.name for member in members if member.user}
    for user in users.keys() - await request.store.profiles(users) - {request.user}:
        request.change.put_profile(user, Profile(name=users[user]))
    statuses = [member.status for member in members]
    text = _(
        "Entered: {playing}. On the waiting list: {waiting}. Yet to join: {invited}. "
        "A row with no id takes effect when somebody of that name joins. See /league players."
    )
    request.private = not request.overheard
    request.answer(text.format(**{s: statuses.count(s) for s in ("playing", "waiting", "invited")}))


@verb("export [results]", N_("Get the standings, or the games, as CSV"), "csv exporter")
async def _export(request: Request) -> None:
    season = await find_season(request, lambda league: league.state == "running")
    kind = words_key(request.words)
    if kind in ("results", "games", "schedule", "resultats"):
        kind, data = "results", await exporting.results(season)
    elif kind in ("", "standings", "roster", "csv", "classement"):
        kind, data = "standings", await exporting.standings(season)
    else:
        raise Refused(_("After /league export, write standings, results or nothing."))
    stem = "-".join(word for word in words_of(season.league.name) if word.isascii()) or "league"
    with request.aloud():
        text = _("{league}: the standings. /league export results gives the games.")
        if kind == "results":
            text = _("{league}: every game, played or planned.")
        request.answer(
            text.format(league=season.title), file=Attachment(f"{stem}-{kind}.csv", data)
        )
