"""Founding a league, setting it up, and starting it and its rounds."""

from collections.abc import Mapping
from functools import partial

from bot.chat import Message, TryLater, Unreachable
from bot.commands.arguments import CONFIRM, confirmed
from bot.commands.league import settings
from bot.commands.league.answering import acknowledge, ask_first, publish
from bot.commands.league.finding import (
    moderated_season,
    require_moderator,
    require_no_words,
    require_state,
    sign,
    visible_leagues,
)
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.identifiers import new_table_id
from bot.leagues import notices, results, roster
from bot.leagues.importing import LONGEST_NAME
from bot.leagues.pairing import discard_draft, draw, swiss_rounds
from bot.leagues.season import Season, name_key
from bot.leagues.words import listing, say_deed, say_rules
from bot.records.league import MOST_PLAYERS, Deed, League, Rules
from bot.refusals import Refused, quote
from bot.store.leagues import Leagues
from render.language import N_, _, all_of, ngettext

_MOST_LIVE = 20  # leagues in one community
_USUAL_PROMOTION = 2


def _spell(typed: Mapping[str, str]) -> str:
    return " ".join(f"{name}={value}" for name, value in typed.items())


async def _check_name(request: Request, name: str) -> None:
    if not 0 < len(name) <= LONGEST_NAME:
        text = _("Give the league a name of up to {most} characters: /league new Spring Cup")
        raise Refused(text.format(most=LONGEST_NAME))
    if any(
        e.is_live and name_key(e.name) == name_key(name) for e in await visible_leagues(request)
    ):
        raise Refused(_("There is already a league called {name} here.").format(name=quote(name)))


@verb(
    "new NAME format=swiss rounds=5",
    N_("Moderators: found a league here"),
    "create nouvelle",
    suggestions=settings.suggestions,
)
async def _new(request: Request) -> None:
    await require_moderator(request)
    await request.require_a_voice()
    assert request.input.chat
    name, typed = settings.split(request.words)
    await _check_name(request, name)
    if sum(each.is_live for each in await visible_leagues(request)) >= _MOST_LIVE:
        raise Refused(_("A community can have {most} leagues at once.").format(most=_MOST_LIVE))
    spelt, promote = _spell(typed), typed.pop("promote", None)
    last = await _last_season(request, typed.pop("from")) if "from" in typed else None
    typed = settings.merge(last.league.settings if last else {}, typed)
    rules = settings.read_rules(typed)
    if promote and not (last and rules.tiered):
        raise Refused(_("promote applies only with from=LEAGUE and tiers=N."))
    while await Leagues(request.store).league(league_id := new_table_id(request.entropy)):
        pass
    league = League(
        id=league_id,
        name=name,
        home=request.input.chat,
        language=request.profile.speaks,
        created_at=request.change.now,
        settings=typed,
        rules=rules,
    )
    season = await Season.open(request.store, request.change, league)
    if last:
        places = settings.read_count("promote", promote or str(_USUAL_PROMOTION), 0, MOST_PLAYERS)
        roster.carry_over(season, last, places)
    season.audit((await sign(request, season, "new")).model_copy(update={"words": spelt}))
    season.tell_chat(partial(notices.invitation, season))
    _advise(request, season, _("When the players are in: /league preview, then /league start."))
    await season.save()


def _advise(request: Request, season: Season, *lines: str) -> None:
    request.private = not request.overheard
    with request.aloud():
        request.answer("\n".join([*lines, *settings.clock_warning(season.league.rules)]))


async def _last_season(request: Request, name: str) -> Season:
    found = [each for each in await visible_leagues(request) if each.state == "over"]
    for league in reversed(found):
        if name_key(league.name) == name_key(name):
            return await Season.open(request.store, request.change, league)
    raise Refused(_("No finished league here is called {name}.").format(name=quote(name)))


@verb(
    "set clock=3d+0",
    N_("Moderators: change the settings, or the name"),
    "settings edit régler",
    suggestions=settings.suggestions,
)
async def _set(request: Request) -> None:
    request.words, typed = settings.split(request.words)
    season = await moderated_season(request)
    league = season.league
    require_state(season, "signup", "running")
    if request.words or not typed:
        raise Refused(_("The settings are written like this:") + "\n" + settings.explain_settings())
    deed = (await sign(request, season, "set")).model_copy(update={"words": _spell(typed)})
    if "name" in typed:
        await _check_name(request, typed["name"])
        league.name = typed.pop("name")
    league.settings = settings.merge(league.settings, typed)
    rules = settings.read_rules(league.settings)
    if rules.cap < len(season.having("playing")):
        text = _("{count} players already have a place. /league drop removes one.")
        raise Refused(text.format(count=len(season.having("playing"))))
    if league.state == "running":
        _change_midway(season, rules, typed)
    else:
        await _change_beforehand(season, rules, typed)
    season.audit(deed)
    publish(request, season, deed)
    if typed.keys() & {"clock", "deadline"} and settings.clock_warning(rules):
        _advise(request, season)
    await season.save()


async def _change_beforehand(season: Season, rules: Rules, typed: Mapping[str, str]) -> None:
    league = season.league
    if rules.game != league.rules.game and any(each.rating for each in season.members.values()):
        raise Refused(_("Ratings were imported for this game. Found a new league for another."))
    league.rules, league.imported = rules, league.imported and rules.format == "roundrobin"
    if typed.keys() & {"divisions", "tiers"}:
        for member in season.members.values():
            member.division = None
            season.touch(member)
    if typed.keys() - {"clock", "deadline", "next", "timeout", "pauses", "private", "cap"}:
        discard_draft(season)
    await roster.fill_places(season)


def _change_midway(season: Season, rules: Rules, typed: Mapping[str, str]) -> None:
    league = season.league
    for name in typed:
        drawn = league.bracket and name in ("rounds", "playoffs", "tiebreaks")
        if drawn or name not in settings.SETTINGS or not settings.SETTINGS[name].flexible:
            raise Refused(_("It is too late to change {name}.").format(name=name))
    league.rules = rules
    if "rounds" in typed:
        league.rounds = max(league.round, swiss_rounds(season))
        discard_draft(season)
    season.later("league_advance")


@verb("start", N_("Moderators: close the entries and open the games"), "begin commencer lancer")
async def _start(request: Request) -> None:
    season = await moderated_season(request, lambda league: league.state == "signup")
    league = season.league
    require_state(season, "signup")
    require_no_words(request)
    await draw(season)
    league.private = league.rules.private or not await _threads_will_do(request, season)
    league.state, league.released = "running", True
    deed = await sign(request, season, "start")
    deed.amount = len(season.having("playing"))
    season.audit(deed)
    season.tell_chat(partial(_started, season, deed))
    acknowledge(request, season)
    season.later("league_advance")
    await season.save()


async def _threads_will_do(request: Request, season: Season) -> bool:
    try:
        has_threads = await request.platform.has_threads(season.league.home)
    except Unreachable as lacking:
        mend = _("Or play without threads: /league set private=yes")
        raise Refused(f"{lacking} {mend}") from None
    except TryLater:
        raise Refused(_("I could not check my permissions just now. Please try again.")) from None
    first = min(each.round for each in season.upcoming)
    games = sum(each.round == first and len(each.players) > 1 for each in season.upcoming)
    # Each game is allowed two posts a minute.
    return has_threads and 2 * games <= (request.platform.posts_a_minute or 2 * games)


def _started(season: Season, deed: Deed) -> Message:
    league = season.league
    lines = [season.title, say_deed(season, deed), *say_rules(season)]
    lines.append(
        _("The games are private matches, and I post their results here within the hour.")
        if league.private
        else _("Each game has a thread of its own.")
    )
    if (league.rules.rounds or 0) > league.rounds:
        text = ngettext(
            "So few players can play only {count} round without a rematch.",
            "So few players can play only {count} rounds without a rematch.",
            league.rounds,
        )
        lines.append(text.format(count=league.rounds))
    if absent := listing([member.name for member in season.having("invited")]):
        lines.append(_("On the roster, but never joined: {names}").format(names=all_of(absent)))
    return Message(kind="info", text="\n".join([*lines, *settings.clock_warning(league.rules)]))


@verb("next", N_("Moderators: open the next round now"), "pair advance suivante")
async def _next(request: Request) -> None:
    season = await moderated_season(request, lambda league: league.state == "running")
    league = season.league
    require_state(season, "running")
    following = min((each.round for each in season.upcoming), default=league.round + 1)
    if not season.upcoming and league.round >= league.rounds:
        raise Refused(_("What comes next depends on games still running. See /league late."))
    pressed = request.input.press and request.words
    if league.released or (pressed and request.words != str(following)):
        raise Refused(_("That round has already begun."))
    if not pressed:
        require_no_words(request)
    if season.unfinished and not league.held and not request.words:
        text = _("Unfinished games: {count}. They would go on beside the next round. Open it?")
        ask_first(request, season, text.format(count=len(season.unfinished)), "next", following)
        return
    league.released = True
    season.audit(await sign(request, season, "next"))
    season.later("league_advance")
    acknowledge(request, season)
    await season.save()


@verb("cancel", N_("Moderators: end a league, and abort its games"), "delete annuler")
async def _cancel(request: Request) -> None:
    season = await moderated_season(request)
    require_state(season, "signup", "running")
    require_no_words(request)
    if not confirmed(request):
        text = _("This aborts its games and cannot be undone. Finished games stay rated.")
        ask_first(request, season, text, "cancel", CONFIRM[0])
        return
    deed = await sign(request, season, "cancel")
    season.league.state, season.league.deadline, season.league.queue = "cancelled", None, []
    for offer in list(season.offers.values()):
        season.remove(offer)
    results.post_news(season)
    season.audit(deed)
    publish(request, season, deed)
    season.later("league_clear")
    await season.save()
