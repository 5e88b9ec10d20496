"""The chat commands. Importing a module declares its commands."""

from bot.commands import (
    agreeing,
    hinting,
    league,
    looking,
    moderating,
    moving,
    opening,
    personal,
    reference,
)
from bot.commands.registry import COMMANDS

__all__ = [
    "COMMANDS",
    "agreeing",
    "hinting",
    "league",
    "looking",
    "moderating",
    "moving",
    "opening",
    "personal",
    "reference",
]
