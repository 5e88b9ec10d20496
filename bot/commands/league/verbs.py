"""The verbs of `/league` are declared once. Its help and its completions come from this."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.commands.registry import Handler
from render.language import N_

# In the order of its help.
GROUPS = {
    N_("For everybody"): (
        "join withdraw standings pairings bracket players info list export "
        "report accept decline help"
    ),
    N_("Running a league"): "new set import preview swap start next cancel",
    N_("Putting things right"): "late extend forfeit result replace drop audit",
}


@dataclass(frozen=True, slots=True)
class Verb:
    name: str
    words: str  # what follows it, by example
    meaning: str  # a catalogue entry
    aliases: tuple[str, ...]
    run: Handler


VERBS: dict[str, Verb] = {}


def verb(usage: str, meaning: str, aliases: str = "") -> Callable[[Handler], Handler]:
    name, _space, words = usage.partition(" ")

    def register(run: Handler) -> Handler:
        VERBS[name] = Verb(name, words, meaning, tuple(aliases.split()), run)
        return run

    return register
