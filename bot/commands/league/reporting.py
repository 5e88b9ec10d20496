"""Reporting a game that was played elsewhere."""

from collections.abc import Mapping

from bot.background.workers import compute
from bot.commands.league.consenting import submit
from bot.commands.league.finding import find_season, read_names, require_state, sign, the_game
from bot.commands.league.settings import read_count
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.leagues.results import points_for
from bot.leagues.season import Season
from bot.leagues.spreadsheets import decode
from bot.leagues.words import sides_of
from bot.records import acts
from bot.records.league import Result
from bot.refusals import Refused, because, quote
from bot.tables.words import say_ending
from bot.typed.names import lexicon, words_of
from bot.typed.settings import split_settings
from bot.typed.values import named
from engine.options import UnknownOption
from render.language import N_, _, spoken

DRAWN = ("draw", "drew", "drawn", "tie", "tied", "nul", "nulle")
_WON = ("won", "win", "beat", "gagne", "victoire")
_LOST = ("lost", "loss", "lose", "perdu", "defaite")
_DETAILS = ("turn", "end", "side")
_LAST_TURN = 30


@verb(
    "report won|lost|draw [turn=7 end=defcon side=us]",
    N_("Report a game that you played elsewhere"),
    "déclarer",
    upload=N_("The log of a game that you report"),
)
async def _report(request: Request) -> None:
    request.words, details = split_settings(request.words)
    season = await find_season(request, lambda league: league.state == "running")
    require_state(season, "running")
    deed = await sign(request, season, "report")
    said = await read_names(
        request, season, request.words, (*_WON, *_LOST, *DRAWN, "i", "to", "against")
    )
    outcomes = [
        n for n, words in enumerate((_WON, _LOST, DRAWN)) if set(said.keywords) & set(words)
    ]
    if len(outcomes) != 1:
        raise Refused(_("Say how it ended for you: /league report won, lost or draw."))
    mine = [each for each in season.unfinished if deed.by in each.players]
    if not mine or (said.fixture and said.fixture not in mine):
        raise Refused(_("You can report only an unfinished game of your own."))
    game = the_game(season, said, mine)
    seat = game.players.index(deed.by)
    points = points_for((seat, 1 - seat, None)[outcomes[0]])
    sides = sides_of(season, game)
    result = Result(points=points, ending=acts.ELSEWHERE, at=season.now, sides=sides, rated=True)
    deed.fixture, deed.players = game.number, game.players
    deed.result = with_details(season, result, details, seat)
    if (log := await request.upload()) is not None:
        await _check_log(season, deed.result, decode(log))
        deed.logged = True
    await submit(request, season, deed)


def with_details(season: Season, result: Result, details: Mapping[str, str], seat: int) -> Result:
    """`side` is that of this seat."""
    presenter, sides = season.presenter, season.game.sides
    for name, typed in details.items():
        if name == "turn":
            result.turn = read_count(name, typed, 1, _LAST_TURN)
        elif name == "side":
            side = named(lexicon(presenter, "side"), typed, presenter.name, sides)
            result.sides = sides if sides[seat] == side else sides[::-1]
        elif name == "end":
            result.ending = _ending(season, typed)
        else:
            raise Refused(because(UnknownOption(name, _DETAILS), presenter))
    return result


def _ending(season: Season, typed: str) -> str:
    ending = "_".join(words_of(typed))
    try:
        say_ending(season.presenter, ending)
    except KeyError:
        text = _("I do not know the end type {typed}. Leave it out, or try end=resignation.")
        raise Refused(text.format(typed=quote(typed))) from None
    return ending


async def _check_log(season: Season, result: Result, text: str) -> None:
    """The log must keep the rules and agree with the report, to which it adds what it knows."""
    check = season.presenter.check_log
    if check is None:
        text = _("I cannot check logs of {game}. Report it without one.")
        raise Refused(text.format(game=season.presenter.title))
    log = await compute(check, text, spoken())
    if not log.ok:
        raise Refused(_("The log does not hold: {verdict}").format(verdict=log.verdict))
    if log.finished:
        sides, seat = season.game.sides, result.winner
        if not result.sides and seat is not None and log.winner:
            result.sides = sides if sides[seat] == log.winner else sides[::-1]
        if (seat is None) != (log.winner is None) or (
            seat is not None and result.sides[seat] != log.winner
        ):
            raise Refused(
                _("The log has another result. If the sides were swapped, add side= with yours.")
            )
    result.turn, result.ending = log.turn or result.turn, log.ending or result.ending
