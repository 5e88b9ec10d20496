"""Changing a table's position: recording it, turning the clocks and telling everybody."""

from collections.abc import Sequence
from functools import partial

from bot import acts, timing
from bot.buttons import command_button, play_button
from bot.chat import Message
from bot.chronicle import say_act
from bot.clocks import Timer
from bot.prompts import prompt
from bot.records import Entry, FreeUndo
from bot.sitting import Sitting
from engine.contract import View
from engine.decisions import Decision
from engine.facts import Report
from engine.match import Match
from engine.record import Progress
from render.language import _, all_of, spoken
from render.markup import bold, code
from render.picture import BoardPicture, ChartPicture

_LONGEST_RECAP = 80  # reports


async def start_game(sitting: Sitting, joiner: int | None = None) -> None:
    table = sitting.table
    table.state, table.invitation, table.reserved_for = "playing", None, None
    table.rules_version, table.credited_to = sitting.game.rules_version, sitting.now
    for seat, place in enumerate(table.seats):
        if table.time_control and not table.is_computer(seat):
            place.timer = Timer(left=table.time_control.allowance)
            place.unreached = True
    sitting.match = Match.start(sitting.game, table.options, sitting.chance)
    await publish(sitting, acts.Started(), sitting.match.take_progress(), actor=joiner)


async def mend(sitting: Sitting) -> None:
    """Go on from the last steps that still fit the rules, and tell both players."""
    if sitting.table.state == "playing" and sitting.match.mended:
        await publish(sitting, acts.Mended(), sitting.match.take_progress())
        timing.save(sitting)


async def play_move(
    sitting: Sitting, seat: int, choices: Sequence[str], *, prompt_mover: bool = True
) -> Progress:
    table, match = sitting.table, sitting.match
    before, theirs = match.view(None), match.decision(1 - seat)
    timers = [place.timer and place.timer.model_copy() for place in table.seats]
    undo = FreeUndo(seat=seat, to=table.head, timers=timers)
    for timer in filter(None, undo.timers):
        timer.stop(sitting.now)
    for option in choices:
        match.choose(seat, option)
    progress = match.take_progress()
    table.seats[seat].has_moved, table.seats[seat].unreached = True, False

    offer = table.offer
    await publish(
        sitting,
        acts.Played(seat),
        progress,
        actor=seat,
        before=before,
        undisturbed=theirs,
        unprompted=None if prompt_mover else seat,
    )
    if table.state == "playing":
        table.free_undo = None if progress.irreversible else undo
        # An offer outlives its maker's move, unless it is about a position that is now gone.
        if offer and offer.seat != seat and not isinstance(offer.act, acts.TookBack):
            table.offer = offer
    return progress


async def publish(
    sitting: Sitting,
    act: acts.Act,
    progress: Progress,
    *,
    actor: int | None = None,
    before: View | None = None,
    undisturbed: Decision | None = None,
    unprompted: int | None = None,
) -> None:
    """Record the match's new position and send it out.

    `undisturbed` is a decision that was already open: its seat keeps its draft and its buttons.
    """
    table, match = sitting.table, sitting.match
    view = match.view(None)
    _record(sitting, act, progress)
    if not isinstance(act, acts.TookBack) and (before is None or before.turn != view.turn):
        sitting.change.put_turn(table, view)

    asked = [seat for seat in match.waiting if match.decision(seat) is not undisturbed]
    untold = [_untold(sitting, seat, act) for seat in range(len(table.seats))]
    for seat in range(len(table.seats)):
        if seat in asked or seat not in match.waiting:
            _turn_seat(sitting, seat, act, progress, untold[seat], asked=seat in asked)

    board = partial(BoardPicture, game=table.game, view=view, before=before)
    report = partial(_report, sitting, act, progress, board)
    quiet = isinstance(act, acts.Played) and is_quiet(sitting, progress)
    if table.chat and quiet:
        table.unposted += progress.reports(None)
    else:
        sitting.tell_chat(
            partial(report, None, [] if isinstance(act, acts.TookBack) else table.unposted)
        )
        table.unposted = []
    for seat, place in enumerate(table.seats):
        if seat in asked and seat != unprompted:
            send_prompt(sitting, seat, ping=seat != actor, act=act, board=board)
        elif table.chat is None:
            # A report would push a prompt that is still open off a phone's screen.
            if not quiet and not place.waiting:
                sitting.tell_player(seat, partial(report, seat, untold[seat]))
                place.recap = []
        elif seat != actor or isinstance(act, acts.Started):
            send_secrets(sitting, seat, act, progress)
    if match.outcome is not None:
        await finish(sitting, acts.Ended(match.outcome), actor)


def is_quiet(sitting: Sitting, progress: Progress) -> bool:
    """Whether the move just played needs no post of its own, and is told with a later one."""
    table = sitting.table
    prompt_is_near = table.against_computer and table.chat is None
    minor = sitting.presenter.is_minor(progress.reports(None))
    return bool(sitting.match.waiting) and (minor or prompt_is_near)


def _untold(sitting: Sitting, seat: int, act: acts.Act) -> list[Report]:
    """What the seat's next prompt, or its next report in a private match, has yet to recall."""
    table, place = sitting.table, sitting.table.seats[seat]
    stale = act == acts.Played(seat) or (table.chat is None and place.waiting)
    return place.recap if isinstance(act, acts.Played) and not stale else []


def _record(sitting: Sitting, act: acts.Act, progress: Progress) -> None:
    table = sitting.table
    table.match = sitting.match.save()
    table.offer = table.free_undo = None
    timing.mark_active(sitting)
    if isinstance(act, acts.TookBack):
        table.head = act.to
        log(sitting, act)
        return
    parent = table.head if table.entries else None
    table.head = table.entries
    entry = Entry(act=act, at=sitting.now, parent=parent, steps=progress.steps, told=progress.told)
    sitting.change.append(table, entry, table.match)


def log(sitting: Sitting, act: acts.Act) -> None:
    sitting.change.append(sitting.table, Entry(act=act, at=sitting.now))


def _turn_seat(
    sitting: Sitting,
    seat: int,
    act: acts.Act,
    progress: Progress,
    kept: Sequence[Report],
    *,
    asked: bool,
) -> None:
    """Bring a seat's prompt, recap and clock up to date with the new position."""
    place = sitting.table.seats[seat]
    moved = act == acts.Played(seat)
    if asked or place.waiting:
        sitting.void_prompt(seat)
    news = progress.reports(seat) if asked or not moved else []
    place.recap = [] if isinstance(act, acts.Corrected) else [*kept, *news][-_LONGEST_RECAP:]

    undone = isinstance(act, acts.TookBack) and act.free and act.seat == seat
    if place.waiting and not asked:
        timing.stop_waiting(sitting, seat)
        if moved:
            timing.add_increment(sitting, seat)
    elif asked:
        timing.start_waiting(sitting, seat, fresh=not undone)


def _report(
    sitting: Sitting,
    act: acts.Act,
    progress: Progress,
    board: partial[BoardPicture],
    seat: int | None,
    earlier: Sequence[Report],
) -> Message:
    table, presenter, match = sitting.table, sitting.presenter, sitting.match
    reports = [] if isinstance(act, acts.Corrected) else progress.reports(seat)
    lines = [
        bold(sitting.title) if seat is None else sitting.heading(seat),
        *presenter.narrate(earlier, sitting.names, brief=True),
        say_act(sitting, act),
        *presenter.narrate(reports, sitting.names, brief=not table.aids),
    ]
    if match.waiting:
        names = all_of(map(sitting.call, match.waiting))
        now = presenter.moment(match.view(None))
        lines.append(_("{moment}. Waiting for {names}.").format(moment=now, names=names))
    return Message(
        kind="report",
        text="\n".join(filter(None, lines)),
        picture=board(language=spoken()),
        buttons=(play_button(table.id),) if seat is None and match.waiting else (),
        members=sitting.members if isinstance(act, acts.Started) else (),
    )


def send_prompt(
    sitting: Sitting,
    seat: int,
    *,
    ping: bool,
    act: acts.Act | None = None,
    board: partial[BoardPicture] | None = None,
) -> None:
    """The prompt carries the act and the board, so that nobody has to look elsewhere to move."""
    notify = sitting.alerts([seat]) if ping else ()
    sitting.table.seats[seat].ping_owed = ping and not notify

    def compose() -> Message:
        message = prompt(sitting, seat, news=say_act(sitting, act) if act else "")
        picture = board(language=spoken()) if board else None
        return message.model_copy(update={"notify": notify, "picture": picture})

    sitting.tell_player(seat, compose, partial(knock, sitting, seat, notify))


def knock(sitting: Sitting, seat: int, notify: tuple[str, ...]) -> Message:
    """For the table's home, when a player cannot be reached in private. It holds no secret."""
    text = _(
        "{name}, I have something for you in {title}, but I cannot write to you in private. "
        "Press Play to see it; /hand shows your cards."
    )
    return Message(
        kind="info",
        text=text.format(name=sitting.call(seat), title=sitting.title),
        buttons=(play_button(sitting.table.id, opens_private=True),),
        notify=notify,
    )


def send_secrets(sitting: Sitting, seat: int, act: acts.Act, progress: Progress) -> None:
    """What a player who has nothing to choose cannot learn from the chat."""
    started = isinstance(act, acts.Started | acts.Replaced)
    secrets = [told.report for told in progress.told if told.audience and seat in told.audience]
    if not started and not secrets:
        return
    presenter = sitting.presenter

    def compose() -> Message:
        lines = [sitting.heading(seat), *presenter.narrate(secrets, sitting.names, brief=True)]
        if started:
            view = sitting.match.view(seat)
            lines.append(presenter.hand(view, brief=True, aids=sitting.table.aids))
        return Message(kind="info", text="\n".join(lines))

    sitting.tell_player(seat, compose, partial(knock, sitting, seat, ()) if started else None)


async def finish(sitting: Sitting, act: acts.Ended, actor: int | None = None) -> None:
    """End the game for good: its seed is published, so it can never reopen."""
    table = sitting.table
    table.state, table.outcome = "over", act.outcome
    table.offer = table.free_undo = None
    for seat, place in enumerate(table.seats):
        sitting.void_prompt(seat)
        timing.stop_waiting(sitting, seat)
        place.recap = []
    log(sitting, act)
    sitting.change.schedule(table.platforms[0], ("pack", table.id))
    if league := table.league:
        sitting.change.schedule(league.home.platform, ("league_result", league.league, table.id))
    last = sitting.match.view(None)
    views = (*await sitting.store.turns(table, last.turn), last)
    notify = sitting.alerts(seat for seat in range(len(table.seats)) if seat != actor)

    def compose() -> Message:
        players = _("{title}: {first} against {second}").format(
            title=bold(sitting.title), first=sitting.call(0), second=sitting.call(1)
        )
        proof = _("The dice came from the seed {seed}. {export} gives the record, to check them.")
        proof = proof.format(seed=code(table.seed), export=code(f"/export #{table.id}"))
        rematch = command_button(_("Rematch"), "rematch", table.id)
        return Message(
            kind="result",
            text="\n".join([players, say_act(sitting, act), "", proof]),
            picture=ChartPicture(game=table.game, language=spoken(), views=views),
            buttons=(rematch,) if table.chat is None or table.against_computer else (),
            notify=notify,
        )

    sitting.tell_all(compose)
