"""A moderator's say in a league's games and players."""

import re

from bot.commands.league.answering import publish
from bot.commands.league.consenting import submit
from bot.commands.league.finding import (
    Named,
    moderated_season,
    read_names,
    require_state,
    sign,
    the_game,
)
from bot.commands.league.reporting import DRAWN, with_details
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.leagues import results
from bot.leagues.pairing import draw
from bot.leagues.season import Season
from bot.records import acts
from bot.records.league import Fixture, League, Result, Verb
from bot.refusals import Refused
from bot.typed.settings import split_settings
from bot.typed.values import duration
from render.language import N_, _

_BEATS = ("beats", "beat", "wins", "won", "winner", "bat", "gagne")
_BOTH = ("both", "neither", "tous")


def _is_running(league: League) -> bool:
    return league.state == "running"


async def _submit(request: Request, season: Season, name: Verb, **facts: object) -> None:
    await submit(request, season, (await sign(request, season, name)).model_copy(update=facts))


async def _submit_result(request: Request, season: Season, game: Fixture, result: Result) -> None:
    if game.round > season.league.round:
        raise Refused(_("The round of game {number} has not begun.").format(number=game.number))
    if game.result == result.model_copy(update={"at": game.result.at if game.result else 0}):
        raise Refused(_("Game {number} already has that result.").format(number=game.number))
    facts = {"fixture": game.number, "players": game.players, "result": result, "was": game.result}
    await _submit(request, season, "result", **facts)


@verb("swap A B", N_("Moderators: change pairings or sides before they open"), "switch échanger")
async def _swap(request: Request) -> None:
    season = await moderated_season(request, lambda league: league.state == "signup" or league.held)
    require_state(season, "signup", "running")
    players = (await read_names(request, season, request.words)).players
    if len(players) != 2:
        raise Refused(_("Name the two players who change places."))
    await draw(season)
    await _submit(request, season, "swap", players=tuple(players))


@verb(
    "extend 2d [GAME] [PLAYER]",
    N_("Moderators: extend the round, or one game's clocks"),
    "prolonger",
)
async def _extend(request: Request) -> None:
    season = await moderated_season(request, _is_running)
    require_state(season, "running")
    unit = r"(?:m|h|d|j|w|mn|mins?|minutes?|hrs?|hours?|heures?|days?|jours?|weeks?|semaines?)"
    length = re.search(rf"(?<!\S)\+?((?:[0-9.]+ ?{unit} ?)+)(?!\S)", request.words, re.IGNORECASE)
    seconds = duration(length[1] if length else request.words)
    words = request.words.replace(length[0], " ", 1) if length else ""
    named = await read_names(request, season, words, ("round", "ronde"))
    if not named.keywords and (named.fixture or named.players):
        game = the_game(season, named, season.unfinished)
        players = tuple(named.players) or game.players
        await _submit(
            request, season, "extend", fixture=game.number, players=players, amount=seconds
        )
        return
    season.league.deadline = (season.league.deadline or season.now) + seconds
    season.later("league_deadline", season.league.deadline)
    deed = (await sign(request, season, "postpone")).model_copy(update={"amount": seconds})
    season.audit(deed)
    publish(request, season, deed)
    await season.save()


@verb("forfeit PLAYER|both [GAME]", N_("Moderators: make a player lose a game"), "forfait")
async def _forfeit(request: Request) -> None:
    season = await moderated_season(request, _is_running)
    require_state(season, "running", "over")
    named = await read_names(request, season, request.words, _BOTH)
    if len(named.players) != 1 and not named.keywords:
        raise Refused(_("Name the one player who forfeits, or write both."))
    game = the_game(season, named, season.unfinished)
    losers = set(game.players if named.keywords else named.players)
    await _submit_result(request, season, game, results.forfeit(season, game, losers))


@verb(
    "result GAME WINNER|draw",
    N_("Moderators: adjudicate a game, or correct its result"),
    "correct adjudicate résultat corriger",
)
async def _result(request: Request) -> None:
    request.words, details = split_settings(request.words)
    season = await moderated_season(request, _is_running)
    require_state(season, "running", "over")
    named = await read_names(request, season, request.words, (*_BEATS, *DRAWN))
    winner = _winner(request, named)
    begun = [each for each in season.fixtures.values() if each.round <= season.league.round]
    game = the_game(season, named, begun)
    was = game.result
    result = Result(
        points=results.points_for(None if winner is None else game.players.index(winner)),
        ending=acts.ADJUDICATION,
        at=season.now,
        turn=was.turn if was else None,
        sides=was.sides if was else (),
        rated=True,
    )
    if was and was.points == result.points and was.rated:
        result.ending = was.ending
    seat = result.winner or 0
    await _submit_result(request, season, game, with_details(season, result, details, seat))


def _winner(request: Request, named: Named) -> int | None:
    if set(named.keywords) & set(DRAWN):
        return None
    # A mention is taken out of the line, so beside a typed name its place is unknown.
    in_order = named.keywords and len(request.input.mentioned_users) != 1
    if len(named.players) == 1 or (len(named.players) == 2 and in_order):
        return named.players[0]
    raise Refused(_("Give the game's number, then its winner or draw: /league result 12 Ann"))


@verb(
    "replace PLAYER [@newcomer]",
    N_("Moderators: give a place to a newcomer, or to the first who waits"),
    "remplacer",
)
async def _replace(request: Request) -> None:
    season = await moderated_season(request, _is_running)
    require_state(season, "running")
    named = await read_names(request, season, request.words, ("me", "moi"))
    players = named.players
    if named.keywords:
        players.append((await sign(request, season, "replace")).by)
    if len(players) == 1:
        players += [member.number for member in season.having("waiting")[:1]]
    if len(players) != 2:
        raise Refused(_("Name one player of this league, and one newcomer who has had no place."))
    players.sort(key=lambda player: season.members[player].status not in ("playing", "withdrawn"))
    await _submit(request, season, "replace", players=tuple(players))


@verb(
    "drop PLAYER",
    N_("Moderators: remove a player, who forfeits their unfinished games"),
    "remove kick exclure",
)
async def _drop(request: Request) -> None:
    season = await moderated_season(request)
    require_state(season, "signup", "running")
    players = (await read_names(request, season, request.words)).players
    if len(players) != 1:
        raise Refused(_("Name the one player to drop."))
    await _submit(request, season, "drop", players=tuple(players))
