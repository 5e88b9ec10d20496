"""A roster or a schedule from a spreadsheet. A fault in any row refuses the whole file."""

import re
from collections.abc import Sequence

from bot.leagues import roster
from bot.leagues.pairing import discard_draft
from bot.leagues.season import Season, name_key
from bot.leagues.spreadsheets import Row, read
from bot.records.league import MOST_GAMES, MOST_PLAYERS, Member
from bot.refusals import Refused, quote
from render.language import _

LONGEST_NAME = 40

_RATINGS = range(100, 20_001)
_ROUNDS = range(1, 1000)
_ROSTER = {
    "player": ("name", "player name", "players", "username", "joueur", "nom"),
    "id": ("user id", "player id", "discord id", "telegram id"),
    "rating": ("itsr", "elo", "classement"),
    "division": ("div", "tier", "group", "poule"),
}
_SCHEDULE = {
    "round": ("week", "ronde", "tour"),
    "first": ("player 1", "player a", "home", "joueur 1"),
    "second": ("player 2", "player b", "away", "opponent", "joueur 2"),
}
# A spreadsheet keeps 15 digits of a number, and a Discord id has more.
_ROUNDED_ID = re.compile(r"[0-9]+[.,][0-9]*(?:e\+?[0-9]+)?|[0-9]+e\+[0-9]+|[0-9]{15}0{2,}", re.I)


def read_roster(text: str) -> list[Row] | None:
    return read(text, _ROSTER, ["player"])


def read_schedule(season: Season, text: str) -> list[Row] | None:
    """Its two players' columns may also be headed by the game's sides."""
    columns = dict(_SCHEDULE)
    for column, side in zip(("first", "second"), season.game.sides, strict=True):
        name = season.presenter.names["side"][side]
        spellings = (side, name.text, str(name), *name.aliases)
        columns[column] = (*columns[column], *spellings, *(f"{each} player" for each in spellings))
    return read(text, columns, list(columns))


class _Directory:
    def __init__(self, season: Season) -> None:
        self._named: dict[str, list[Member]] = {}
        self.users = {member.user: member for member in season.members.values() if member.user}
        for member in season.members.values():
            self._named.setdefault(name_key(member.name), []).append(member)

    def find(self, row: Row, name: str) -> Member | None:
        found = self._named.get(name_key(name), [])
        found = [each for each in found if each.name == name] or found
        if len(found) > 1:
            raise row.fault(
                _("several players are called {name}. Give the id.").format(name=quote(name))
            )
        return found[0] if found else self.users.get(name)


def import_roster(season: Season, rows: Sequence[Row]) -> list[Member]:
    """A row with an id enters that user. A name alone waits for its owner to join."""
    if len(rows) > MOST_PLAYERS + roster.MOST_WAITING:
        text = _("A league can have {most} players, and as many on its waiting list.")
        raise Refused(text.format(most=MOST_PLAYERS))
    directory = _Directory(season)
    seen: dict[object, int] = {}
    members = []
    for row in rows:
        name, user = row["player"][:LONGEST_NAME].strip(), _user(season, row)
        if not name:
            raise row.fault(_("the player's name is missing."))
        member = directory.users.get(user or "")
        if member is None and (namesake := directory.find(row, name)):
            member = None if user and namesake.user else namesake
        key = member.number if member else user or name_key(name)
        if seen.setdefault(key, row.number) != row.number:
            text = _("{name} is also in row {row}.")
            raise row.fault(text.format(name=quote(name), row=seen[key]))
        member = member or season.enrol(user, name)
        _update(season, member, row, user)
        members.append(member)
    if len(season.having("invited")) > MOST_PLAYERS + roster.MOST_WAITING:
        raise Refused(_("Too many names are waiting for their owners. /league drop removes one."))
    discard_draft(season)
    return members


def _update(season: Season, member: Member, row: Row, user: str | None) -> None:
    if rating := row.whole_number("rating", _RATINGS):
        member.rating = (season.now, rating)
    member.division = (
        row.whole_number("division", range(1, MOST_PLAYERS // 2 + 1)) or member.division
    )
    member.user = member.user or user
    if member.status in ("outside", "invited"):
        if user:
            roster.enter(season, member)
        else:
            member.status = "invited"
    season.touch(member)


def _user(season: Season, row: Row) -> str | None:
    platform = season.league.home.platform
    typed = re.sub(r"^([0-9]{1,15})[.,]0+$", r"\1", row["id"])
    if _ROUNDED_ID.fullmatch(typed):
        text = _("the id {id} seems to have been rounded. Write it as text: {platform}:123456.")
        raise row.fault(text.format(id=quote(typed), platform=platform))
    found = re.fullmatch(rf"(?:(?i:{platform}):)?([\w.-]{{1,{LONGEST_NAME}}})", typed)
    if typed and not found:
        raise row.fault(_("{id} is not the id of a user here.").format(id=quote(typed)))
    return f"{platform}:{found[1]}" if found else None


def import_schedule(season: Season, rows: Sequence[Row]) -> None:
    league = season.league
    if league.rules.format != "roundrobin":
        raise Refused(
            _("A schedule needs /league set format=roundrobin. Other formats pair themselves.")
        )
    if len(rows) > MOST_GAMES:
        raise Refused(_("A league can have {most} games.").format(most=MOST_GAMES))
    directory = _Directory(season)
    games: dict[tuple[int, int, int], int] = {}
    for row in rows:
        round_ = row.whole_number("round", _ROUNDS)
        if round_ is None or not row["first"] or not row["second"]:
            raise row.fault(_("it needs a round and two players."))
        first, second = (_entrant(directory, row, row[column]) for column in ("first", "second"))
        if first == second:
            raise row.fault(_("{name} is on both sides.").format(name=quote(row["first"])))
        if (earlier := games.setdefault((round_, first, second), row.number)) != row.number:
            raise row.fault(_("the same game is in row {row}.").format(row=earlier))
    clear_schedule(season)
    for league.rounds, *players in sorted(games, key=lambda game: game[0]):
        season.plan(league.rounds, players)
    league.imported = True


def clear_schedule(season: Season) -> None:
    season.league.imported = False
    discard_draft(season)


def _entrant(directory: _Directory, row: Row, name: str) -> int:
    member = directory.find(row, name[:LONGEST_NAME].strip())
    if member is None or member.status not in ("playing", "invited"):
        raise row.fault(_("{name} is not on the roster.").format(name=quote(name)))
    return member.number
