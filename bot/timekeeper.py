"""Serving what falls due at a table: reminders, clocks that run out, and abandonment."""

from collections.abc import Sequence
from functools import partial

from bot import acts, timing
from bot.buttons import command_button, play_button
from bot.chat import Message
from bot.durations import DAY, say_duration
from bot.jobs import Work, job
from bot.progress import finish
from bot.sitting import Sitting
from engine.record import Outcome
from render.language import _, all_of
from render.markup import bold

_TIME_TO_BE_FOUND = 3 * DAY


async def serve(sitting: Sitting) -> None:
    table, now = sitting.table, sitting.now
    late = [
        seat for seat, place in enumerate(table.seats) if place.timer and place.timer.expired(now)
    ]
    if late and table.forfeits and (outcome := _forfeit(sitting, late)):
        await finish(sitting, acts.Ended(outcome))
        return
    announced = False
    for seat, place in enumerate(table.seats):
        if place.timer and not place.timer.flagged and seat in late:
            place.timer.flagged, place.ping_owed = True, False
            if not announced:
                sitting.tell_all(
                    partial(_no_show if table.forfeits else _out_of_time, sitting, late)
                )
            announced = True
        elif (nudge := timing.next_nudge(sitting, seat)) is not None and nudge <= now:
            place.ping_owed, place.nudged_at = False, now
            reminder = partial(_reminder, sitting, seat)
            sitting.tell_player(seat, reminder, partial(reminder, in_public=True))
    if table.state == "over" or timing.next_idle_step(sitting) > now:
        return
    if not table.warned:
        table.warned, table.active_at = True, now
        sitting.tell_all(partial(_idle_warning, sitting))
    elif table.state == "playing":
        await finish(sitting, acts.Ended(Outcome(None, acts.ABANDONED)))
    else:
        table.state = "over"
        sitting.tell_all(partial(_closed, sitting))


def _forfeit(sitting: Sitting, late: Sequence[int]) -> Outcome | None:
    """None while an opponent who has never moved may still show up."""
    table, other = sitting.table, 1 - late[0]
    if other not in late and (table.seats[other].has_moved or table.is_computer(other)):
        return Outcome(other, acts.TIMEOUT)
    timer = table.seats[late[0]].timer
    waited = timer and timer.expired(sitting.now - timing.TIME_TO_SHOW_UP)
    return Outcome(None, acts.DOUBLE_FORFEIT) if other in late or waited else None


@job("reached")
async def _start_clock(work: Work, table_id: str, seat: str) -> None:
    sitting = await work.sit(table_id)
    if sitting and (place := sitting.table.seats[int(seat)]).unreached:
        place.unreached = False
        if place.timer and place.waiting and not sitting.table.paused:
            place.timer.since = place.nudged_at = sitting.now
        timing.save(sitting)


@job("unreachable")
async def _hold_clock(work: Work, table_id: str, number: str) -> None:
    """A prompt found no way to its player. Once a game, the clock waits while word is passed on."""
    sitting, seat = await work.sit(table_id), int(number)
    if sitting is None or not (place := sitting.table.seats[seat]).waiting or place.excused:
        return
    place.excused, until = True, sitting.now + _TIME_TO_BE_FOUND
    if place.timer:
        place.unreached = True
        place.timer.pause(sitting.now)
        work.change.schedule(work.platform.name, ("reached", table_id, number), until)

    def compose() -> Message:
        text = _("I cannot write to {name}, whose move it is. Please pass this on: {cure}")
        cure = work.platform.how_to_be_reached() + " " + _("Then /games leads to the move.")
        lines = [sitting.heading(1 - seat), text.format(name=sitting.name(seat), cure=cure)]
        if place.timer:
            lines.append(_("Their clock waits until {time}.").format(time=sitting.when(until)))
        return Message(kind="info", text="\n".join(lines), notify=sitting.alerts([1 - seat]))

    sitting.tell_player(1 - seat, compose)
    timing.save(sitting)


def _no_show(sitting: Sitting, late: Sequence[int]) -> Message:
    seat = late[0]
    text = _(
        "{title}: {name} is out of time and forfeits. {opponent}, claim the win by {time} to show "
        "that you are here. Otherwise you both lose."
    )
    return Message(
        kind="info",
        text=text.format(
            title=bold(sitting.title),
            name=sitting.call(seat),
            opponent=sitting.call(1 - seat),
            time=sitting.when(timing.next_expiry(sitting, seat) or sitting.now),
        ),
        buttons=(command_button(_("Claim the win"), "claim", sitting.table.id),),
        notify=sitting.alerts([0, 1]),
    )


def _reminder(sitting: Sitting, seat: int, *, in_public: bool = False) -> Message:
    game = bold(sitting.title) if in_public else sitting.heading(seat)
    text = _("{name}, it is your move in {game}.").format(name=sitting.call(seat), game=game)
    if left := sitting.time_left(seat):
        text += "\n" + _("Your clock: {time_left}").format(time_left=left)
    return Message(
        kind="info",
        text=text,
        buttons=(play_button(sitting.table.id, opens_private=in_public),),
        notify=sitting.alerts([seat]),
    )


def _out_of_time(sitting: Sitting, late: Sequence[int]) -> Message:
    table_id, seat = sitting.table.id, late[0]
    if len(late) > 1:
        both = _("{title}: {names} are both out of time. Whoever moves first may claim the win.")
        return Message(
            kind="info",
            text=both.format(title=bold(sitting.title), names=all_of(map(sitting.call, late))),
            buttons=(play_button(table_id),),
            notify=sitting.alerts(late),
        )
    text = _(
        "{title}: {name} is out of time. {opponent} may claim the win or grant more time. "
        "Until then, the move can still be made."
    )
    grant = _("Grant {duration}").format(duration=say_duration(DAY))
    return Message(
        kind="info",
        text=text.format(
            title=bold(sitting.title), name=sitting.call(seat), opponent=sitting.call(1 - seat)
        ),
        buttons=(
            command_button(_("Claim the win"), "claim", table_id),
            command_button(grant, "grant", table_id, "24h"),
            play_button(table_id),
        ),
        notify=sitting.alerts([0, 1]),
    )


def _idle_warning(sitting: Sitting) -> Message:
    seats = range(len(sitting.table.seats))
    text = _(
        "{title}: nothing has happened here for a long time, {names}. "
        "Unless play goes on by {time}, I will archive the table and keep its record."
    )
    return Message(
        kind="info",
        text=text.format(
            title=bold(sitting.title),
            names=all_of(map(sitting.call, seats)),
            time=sitting.when(timing.next_idle_step(sitting)),
        ),
        notify=sitting.alerts(seats),
    )


def _closed(sitting: Sitting) -> Message:
    text = _("{title} is closed, because nobody joined.")
    return Message(kind="info", text=text.format(title=bold(sitting.title)))
