"""Deeds that wait for consent: a moderator's in their own game, and a player's report."""

import re

from bot.chat import Message
from bot.commands.league.answering import publish
from bot.commands.league.finding import asker, find_season, require_state
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.leagues import deeds
from bot.leagues.season import Season
from bot.leagues.words import listing, say_act
from bot.records.league import Deed
from bot.refusals import Refused
from bot.store.change import Change
from render.language import N_, _, one_of

_MOST_ASKED = 3  # opponents who are written to; any other may also answer


async def submit(request: Request, season: Season, deed: Deed) -> None:
    """Carry out a deed, unless whoever asks has a stake in it."""
    if deed.players == (deed.by,) and deed.verb == "drop":
        stake = False  # anybody may withdraw
    else:
        stake = deeds.has_stake(season, deed, deed.by)
    if stake:
        await _offer(request, season, deed)
    else:
        await _carry_out(request, season, deed)
    await season.save()


async def _carry_out(request: Request, season: Season, deed: Deed) -> None:
    publish(request, season, deed)  # first, so that it is read before what it causes
    await deeds.carry_out(season, deed)


async def _offer(request: Request, season: Season, deed: Deed) -> None:
    await _rehearse(season, deed)
    for old in list(season.offers.values()):
        if (old.by, old.verb, old.fixture) == (deed.by, deed.verb, deed.fixture):
            season.remove(old)
    deed.number = season.league.version
    season.offers[deed.number] = deed
    season.touch(deed)
    asked = sorted(deeds.consenters(season, deed))[:_MOST_ASKED]

    def compose() -> Message:
        text = _("{title}: {name}, do you agree to this request from {asker}?").format(
            title=season.title, name=one_of(map(season.call, asked)), asker=season.name(deed.by)
        )
        lines = [text, say_act(season, deed)]
        if deed.verb != "report":
            lines.append(_("Another moderator may also answer."))
        buttons = (
            season.button(_("Accept"), "accept", deed.number, tone="go"),
            season.button(_("Decline"), "decline", deed.number),
        )
        return Message(kind="info", text="\n".join(lines), buttons=buttons)

    for member in asked:
        await season.tell(member, compose, or_chat=deed.verb == "report")
    request.private = not request.overheard
    if deed.verb == "report":
        text = _("I have asked {name} to confirm it.").format(name=season.name(asked[0]))
    else:
        season.tell_chat(compose)
        text = _("You have a stake in this game, so your opponent or another moderator must agree.")
    request.answer(f"{say_act(season, deed)}\n{text}")


async def _rehearse(season: Season, deed: Deed) -> None:
    """Refuse now what would be refused later, on a copy whose writes go nowhere."""
    league = season.league.model_copy(deep=True)
    copy = await Season.open(season.store, Change(season.now), league)
    copy.members = {number: each.model_copy() for number, each in season.members.items()}
    await deeds.carry_out(copy, deed)


async def _offer_to_me(request: Request) -> tuple[Season, Deed]:
    season = await find_season(request, lambda league: league.state == "running")
    me = (await asker(request, season)).number
    offers = [each for each in season.offers.values() if each.by != me]
    if number := re.fullmatch("[0-9]{1,9}", request.words):
        offers = [each for each in season.offers.values() if each.number == int(number[0])]
    if not offers:
        raise Refused(_("There is no open request to answer."))
    if offers[0].by == me:
        raise Refused(_("You cannot answer your own request."))
    mine = [each for each in offers if me in deeds.consenters(season, each)]
    if not mine and await request.moderates(season.league.home):
        mine = [each for each in offers if not deeds.has_stake(season, each, me)]
    if not mine:
        raise Refused(
            _("That request is for the opponent, or for a moderator with no stake in it.")
        )
    if len(mine) > 1:
        lines = [f"/league {request.command} {e.number} · {say_act(season, e)}" for e in mine]
        raise Refused("\n".join([_("Which request is that for?"), *listing(lines)]))
    season.remove(mine[0])
    return season, mine[0].model_copy(update={"approver": me, "at": season.now})


@verb("accept", N_("Agree to a report or a request"), "confirm approve accepter")
async def _accept(request: Request) -> None:
    season, deed = await _offer_to_me(request)
    if deed.verb != "result":
        require_state(season, "signup", "running")
    await _carry_out(request, season, deed)
    await season.save()


@verb("decline", N_("Refuse a report or a request"), "reject dispute refuser")
async def _decline(request: Request) -> None:
    season, deed = await _offer_to_me(request)

    def compose() -> Message:
        text = _("{title}: {name} declines the request from {asker}.").format(
            title=season.title, name=request.profile.name, asker=season.name(deed.by)
        )
        return Message(kind="info", text=f"{text}\n{say_act(season, deed)}")

    await season.tell(deed.by, compose, or_chat=True)
    request.answer(_("Done."), replaces=True)
    await season.save()
