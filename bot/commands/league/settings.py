"""A league's settings, from the words that a moderator types to its rules."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from bot.commands.arguments import form
from bot.durations import HOUR, say_duration
from bot.records.league import MOST_PLAYERS, Rules, TieBreak
from bot.refusals import Refused, quote
from bot.typed.settings import as_yes_or_no, find_name, game_options, split_settings, words_key
from bot.typed.values import DEFAULT_GAME, duration, game_names, named, read_clock
from engine.games import GAMES
from engine.options import SIDE
from render.games import PRESENTERS
from render.language import N_, _
from render.markup import code

Fields = dict[str, object]
Reader = Callable[[str, str], Fields]  # from the setting's name and its value


def _refuse(name: str, typed: str, valid: str) -> Refused:
    text = _("{name} cannot be {value}. It can be: {valid}.")
    return Refused(text.format(name=name, value=quote(typed), valid=valid))


def _choice(choices: Mapping[str, Fields], name: str, typed: str) -> Fields:
    """Each key lists the spellings of one choice, the usual one first."""
    for spellings, fields in choices.items():
        if words_key(as_yes_or_no(typed) or typed) in spellings.split():
            return fields
    raise _refuse(name, typed, ", ".join(each.split()[0] for each in choices))


def _switch(field: str) -> Reader:
    return partial(_choice, {"yes": {field: True}, "no": {field: False}})


def read_count(name: str, typed: str, low: int, high: int) -> int:
    if not re.fullmatch("[0-9]{1,4}", typed) or not low <= int(typed) <= high:
        raise _refuse(name, typed, f"{low}–{high}")
    return int(typed)


def _count(field: str, low: int, high: int, **also: object) -> Reader:
    return lambda name, typed: {field: read_count(name, typed, low, high), **also}


def _playoffs(name: str, typed: str) -> Fields:
    if as_yes_or_no(typed) == "no" or typed == "0":
        return {}
    size, doubled = re.subn(r"(?i)[\s,]*double[\s,]*", "", typed)
    return {"playoffs": read_count(name, size, 2, MOST_PLAYERS), "double_playoffs": bool(doubled)}


_TIE_BREAKS = {
    "h2h": "h2h|headtohead",
    "sos": "sos|strengthofschedule",
    "buchholz": "buchholz|bh",
    "sb": "sb|sonnebornberger",
}


def _tie_breaks(name: str, typed: str) -> Fields:
    pattern = "|".join(f"(?P<{each}>{spellings})" for each, spellings in _TIE_BREAKS.items())
    key = "" if as_yes_or_no(typed) == "no" else words_key(typed)
    if re.sub(pattern, "", key):
        raise _refuse(name, typed, ", ".join(_TIE_BREAKS))
    return {"tie_breaks": tuple({found.lastgroup: None for found in re.finditer(pattern, key)})}


_FORMATS: dict[str, Fields] = {
    "swiss suisse": {"format": "swiss"},
    "roundrobin rr robin singleroundrobin league": {"format": "roundrobin"},
    "doubleroundrobin drr doublerr": {"format": "roundrobin", "cycles": 2},
    "knockout ko elimination singleelimination single cup": {"format": "knockout"},
    "doubleknockout doubleelimination doubleko doubleelim": {"format": "doubleknockout"},
}
_SIDES: dict[str, Fields] = {
    "assigned assign balanced alternate": {"sides": "assigned"},
    "bid bidding bids": {"sides": "bid"},
    "both bothways": {"sides": "both"},
}


@dataclass(frozen=True, slots=True)
class Setting:
    shown: tuple[str, ...]  # values, by example
    meaning: str
    read: Reader
    formats: tuple[str, ...] = ()  # the only ones to which it applies
    flexible: bool = False  # it may change after the start


def _choosing(choices: Mapping[str, Fields], meaning: str, *, flexible: bool = False) -> Setting:
    shown = tuple(spellings.split()[0] for spellings in choices)
    return Setting(shown, meaning, partial(_choice, choices), flexible=flexible)


_ROBIN, _TABLES = ("roundrobin",), ("roundrobin", "swiss")
_HALF = MOST_PLAYERS // 2

SETTINGS = {
    "game": Setting(tuple(GAMES), N_("with any of its options from /help new"), lambda *_: {}),
    "format": _choosing(_FORMATS, N_("how players are paired")),
    "rounds": Setting(("5",), N_("of a Swiss"), _count("rounds", 1, 30), ("swiss",), True),
    "divisions": Setting(
        ("4",), N_("of a round robin, balanced by rating"), _count("divisions", 1, _HALF), _ROBIN
    ),
    "tiers": Setting(
        ("3",),
        N_("divisions from the strongest down"),
        _count("divisions", 1, _HALF, tiered=True),
        _ROBIN,
    ),
    "simultaneous": Setting(
        ("2",),
        N_("a player's games at once in a round robin"),
        _count("simultaneous", 1, 20),
        _ROBIN,
    ),
    "playoffs": Setting(("8", "8,double"), N_("a knockout at the end"), _playoffs, _TABLES, True),
    "sides": _choosing(_SIDES, N_("both is two games a pairing")),
    "draws": _choosing(
        {"seed": {"replays": False}, "replay": {"replays": True}},
        N_("what decides a level knockout tie"),
    ),
    "tiebreaks": Setting(("h2h,sos,buchholz,sb",), N_("any, in order"), _tie_breaks, _TABLES, True),
    "cap": Setting(
        ("64",), N_("the rest join a waiting list"), _count("cap", 2, MOST_PLAYERS), flexible=True
    ),
    "deadline": Setting(
        ("14d",),
        N_("the length of a round"),
        lambda _name, typed: {"round_length": duration(typed)},
        flexible=True,
    ),
    "next": _choosing(
        {"auto automatic": {"automatic": True}, "manual moderator": {"automatic": False}},
        N_("who opens each round"),
        flexible=True,
    ),
    "clock": Setting(
        ("7d+0", "24h", "none"),
        N_("a bank with its increment, or the time for each move"),
        lambda _name, typed: {"clock": read_clock(typed)},
        flexible=True,
    ),
    "timeout": _choosing(
        {"forfeit": {"forfeits": True}, "claim": {"forfeits": False}},
        N_("what running out of time does"),
        flexible=True,
    ),
    "pauses": Setting(("no", "yes"), N_("by the players' agreement"), _switch("pauses"), (), True),
    "aids": Setting(("yes", "no"), N_("odds, warnings and card counting"), _switch("aids")),
    "private": Setting(("no", "yes"), N_("private matches, with no threads"), _switch("private")),
}
_ALIASES = {
    "side": "sides",
    "players": "cap",
    "max": "cap",
    "playoff": "playoffs",
    "tiebreak": "tiebreaks",
    "round": "deadline",
    "roundlength": "deadline",
    "type": "format",
}
_USUAL_TIE_BREAKS: dict[str, tuple[TieBreak, ...]] = {
    "roundrobin": ("h2h", "sos"),
    "swiss": ("buchholz", "sb"),
}


def explain_settings() -> str:
    lines = [
        f"{code(name + '=' + '|'.join(s.shown))} · {_(s.meaning)}" for name, s in SETTINGS.items()
    ]
    seasons = _("a new season, with the last one's settings and players")
    return "\n".join([*lines, f"{form('from=LEAGUE promote=2')} · {seasons}"])


def split(words: str) -> tuple[str, dict[str, str]]:
    """A name, which may hold a colon, and the settings under their usual names."""
    starts = (
        found.start()
        for found in re.finditer(r"(?<!\w)([^\W\d][\w-]*)\s*([=:])", words)
        if found[2] == "=" or find_name(found[1], SETTINGS)
    )
    start = next(starts, len(words))
    typed = split_settings(words[start:])[1]
    settings = {_ALIASES.get(words_key(name), words_key(name)): v for name, v in typed.items()}
    return words[:start].strip(' ,;"“”'), settings


def merge(old: Mapping[str, str], new: Mapping[str, str]) -> dict[str, str]:
    """Old settings that the new ones leave without a meaning are dropped."""
    format_ = _choice(_FORMATS, "format", {**old, **new}.get("format", "swiss"))["format"]

    def stands(name: str) -> bool:
        if name not in SETTINGS:
            return "game" not in new
        if name in ("tiers", "divisions") and new.keys() & {"tiers", "divisions"}:
            return False
        return format_ in (SETTINGS[name].formats or (format_,))

    return {**{name: value for name, value in old.items() if stands(name)}, **new}


def read_rules(settings: Mapping[str, str]) -> Rules:
    game = named(game_names(), settings.get("game", DEFAULT_GAME), str, list(GAMES))
    ours = {name: typed for name, typed in settings.items() if name in SETTINGS}
    fields: Fields = {"game": game, "options": {}}
    for name, typed in ours.items():
        fields |= SETTINGS[name].read(name, typed)
    rules = Rules.model_validate(fields)
    for name in ours:
        if rules.format not in (formats := SETTINGS[name].formats or (rules.format,)):
            text = _("{name} applies only with format={formats}.")
            raise Refused(text.format(name=name, formats="|".join(formats)))
    if "tiers" in ours and "divisions" in ours:
        raise Refused(_("Choose either divisions or tiers."))
    _settle_sides(
        rules, {n: v for n, v in settings.items() if n not in ours}, chosen="sides" in ours
    )
    if "tiebreaks" not in ours:
        rules.tie_breaks = _USUAL_TIE_BREAKS.get(rules.format, ())
    rules.simultaneous = max(rules.simultaneous, rules.games_a_pairing)
    return rules


def _settle_sides(rules: Rules, options: Mapping[str, str], *, chosen: bool) -> None:
    """Settle the table's options too, since some of them imply a bid."""
    game, extra = GAMES[rules.game], [*SETTINGS, "from", "promote"]
    if not chosen and game_options(rules.game, options, extra)[SIDE] == "bid":
        rules.sides = "bid"
    if rules.sides == "bid" and not any("bid" in o.values for o in game.options if o.name == SIDE):
        raise Refused(_("{game} has no bidding for sides.").format(game=PRESENTERS[game.id].title))
    side = "bid" if rules.sides == "bid" else game.sides[0]
    rules.options = game_options(rules.game, {**options, SIDE: side}, extra)


def clock_warning(rules: Rules) -> list[str]:
    clock = rules.clock
    if clock and clock.increment == 0 and 2 * clock.allowance <= rules.round_length:
        return []
    text = _("⚠ With this clock a game can outlast its round of {duration}. {clock} cannot.")
    hours = rules.round_length // 2 // HOUR
    bank = (
        f"{hours // 24}d"
        if hours >= 48
        else f"{hours}h"
        if hours
        else f"{rules.round_length // 120}m"
    )
    return [text.format(duration=say_duration(rules.round_length), clock=code(f"clock={bank}+0"))]


def suggestions() -> list[str]:
    return [f"{name}={value}" for name, setting in SETTINGS.items() for value in setting.shown]
