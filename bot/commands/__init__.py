"""The chat commands. Importing a module declares its commands."""

from bot.commands import agreeing, looking, moderating, moving, opening, personal, reference
from bot.commands.registry import COMMANDS

__all__ = [
    "COMMANDS",
    "agreeing",
    "looking",
    "moderating",
    "moving",
    "opening",
    "personal",
    "reference",
]
