"""Commands are declared once. Slash commands, Telegram's menu and `/help` come from this."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bot.request import Request
from render.language import N_

Handler = Callable[[Request], Awaitable[None]]
Completer = Callable[[Request], Awaitable[Sequence[str]]]

OPENING = N_("Opening a game")
PLAYING = N_("Playing")
LOOKING = N_("Looking")
AGREEING = N_("Between players")
PERSONAL = N_("You and this chat")
SECTIONS = (OPENING, PLAYING, LOOKING, AGREEING, PERSONAL)

_WHICH_GAME = N_("The game's #id, if you have several")


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    section: str
    # Both are catalogue entries of at most 100 characters. Every command takes one line of words.
    summary: str
    words: str
    run: Handler
    private: bool  # its answers are built from the asker's own view
    by_button: bool
    upload: str | None  # what file it may take, as a catalogue entry like `words`
    complete: Completer | None
    details: Callable[[], str] | None  # the rest of its page in `/help`


COMMANDS: dict[str, Command] = {}
PRESSES: dict[str, Callable[..., Awaitable[None]]] = {}

P = TypeVar("P", bound=Callable[..., Awaitable[None]])


def command(
    name: str,
    section: str,
    summary: str,
    words: str = _WHICH_GAME,
    *,
    private: bool = False,
    by_button: bool = False,
    upload: str | None = None,
    complete: Completer | None = None,
    details: Callable[[], str] | None = None,
) -> Callable[[Handler], Handler]:
    def register(run: Handler) -> Handler:
        COMMANDS[name] = Command(
            name, section, summary, words, run, private, by_button, upload, complete, details
        )
        return run

    return register


def press(verb: str) -> Callable[[P], P]:
    """Handle the buttons with this verb. Their arguments are text that anyone may have forged."""

    def register(run: P) -> P:
        PRESSES[verb] = run
        return run

    return register
