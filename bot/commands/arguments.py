"""Reading the words of a command."""

import re
from collections.abc import Iterable

from bot.commands.registry import Subcommand
from bot.commands.request import Request
from bot.typed.settings import as_yes_or_no, words_key
from render.language import N_, _
from render.markup import code

CONFIRM = ("confirm", "ok", "confirmer", "valider")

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


def confirmed(request: Request) -> bool:
    return words_key(request.words) in CONFIRM or as_yes_or_no(request.words) == "yes"


def completions(request: Request, candidates: Iterable[str]) -> list[str]:
    """The line with its last word finished, by each candidate that begins as that word does."""
    head, _space, last = request.words.rpartition(" ")
    fitting = (each for each in candidates if each.casefold().startswith(last.casefold()))
    return [f"{head} {each}".strip() for each in fitting]
