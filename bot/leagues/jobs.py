"""The work of a league that nobody waits for. Each job reads from the records what is left."""

from functools import partial
from random import Random

from bot.background.jobs import Work, job
from bot.chat import Chat, Platform, TryLater, Unreachable
from bot.leagues import notices, results, sheets
from bot.leagues.rounds import advance
from bot.leagues.season import Season
from bot.leagues.words import say_round
from bot.records.league import Fixture
from bot.records.table import LeagueTerms
from bot.store.leagues import Leagues
from bot.tables import transaction
from bot.tables.opening import Plan, new_table, start_paired, unused_table_id
from render.language import _, speaking

_AT_ONCE = 3  # games that may open before the pace applies
_POSTS_A_GAME = 3  # its topic, its introduction and its first board
_PRIVATE_PACE = 0.5  # seconds for a private match's four messages
_LONGEST_TITLE = 100
_WORTH_TELLING = 30  # seconds of delay


async def _load(work: Work, league_id: str) -> Season:
    league = await Leagues(work.store).league(league_id)
    assert league is not None, "a league is never deleted"
    return await Season.open(work.store, work.change, league)


@job("league_advance")
@job("league_deadline")
async def _advance(work: Work, league_id: str) -> None:
    season = await _load(work, league_id)
    await advance(season)
    await season.save()


@job("league_result")
async def _enter_result(work: Work, league_id: str, table_id: str) -> None:
    season = await _load(work, league_id)
    sitting = await transaction.load(work.store, work.change, table_id)
    assert sitting and sitting.table.league
    fixture = season.fixtures.get(int(sitting.table.league.fixture))
    if fixture and (fixture.state, fixture.table) == ("playing", table_id):
        results.collect(season, fixture, sitting)
        await advance(season)
        await season.save()


@job("league_digest")
async def _post_digest(work: Work, league_id: str) -> None:
    season = await _load(work, league_id)
    results.post_news(season)
    await season.save()


@job("league_clear")
async def _abort_game(work: Work, league_id: str) -> None:
    """One game of a cancelled league at a time, since it may have hundreds."""
    season = await _load(work, league_id)
    if game := next((each for each in season.unfinished if each.state == "playing"), None):
        await results.call_off(season, game)
        season.later(
            "league_clear", season.now + _pace(work.platform, private=season.league.private)
        )
        await season.save()


@job("league_finale")
async def _announce_champion(work: Work, league_id: str) -> None:
    """A job of its own, so that the ratings which it shows include the last game."""
    season = await _load(work, league_id)
    if season.league.state == "over":
        with speaking(season.language):
            pages = sheets.bracket(season) or (await sheets.standings(season))[:1]
        season.tell_chat(partial(notices.champion, season, pages[0]))
        work.change.unschedule(work.platform.name, ("league_finale", league_id))


@job("league_open")
async def _open_game(work: Work, league_id: str) -> None:
    """The table and its place in the league are one commit: no game twice, and none missing."""
    season = await _load(work, league_id)
    league, rules = season.league, season.league.rules
    if not league.queue:
        return
    fixture = season.fixtures[league.queue[0]]
    # The same id after a crash, so that the thread which bears it is found again.
    table_id = await unused_table_id(work.store, Random(f"{league.id} {fixture.number}"))
    if table_id not in work.kept:
        try:
            work.kept[table_id] = await _open_thread(work.platform, season, fixture, table_id)
        except TryLater as later:
            if league.delay_told or (later.seconds or 0) < _WORTH_TELLING:
                raise
            await _tell_of_delay(season, season.now + (later.seconds or 0))
            return
    thread = work.kept[table_id]
    league.queue.pop(0)
    league.delay_told = league.delay_told and bool(league.queue)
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
    )
    plan = Plan(rules.game, rules.options, rules.clock, rules.aids, league=terms)
    users = [season.members[player].identity for player in fixture.players]
    table = new_table(table_id, plan, users, thread, season.language, season.now, work.entropy)
    await start_paired(work.store, work.change, table)
    fixture.state, fixture.table, fixture.thread = "playing", table_id, thread
    season.touch(fixture)

    pace = _pace(work.platform, private=league.private)
    league.paced_to = max(league.paced_to, season.now) + pace
    if league.queue:
        season.later("league_open", max(season.now, league.paced_to - (_AT_ONCE - 1) * pace))
    await season.save()


async def _tell_of_delay(season: Season, until: float) -> None:
    notice = partial(notices.delayed, season, until)
    season.tell_chat(notice)
    games = (season.fixtures[number] for number in season.league.queue)
    for player in {player for game in games for player in game.players}:
        await season.tell(player, notice, alert=False)
    season.league.delay_told = True
    season.later("league_open", until)
    await season.save()


def _pace(platform: Platform, *, private: bool) -> float:
    """Seconds between games. Half of a room's allowance is left for the games under way."""
    if platform.posts_a_minute is None:
        return 0
    return _PRIVATE_PACE if private else 2 * 60 * _POSTS_A_GAME / platform.posts_a_minute


async def _open_thread(
    platform: Platform, season: Season, fixture: Fixture, table_id: str
) -> Chat | None:
    """None makes it a private match, which is better than no game."""
    if season.league.private:
        return None
    players = " – ".join(map(season.name, fixture.players))
    suffix = f" #{table_id}"
    title = f"{players} · {season.league.name}"[: _LONGEST_TITLE - len(suffix)] + suffix
    try:
        return await platform.open_thread(season.league.home, title)
    except Unreachable:
        return None
