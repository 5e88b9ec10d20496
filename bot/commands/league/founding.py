"""Founding a league, by a typed line or by buttons, and changing its settings."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import partial

from babel.dates import format_skeleton

from bot.buttons import command_button
from bot.commands.league.answering import explain_settings
from bot.commands.league.finding import moderated_season, require_moderator, sign, visible_leagues
from bot.commands.league.submitting import submit
from bot.commands.league.verbs import verb
from bot.commands.request import Request
from bot.identifiers import unused_id
from bot.leagues import notices, rules, settings
from bot.leagues.deeds.running import require_state, take_rules
from bot.leagues.next_season import carry_over
from bot.leagues.season import Season, name_key
from bot.leagues.words.rules import FORMATS, clock_warning
from bot.records.league import LONGEST_NAME, MOST_PLAYERS, League, Rules
from bot.refusals import Refused, quote
from bot.store.leagues import Leagues
from bot.typed.values import read_zone
from render.games import PRESENTERS
from render.language import N_, _, spoken
from render.markup import code

_MOST_LIVE = 20  # leagues in one community
_USUAL_PROMOTION = 2

# The few choices that matter. Each answer has a button's word, its label and its settings.
_QUESTIONS: dict[str, dict[str, tuple[str, str]]] = {
    N_("Which game is the league for?"): {
        game: (presenter.title.text, f"game={game}") for game, presenter in PRESENTERS.items()
    },
    N_("Where are the games played?"): {
        "slow": (N_("Here, a move at a time"), "clock={bank}+0"),
        "live": (N_("Here, live by appointment"), "clock=90m+0"),
        "away": (N_("In an app or at a table"), "games=elsewhere"),
    },
    N_("Who plays whom? A Swiss suits any number, and a round robin up to about ten."): {
        name: (label, f"format={name}") for name, label in FORMATS.items()
    },
    N_("How long should a game take, at most?"): {
        "7": (N_("A week"), "deadline=7d"),
        "14": (N_("Two weeks"), "deadline=14d"),
        "28": (N_("Four weeks"), "deadline=28d"),
    },
}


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
    "new [NAME format=swiss rounds=5]",
    N_("Moderators: found a league here"),
    "create nouvelle",
    suggestions=settings.suggestions,
)
async def _new(request: Request) -> None:
    await require_moderator(request)
    await request.require_a_voice()
    by_buttons = request.input.press or not request.words
    if line := _lead(request, request.words.split()) if by_buttons else request.words:
        await _found(request, *rules.split(line))


def _lead(request: Request, answers: list[str]) -> str | None:
    """Ask the next question, or with all of them answered return the line that they come to."""
    chosen = [each.get(word) for each, word in zip(_QUESTIONS.values(), answers, strict=False)]
    if None in chosen or len(answers) > len(_QUESTIONS):
        raise Refused(_("That button is out of date."))
    if len(answers) < len(_QUESTIONS):
        question, choices = list(_QUESTIONS.items())[len(answers)]
        buttons = [
            command_button(_(label), "league", "", "new", *answers, word, role="answer")
            for word, (label, _setting) in choices.items()
        ]
        back = [command_button(_("Back"), "league", "", "new", *answers[:-1])] * bool(answers)
        request.keep_to_the_asker()
        request.answer(_(question), kind="prompt", buttons=[*buttons, *back], replaces=True)
        return None
    labels, typed = zip(*filter(None, chosen), strict=True)
    month = format_skeleton(
        "yMMM", datetime.fromtimestamp(request.change.now, UTC), locale=spoken()
    )
    return f"{_(labels[2])} {month} " + " ".join(typed).format(bank=f"{int(answers[3]) * 12}h")


async def _found(request: Request, name: str, typed: dict[str, str]) -> None:
    assert request.input.chat
    await _check_name(request, name)
    if sum(each.is_live for each in await visible_leagues(request)) >= _MOST_LIVE:
        raise Refused(_("A community can have {most} leagues at once.").format(most=_MOST_LIVE))
    spelt, promote, now = _spell(typed), typed.pop("promote", None), request.change.now
    last = await _last_season(request, typed.pop("from")) if "from" in typed else None
    old = {"timezone": request.profile.zone} | (last.league.settings if last else {})
    old = {key: value for key, value in old.items() if key not in rules.DATED}
    typed = rules.merge(old, rules.fix_dates(typed, read_zone(old["timezone"]), now))
    if promote and not (last and last.league.places[-1][0] > 1):
        raise Refused(_("promote applies only with from=LEAGUE and tiers=N."))
    league_id = await unused_id(request.entropy, Leagues(request.store).league)
    league = League(
        id=league_id,
        name=name,
        home=request.input.chat,
        language=request.profile.speaks,
        created_at=now,
        settings=typed,
        rules=rules.read_rules(typed, now),
    )
    season = await Season.open(request.store, request.change, league)
    take_rules(season, league.rules)
    if last:
        places = settings.read_count("promote", promote or str(_USUAL_PROMOTION), 0, MOST_PLAYERS)
        await carry_over(season, last, places)
    season.audit(await sign(request, season, "new", words=spelt))
    season.tell_chat(partial(notices.invitation, season))
    lines = [_("When the players are in: /league preview, then /league start.")]
    if request.input.press:
        lines.append(
            _("To rename it: {command}").format(command=code("/league set name=Spring Cup"))
        )
    _advise(request, league.rules, *lines)
    await season.save()


def _advise(request: Request, terms: Rules, *lines: str) -> None:
    request.keep_to_the_asker()
    with request.aloud():
        request.answer("\n".join([*lines, *clock_warning(terms)]), replaces=True)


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
    request.words, typed = rules.split(request.words)
    season = await moderated_season(request)
    require_state(season, "signup", "running")
    if request.words or not typed:
        raise Refused(_("The settings are written like this:") + "\n" + explain_settings())
    if "name" in typed:
        await _check_name(request, typed["name"])
    league, fixed = season.league, rules.fix_dates(typed, season.league.rules.zone, season.now)
    await submit(
        request, season, await sign(request, season, "set", words=_spell(typed), settings=fixed)
    )
    if fixed.pop("name", None) is None and typed.keys() & {"clock", "deadline"}:
        terms = rules.read_rules(rules.merge(league.settings, fixed), season.now)
        if clock_warning(terms):
            _advise(request, terms)
