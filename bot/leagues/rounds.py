"""Taking a running league as far as it can go. Doing so twice does no more than doing so once."""

from functools import partial

from bot.chat import Message
from bot.leagues import notices, results
from bot.leagues.arithmetic.round_robin import startable
from bot.leagues.pairing import plan_swiss_round, plan_ties
from bot.leagues.ranking import Knockout, overall
from bot.leagues.season import Season
from bot.leagues.words import say_fixture
from bot.records.league import Fixture


async def advance(season: Season) -> None:
    league = season.league
    if league.deadline is not None and season.now >= league.deadline:
        league.deadline = None
        if season.unfinished:
            season.tell_chat(partial(notices.overdue, season))
    while league.state == "running":
        while await _settle_unplayed(season):
            pass
        _queue_games(season)
        if not await _begin_next_round(season):
            break
    league.released = False
    if league.deadline is not None:  # its job may have come early, after a clock was set back
        season.later("league_deadline", league.deadline)
    if not league.private:
        results.post_news(season)


async def _settle_unplayed(season: Season) -> bool:
    """Bring the bracket up to date, and decide byes and the games of those who have withdrawn."""
    if season.league.bracket:
        knockout = Knockout(season)
        for fixture in knockout.void:
            await results.call_off(season, fixture)
        plan_ties(season, knockout)
    settled = False
    for fixture in season.unfinished:
        if len(fixture.players) == 1:
            results.record(season, fixture, results.bye(season))
            await season.tell(fixture.players[0], partial(_about, season, fixture))
            settled = True
        elif gone := {player for player in fixture.players if not _can_play(season, player)}:
            await _forfeit(season, fixture, gone)
            settled = True
    return settled


def _can_play(season: Season, player: int) -> bool:
    """A correction can revive a league after one of its players has been forgotten."""
    return season.is_playing(player) and season.members[player].user is not None


async def _forfeit(season: Season, fixture: Fixture, gone: set[int]) -> None:
    sitting = await season.sit(fixture)
    if sitting and sitting.table.state == "over":  # its own result is on its way, and stands
        results.collect(season, fixture, sitting)
        return
    await results.impose(season, fixture, results.forfeit(season, fixture, gone))
    results.announce(season, fixture)
    for player in set() if sitting else set(fixture.players) - gone:
        await season.tell(player, partial(_about, season, fixture))


def _about(season: Season, fixture: Fixture) -> Message:
    return Message(kind="info", text=f"{season.title}\n{say_fixture(season, fixture)}")


def _queue_games(season: Season) -> None:
    league, unfinished = season.league, season.unfinished
    pairs = {each.number: (each.players[0], each.players[1]) for each in unfinished}
    due = {each.number: pairs.pop(each.number) for each in unfinished if each.state == "planned"}
    limited = league.rules.format == "roundrobin" and not league.bracket
    for number in startable(due, pairs.values(), league.rules.simultaneous) if limited else due:
        if not league.queue:
            season.later("league_open")  # otherwise it is already at work
        league.queue.append(number)
        season.fixtures[number].state = "queued"
        season.touch(season.fixtures[number])


async def _begin_next_round(season: Season) -> bool:
    """Whether there may be more to do."""
    league, rules = season.league, season.league.rules
    if season.unfinished and league.deadline is not None and not league.released:
        return False
    unpaired = rules.format == "swiss" and league.round < league.rounds and not season.upcoming
    if unpaired and not await plan_swiss_round(season):
        league.rounds = league.round
        season.tell_chat(partial(notices.cut_short, season))
    if not season.upcoming:
        return not season.unfinished and _end_stage(season)
    if not rules.automatic and not league.released:
        if not league.held:
            league.held = True
            results.post_news(season)
            season.tell_chat(partial(notices.held, season))
        return False
    results.post_news(season)
    league.round = min(each.round for each in season.upcoming)
    league.held = league.released = False
    league.deadline = season.now + rules.round_length
    season.later("league_deadline", league.deadline)
    season.tell_chat(partial(notices.round_begins, season))
    return True


def _end_stage(season: Season) -> bool:
    """Draw the playoffs, or else crown the champion."""
    league = season.league
    if league.bracket:
        winner = Knockout(season).ties[-1].winner
        league.champion = winner if winner >= 0 else None
    else:
        order = overall(season)
        if league.rules.playoffs and len(order) > 1:
            league.bracket, league.rounds = order[: league.rules.playoffs], league.round
            return True
        league.champion = next(iter(order), None)
    league.state, league.deadline = "over", None
    season.change.unschedule(league.home.platform, ("league_deadline", league.id))
    results.post_news(season)
    season.later("league_finale")
    return False
