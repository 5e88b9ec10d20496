"""Who is in a league: entering, the waiting list, leaving, and being forgotten."""

from collections.abc import Sequence

from bot.chat import Address, Chat, Message
from bot.leagues.arithmetic import round_robin
from bot.leagues.arithmetic.seasons import promote
from bot.leagues.pairing import discard_draft
from bot.leagues.ranking import overall, tables
from bot.leagues.season import Season
from bot.records.league import MOST_PLAYERS, Member
from bot.refusals import Refused
from bot.store import leagues as stored
from bot.store.change import Change
from bot.store.database import Store
from render.language import _

MOST_WAITING = MOST_PLAYERS


def enter(season: Season, member: Member) -> None:
    """Give a place, or else the end of the waiting list, from which substitutes also come."""
    league = season.league
    if league.state == "signup" and len(season.having("playing")) < league.rules.cap:
        member.status = "playing"
        discard_draft(season)
    elif len(season.having("waiting")) < MOST_WAITING:
        member.status = "waiting"
    else:
        raise Refused(
            _("{league} is full, and so is its waiting list.").format(league=season.title)
        )
    member.since = league.version
    season.touch(member)


async def leave(season: Season, member: Member) -> None:
    """After the start, the games left are forfeited as they fall due."""
    had_place = member.status == "playing"
    member.status = "withdrawn" if had_place and season.league.state == "running" else "outside"
    season.touch(member)
    if had_place:
        discard_draft(season)
        await fill_places(season)
    if member.status == "withdrawn":
        season.later("league_advance")


async def fill_places(season: Season) -> None:
    def good_news() -> Message:
        text = _("A place has come free in {league}, and it is yours.").format(league=season.title)
        return Message(kind="info", text=text, buttons=(season.button(_("Withdraw"), "withdraw"),))

    if season.league.state == "signup":
        free = season.league.rules.cap - len(season.having("playing"))
        for member in season.having("waiting")[:free]:
            enter(season, member)
            await season.tell(member.number, good_news)


def carry_over(season: Season, last: Season, places: int) -> None:
    """Enter those who finished the last season. In tiers, `places` go up and as many go down."""
    rules, order = season.league.rules, overall(last)
    tiers: Sequence[Sequence[int]] = [order]
    if rules.tiered and last.league.rules.tiered and rules.divisions == len(last.league.divisions):
        tiers = promote([[line.player for line in table] for table in tables(last)], places)
    elif rules.tiered:
        tiers = round_robin.tiers(order, rules.divisions)
    for number, tier in enumerate(tiers, 1):
        for old in (last.members[player] for player in tier):
            if old.user:
                member = season.enrol(old.user, old.name)
                member.division = number if rules.tiered else None
                enter(season, member)


async def memberships(store: Store, change: Change, user: str) -> list[Season]:
    return [
        await Season.open(store, change, each) for each in await stored.Leagues(store).of_user(user)
    ]


async def forget(seasons: Sequence[Season], change: Change, user: str, alias: str) -> None:
    for season in seasons:
        if member := season.member(user):
            member.user, member.name, member.alias = None, "", alias
            season.touch(member)
            for offer in list(season.offers.values()):
                if member.number in (offer.by, *offer.players):
                    season.remove(offer)
            await season.save()
    stored.forget_memberships(change, user)


async def follow_chat(store: Store, change: Change, old: Address, new: Chat) -> None:
    """Take a group's leagues, and so its ratings, to its new id."""
    for league in await stored.Leagues(store).in_community(old.platform, old.id):
        before, league.home = league.home, new
        stored.list_league(change, league, instead_of=before)
        stored.put_league(change, league)
