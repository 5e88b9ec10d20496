"""A league's rules, games and audit log in words."""

from collections.abc import Sequence

from bot.durations import say_duration
from bot.leagues.season import Season
from bot.records import acts
from bot.records.league import BYE, Deed, Fixture, League, Result, Rules
from bot.tables.words import say_ending, say_time_control
from engine.record import BOTH_LOSE
from render.language import N_, _, all_of, ngettext
from render.leagues.words import TIE_BREAKS
from render.markup import bold, code, place

MOST_LINES = 15

_FORMATS = {
    "swiss": N_("Swiss"),
    "roundrobin": N_("Round robin"),
    "knockout": N_("Single elimination"),
    "doubleknockout": N_("Double elimination"),
}
_SIDES = {
    "assigned": N_("sides assigned"),
    "bid": N_("sides bid for"),
    "both": N_("a game on each side"),
}


def listing(lines: Sequence[str]) -> list[str]:
    """As many as a message should hold."""
    rest = len(lines) - MOST_LINES
    more = ngettext("… and {count} more.", "… and {count} more.", rest).format(count=rest)
    return [*lines[:MOST_LINES], more] if rest > 1 else list(lines)


def say_round(league: League, number: int) -> str:
    if number <= league.rounds:
        return _("Round {number} of {rounds}").format(number=number, rounds=league.rounds)
    text = _("Playoff round {number}") if league.rounds else _("Round {number}")
    return text.format(number=number - league.rounds)


def say_stage(league: League) -> str:
    if league.state == "running":
        return say_round(league, max(1, league.round))
    states = {"signup": _("Open for entries"), "over": _("Over"), "cancelled": _("Cancelled")}
    return states[league.state]


def say_state(season: Season) -> str:
    league = season.league
    if league.state == "over" and league.champion is not None:
        return _("Won by {name}").format(name=season.name(league.champion))
    return say_stage(league)


def say_rules(season: Season) -> list[str]:
    rules, presenter = season.league.rules, season.presenter
    table = [str(presenter.title), *presenter.table_options(rules.options)]
    table += [say_time_control(rules.clock), *([] if rules.aids else [_("no aids")])]
    pace = [_("{duration} a round").format(duration=say_duration(rules.round_length))]
    pace += [] if rules.automatic else [_("a moderator opens each round")]
    if rules.clock:
        pace.append(_("out of time forfeits") if rules.forfeits else _("a win on time is claimed"))
        pace += [_("pauses by agreement")] if rules.pauses else []
    lines = [" · ".join(each) for each in (table, _format(rules), pace)]
    if rules.tie_breaks:
        names = ", ".join(_(TIE_BREAKS[each][1]) for each in rules.tie_breaks)
        lines.append(_("Tie-breaks, in order: {tie_breaks}.").format(tie_breaks=names))
    if rules.is_knockout or rules.playoffs:
        lines.append(
            _("A level knockout tie gets one more game, and then goes to the better seed.")
            if rules.replays
            else _("A level knockout tie goes to the better seed.")
        )
    return lines


def _format(rules: Rules) -> list[str]:
    parts = [_("Double round robin") if rules.cycles > 1 else _(_FORMATS[rules.format])]
    if count := rules.rounds:
        parts.append(ngettext("{count} round", "{count} rounds", count).format(count=count))
    if rules.divisions > 1:
        text = _("{count} tiers") if rules.tiered else _("{count} divisions")
        parts.append(text.format(count=rules.divisions))
    if rules.format == "roundrobin":
        text = ngettext("{count} game at a time", "{count} games at a time", rules.simultaneous)
        parts.append(text.format(count=rules.simultaneous))
    if rules.playoffs:
        text = _("playoffs for {count}")
        if rules.double_playoffs:
            text = _("double-elimination playoffs for {count}")
        parts.append(text.format(count=rules.playoffs))
    return [*parts, _(_SIDES[rules.sides]), _("up to {count} players").format(count=rules.cap)]


def sides_of(season: Season, fixture: Fixture) -> tuple[str, ...]:
    """By seat, as the league assigns them."""
    return (
        () if season.league.rules.sides == "bid" or not fixture.players[1:] else season.game.sides
    )


def say_fixture(season: Season, fixture: Fixture) -> str:
    label = _("Game {number}").format(number=fixture.number)
    label = place(label, fixture.thread.path) if fixture.thread else bold(label)
    return f"{label} · {say_game(season, fixture, fixture.result)}"


def say_game(season: Season, fixture: Fixture, result: Result | None) -> str:
    names = [season.name(player) for player in fixture.players]
    if len(names) == 1 or (result and result.ending == BYE):
        return _("{name} has a bye").format(name=names[0])
    if sides := (result and result.sides) or sides_of(season, fixture):
        names = [f"{n} ({season.presenter.name(s)})" for n, s in zip(names, sides, strict=True)]
    if result is None:
        game = _("{first} – {second}").format(first=names[0], second=names[1])
        return f"{game} · #{fixture.table}" if fixture.table else game
    if result.ending in (acts.DOUBLE_FORFEIT, BOTH_LOSE):
        return _("{first} and {second} both lose").format(first=names[0], second=names[1])
    text = _("{first} beats {second} {how}")
    if result.winner is None:
        text = _("{first} draws with {second} {how}")
    first, second = names[::-1] if result.winner else names
    game = text.format(first=first, second=second, how=say_ending(season.presenter, result.ending))
    return game + (" · " + _("turn {turn}").format(turn=result.turn) if result.turn else "")


def say_deed(season: Season, deed: Deed) -> str:
    """Who did what, and with whose consent."""
    name, act = season.name(deed.by), say_act(season, deed)
    if deed.approver is None:
        return _("Moderator {name}: {act}").format(name=name, act=act)
    text = _("Moderator {name}, with the consent of {approver}: {act}")
    if deed.verb == "report":
        text = _("Reported by {name}, and confirmed by {approver}: {act}")
    return text.format(name=name, approver=season.name(deed.approver), act=act)


_ACTS = {
    "new": N_("The league is founded. {words}"),
    "set": N_("The settings change: {words}"),
    "roster": N_("A roster is imported. Players: {amount}."),
    "schedule": N_("A schedule is imported. Games: {amount}."),
    "unschedule": N_("The imported schedule is dropped."),
    "start": N_("The league starts with {amount} players."),
    "next": N_("The next round may begin."),
    "postpone": N_("The round is extended by {duration}."),
    "cancel": N_("The league is cancelled."),
    "swap": N_("{names} change places in the pairings."),
    "extend": N_("{duration} more for {names} in game {game}."),
    "replace": N_("{last} takes the place of {first}."),
    "drop": N_("{names} is dropped from the league."),
}


def say_act(season: Season, deed: Deed) -> str:
    """What was done, or for an offer what would be."""
    names = [season.name(player) for player in deed.players]
    if deed.result is None:
        text = _(_ACTS[deed.verb]).format(
            names=all_of(names),
            first="".join(names[:1]),
            last="".join(names[-1:]),
            words=code(deed.words) if deed.words else "",
            amount=deed.amount,
            duration=say_duration(deed.amount),
            game=deed.fixture,
        )
        return text.strip()
    game = Fixture(number=deed.fixture or 0, round=0, players=deed.players)
    text = _("In game {game}, {result}.")
    if deed.logged:
        text = _("In game {game}, {result}. Its log keeps the rules.")
    if deed.was:
        text = _("Game {game} is corrected: {result}. It was: {was}.")
    return text.format(
        game=game.number,
        result=say_game(season, game, deed.result),
        was=say_game(season, game, deed.was),
    )
