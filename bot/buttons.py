"""Button ids: a verb and its arguments, in characters that every platform carries unchanged."""

from bot.chat import Button, ButtonRole, Tone
from render.language import _

_SEPARATOR = "-"


def button_id(verb: str, *arguments: str | int) -> str:
    return _SEPARATOR.join([verb, *map(str, arguments)])


def parse_button(pressed: str) -> tuple[str, list[str]]:
    verb, *arguments = pressed.split(_SEPARATOR)
    return verb, arguments


def command_button(
    label: str,
    command: str,
    table_id: str,
    *words: str | int,
    role: ButtonRole = "aside",
    tone: Tone = "plain",
) -> Button:
    """A button that runs a command at one table. Only commands marked `by_button` allow it."""
    return Button(button_id("do", command, table_id, *words), label, role, tone=tone)


def play_button(table_id: str, *, opens_private: bool = False) -> Button:
    return Button(button_id("do", "move", table_id), _("Play"), opens_private=opens_private)


def confirm_button(command: str, table_id: str, *words: str | int, tone: Tone = "danger") -> Button:
    """The one answer to "Do you really?"."""
    return command_button(_("Confirm"), command, table_id, *words, role="answer", tone=tone)
