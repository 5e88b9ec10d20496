"""Reading `name=value` settings, for `/new`, `/settings` and the command line."""

import re
from collections.abc import Iterable, Mapping

from bot.refusals import Refused, because
from bot.typed.names import lexicon, words_of
from engine.decisions import Illegal
from engine.games import GAMES
from engine.options import SIDE, Option, UnknownOption
from render.games import PRESENTERS
from render.language import _

_SYNONYMS = {
    **dict.fromkeys(("yes", "y", "on", "true", "oui"), "yes"),
    **dict.fromkeys(("no", "n", "off", "false", "non", "none", "aucun", "aucune"), "no"),
}
_NAME = re.compile(r"([^\W\d][\w-]*)\s*[=:]\s*")


def split_settings(text: str) -> tuple[str, dict[str, str]]:
    """The words before the first setting, and the settings. A value may hold spaces."""
    lead, *rest = _NAME.split(text)
    settings: dict[str, str] = {}
    for typed, value in zip(rest[::2], rest[1::2], strict=True):
        name, value = "_".join(words_of(typed)), value.strip(" ,;\"'")
        if settings.setdefault(name, value) != value:
            raise Refused(_("{name} is set twice, to different values.").format(name=name))
    return lead.strip(" ,;"), settings


def as_yes_or_no(value: str) -> str | None:
    return _SYNONYMS.get(value.casefold())


def find_name(typed: str, names: Iterable[str]) -> str | None:
    """The setting that a name means, with or without its underscores."""
    return next((name for name in names if words_key(name) == words_key(typed)), None)


def words_key(text: str) -> str:
    return "".join(words_of(text))


def game_options(
    game_id: str, typed: Mapping[str, str], extra: Iterable[str] = ()
) -> dict[str, str]:
    """Every option of a game, settled from the typed ones. `extra` is listed beside the valid."""
    game, presenter = GAMES[game_id], PRESENTERS[game_id]
    options = {option.name: option for option in game.options}
    given = {}
    for typed_name, value in typed.items():
        name = find_name(typed_name, options)
        if name is None:
            raise Refused(because(UnknownOption(typed_name, (*options, *extra)), presenter))
        sides = lexicon(presenter, "side").find(value) if name == SIDE else ()
        given[name] = sides[0] if len(sides) == 1 else _value(options[name], value)
    try:
        return game.settle(given)
    except Illegal as illegal:
        raise Refused(because(illegal.reason, presenter)) from None


def _value(option: Option, typed: str) -> str:
    """The valid value that was meant, or else the typed one, for the engine to refuse."""
    key = words_key(as_yes_or_no(typed) or typed)
    if not key or re.search(r"[-−]\s*\d", typed):
        return typed
    values = {words_key(value): value for value in option.values}
    if key in values or (key := "0" if key == "no" else key) in values:
        return values[key]
    started = [value for each, value in values.items() if each.startswith(key)]
    # A bare number takes the first value that ends in it: the side usually given a handicap.
    numbered = [value for value in option.values if words_of(value)[-1] == key]
    return started[0] if len(started) == 1 else next(iter(numbered), typed)
