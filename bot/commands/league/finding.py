"""Which league a command is about, and the games and players that its words name."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from rapidfuzz import process

from bot.buttons import command_button
from bot.commands.arguments import confirmed
from bot.commands.request import Answered, Request
from bot.leagues.season import Season, name_key
from bot.leagues.words import listing, say_fixture, say_state
from bot.records.league import Deed, Fixture, League, Member, Verb
from bot.records.table import Table
from bot.refusals import Refused, quote
from bot.store.leagues import Leagues
from bot.typed.settings import words_key
from render.language import _, one_of

_MOST_CHOICES = 8
_LONGEST_NAME = 12  # words
_GAME_NUMBER = re.compile(r"(?:game|g|partie|#)?([0-9]{1,5})", re.IGNORECASE)
_FILLERS = frozenset({"game", "partie", "and", "et", "with", "by", "par", "vs", "v", "for", "in"})

Fits = Callable[[League], bool]


async def visible_leagues(request: Request) -> list[League]:
    """Those of this community, or in private those that know the asker."""
    leagues, chat = Leagues(request.store), request.input.chat
    if chat is None:
        return await leagues.of_user(request.user)
    return await leagues.in_community(chat.platform, chat.community)


async def find_season(request: Request, fits: Fits = lambda league: league.is_live) -> Season:
    """Takes the league's name off the words. Without one, `fits` tells which it could be."""
    leagues = await visible_leagues(request)
    table = await _table_at_hand(request)
    league = _take_name(request, leagues)
    if league is None and (request.table_id or (table and table.league)):
        wanted = table.league.league if table and table.league else request.table_id
        league = next((each for each in leagues if each.id == wanted), None)
        if league is None:
            raise Refused(_("There is no league #{id} here.").format(id=request.table_id))
    league = league or _likeliest(request, leagues, fits)
    return await Season.open(request.store, request.change, league)


async def moderated_season(request: Request, fits: Fits = lambda league: league.is_live) -> Season:
    await require_moderator(request)
    return await find_season(request, fits)  # which looks only in this community


async def require_moderator(request: Request) -> None:
    if not await request.moderates(request.input.chat):
        raise Refused(_("Only a moderator of a league's own community can do that, in its chat."))


async def _table_at_hand(request: Request) -> Table | None:
    if request.table_id:
        return None if request.input.press else await request.store.table(request.table_id)
    chat = request.input.chat
    return await request.store.table_at(chat.address) if chat else None


def _take_name(request: Request, leagues: Sequence[League]) -> League | None:
    names = {name_key(each.name): each for each in leagues}  # the newest of a name
    words = [] if request.input.press else request.words.split()
    for length in range(min(len(words), _LONGEST_NAME), 0, -1):
        for name, rest in ((words[:length], words[length:]), (words[-length:], words[:-length])):
            if league := names.get(name_key(" ".join(name))):
                request.words = " ".join(rest)
                return league
    return None


def _likeliest(request: Request, leagues: Sequence[League], fits: Fits) -> League:
    if not leagues:
        raise Refused(
            _("There is no league here yet. A moderator founds one with /league new.")
            if request.input.chat
            else _("You are in no league. Join one in its group or server.")
        )
    found = [each for each in leagues if fits(each)] or [each for each in leagues if each.is_live]
    if chat := request.input.chat:
        found = [each for each in found if each.home.shares_room(chat)] or found
    if len(found) < 2:
        return (found or leagues)[-1]
    if request.words or request.input.mentioned_users or request.input.upload:
        text = _("Put the league's name after /league {verb}: {names}.")
        names = one_of(each.name for each in found[-_MOST_CHOICES:])
        raise Refused(text.format(verb=request.command, names=names))
    buttons = [
        command_button(each.name, "league", each.id, request.command, role="answer")
        for each in found[-_MOST_CHOICES:]
    ]
    request.private = not request.overheard
    request.answer(_("Which league is that for?"), kind="prompt", buttons=buttons)
    raise Answered


def require_state(season: Season, *states: str) -> None:
    if season.league.state in states:
        return
    texts = {
        "signup": _("{league} has not started yet."),
        "running": _("{league} has already started."),
        "over": _("{league} is over."),
        "cancelled": _("{league} was cancelled."),
    }
    raise Refused(texts[season.league.state].format(league=season.title))


def require_no_words(request: Request) -> None:
    """They may be a league's name, mistyped, and then another league must not be acted on."""
    if request.words and not confirmed(request):
        text = _("No league here is called {name}. /league list names them.")
        raise Refused(text.format(name=quote(request.words)))


async def asker(request: Request, season: Season) -> Member:
    return season.enrol(request.user, (await request.remember()).name)


async def sign(request: Request, season: Season, verb: Verb) -> Deed:
    return Deed(verb=verb, by=(await asker(request, season)).number, at=season.now)


@dataclass(slots=True)
class Named:
    """What a command's words name."""

    players: list[int] = field(default_factory=list)
    fixture: Fixture | None = None
    keywords: list[str] = field(default_factory=list)


async def read_names(
    request: Request, season: Season, words: str, keywords: Collection[str] = ()
) -> Named:
    """Players by name or mention, and a game by its number, its #id or the thread asked in."""
    named, rest = Named(), [word for word in re.split(r"[\s,]+", words) if word]
    by_name: dict[str, list[Member]] = {}
    for member in season.members.values():
        by_name.setdefault(name_key(member.name), []).append(member)
    while rest:
        spans = range(min(len(rest), _LONGEST_NAME), 0, -1)
        length = next((n for n in spans if name_key(" ".join(rest[:n])) in by_name), 0)
        key, number = words_key(rest[0]), _GAME_NUMBER.fullmatch(rest[0])
        if length < 2 and key in keywords:
            named.keywords.append(key)
        elif length:
            named.players.append(_one_of(by_name[name_key(" ".join(rest[:length]))]))
        elif number and named.fixture is None:
            named.fixture = _numbered(season, int(number[1]))
        elif key and key not in _FILLERS:
            raise _unknown(season, rest[0])
        del rest[: length or 1]
    for user in request.input.mentioned_users:
        member = season.member(user.key) or season.enrol(
            user.key, (await request.remember(user)).name
        )
        named.players.append(member.number)
    if named.fixture is None and (table := await _table_at_hand(request)):
        named.fixture = next((f for f in season.fixtures.values() if f.table == table.id), None)
    named.players = list(dict.fromkeys(named.players))
    return named


def _one_of(namesakes: Sequence[Member]) -> int:
    inside = [each for each in namesakes if each.status != "outside"] or namesakes
    if len(inside) > 1:
        text = _("Several players are called {name}. Mention the one that you mean.")
        raise Refused(text.format(name=quote(inside[0].name)))
    return inside[0].number


def _numbered(season: Season, number: int) -> Fixture:
    if number not in season.fixtures:
        text = _("{league} has no game {number}.")
        raise Refused(text.format(league=season.title, number=number))
    return season.fixtures[number]


def _unknown(season: Season, typed: str) -> Refused:
    names = [member.name for member in season.members.values()]
    if near := process.extractOne(typed, names, processor=name_key, score_cutoff=70):
        return Refused(
            _("By {typed}, do you mean {names}?").format(typed=quote(typed), names=near[0])
        )
    text = _("{typed} is no player or game of {league}. /help league gives examples.")
    return Refused(text.format(typed=quote(typed), league=season.title))


def the_game(season: Season, named: Named, among: Sequence[Fixture]) -> Fixture:
    """The game that was named, or else the only one of these that has all the named players."""
    players = set(named.players)
    if fixture := named.fixture:
        for stranger in players - set(fixture.players):
            text = _("{name} does not play in game {number}.")
            raise Refused(text.format(name=season.name(stranger), number=fixture.number))
        if len(fixture.players) < 2:
            raise Refused(_("Game {number} is a bye.").format(number=fixture.number))
        return fixture
    found = [each for each in among if players <= set(each.players) and each.players[1:]]
    if len(found) == 1:
        return found[0]
    lines = listing([say_fixture(season, each) for each in found]) if players else []
    raise Refused("\n".join([_("Give the game's number, from /league pairings."), *lines]))


def heading(season: Season) -> str:
    return f"{season.title} · {say_state(season)}"
