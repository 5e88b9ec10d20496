"""What a host may have got wrong: the token, the application's settings and the permissions."""

from collections.abc import AsyncIterator

import discord

from adapters.discord.connecting import PORTAL, log_in
from adapters.discord.failures import neutral_errors
from adapters.discord.permissions import EVERYWHERE, installs_to_users, invite_link, missing
from adapters.hosting import Finding, StartupError
from bot.chat import TryLater, Unreachable
from render.markup import inert

_SERVERS_A_PAGE = 200


def introduce(client: discord.Client) -> str:
    """A line for the host, with the link that invites the bot."""
    return (
        f"Discord knows the bot as {client.user}. Invite it to a server with {invite_link(client)}"
    )


async def examine(token: str) -> AsyncIterator[Finding]:
    try:
        with neutral_errors():
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                await log_in(client, token)
                yield Finding(True, introduce(client))
                if client.application and client.application.interactions_endpoint_url:
                    text = f"Commands go to the Interactions Endpoint URL. Clear it at {PORTAL}."
                    yield Finding(False, text)
                if not installs_to_users(client):
                    text = "User Install is off, so only those who share a server with it can play."
                    yield Finding(True, text)
                async for name, granted in _servers(client):
                    lacking = ", ".join(missing(EVERYWHERE, granted))
                    state = f"lacks {lacking}" if lacking else "has the permissions that it needs"
                    yield Finding(not lacking, f"In the Discord server {name}, the bot {state}.")
    except StartupError as error:
        yield Finding(False, str(error))
    except (TryLater, Unreachable) as error:
        yield Finding(False, f"Discord is not answering: {error.__cause__}")


async def _servers(client: discord.Client) -> AsyncIterator[tuple[str, discord.Permissions]]:
    """`fetch_guilds` asks the same, but drops the permissions from the answer."""
    after = None
    while page := await client.http.get_guilds(_SERVERS_A_PAGE, after=after, with_counts=False):
        for guild in page:
            yield inert(guild["name"]), discord.Permissions(int(guild["permissions"]))
        after = page[-1]["id"]
