"""Carrying out an act that is not a move, at once or when it has been agreed to."""

from bot import acts, timing
from bot.buttons import command_button
from bot.chat import Address, Message
from bot.chronicle import say_act
from bot.leagues.records import TableDeed
from bot.progress import finish, log, publish, send_prompt
from bot.records import Offer
from bot.refusals import Refused, because
from bot.rewinding import position_after
from bot.sitting import Sitting
from bot.store.leagues import put_audit
from engine.decisions import Illegal
from engine.match import Match
from render.language import _
from render.markup import bold


async def enact(
    sitting: Sitting, act: acts.Act, actor: int | None = None, *, audited: bool = False
) -> None:
    """`actor` is the seat of whoever set it off, who needs no ping.

    A moderator's act in a league's game goes into its audit log, unless it is `audited` already.
    """
    table = sitting.table
    if table.league and act.moderator is not None and not audited:
        deed = TableDeed(table=table.id, entry=table.entries)
        put_audit(sitting.change, table.league.league, deed)
    match act:
        case acts.Ended():
            await finish(sitting, act, actor)
        case acts.TookBack() | acts.Corrected():
            before = sitting.match.view(None)
            await _change_position(sitting, act)
            await publish(sitting, act, sitting.match.take_progress(), actor=actor, before=before)
        case acts.Paused() | acts.Resumed():
            timing.set_paused(sitting, isinstance(act, acts.Paused))
            table.paused_by_moderator = table.paused and act.moderator is not None
            _announce(sitting, act, actor)
        case acts.Extended(seats, seconds):
            for seat in seats:
                if timer := table.seats[seat].timer:
                    timer.extend(seconds, sitting.now)
                    table.seats[seat].nudged_at = sitting.now
            table.free_undo = None  # it would put the old clock back
            _announce(sitting, act, actor)
        case acts.Replaced():
            await _replace(sitting, act)


async def _change_position(sitting: Sitting, act: acts.TookBack | acts.Corrected) -> None:
    table = sitting.table
    if isinstance(act, acts.TookBack):
        if act.free and table.free_undo:
            table.seats[table.free_undo.seat].timer = table.free_undo.timer
        saved = await position_after(sitting, act.to)
        sitting.match = Match.load(sitting.game, saved, sitting.chance)
        return
    try:
        sitting.match.correct(act.correction)
    except Illegal as illegal:
        raise Refused(because(illegal.reason, sitting.presenter)) from None


def _announce(sitting: Sitting, act: acts.Act, actor: int | None) -> None:
    log(sitting, act)
    timing.mark_active(sitting)
    # Only a clock that starts again is worth an alert.
    pressed = [seat for seat in sitting.match.waiting if seat != actor]
    notify = sitting.alerts(pressed if isinstance(act, acts.Resumed) else [])

    def compose() -> Message:
        lines = [bold(sitting.title), say_act(sitting, act), *clock_lines(sitting)]
        return Message(kind="info", text="\n".join(lines), notify=notify)

    sitting.tell_all(compose)


def clock_lines(sitting: Sitting) -> list[str]:
    return [
        _("{name}: {time_left}").format(name=sitting.call(seat), time_left=left)
        for seat in range(len(sitting.table.seats))
        if (left := sitting.time_left(seat))
    ]


async def _replace(sitting: Sitting, act: acts.Replaced) -> None:
    table, place = sitting.table, sitting.table.seats[act.seat]
    if leaver := table.user(act.seat):
        address = Address.of_user(leaver)
        for stored in await sitting.store.outbox.queued(address, table.id):
            sitting.change.withdraw(address, stored)
    sitting.void_prompt(act.seat)
    place.person = act.new
    table.offer = table.free_undo = None
    if place.waiting:
        timing.start_waiting(sitting, act.seat)
    _announce(sitting, act, None)
    if place.waiting:
        send_prompt(sitting, act.seat, ping=True, act=act)


def propose(sitting: Sitting, act: acts.Act, by: int, seat: int) -> None:
    """Ask a seat to consent to an act. `by` is the person who asks."""
    table = sitting.table
    if table.offer and (table.offer.by, table.offer.act) == (by, act):
        raise Refused(_("You have already asked for that."))
    offer = table.offer = Offer(serial=table.version, by=by, act=act, seat=seat)

    def compose() -> Message:
        text = _("{title}: {name}, do you agree to this request from {asker}?").format(
            title=bold(sitting.title), name=sitting.call(seat), asker=sitting.person(by)
        )
        lines = [text, say_act(sitting, act)]
        if act.moderator is not None:
            lines.append(_("Another moderator may also answer."))
        return Message(
            kind="info",
            text="\n".join(lines),
            buttons=(
                command_button(_("Accept"), "accept", table.id, offer.serial),
                command_button(_("Decline"), "decline", table.id, offer.serial),
            ),
            notify=sitting.alerts([seat]),
        )

    if table.chat:
        sitting.tell_chat(compose)
    else:
        sitting.tell_player(seat, compose)
