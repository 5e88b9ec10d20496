"""The client library, and its errors in the core's terms."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from telegram import Bot
from telegram.error import (
    BadRequest,
    ChatMigrated,
    Forbidden,
    InvalidToken,
    RetryAfter,
    TelegramError,
)
from telegram.request import HTTPXRequest

from adapters.hosting import StartupError
from adapters.telegram.places import Place
from bot.chat import Moved, TryLater, Unreachable

TELEGRAM = "https://api.telegram.org"
_TIMEOUT = 10.0
_BAD_TOKEN = (
    "Telegram does not accept HOTLINE_TELEGRAM_TOKEN. Send /token to https://t.me/BotFather "
    "and copy the whole token, with the digits and the colon at its start."
)


class Rejected(Unreachable):
    """Telegram turned down this request. The chat may yet take a different one."""


def new_bot(token: str, api_url: str | None) -> Bot:
    root = (api_url or TELEGRAM).rstrip("/")
    request = HTTPXRequest(read_timeout=_TIMEOUT, write_timeout=_TIMEOUT, pool_timeout=_TIMEOUT)
    return Bot(token, f"{root}/bot", f"{root}/file/bot", request, request)


async def sign_in(bot: Bot) -> None:
    if not re.fullmatch(r"[0-9]+:[\w-]+", bot.token, re.ASCII):
        raise StartupError(_BAD_TOKEN)
    try:
        await bot.initialize()
    except InvalidToken:
        raise StartupError(_BAD_TOKEN) from None  # the library's own message quotes the token


def explain(error: TelegramError, bot: Bot) -> str:
    """For the host. A proxy's error page may quote the address, and so the token."""
    return error.message.replace(bot.token, "[secret]")


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after  # the library is changing this from a number to a timedelta
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


@contextmanager
def neutral_errors() -> Iterator[None]:
    try:
        yield
    except ChatMigrated as error:
        raise Moved(Place(error.new_chat_id).chat) from None
    except RetryAfter as error:
        raise TryLater(seconds_to_wait(error)) from None
    except Forbidden as error:
        raise Unreachable(error.message) from None
    except BadRequest as error:
        raise Rejected(error.message) from None
    except TelegramError:  # even a revoked token: the messages keep until there is a new one
        raise TryLater from None
