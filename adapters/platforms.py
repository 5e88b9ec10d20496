"""The adapter of each platform that has a token."""

from adapters.hosting import Adapter
from adapters.settings import Settings, revealed
from bot.core import Hotline


def configured_adapters(settings: Settings, hotline: Hotline) -> list[Adapter]:
    # Imported on demand: each client library costs time and memory.
    adapters: list[Adapter] = []
    if token := revealed(settings.discord_token):
        from adapters.discord.adapter import DiscordAdapter

        count, shards = settings.discord_shard_count, settings.discord_shards or None
        api_url = settings.discord_api_url
        adapters.append(
            DiscordAdapter(hotline, token, api_url=api_url, shard_count=count, shard_ids=shards)
        )
    if token := revealed(settings.telegram_token):
        from adapters.telegram.adapter import TelegramAdapter
        from adapters.telegram.webhook import Webhook

        url, secret = settings.telegram_webhook_url, revealed(settings.telegram_webhook_secret)
        webhook = Webhook(url, secret, *settings.telegram_webhook_listen) if url else None
        api_url = settings.telegram_api_url
        adapters.append(TelegramAdapter(hotline, token, api_url=api_url, webhook=webhook))
    return adapters
