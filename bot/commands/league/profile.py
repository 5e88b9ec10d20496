"""`/profile`: a player's ratings, and their results by side."""

from collections import Counter

from bot.chat import Chat
from bot.commands.league.finding import visible_leagues
from bot.commands.registry import PERSONAL, command
from bot.commands.request import Request
from bot.leagues.arithmetic.ratings import INITIAL
from bot.leagues.arithmetic.scores import DRAW, LOSS, WIN
from bot.leagues.ratings import Career, Rated, careers
from bot.leagues.season import name_key
from bot.records.league import League, Member
from bot.refusals import Refused, quote
from bot.store.leagues import Leagues
from bot.tables.words import say_ending
from render.games import PRESENTERS
from render.language import N_, _, spoken
from render.leagues.ratings import RatingSheet
from render.leagues.words import say_change
from render.markup import bold, inert
from render.picture import SheetPicture
from render.presenter import Presenter

_RECENT = 8


@command(
    "profile",
    PERSONAL,
    N_("Show league ratings, their history, and results by side"),
    N_("A player, if not you"),
)
async def profile(request: Request) -> None:
    leagues = await visible_leagues(request)
    user, name = await _subject(request, leagues)
    theirs = {each.id for each in await Leagues(request.store).of_user(user)}
    # Each community has its own ratings in each game. The newest league names them.
    ladders: dict[tuple[str, str], tuple[Chat, str]] = {
        (each.home.community, each.rules.game): (each.home, each.name)
        for each in leagues
        if each.id in theirs
    }
    several = len({community for community, _game in ladders}) > 1
    for (_community, game), (home, league) in ladders.items():
        career = (await careers(request.store, home, game))[user]
        if career != Career():
            with request.aloud():
                _show(request, name, PRESENTERS[game], career, [league] if several else [])
    if not request.replies:
        with request.aloud():
            text = _("{name} has no rated game here. League games are rated, from {rating}.")
            request.answer(text.format(name=name, rating=INITIAL))


async def _subject(request: Request, leagues: list[League]) -> tuple[str, str]:
    if mentioned := request.input.mentioned_users:
        return mentioned[0].key, inert(mentioned[0].name)
    if not request.words or request.words.casefold() in ("me", "moi"):
        return request.user, request.profile.name
    for league in reversed(leagues):
        members = (await Leagues(request.store).parts(league.id, Member)).values()
        found = [m for m in members if m.user and name_key(m.name) == name_key(request.words)]
        if len(found) > 1:
            text = _("Several players are called {name}. Mention the one that you mean.")
            raise Refused(text.format(name=quote(request.words)))
        if found:
            return found[0].identity, found[0].name
    raise Refused(_("No league here has a player called {name}.").format(name=quote(request.words)))


def _show(
    request: Request, name: str, presenter: Presenter, career: Career, where: list[str]
) -> None:
    games, title = career.games, str(presenter.title)
    lines = [
        " · ".join([bold(name), title, *where]),
        _("Rating: {rating}").format(rating=bold(str(career.rating))),
        _say_record(_("All games"), games),
    ]
    sided = [each for each in games if each.result.sides]
    for side in sorted({each.result.sides[each.seat] for each in sided}):
        played = [each for each in sided if each.result.sides[each.seat] == side]
        lines.append(_say_record(presenter.name(side), played))
    picture = None
    if games:
        lines += ["", *(_say_game(presenter, each) for each in games[: -_RECENT - 1 : -1])]
        history = (games[0].before, *(each.before + each.change for each in games))
        picture = SheetPicture(language=spoken(), sheet=RatingSheet(name, title, history))
    request.answer("\n".join(lines), picture=picture)


def _say_record(label: str, games: list[Rated]) -> str:
    count = Counter(each.result.points[each.seat] for each in games)
    text = _("{label}: won {wins}, drawn {draws}, lost {losses}")
    return text.format(label=label, wins=count[WIN], draws=count[DRAW], losses=count[LOSS])


def _say_game(presenter: Presenter, game: Rated) -> str:
    texts = {
        WIN: _("beat {opponent} {how}"),
        DRAW: _("drew with {opponent} {how}"),
        LOSS: _("lost to {opponent} {how}"),
    }
    text = texts[game.result.points[game.seat]].format(
        opponent=game.opponent.name or _("Anonymous"),
        how=say_ending(presenter, game.result.ending),
    )
    return f"{game.before + game.change} ({say_change(game.change)}) · {text}"
