"""Making a move: by buttons, by typing, or by both."""

from collections import Counter
from collections.abc import Sequence

from bot.buttons import command_button, play_button
from bot.chat import Button
from bot.commands import talking
from bot.commands.arguments import CONFIRM
from bot.commands.looking import aid_lines
from bot.commands.registry import PLAYING, command, press
from bot.commands.request import Reply, Request
from bot.records.table import Table
from bot.refusals import Refused, because, quote
from bot.tables.keyboards import GLANCES, LOOKING, WORLD, step_button
from bot.tables.messages import announce, is_prompt_near, is_quiet
from bot.tables.moves import play_move
from bot.tables.prompts import board_of, current_draft, prompt, say_choices
from bot.tables.sitting import Sitting
from bot.typed.completion import complete_move
from bot.typed.moves import Misreading, Reading, read_move, say_misreading
from bot.typed.settings import words_key
from engine.decisions import Illegal
from engine.draft import Draft
from render.language import N_, _, all_of

_YES = ("yes", "y", "yep", "oui")
_BACK = ("back", "retour")
_MOST_READINGS = 6


async def my_move(request: Request) -> tuple[Sitting, int]:
    def waits(table: Table) -> bool:
        seat = table.seat_of(request.user)
        return seat is not None and table.seats[seat].waiting

    sitting = await request.playing(waits)
    seat = request.seat_at(sitting)
    if not sitting.table.seats[seat].waiting:
        text = _("It is not your move in {title}. Waiting for {names}.")
        names = all_of(map(sitting.call, sitting.match.waiting))
        hand = command_button(_("Hand"), "hand", sitting.table.id)
        raise Refused(text.format(title=sitting.title, names=names), buttons=[hand])
    return sitting, seat


def show(
    request: Request,
    sitting: Sitting,
    seat: int,
    draft: Draft | None = None,
    *,
    replaces: bool = False,
    menu: str | None = None,
    remarks: Sequence[str] = (),
    pictured: bool = False,
) -> None:
    """Answer with a prompt. A new message has the board. An edited one does if `pictured`."""
    if request.input.page:  # which shows the prompt by itself
        if remarks:
            request.answer("\n".join(remarks), table=sitting.table)
        return
    replaces = replaces and request.input.press is not None
    message = prompt(
        sitting, seat, draft, menu=menu, remarks=remarks, pictured=pictured or not replaces
    )
    message.replaces = replaces
    request.replies.append(Reply(message, step=sitting.table.seats[seat].step))


async def _keep(
    request: Request, sitting: Sitting, draft: Draft, remarks: Sequence[str] = ()
) -> None:
    """Store a draft and show it. A press edits its own message; typing retires the old ones."""
    place = sitting.table.seats[draft.seat]
    doubtful = bool(draft.choices) and (place.doubtful or bool(remarks))
    sitting.void_prompt(draft.seat, retire=request.input.press is None)
    place.draft, place.doubtful = draft.choices, doubtful
    # Drawing takes longer than a press should, so it is done only as the choice moves to the map.
    asked = [question.subject for question, _options in draft.asked[-1:]]
    to_the_map = draft.decision and draft.decision.question.kind == "space"
    moved = bool(to_the_map and draft.decision and [draft.decision.question.subject] != asked)
    request.after_commit.append(
        lambda: show(
            request, sitting, draft.seat, draft, replaces=True, remarks=remarks, pictured=moved
        )
    )
    await request.save(sitting)


async def _commit(request: Request, sitting: Sitting, draft: Draft) -> None:
    table, seat = sitting.table, draft.seat
    if table.forfeits and (timer := table.seats[seat].timer) and timer.expired(sitting.now):
        raise Refused(_("You are out of time, which forfeits this game."))
    # A private reply inside a group may be all that reaches this player, so play goes on in it.
    in_place = request.input.press is not None and None not in (request.input.chat, table.chat)
    update = play_move(sitting, seat, draft.choices)
    await announce(sitting, update, unprompted=seat if in_place else None)
    place, quiet = table.seats[seat], is_quiet(sitting, update)
    # What the dice did opens the next prompt, and the computer does not keep that waiting.
    told_soon = quiet and is_prompt_near(sitting) and bool(place.recap)
    if told_soon and not place.waiting:
        place.told = 0
    await request.save(sitting)
    if request.input.page:
        return
    again = place.waiting
    if again and in_place:
        show(request, sitting, seat, replaces=True, pictured=True)
        return
    lines = [f"✓ {say_choices(sitting, draft.choices)}"]
    if not again and (table.chat or quiet) and not told_soon:
        lines += sitting.presenter.narrate(update.progress.reports(seat), sitting.names, brief=True)
    buttons = [play_button(table.id)] if again and request.input.chat else []
    others = [each for each in await request.store.waiting_for(request.user) if each != table.id]
    if others and not again and not table.practice:
        label = _("Next game ({count} waiting)").format(count=len(others))
        buttons.append(command_button(label, "move", others[0]))
    text = "\n".join([sitting.heading(seat), *lines])
    request.answer(text, table=table, buttons=buttons, replaces=True)


@command("move", PLAYING, N_("Send my prompt again"), private=True, by_button=True)
async def move(request: Request) -> None:
    show(request, *await my_move(request))


# Typing


async def _complete_play(request: Request) -> Sequence[str]:
    sitting, seat = await my_move(request)
    for draft in (current_draft(sitting, seat), Draft(sitting.match, seat)):
        if lines := complete_move(sitting.presenter, draft, request.words):
            return lines
    return []


@command(
    "play",
    PLAYING,
    N_("Type a move"),
    N_("Your move: nato coup iran, or 4 poland, 1 east germany, 1 austria"),
    private=True,
    complete=_complete_play,
)
async def play(request: Request) -> None:
    if request.casual and await talking.takes(request):
        return
    sitting, seat = await my_move(request)
    key, drafted = words_key(request.words), bool(sitting.table.seats[seat].draft)
    if not key:
        show(request, sitting, seat)
    elif key in CONFIRM or (
        drafted and key in _YES and current_draft(sitting, seat).decision is None
    ):
        await _confirm(request, sitting, seat)
    elif key in _BACK:
        await _back(request, sitting, seat)
    elif request.overheard and sitting.match.chooses_secretly(seat):
        raise _not_in_public(sitting)
    else:
        await _play_line(request, sitting, seat)


def _not_in_public(sitting: Sitting) -> Refused:
    return Refused(
        _("That choice is secret, so I cannot take it here. Make it in our private chat."),
        buttons=[play_button(sitting.table.id, opens_private=True)],
    )


async def _play_line(request: Request, sitting: Sitting, seat: int) -> None:
    place, presenter = sitting.table.seats[seat], sitting.presenter
    readings = read_move(presenter, current_draft(sitting, seat), request.words)
    remarks = []
    if place.draft and (isinstance(readings, Misreading) or readings[0].left_over):
        # The player may have begun again from the start.
        afresh = read_move(presenter, Draft(sitting.match, seat), request.words)
        if not isinstance(afresh, Misreading) and not afresh[0].left_over:
            if not isinstance(readings, Misreading) and readings[0].draft.choices != place.draft:
                remarks.append(_("I took this as a new move, in place of your draft."))
            readings, place.doubtful = afresh, False
        elif isinstance(afresh, Misreading) and _gets_further(afresh, readings):
            readings = afresh
    if isinstance(readings, Misreading):
        refusal = Refused(
            say_misreading(presenter, readings),
            buttons=[play_button(sitting.table.id)],
            secret=True,
        )
        if not request.casual or readings.reason or not sitting.table.opponent_of(seat):
            raise refusal
        chatter = readings.position == 0 and len(request.words.split()) > 1
        talking.offer_to_send(request, sitting, _("That is no move.") if chatter else refusal.text)
        return
    if request.overheard and any(reading.draft.concealed for reading in readings):
        raise _not_in_public(sitting)
    if len(readings) > 1:
        await _ask_which_reading(request, sitting, seat, readings)
        return

    reading, draft = readings[0], readings[0].draft
    for typed, option in reading.guesses:
        text = _("I took {typed} for {name}.") if typed else _("I filled in {name}.")
        remarks.append(text.format(typed=quote(typed), name=presenter.name(option)))
    if reading.left_over:
        text = _("The move stops before {typed}, so I left that out.")
        remarks.append(text.format(typed=quote(reading.left_over)))
    if reading.exact and not (remarks or place.doubtful or request.casual or draft.may_lose):
        await _commit(request, sitting, draft)
    else:
        await _keep(request, sitting, draft, remarks)


def _gets_further(failure: Misreading, other: list[Reading] | Misreading) -> bool:
    return failure.position > (other.position if isinstance(other, Misreading) else 0)


async def _ask_which_reading(
    request: Request, sitting: Sitting, seat: int, readings: Sequence[Reading]
) -> None:
    drafts = [reading.draft.choices for reading in readings[:_MOST_READINGS]]
    sitting.void_prompt(seat, keep_draft=True)
    sitting.table.seats[seat].readings = drafts
    shared = Counter(drafts[0])
    for choices in drafts:
        shared &= Counter(choices)
    agreed = {each for each in shared if all(d.count(each) == shared[each] for d in drafts)}
    labels = [
        say_choices(sitting, [each for each in choices if each not in agreed] or choices)
        for choices in drafts
    ]
    buttons = [
        Button(step_button(sitting, seat, "reading", number), label, "answer")
        for number, label in enumerate(labels)
    ]
    question = _("{typed} can be read in more than one way. Which do you mean?")
    lines = [question.format(typed=quote(request.words)), *(f"• {label}" for label in labels)]
    text = "\n".join([sitting.heading(seat), *lines])
    buttons.append(play_button(sitting.table.id))
    request.answer(text, kind="prompt", table=sitting.table, buttons=buttons)
    request.replies[-1].step = sitting.table.seats[seat].step
    await request.save(sitting)


@command("confirm", PLAYING, N_("Commit my drafted move"), private=True)
async def confirm(request: Request) -> None:
    await _confirm(request, *await my_move(request))


@command("back", PLAYING, N_("Undo the last choice of my draft"), private=True)
async def back(request: Request) -> None:
    await _back(request, *await my_move(request))


async def _confirm(request: Request, sitting: Sitting, seat: int) -> None:
    draft = current_draft(sitting, seat)
    if draft.decision is not None:
        text = _("Your move is not complete yet. {question}")
        question = sitting.presenter.say(draft.decision.question)
        again = [play_button(sitting.table.id)]
        raise Refused(text.format(question=question), buttons=again, secret=True)
    await _commit(request, sitting, draft)


async def _back(request: Request, sitting: Sitting, seat: int) -> None:
    choices = sitting.table.seats[seat].draft
    if not choices:
        raise Refused(_("Your draft is empty. /undo takes back a move that you have committed."))
    await _keep(request, sitting, Draft(sitting.match, seat, choices[:-1]))


# Pressing


async def pressed(request: Request, table_id: str, seat: str, step: str) -> tuple[Sitting, int]:
    """Return the table and seat of the asker's own, current button. Raises Refused."""
    table = await request.store.table(table_id)
    mine = table.seat_of(request.user) if table else None
    if table is None or mine is None or (str(mine) != seat and table.practice != "sandbox"):
        raise Refused(_("That button is not yours."))
    sitting = await request.sit(table)
    place = table.seats[mine]
    if not place.waiting or (str(mine), str(place.step)) != (seat, step):
        again = [play_button(table.id)] if place.waiting else []
        raise Refused(_("That button is out of date, so nothing has changed."), buttons=again)
    return sitting, mine


@press("pick")
async def pick(
    request: Request, table: str, seat: str, step: str, option: str, times: str, then: str = ""
) -> None:
    sitting, mine = await pressed(request, table, seat, step)
    draft = current_draft(sitting, mine)
    swift = draft.decision and sitting.presenter.is_swift(draft.decision.question, option)
    try:
        for _pick in range(int(times) if times.isdecimal() and len(times) <= 2 else 1):
            draft.choose(option)
        if then:
            draft.choose(then)
    except Illegal:
        raise Refused(_("That button is out of date, so nothing has changed.")) from None
    doubtful = sitting.table.seats[mine].doubtful
    if swift and draft.decision is None and not (doubtful or draft.may_lose):
        await _commit(request, sitting, draft)
    else:
        await _keep(request, sitting, draft)


@press("reading")
async def reading(request: Request, table: str, seat: str, step: str, number: str) -> None:
    sitting, mine = await pressed(request, table, seat, step)
    readings = {str(n): choices for n, choices in enumerate(sitting.table.seats[mine].readings)}
    if number not in readings:
        raise Refused(_("That button is out of date, so nothing has changed."))
    await _keep(request, sitting, Draft(sitting.match, mine, readings[number]))


@press("confirm")
async def confirm_button(request: Request, table: str, seat: str, step: str) -> None:
    await _confirm(request, *await pressed(request, table, seat, step))


@press("back")
async def back_button(request: Request, table: str, seat: str, step: str) -> None:
    await _back(request, *await pressed(request, table, seat, step))


@press("menu")
async def menu(request: Request, table: str, seat: str, step: str, group: str = "") -> None:
    show(request, *await pressed(request, table, seat, step), replaces=True, menu=group)


@press("why")
async def why_not(request: Request, table: str, seat: str, step: str, option: str) -> None:
    sitting, mine = await pressed(request, table, seat, step)
    decision = current_draft(sitting, mine).decision
    known = any(option in names for names in sitting.presenter.names.values())
    if not known or decision is None or (reason := decision.why_not(option)) is None:
        raise Refused(_("That button is out of date, so nothing has changed."))
    raise Refused(because(reason, sitting.presenter), secret=True)


@press("explain")
async def explain(request: Request, table: str, seat: str, step: str) -> None:
    sitting, mine = await pressed(request, table, seat, step)
    draft, presenter = current_draft(sitting, mine), sitting.presenter
    if draft.decision is None or not sitting.table.aids:
        raise Refused(_("That button is out of date, so nothing has changed."))
    lines = [presenter.explain(draft.decision.question)]
    warned: dict[str, list[str]] = {}
    for option, danger in draft.dangers().items():
        warned.setdefault(presenter.say(danger), []).append(presenter.name(option))
    for warning, names in warned.items():
        lines.append("⚠ " + _("{typed}: {reason}").format(typed=", ".join(names), reason=warning))
    show(request, sitting, mine, draft, replaces=True, remarks=lines)


@press("map")
async def look(request: Request, table: str, seat: str, step: str, what: str = WORLD) -> None:
    """Show the whole board, a region or an aid, in the prompt's own message."""
    sitting, mine = await pressed(request, table, seat, step)
    draft, aids = current_draft(sitting, mine), sitting.game.aids if sitting.table.aids else {}
    remarks = aid_lines(sitting, what, mine, None) if what in GLANCES and what in aids else []
    if not remarks and what not in (WORLD, *sitting.presenter.close_ups):
        raise Refused(_("That button is out of date, so nothing has changed."))
    message = prompt(sitting, mine, draft, remarks=remarks)
    looks = prompt(sitting, mine, draft, menu=LOOKING).buttons
    if not set(looks[1:]) <= set(message.buttons):
        message.buttons = looks
    if not remarks:
        message.picture = board_of(sitting, draft, region=None if what == WORLD else what)
    message.replaces = True
    request.replies.append(Reply(message, step=sitting.table.seats[mine].step))
