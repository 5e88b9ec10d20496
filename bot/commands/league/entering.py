"""Joining a league and withdrawing from it."""

from bot.buttons import confirm_button
from bot.chat import Message
from bot.commands.arguments import CONFIRM, confirmed
from bot.commands.league.finding import asker, find_season, require_no_words, require_state
from bot.commands.league.verbs import verb
from bot.commands.reaching import can_reach, unreachable
from bot.commands.request import Request
from bot.leagues import roster
from bot.leagues.season import Season, name_key
from bot.refusals import Refused
from render.language import N_, _


@verb("join", N_("Enter the league, or its waiting list"), "enter signup rejoindre")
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
    if not await can_reach(request, season.title, season.button(_("Withdraw"), "withdraw")):
        # The league now knows them, though as an outsider, so they can join from the private chat.
        refusal = unreachable(request, season.button(_("Join"), "join", tone="go"))
        request.answer(refusal.text, kind="refusal", buttons=refusal.buttons)
        await season.save()
        return
    roster.enter(season, member)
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


@verb("withdraw", N_("Leave the league"), "leave quit quitter")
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
            button = confirm_button("league", season.league.id, "withdraw", CONFIRM[0])
            request.answer(text.format(league=season.title), kind="prompt", buttons=[button])
            return
        season.tell_chat(lambda: Message(kind="info", text=_farewell(season, member.name)))
    await roster.leave(season, member)
    request.answer(_farewell(season, member.name), replaces=True)
    await season.save()


def _farewell(season: Season, name: str) -> str:
    return _("{name} withdraws from {league}.").format(name=name, league=season.title)
