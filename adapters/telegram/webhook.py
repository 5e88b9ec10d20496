"""Taking updates by webhook. Any number of processes may serve one URL."""

import asyncio
import hmac
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web
from telegram import Bot, WebhookInfo
from telegram.error import BadRequest, TelegramError

from adapters.hosting import StartupError, until
from adapters.telegram.client import explain
from adapters.telegram.receiving import UPDATE_KINDS, Receiver
from adapters.telegram.retrying import Backoff

log = logging.getLogger(__name__)

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_CHECK_EVERY = 15  # seconds
_RECENT = 180  # longer than Telegram waits between two tries


@dataclass(frozen=True, slots=True)
class Webhook:
    url: str  # where Telegram posts; a proxy there ends TLS and passes requests to host and port
    secret: str = field(repr=False)
    host: str
    port: int

    def check(self) -> None:
        if not re.fullmatch(r"[\w-]{1,256}", self.secret, re.ASCII):
            raise StartupError("The webhook's secret must be 1 to 256 letters, digits, _ or -.")

    def trouble(self, info: WebhookInfo, now: float) -> str | None:
        """Why updates are not arriving, if they are not."""
        if info.url != self.url:
            return "Telegram has another address for the webhook, or none"
        failed = info.last_error_date and now - info.last_error_date.timestamp() < _RECENT
        if failed and info.pending_update_count:
            return f"Telegram cannot deliver to the webhook: {info.last_error_message}"
        return None


class Listener:
    def __init__(
        self, bot: Bot, receiver: Receiver, webhook: Webhook, clock: Callable[[], float]
    ) -> None:
        self._bot = bot
        self._receiver = receiver
        self._webhook = webhook
        self._clock = clock
        self._heard = False  # since the last check
        self.online = False

    async def prepare(self) -> None:
        """The webhook stays set at shutdown, for the other processes and for the next start."""
        self._webhook.check()
        try:
            await self._bot.set_webhook(
                self._webhook.url, allowed_updates=UPDATE_KINDS, secret_token=self._webhook.secret
            )
        except BadRequest as error:
            why = explain(error, self._bot)
            raise StartupError(f"Telegram does not accept the webhook's URL: {why}") from None

    async def run(self, stop: asyncio.Event) -> None:
        host, port = self._webhook.host, self._webhook.port
        app = web.Application()
        app.router.add_post("/{any:.*}", self._serve)  # a proxy may keep the URL's path or not
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise StartupError(f"The webhook cannot use {host}:{port}: {error}") from None
            await until(stop, self._watch())
        finally:
            self.online = False
            await runner.cleanup()  # waits for the requests under way

    async def _serve(self, request: web.Request) -> web.Response:
        given = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._webhook.secret.encode()):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except ValueError:
            update = None
        if not isinstance(update, dict) or "update_id" not in update:
            raise web.HTTPBadRequest
        self._heard = self.online = True
        await asyncio.shield(self._receiver.take(update))
        return web.Response()

    async def _watch(self) -> None:
        """Silence may mean a quiet night or a broken proxy. Only Telegram knows which."""
        backoff = Backoff(self._bot)
        while True:
            try:
                info = await self._bot.get_webhook_info()
            except TelegramError as error:
                self.online = False
                await backoff.after(error)
                continue
            trouble = None if self._heard else self._webhook.trouble(info, self._clock())
            if trouble:
                log.warning("%s", trouble)
            self.online, self._heard, backoff.failures = trouble is None, False, 0
            await asyncio.sleep(_CHECK_EVERY)
