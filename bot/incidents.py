"""Reporting an unexpected error so that it can be reproduced, with no secret in the log."""

import logging
import secrets
from contextlib import suppress

from bot.commands import COMMANDS
from bot.commands.request import Request
from bot.records.people import Incident
from bot.store.database import StoreError

log = logging.getLogger(__name__)


async def report(request: Request, error: Exception) -> None:
    """The words of a move can name a card, so they go to Redis, beside the table as it stood."""
    event, incident_id = request.input, secrets.token_hex(4)
    action = f"/{request.command}" if request.command in COMMANDS else "a button"
    log.error(
        "Could not handle %s at table %s. To reproduce it: hotline incident %s",
        action,
        request.found,
        incident_id,
        exc_info=error,
    )
    with suppress(StoreError):
        incident = Incident(
            at=request.change.now,
            user=request.user,
            chat=event.chat,
            text=event.text,
            press=event.press,
            table=await request.store.stored_table(request.found) if request.found else None,
        )
        await request.store.keep_incident(incident_id, incident)
