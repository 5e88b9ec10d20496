"""Joining a league and withdrawing from it."""

import hashlib

from bot.chat import Address, Message, TryLater, Unreachable
from bot.commands.arguments import CONFIRM, confirmed
from bot.commands.league.finding import asker, find_season, require_no_words, require_state
from bot.commands.league.verbs import verb
from bot.leagues import roster
from bot.leagues.season import Season, name_key
from bot.refusals import Refused
from bot.request import Request
from render.language import N_, _


@verb("join", N_("enters you, or puts you on the waiting list"), "enter signup rejoindre")
async def _join(request: Request) -> None:
    season = await find_season(request, lambda league: league.state == "signup")
    require_state(season, "signup", "running")
    require_no_words(request)
    _claim_invitation(request, season)
    member = await asker(request, season)
    if member.status in ("playing", "waiting"):
        raise Refused(_("You have already joined {league}.").format(league=season.title))
    if member.status in ("withdrawn", "replaced"):
        raise Refused(
            _("You have left {league}, and cannot join again.").format(league=season.title)
        )
    roster.enter(season, member)
    await _check_reach(request, season)
    if season.is_playing(member.number):
        text = _("{name} joins {league}. Players: {count} of up to {cap}.")
    elif season.league.state == "signup":
        text = _("{league} is full. {name} is number {count} on the waiting list.")
    else:
        text = _("{league} has started. {name} is number {count} on the list of substitutes.")
    count, cap = len(season.having(member.status)), season.league.rules.cap
    request.private = not request.overheard
    request.answer(text.format(name=member.name, league=season.title, count=count, cap=cap))
    await season.save()


def _claim_invitation(request: Request, season: Season) -> None:
    if season.member(request.user) is None:
        for member in season.having("invited"):
            if member.user is None and name_key(member.name) == name_key(request.profile.name):
                member.user = request.user
                return


async def _check_reach(request: Request, season: Season) -> None:
    """Only a message can show that one will arrive. It is sent once, however many attempts."""
    if request.input.chat is None or "reached" in request.kept:
        return
    text = _("This is where I will send you your cards in {league}.").format(league=season.title)
    message = Message(kind="info", text=text, buttons=(season.button(_("Withdraw"), "withdraw"),))
    nonce = hashlib.sha256(request.input.id.encode()).hexdigest()[:20]
    try:
        await request.platform.send(Address.of_user(request.user), message, None, nonce)
    except Unreachable:
        raise Refused(
            _(
                "I cannot write to you in private, so you have not joined. Start a private chat "
                "with me, or allow direct messages from this server, then join again."
            )
        ) from None
    except TryLater:
        raise Refused(_("I could not write to you just now. Please join again.")) from None
    request.kept["reached"] = True


@verb("withdraw", N_("takes you out"), "leave quit quitter")
async def _withdraw(request: Request) -> None:
    season = await find_season(request)
    require_state(season, "signup", "running")
    require_no_words(request)
    member = season.member(request.user)
    if member is None or member.status not in ("playing", "waiting", "invited"):
        raise Refused(_("You are not in {league}.").format(league=season.title))
    request.private = not request.overheard
    if member.status == "playing" and season.league.state == "running":
        if not confirmed(request):
            text = _("Withdraw from {league} for good? You forfeit all your unfinished games.")
            button = season.button(_("Confirm"), "withdraw", CONFIRM[0], role="answer")
            request.answer(text.format(league=season.title), kind="prompt", buttons=[button])
            return
        season.tell_chat(lambda: Message(kind="info", text=_farewell(season, member.name)))
    await roster.leave(season, member)
    request.answer(_farewell(season, member.name), replaces=True)
    await season.save()


def _farewell(season: Season, name: str) -> str:
    return _("{name} withdraws from {league}.").format(name=name, league=season.title)
