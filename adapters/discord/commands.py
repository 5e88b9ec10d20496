"""The core's commands as slash commands."""

from collections.abc import Awaitable, Callable
from typing import Any

import discord
from discord import app_commands

from adapters.discord.formatting import clip
from adapters.discord.inputs import from_interaction
from bot.chat import Input
from bot.commands.registry import Command
from render.language import ENGLISH, _, closest_language, speaking

_LONGEST = 100  # a description or a suggestion
_MOST_SUGGESTIONS = 25
_DESCRIPTIONS = (
    app_commands.TranslationContextLocation.command_description,
    app_commands.TranslationContextLocation.parameter_description,
)


def slash_command(
    command: Command,
    handle: Callable[[discord.Interaction, Input], Awaitable[None]],
    complete: Callable[[Input], Awaitable[list[str]]],
) -> app_commands.Command[Any, ..., None]:
    # discord.py reads a command's options from the signature of its callback.
    async def with_file(
        interaction: discord.Interaction, words: str = "", file: discord.Attachment | None = None
    ) -> None:
        line = f"/{command.name} {words}"
        await handle(interaction, from_interaction(interaction, text=line, file=file))

    async def words_only(interaction: discord.Interaction, words: str = "") -> None:
        await with_file(interaction, words)

    async def suggest(
        interaction: discord.Interaction, words: str
    ) -> list[app_commands.Choice[str]]:
        lines = await complete(from_interaction(interaction, text=f"/{command.name} {words}"))
        fitting = [line for line in dict.fromkeys(lines) if 0 < len(line) <= _LONGEST]
        return [app_commands.Choice(name=line, value=line) for line in fitting[:_MOST_SUGGESTIONS]]

    slash: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=command.name,
        description=command.summary,
        callback=with_file if command.upload else words_only,
    )
    options = {"words": command.words} | ({"file": command.upload} if command.upload else {})
    descriptions = {name: app_commands.locale_str(text) for name, text in options.items()}
    app_commands.describe(**descriptions)(slash)
    if command.complete:
        slash.autocomplete("words")(suggest)
    return slash


class Catalogue(app_commands.Translator):
    """Translates descriptions. Names stay as they are, since the bot's messages cite them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        language = closest_language(locale.value)
        if language == ENGLISH or context.location not in _DESCRIPTIONS:
            return None
        with speaking(language):
            return clip(_(string.message), _LONGEST)
