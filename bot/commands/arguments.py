"""Reading the words of a command."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache

from bot.commands.registry import Subcommand
from bot.commands.request import Request
from bot.durations import MINUTE, parse_duration
from bot.refusals import Refused, quote
from bot.typed.names import Lexicon, words_of
from bot.typed.settings import as_yes_or_no, words_key
from render.games import PRESENTERS
from render.language import N_, _, one_of
from render.markup import code

CONFIRM = ("confirm", "ok", "confirmer", "valider")

_MOST_LISTED = 8
_PLACEHOLDERS = (
    N_("GAME"),
    N_("LEAGUE"),
    N_("NAME"),
    N_("PLAYER"),
    N_("SIDE"),
    N_("WINNER"),
    N_("@newcomer"),
    N_("@role"),
)


def form(pattern: str) -> str:
    """How to type a command. Its keywords stay as they are, and its placeholders are translated."""
    return code(re.sub("|".join(_PLACEHOLDERS), lambda found: _(found[0]), pattern))


def usage(command: str, subcommand: Subcommand) -> str:
    """A subcommand's line in `/help`."""
    typed = f"/{command} {subcommand.name} {subcommand.words}".strip()
    return f"{form(typed)} · {_(subcommand.summary)}"


def named(
    names: Lexicon, typed: str, say: Callable[[str], str], valid: Sequence[str] | None = None
) -> str:
    """The one thing that a whole argument names. A near miss is offered, never assumed."""
    found = names.find(typed)
    found = tuple(each for each in found if valid is None or each in valid)
    if len(found) == 1:
        return found[0]
    near = found[:_MOST_LISTED] or names.nearest(words_of(typed), valid)
    if near:
        text = _("By {typed}, do you mean {names}?")
        raise Refused(text.format(typed=quote(typed), names=one_of(map(say, near))))
    text = _("I do not know {typed}.").format(typed=quote(typed))
    if valid and len(valid) <= 2 * _MOST_LISTED:
        text += " " + _("You can choose {names}.").format(names=one_of(map(say, valid)))
    raise Refused(text)


@cache
def game_names() -> Lexicon:
    return Lexicon({game: presenter.title for game, presenter in PRESENTERS.items()})


def duration(typed: str, least: int = MINUTE) -> int:
    seconds = parse_duration(typed)
    if seconds is None or seconds < least:
        text = _("{typed} is not a length of time from a minute to a year. Try 90m, 12h or 3d.")
        raise Refused(text.format(typed=quote(typed)))
    return seconds


def confirmed(request: Request) -> bool:
    return words_key(request.words) in CONFIRM or as_yes_or_no(request.words) == "yes"


def completions(request: Request, candidates: Iterable[str]) -> list[str]:
    """The line with its last word finished, by each candidate that begins as that word does."""
    head, _space, last = request.words.rpartition(" ")
    fitting = (each for each in candidates if each.casefold().startswith(last.casefold()))
    return [f"{head} {each}".strip() for each in fitting]
