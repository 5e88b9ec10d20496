"""What `hotline doctor` says about Telegram."""

from telegram import Bot, User, WebhookInfo
from telegram.error import TelegramError

from adapters.hosting import Finding, StartupError
from adapters.telegram.client import explain, sign_in
from adapters.telegram.webhook import Webhook

OWN_SERVER = Finding(
    True,
    "For uploads, your Bot API server must run with --local and share its folder with the bot.",
)


async def examine(bot: Bot, webhook: Webhook | None, now: float) -> list[Finding]:
    try:
        await sign_in(bot)
        if webhook:
            webhook.check()
        info = await bot.get_webhook_info()
    except StartupError as error:
        return [Finding(False, str(error))]
    except TelegramError as error:
        return [Finding(False, f"Telegram is not answering: {explain(error, bot)}")]
    return [
        Finding(True, f"Telegram accepts the token of @{bot.username}."),
        _groups(bot.bot),
        _privacy(bot.bot),
        _updates(info, webhook, now),
    ]


def _groups(me: User) -> Finding:
    if me.can_join_groups:
        return Finding(True, "The bot can be added to groups.")
    return Finding(False, "The bot cannot be added to groups. Send /setjoingroups to BotFather.")


def _privacy(me: User) -> Finding:
    if me.can_read_all_group_messages:
        return Finding(True, "Privacy mode is off. The bot gets all messages, and reads commands.")
    return Finding(True, f"Privacy mode is on. Where the bot is no admin, type /new@{me.username}.")


def _updates(info: WebhookInfo, webhook: Webhook | None, now: float) -> Finding:
    if webhook is None and info.url:
        return Finding(False, "The bot has a webhook, which starting without one would remove.")
    if webhook is None:
        return Finding(True, "Updates come by polling.")
    if not info.url:
        return Finding(True, "The webhook is not set yet. Starting the bot sets it.")
    if trouble := webhook.trouble(info, now):
        return Finding(False, f"{trouble}.")
    return Finding(True, f"The webhook is set. Updates waiting: {info.pending_update_count}.")
