"""Carrying out what a moderator or a report asks for, and who must consent to it first."""

from collections.abc import Callable

from bot.leagues import results, roster
from bot.leagues.pairing import discard_draft, plan_ties
from bot.leagues.ranking import Knockout
from bot.leagues.season import Season
from bot.records import acts
from bot.records.league import Deed, Fixture
from bot.refusals import Refused
from bot.tables import transaction
from bot.tables.acts import enact
from render.language import _


def affected(season: Season, deed: Deed) -> list[Fixture]:
    if deed.fixture is not None:
        return [season.fixtures[deed.fixture]]
    games = _swappable(season, *deed.players) if deed.verb == "swap" else season.unfinished
    return [each for each in games if set(each.players) & set(deed.players)]


def has_stake(season: Season, deed: Deed, member: int) -> bool:
    games = affected(season, deed)
    return member in deed.players or any(member in map(season.holder, g.players) for g in games)


def consenters(season: Season, deed: Deed) -> set[int]:
    """The opponents of whoever asks, or of the player whose place they would take."""
    taking_over = deed.verb == "replace" and deed.by == deed.players[1]
    asker = deed.players[0] if taking_over else deed.by
    games = [set(map(season.holder, each.players)) for each in affected(season, deed)]
    opponents = {player for players in games if asker in players for player in players} - {asker}
    return opponents or set(deed.players) - {deed.by}


async def carry_out(season: Season, deed: Deed) -> None:
    """Refuses a deed that does not fit the league as it is now."""
    match deed.verb:
        case "result" | "report":
            await _set_result(season, deed)
        case "extend":
            await _extend(season, deed)
        case "swap":
            _swap(season, *deed.players)
        case "replace":
            await _replace(season, deed)
        case "drop":
            member = season.members[deed.players[0]]
            if member.status not in ("playing", "waiting", "invited"):
                raise Refused(
                    _("{name} is not in this league.").format(name=season.name(member.number))
                )
            await roster.leave(season, member)
    season.audit(deed)
    if season.league.state == "running":
        season.later("league_advance")


async def _set_result(season: Season, deed: Deed) -> None:
    assert deed.fixture and deed.result
    league, fixture = season.league, season.fixtures[deed.fixture]
    # A correction keeps its place in time, so that the ratings after it follow from it.
    at = fixture.result.at if fixture.result else season.now
    await results.impose(season, fixture, deed.result.model_copy(update={"at": at}), deed)
    if deed.was:
        discard_draft(season)
    for later in Knockout(season).void if fixture.tie else ():
        if later.result and later.result.rated:
            text = _("That would undo game {number}, which has been played since.")
            raise Refused(text.format(number=later.number))
    if league.state == "over":
        league.state = "running"  # until it has found its champion again


async def _extend(season: Season, deed: Deed) -> None:
    (fixture,) = affected(season, deed)
    sitting = await season.sit(fixture)
    if sitting is None or sitting.table.state != "playing" or not sitting.table.time_control:
        raise Refused(_("Game {number} has no clock running.").format(number=fixture.number))
    seats = tuple(map(fixture.players.index, deed.players))
    signed = results.signatures(season, sitting, deed)
    await enact(sitting, acts.Extended(seats, deed.amount, **signed), audited=True)
    transaction.save(sitting)


def _swappable(season: Season, one: int, other: int) -> list[Fixture]:
    """The games in which two players would change places."""
    league, pair = season.league, {one, other}
    waiting = [f for f in season.fixtures.values() if f.state == "planned"]
    if league.bracket:
        begun = [f for f in season.fixtures.values() if f.tie and f.state != "planned"]
        free = not any(pair & set(map(season.holder, each.players)) for each in begun)
        free = free and pair <= set(league.bracket)
    else:
        free = league.state == "signup" or league.rules.format == "swiss"
    together = [each for each in waiting if set(each.players) == pair]
    whole_schedule = league.state == "signup" and league.rules.format == "roundrobin"
    return together if not free or (together and not whole_schedule) else season.upcoming


def _swap(season: Season, one: int, other: int) -> None:
    league, games = season.league, _swappable(season, one, other)
    if not games or not (season.is_playing(one) and season.is_playing(other)):
        raise Refused(
            _(
                "Those two have no pairing that can still change. "
                "With /league set next=manual, each round waits for you before it opens."
            )
        )

    def swapped(player: int) -> int:
        return {one: other, other: one}.get(player, player)

    sides_only = all(set(each.players) == {one, other} for each in games)
    if league.bracket and not sides_only:
        league.bracket = list(map(swapped, league.bracket))
        for fixture in Knockout(season).void:
            season.remove(fixture)
        plan_ties(season, Knockout(season))
        return
    if league.state == "signup" and league.rules.format == "roundrobin":
        league.divisions = [list(map(swapped, each)) for each in league.divisions]
    for fixture in games:
        _reseat(season, fixture, swapped)


def _reseat(season: Season, fixture: Fixture, move: Callable[[int], int]) -> None:
    if (players := tuple(map(move, fixture.players))) != fixture.players:
        fixture.players = players
        season.touch(fixture)
        season.drop_offers(fixture)


async def _replace(season: Season, deed: Deed) -> None:
    league = season.league
    old, new = (season.members[player] for player in deed.players)
    if old.status not in ("playing", "withdrawn") or new.status not in ("outside", "waiting"):
        raise Refused(_("Name one player of this league, and one newcomer who has had no place."))
    old.status, old.heir, new.status = "replaced", new.number, "playing"
    season.touch(old)
    season.touch(new)
    league.divisions = [list(map(season.holder, each)) for each in league.divisions]
    league.bracket = list(map(season.holder, league.bracket))
    for fixture in (*season.unfinished, *season.upcoming):
        if old.number not in fixture.players:
            continue
        sitting = await season.sit(fixture)
        if sitting and sitting.table.state == "over":
            continue  # its result is on its way, and belongs to whoever played it
        if sitting:
            seat = fixture.players.index(old.number)
            sitting.profiles |= await season.store.profiles([new.identity])
            people = (
                sitting.table.seats[seat].person,
                results.seat_person(season, sitting, new.number),
            )
            signed = results.signatures(season, sitting, deed)
            await enact(sitting, acts.Replaced(seat, *people, **signed), audited=True)
            transaction.save(sitting)
        _reseat(season, fixture, season.holder)
