"""What a host may have got wrong: the token, the application's settings and the permissions."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import aiohttp
import discord

from adapters.discord.permissions import EVERYWHERE, invite_link, missing
from adapters.hosting import Finding, StartupError
from render.markup import inert

_PORTAL = "https://discord.com/developers/applications"
_BAD_TOKEN = (
    f"Discord refuses the token. Open your application at {_PORTAL}, choose Bot and Reset Token, "
    "and put the new token in HOTLINE_DISCORD_TOKEN."
)
_CLOSE_CODES = {
    4004: _BAD_TOKEN,
    4010: "Discord refuses a shard. Each shard id must be below the shard count.",
    4011: "Discord requires more shards. Raise the shard count, or leave it unset.",
}
_SERVERS_A_PAGE = 200


@contextmanager
def explaining_failures() -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise StartupError(_BAD_TOKEN) from None
    except discord.ConnectionClosed as error:
        raise StartupError(_CLOSE_CODES.get(error.code, f"Discord hung up: {error}")) from None
    except (discord.HTTPException, discord.RateLimited, discord.GatewayNotFound) as error:
        raise StartupError(f"Discord is not serving the bot now: {error}") from None
    except (aiohttp.ClientError, OSError) as error:
        raise StartupError(f"Cannot reach Discord. Check the network: {error}") from None


async def log_in(client: discord.Client, token: str) -> str:
    """Returns a line for the host, with the link that invites the bot."""
    if not (token.isascii() and token.isprintable()):  # it could not even be sent
        raise StartupError(_BAD_TOKEN)
    await client.login(token)
    assert client.application is not None
    link = invite_link(client.application.id)
    return f"Discord knows the bot as {client.user}. Invite it to a server with {link}"


async def examine(token: str) -> AsyncIterator[Finding]:
    try:
        with explaining_failures():
            async with discord.Client(intents=discord.Intents(guilds=True)) as client:
                yield Finding(True, await log_in(client, token))
                if client.application and client.application.interactions_endpoint_url:
                    text = f"Commands go to the Interactions Endpoint URL. Clear it at {_PORTAL}."
                    yield Finding(False, text)
                async for name, granted in _servers(client):
                    lacking = ", ".join(missing(EVERYWHERE, granted))
                    state = f"lacks {lacking}" if lacking else "has the permissions that it needs"
                    yield Finding(not lacking, f"In the Discord server {name}, the bot {state}.")
    except StartupError as error:
        yield Finding(False, str(error))


async def _servers(client: discord.Client) -> AsyncIterator[tuple[str, discord.Permissions]]:
    """`fetch_guilds` asks the same, but drops the permissions from the answer."""
    after = None
    while page := await client.http.get_guilds(_SERVERS_A_PAGE, after=after, with_counts=False):
        for guild in page:
            yield inert(guild["name"]), discord.Permissions(int(guild["permissions"]))
        after = page[-1]["id"]
