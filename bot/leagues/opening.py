"""Opening a league's games one by one, at a pace that its chat allows."""

from functools import partial
from random import Random

from bot.background.jobs import Work
from bot.chat import Chat, Platform, TryLater, Unreachable
from bot.identifiers import unused_id
from bot.leagues import appointments, notices
from bot.leagues.season import Season
from bot.leagues.words.games import say_round
from bot.records.league import Fixture, League
from bot.records.table import LeagueTerms
from bot.tables.opening import Plan, new_table, start_paired
from render.language import _, speaking

_AT_ONCE = 3  # games that may open before the pace applies
_POSTS_A_GAME = 3  # its topic, its introduction and its first board
_PRIVATE_PACE = 0.5  # seconds for a private match's four messages
_LONGEST_TITLE = 100
_WORTH_TELLING = 30  # seconds of delay


def pace(platform: Platform, league: League) -> float:
    """Return the seconds between games. Half of a room's allowance is left for those under way."""
    if platform.posts_a_minute is None:
        return 0
    return _PRIVATE_PACE if league.private else 2 * 60 * _POSTS_A_GAME / platform.posts_a_minute


async def open_next(work: Work, season: Season) -> None:
    """Open the first game of the queue. Raises TryLater.

    Its table and its place in the league are one commit: no game twice, and none missing.
    """
    league = season.league
    fixture = season.fixtures[league.queue[0]]
    if league.rules.elsewhere:
        for player in fixture.players:
            await season.tell(player, partial(notices.owed, season, fixture, player))
    else:
        try:
            await _open_table(work, season, fixture)
        except TryLater as later:
            if league.delay_told or (later.seconds or 0) < _WORTH_TELLING:
                raise
            await _tell_of_delay(season, season.now + (later.seconds or 0))
            return
    league.queue.pop(0)
    league.delay_told = league.delay_told and bool(league.queue)
    fixture.state, fixture.granted, fixture.granted_from = "playing", league.granted, league.granted
    season.touch(fixture)

    gap = pace(work.platform, league)
    league.paced_to = max(league.paced_to, season.now) + gap
    if league.queue:
        season.later("league_open", max(season.now, league.paced_to - (_AT_ONCE - 1) * gap))


async def _open_table(work: Work, season: Season, fixture: Fixture) -> None:
    league, rules = season.league, season.league.rules
    # The same id after a crash, so that the thread which bears it is found again.
    table_id = await unused_id(Random(f"{league.id} {fixture.number}"), work.store.has_table)
    if table_id not in work.kept:
        work.kept[table_id] = await _open_thread(work.platform, season, fixture, table_id)
    fixture.table, fixture.thread = table_id, work.kept[table_id]
    with speaking(season.language):
        game = _("Game {number}").format(number=fixture.number)
        name = " · ".join([league.name, say_round(league, fixture.round), game])
    terms = LeagueTerms(
        league=league.id,
        fixture=str(fixture.number),
        name=name,
        home=league.home,
        forfeits=rules.forfeits,
        pauses=rules.pauses,
        away=rules.away,
    )
    plan = Plan(rules.game, rules.options, rules.clock, rules.aids, league=terms)
    users = [season.members[player].identity for player in fixture.players]
    table = new_table(
        table_id, plan, users, fixture.thread, season.language, season.now, work.entropy
    )
    table.holds = ["ready"] if rules.waits_for_ready else []
    table.holds += ["report"] if fixture.reporters and rules.clock else []
    await start_paired(work.store, work.change, table)
    for player in fixture.players if rules.waits_for_ready else ():
        await season.tell(player, partial(appointments.how_to_meet, season, fixture), alert=False)


async def _tell_of_delay(season: Season, until: float) -> None:
    season.league.delay_told = True
    season.later("league_open", until)
    waiting = await Season.open(season.store, season.change, season.league, season.league.queue)
    notice = partial(notices.delayed, waiting, until)
    waiting.tell_chat(notice)
    for player in waiting.members:
        await waiting.tell(player, notice, alert=False)


async def _open_thread(
    platform: Platform, season: Season, fixture: Fixture, table_id: str
) -> Chat | None:
    """None makes it a private match, which is better than no game."""
    if season.league.private or any(season.members[each].remote for each in fixture.players):
        return None
    players = " – ".join(map(season.name, fixture.players))
    suffix = f" #{table_id}"
    title = f"{players} · {season.league.name}"[: _LONGEST_TITLE - len(suffix)] + suffix
    try:
        return await platform.open_thread(season.league.home, title)
    except Unreachable:
        return None
