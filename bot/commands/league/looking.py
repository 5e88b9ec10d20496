"""Looking at a league."""

from bot.commands.league.answering import Pages, take_number
from bot.commands.league.finding import (
    find_season,
    heading,
    moderated_season,
    read_names,
    require_no_words,
    require_state,
    visible_leagues,
)
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.durations import say_duration, say_moment
from bot.leagues import notices, sheets
from bot.leagues.pairing import draw
from bot.leagues.ratings import careers
from bot.leagues.season import Season
from bot.leagues.words import (
    MOST_LINES,
    say_deed,
    say_fixture,
    say_round,
    say_rules,
    say_stage,
)
from bot.records.league import Deed, Fixture, TableDeed
from bot.refusals import Refused
from bot.store.leagues import Leagues
from bot.tables.sitting import Sitting
from bot.tables.words import say_act
from render.language import N_, _
from render.leagues.words import say_division
from render.markup import bold


@verb("info", N_("Show its rules, and where it stands"), "status show rules", rare=True)
async def _info(request: Request) -> None:
    season = await find_season(request)
    require_no_words(request)
    league = season.league
    with request.aloud():
        lines = [heading(season), *say_rules(season)]
        lines.append(_("Players: {count}").format(count=len(season.having("playing"))))
        if league.deadline:
            lines.append(_("This round ends {time}.").format(time=say_moment(league.deadline)))
        buttons = notices.invitation(season).buttons
        if league.state != "signup":
            labels = {"standings": _("Standings"), "pairings": _("Pairings")}
            buttons = tuple(season.button(label, name) for name, label in labels.items())
        request.answer("\n".join(lines), buttons=buttons)


@verb("list", N_("List the leagues here"), "leagues liste", rare=True)
async def _list(request: Request) -> None:
    found = sorted(await visible_leagues(request), key=lambda each: (each.is_live, each.created_at))
    with request.aloud():
        lines = [f"{bold(each.name)} #{each.id} · {say_stage(each)}" for each in found[:-31:-1]]
        none = _("There is no league here yet. A moderator founds one with /league new.")
        request.answer("\n".join(lines) or none)


@verb("players", N_("Show who is in, and who waits"), "roster entrants joueurs", rare=True)
async def _players(request: Request) -> None:
    season = await find_season(request)
    pages, league = Pages(request, season), season.league
    rated = await careers(request.store, league.home, league.rules.game)
    with request.aloud():
        notes = {"waiting": _("waiting list"), "invited": _("on the roster, yet to join")}
        members = [*season.having("playing"), *season.having("waiting"), *season.having("invited")]
        lines = []
        for number, each in enumerate(members, 1):
            rating = (
                each.rating[1] if each.rating and not each.identity else rated[each.identity].rating
            )
            facts = (rating, each.division and say_division(each.division), notes.get(each.status))
            lines.append(
                " · ".join(
                    [f"{number}. {season.name(each.number)}", *map(str, filter(None, facts))]
                )
            )
        shown = lines[pages.cut(len(lines))] or [_("Nobody has joined yet.")]
        pages.show([heading(season), *shown])


@verb("standings [division 2]", N_("Show the standings"), "table ranking rankings classement")
async def _standings(request: Request) -> None:
    season = await find_season(request, lambda league: league.state == "running")
    pages, division = Pages(request, season), take_number(request, "(?:division|div|tier|)")
    require_no_words(request)
    me = season.member(request.user)
    with request.aloud():
        found = await sheets.standings(season)
        wanted = [
            number
            for number, sheet in enumerate(found, 1)
            for part in sheet.divisions
            if (
                part.number == division
                if division
                else me and any(r.name == me.name for r in part.rows)
            )
        ]
        if division and not wanted:
            text = _("{league} has no division {number}.")
            raise Refused(text.format(league=season.title, number=division))
        bracket = [season.button(_("Bracket"), "bracket")] if season.league.bracket else []
        pages.show_sheet(found[pages.pick(len(found), min(wanted, default=1))], *bracket)


@verb("bracket", N_("Show the knockout"), "playoffs tableau")
async def _bracket(request: Request) -> None:
    season = await find_season(request, lambda league: league.is_live and bool(league.bracket))
    pages = Pages(request, season)
    require_no_words(request)
    with request.aloud():
        if not (found := sheets.bracket(season)):
            raise Refused(_("{league} has no bracket so far.").format(league=season.title))
        me = season.member(request.user)
        playing = {number: sheet.playing for number, sheet in enumerate(found, 1) if sheet.playing}
        mine = [number for number, names in playing.items() if me and me.name in names]
        pages.show_sheet(found[pages.pick(len(found), min(mine or playing, default=1))])


@verb(
    "pairings [round 2|PLAYER]",
    N_("Show the games and their results"),
    "games results schedule parties",
)
async def _pairings(request: Request) -> None:
    season = await find_season(request, lambda league: league.state == "running")
    require_state(season, "running", "over", "cancelled")
    pages = Pages(request, season)
    number = take_number(request, "(?:round|ronde|)")
    # A button names a member by number, since a name would not fit in it.
    player = take_number(request, "of")
    if player not in season.members:
        named = await read_names(request, season, request.words, ("me", "mine", "moi"))
        me = season.member(request.user) if named.keywords else None
        player = next(iter(named.players), me.number if me else None)
    with request.aloud():
        if player is None:
            number = number or season.league.round
            title, words = say_round(season.league, number), ("round", number)
            games = [each for each in season.fixtures.values() if each.round == number]
        else:
            title, words = season.name(player), ("of", player)
            games = [each for each in season.fixtures.values() if player in each.players]
        lines = [say_fixture(season, each) for each in games[pages.cut(len(games))]]
        pages.show([f"{season.title} · {title}", *(lines or [_("No games so far.")])], *words)


@verb("preview", N_("Moderators: see the next pairings before they open"), "draft aperçu")
async def _preview(request: Request) -> None:
    season = await moderated_season(request, lambda league: league.state == "signup" or league.held)
    pages, league = Pages(request, season), season.league
    require_state(season, "signup", "running")
    require_no_words(request)
    if not league.divisions:
        await draw(season)
        await season.save()
    if not season.upcoming:
        raise Refused(
            _("The next round is not paired yet. With /league set next=manual it will wait.")
        )
    games = sorted(season.upcoming, key=lambda each: each.round)
    divisions = {player: n for n, each in enumerate(league.divisions, 1) for player in each}
    request.private = not request.overheard
    with request.aloud():
        lines, last = [], ""
        for game in games[pages.cut(len(games))]:
            title = say_round(league, game.round)
            if league.divisions[1:] and not game.tie:
                title += f" · {say_division(divisions[game.players[0]])}"
            lines += [title] if title != last else []
            lines.append(say_fixture(season, game))
            last = title
        hint = _("/league swap A B changes two players' places.")
        pages.show([_("{league} · Preview").format(league=season.title), *lines, hint])


@verb("late", N_("Show the unfinished games, and who holds them up"), "overdue stalled retards")
async def _late(request: Request) -> None:
    season = await find_season(request, lambda league: league.state == "running")
    require_state(season, "running")
    pages, league, games = Pages(request, season), season.league, season.unfinished
    require_no_words(request)
    games.sort(key=lambda each: each.round)
    ids = [each.table for each in games if each.table]
    active: dict[str | None, float] = {}
    for start in range(0, len(ids), MOST_LINES):
        tables = await request.store.tables(ids[start : start + MOST_LINES])
        active |= {table.id: table.active_at for table in tables}
    games.sort(key=lambda each: (each.round, active.get(each.table, season.now)))
    shown = [(game, await season.sit(game)) for game in games[pages.cut(len(games))]]
    late = sum(each.round < league.round or league.deadline is None for each in games)
    with request.aloud():
        lines = [heading(season)]
        lines.append(
            _("Unfinished games: {count}. Late: {late}.").format(count=len(games), late=late)
        )
        if league.deadline:
            lines.append(_("This round ends {time}.").format(time=say_moment(league.deadline)))
        for game, sitting in shown:
            overdue = game.round < league.round or league.deadline is None
            lines += [
                "",
                ("⚠ " if overdue else "") + say_fixture(season, game),
                *_holdup(season, game, sitting),
            ]
        pages.show(lines)


def _holdup(season: Season, game: Fixture, sitting: Sitting | None) -> list[str]:
    lines = [
        _("A request from {name} waits for consent.").format(name=season.name(offer.by))
        for offer in season.offers.values()
        if offer.fixture == game.number
    ]
    if sitting is None:
        queued = game.state == "queued"
        return [
            *lines,
            _("About to open.") if queued else _("It waits for an earlier game to end."),
        ]
    table = sitting.table
    idle = say_duration(season.now - table.active_at)
    for seat, place in enumerate(table.seats):
        if place.waiting:
            text = _("Waiting for {name} for {duration}").format(
                name=sitting.name(seat), duration=idle
            )
            notes = [
                _("paused") if table.paused else "",
                "" if place.has_moved else _("has never moved"),
            ]
            lines.append(" · ".join(filter(None, [text, sitting.time_left(seat), *notes])))
    return lines


@verb("audit", N_("Show who did what, the newest first"), "log history journal")
async def _audit(request: Request) -> None:
    season = await find_season(request)
    pages = Pages(request, season)
    require_no_words(request)
    deeds = (await Leagues(request.store).audit(season.league.id))[::-1]
    with request.aloud():
        lines = [await _say_audited(season, each) for each in deeds[pages.cut(len(deeds))]]
        pages.show([_("{league} · Audit log").format(league=season.title), *lines])


async def _say_audited(season: Season, deed: Deed | TableDeed) -> str:
    if isinstance(deed, Deed):
        return f"{say_moment(deed.at)} · {say_deed(season, deed)}"
    (table,) = await season.store.tables([deed.table])
    (entry,) = await season.store.history(table, deed.entry, 1)
    act = say_act(await Sitting.open(season.store, season.change, table), entry.act)
    return f"{say_moment(entry.at)} · #{table.id} · {act}"
