"""`/league` with all its verbs, and `/profile`. Importing a module declares its verbs."""

from bot.commands.league import (
    command,
    consenting,
    entering,
    files,
    looking,
    profile,
    reporting,
    ruling,
    running,
)
from bot.leagues import jobs

__all__ = [
    "command",
    "consenting",
    "entering",
    "files",
    "jobs",
    "looking",
    "profile",
    "reporting",
    "ruling",
    "running",
]
