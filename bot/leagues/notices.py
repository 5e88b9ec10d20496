"""What a league posts in its chat."""

from bot.chat import Message
from bot.durations import say_moment
from bot.leagues.season import Season
from bot.leagues.words import listing, say_fixture, say_round, say_rules
from render.language import _, ngettext, spoken
from render.picture import Sheet, SheetPicture


def invitation(season: Season) -> Message:
    lines = [
        _("{league} is open for entries.").format(league=season.title),
        *say_rules(season),
        _("Players: {count}").format(count=count)
        if (count := len(season.having("playing")))
        else "",
        _("Press Join, or type /league join."),
    ]
    buttons = (
        season.button(_("Join"), "join", tone="go"),
        season.button(_("Withdraw"), "withdraw"),
        season.button(_("Players"), "players"),
    )
    return Message(kind="info", text="\n".join(lines), buttons=buttons)


def round_begins(season: Season) -> Message:
    league = season.league
    text = _("{league} · {round} has begun. It ends {time}.").format(
        league=season.title,
        round=say_round(season.league, league.round),
        time=say_moment(league.deadline or season.now),
    )
    games = [each for each in season.unfinished if each.round == league.round]
    lines = listing([say_fixture(season, each) for each in games])
    table = (_("Bracket"), "bracket") if league.bracket else (_("Standings"), "standings")
    buttons = (season.button(_("Pairings"), "pairings"), season.button(*table))
    return Message(kind="info", text="\n".join([text, *lines]), buttons=buttons)


def held(season: Season) -> Message:
    text = _(
        "{league} · {round} is paired, and waits for a moderator. "
        "/league swap changes a pairing, and /league next opens the games."
    )
    number = min(each.round for each in season.upcoming)
    return Message(
        kind="info",
        text=text.format(league=season.title, round=say_round(season.league, number)),
        buttons=(
            season.button(_("Preview"), "preview"),
            season.button(_("Open the games"), "next", number),
        ),
    )


def overdue(season: Season) -> Message:
    count = len(season.unfinished)
    text = ngettext(
        "{league} · {round} is out of time. {count} game is unfinished, and goes on.",
        "{league} · {round} is out of time. {count} games are unfinished, and go on.",
        count,
    )
    return Message(
        kind="info",
        text=text.format(
            league=season.title, round=say_round(season.league, season.league.round), count=count
        ),
        buttons=(season.button(_("Late games"), "late"),),
    )


def cut_short(season: Season) -> Message:
    text = _("{league}: no more rounds can be paired without a rematch, so this one is the last.")
    return Message(kind="info", text=text.format(league=season.title))


def champion(season: Season, sheet: Sheet) -> Message:
    winner = season.league.champion
    if winner is None:
        text, user = _("{league} is over, with no champion.").format(league=season.title), None
    else:
        text = _("{league} is over. {name} is the champion!")
        text = text.format(league=season.title, name=season.call(winner))
        user = season.members[winner].user
    return Message(
        kind="info",
        text=text,
        picture=SheetPicture(language=spoken(), sheet=sheet),
        buttons=(season.button(_("Standings"), "standings"),),
        notify=(user,) if user else (),
    )


def delayed(season: Season, until: float) -> Message:
    count = len(season.league.queue)
    text = ngettext(
        "{league}: I may open only so many threads at a time. {count} game waits, and opens from "
        "{time}. No clock runs until then.",
        "{league}: I may open only so many threads at a time. {count} games wait, and open from "
        "{time} on. No clock runs until its game opens.",
        count,
    )
    text = text.format(league=season.title, count=count, time=say_moment(until))
    return Message(kind="info", text=text)
