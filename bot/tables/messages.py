"""Who is told what. Nothing here touches a table's history or its clocks."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.background.workers import aside
from bot.buttons import command_button, play_button
from bot.chat import Button, Message
from bot.durations import DAY, say_duration
from bot.records import acts
from bot.tables import clocks
from bot.tables.moves import Update
from bot.tables.prompts import prompt
from bot.tables.sitting import Sitting
from bot.tables.words import say_act, say_players
from engine.ahead import question_of
from engine.facts import Report
from engine.record import Progress
from render.language import _, all_of, spoken
from render.markup import bold, code
from render.picture import ChartPicture


async def announce(sitting: Sitting, update: Update, *, unprompted: int | None = None) -> None:
    """Queue the messages of a new position. The caller shows `unprompted` their prompt itself."""
    if sitting.table.practice == "sandbox":
        await _in_a_sandbox(sitting, update)
        return
    waiting = [seat for seat in update.asked if sitting.table.seats[seat].waiting]
    prompted = [seat for seat in waiting if seat != unprompted]
    for seat in [each for each in prompted if is_prepared(sitting, each)]:
        prompted.remove(seat)
        table = sitting.table
        sitting.change.schedule(
            table.platforms[0], ("ahead", table.id, str(seat), str(table.seats[seat].step))
        )
    await aside(
        _in_a_chat if sitting.table.chat else _in_a_private_match, sitting, update, prompted
    )
    if outcome := sitting.table.outcome:
        await announce_result(sitting, acts.Ended(outcome), update.actor)


async def _in_a_sandbox(sitting: Sitting, update: Update) -> None:
    """One player has both seats, and gets one prompt at a time."""
    table = sitting.table
    if table.outcome:
        sitting.tell_player(0, partial(_report, sitting, update, 0, []))
        await announce_result(sitting, acts.Ended(table.outcome), 0)
        return
    step = max(place.step for place in table.seats)  # their prompts share one chat
    for place in table.seats:
        place.step = step
    await aside(partial(send_prompt, sitting, sitting.match.waiting[0], update.act, ping=False))


def is_prepared(sitting: Sitting, seat: int) -> bool:
    """Return whether a seat has a plan or a standing answer for what it is asked now."""
    place, match = sitting.table.seats[seat], sitting.match
    planned = place.plan is not None and place.plan.question == question_of(match, seat)
    return planned or match.standing_answer(seat, place.answers) is not None


def _in_a_chat(sitting: Sitting, update: Update, prompted: Sequence[int]) -> None:
    table, act = sitting.table, update.act
    if is_quiet(sitting, update):
        table.unposted += update.progress.reports(None)
    else:
        earlier = [] if isinstance(act, acts.TookBack) else table.unposted
        sitting.tell_chat(partial(_report, sitting, update, None, earlier))
        table.unposted = []
    for seat in range(len(table.seats)):
        if seat in prompted:
            send_prompt(sitting, seat, act, ping=seat != update.actor)
        elif isinstance(act, acts.Mended):
            sitting.tell_player(seat, partial(_report, sitting, update, seat, []))
        elif seat != update.actor or isinstance(act, acts.Started):
            send_secrets(sitting, seat, act, update.progress)


def _in_a_private_match(sitting: Sitting, update: Update, prompted: Sequence[int]) -> None:
    for seat, place in enumerate(sitting.table.seats):
        if seat in prompted:
            send_prompt(sitting, seat, update.act, ping=seat != update.actor)
        # A report would push a prompt that is still open off a phone's screen.
        elif not is_quiet(sitting, update) and not place.waiting:
            sitting.tell_player(seat, partial(_report, sitting, update, seat, update.untold[seat]))
            place.told = len(place.recap)


def is_prompt_near(sitting: Sitting) -> bool:
    """Whether the mover's next prompt comes at once, and to the only place that hears of moves."""
    return sitting.table.against_computer and sitting.table.chat is None


def is_quiet(sitting: Sitting, update: Update) -> bool:
    """Whether it is a move that needs no post of its own, and is told with a later one."""
    minor = is_prompt_near(sitting) or sitting.presenter.is_minor(update.progress.reports(None))
    return isinstance(update.act, acts.Played) and sitting.table.state == "playing" and minor


def _report(
    sitting: Sitting, update: Update, seat: int | None, earlier: Sequence[Report]
) -> Message:
    table, presenter, act, waiting = (
        sitting.table,
        sitting.presenter,
        update.act,
        sitting.match.waiting if sitting.table.state == "playing" else [],
    )
    reports = [] if isinstance(act, acts.Corrected) else update.progress.reports(seat)
    lines = [
        bold(sitting.title) if seat is None else sitting.heading(seat),
        *presenter.narrate(earlier, sitting.names, brief=True),
        say_act(sitting, act),
        *presenter.narrate(reports, sitting.names, brief=not table.aids),
    ]
    if waiting:
        names, now = all_of(map(sitting.call, waiting)), presenter.moment(update.after)
        lines.append(_("{moment}. Waiting for {names}.").format(moment=now, names=names))
    return Message(
        kind="report",
        text="\n".join(filter(None, lines)),
        picture=sitting.board(update.after, before=update.before),
        buttons=(play_button(table.id),) if seat is None and waiting else (),
        members=sitting.members if isinstance(act, acts.Started) else (),
        page=sitting.page(None) if seat is None else None,  # a report gets passed on to friends
    )


def send_prompt(
    sitting: Sitting, seat: int, news: acts.Act | Callable[[], str], *, ping: bool
) -> None:
    """Queue a seat's prompt. It carries the news and the board, so it is enough to move by."""
    place, notify = sitting.table.seats[seat], sitting.alerts([seat]) if ping else ()
    place.ping_owed, place.told = ping and not notify, len(place.recap)

    def compose() -> Message:
        said = say_act(sitting, news) if isinstance(news, acts.Act) else news()
        message = prompt(sitting, seat, news=said, pictured=True)
        return message.model_copy(update={"notify": notify})

    sitting.tell_player(seat, compose, partial(_knock, sitting, seat, notify))


def _knock(sitting: Sitting, seat: int, notify: tuple[str, ...]) -> Message:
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
    """Queue, for a player with nothing to choose, what they cannot learn from the chat."""
    started = isinstance(act, acts.Started | acts.Replaced)
    secrets = [told.report for told in progress.told if told.audience and seat in told.audience]
    if not started and not secrets:
        return
    presenter = sitting.presenter

    def compose() -> Message:
        lines = [sitting.heading(seat), *presenter.narrate(secrets, sitting.names, brief=True)]
        if started:
            view = sitting.match.view(seat, flagged=sitting.table.aids)
            lines.append(presenter.hand(view, brief=True, aids=sitting.table.aids))
        return Message(kind="info", text="\n".join(lines))

    sitting.tell_player(seat, compose, partial(_knock, sitting, seat, ()) if started else None)


async def announce_result(sitting: Sitting, act: acts.Ended, actor: int | None = None) -> None:
    """Queue the result of a finished game, with its chart and its seed."""
    table, last = sitting.table, sitting.match.view(None)
    views = (*await sitting.store.turns(table, last.turn), last)
    notify = sitting.alerts(seat for seat in range(len(table.seats)) if seat != actor)

    def compose() -> Message:
        lines = [say_players(sitting), say_act(sitting, act)]
        if not table.practice:
            proof = _(
                "The dice came from the seed {seed}. {export} gives the record, to check them."
            )
            lines += ["", proof.format(seed=code(table.seed), export=code(f"/export #{table.id}"))]
        return Message(
            kind="result",
            text="\n".join(lines),
            picture=ChartPicture(game=table.game, language=spoken(), views=views),
            buttons=what_next(sitting),
            notify=notify,
        )

    sitting.tell_all(compose)


def what_next(sitting: Sitting) -> tuple[Button, ...]:
    """Return the buttons of a result."""
    table = sitting.table
    if table.practice == "sandbox":
        return ()
    buttons = [command_button(_("Review"), "review", table.id)]
    if table.practice == "lesson" and sitting.match.outcome is None:
        buttons.insert(
            0, command_button(_("Play on"), "try", table.id, table.computer or "", tone="go")
        )
    if table.practice == "lesson":
        buttons.append(command_button(_("Find an opponent"), "seek", "", table.game))
    elif not table.practice and (table.chat is None or table.against_computer):
        buttons.append(command_button(_("Rematch"), "rematch", table.id))
    return tuple(buttons)


# What falls due


def remind(sitting: Sitting, seat: int) -> None:
    """Queue a reminder to move, for the player or else for the table's chat."""
    reminder = partial(_reminder, sitting, seat)
    sitting.tell_player(seat, reminder, partial(reminder, in_public=True))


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


def out_of_time(sitting: Sitting, late: Sequence[int]) -> Message:
    """Return the notice that these seats' clocks have run out."""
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


def idle_warning(sitting: Sitting) -> Message:
    """Return the warning that the table is about to be archived."""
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
            time=sitting.when(clocks.next_idle_step(sitting)),
        ),
        notify=sitting.alerts(seats),
    )


def closed(sitting: Sitting) -> Message:
    """Return the notice that a table was closed because nobody joined."""
    text = _("{title} is closed, because nobody joined.")
    return Message(kind="info", text=text.format(title=bold(sitting.title)))
