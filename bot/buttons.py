"""Button ids: a verb and its arguments, in characters that every platform carries unchanged."""

from bot.chat import Button, ButtonRole
from render.language import _

_SEPARATOR = "-"


def button_id(verb: str, *arguments: str | int) -> str:
    return _SEPARATOR.join([verb, *map(str, arguments)])


def parse_button(pressed: str) -> tuple[str, list[str]]:
    verb, *arguments = pressed.split(_SEPARATOR)
    return verb, arguments


def command_button(
    label: str, command: str, table_id: str, *words: str | int, role: ButtonRole = "aside"
) -> Button:
    """A button that runs a command at one table. Only commands marked `by_button` allow it."""
    return Button(button_id("do", command, table_id, *words), label, role)


def play_button(table_id: str, *, opens_private: bool = False) -> Button:
    return Button(button_id("do", "move", table_id), _("Play"), opens_private=opens_private)
