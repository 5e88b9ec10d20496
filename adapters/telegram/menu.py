"""The command menu, in each language."""

import logging

from telegram import Bot, BotCommand
from telegram.error import TelegramError

from adapters.telegram.client import explain
from bot.commands import COMMANDS
from render.language import ENGLISH, LANGUAGES, _, speaking

log = logging.getLogger(__name__)


async def publish_menu(bot: Bot) -> None:
    for language in LANGUAGES:
        with speaking(language):
            menu = [BotCommand(each.name, _(each.summary)) for each in COMMANDS.values()]
        try:
            await bot.set_my_commands(menu, language_code=None if language == ENGLISH else language)
        except TelegramError as error:  # commands work without it
            log.warning("Could not set the command menu: %s", explain(error, bot))
