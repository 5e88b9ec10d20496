"""Opening a table."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.admission import MOST_TABLES
from bot.buttons import button_id, command_button
from bot.chat import Button, Chat, Message, Platform, Share, TryLater, Unreachable, User
from bot.commands import welcome
from bot.commands.arguments import completions
from bot.commands.reaching import can_reach, unreachable
from bot.commands.registry import OPENING, command
from bot.commands.request import Request
from bot.durations import MINUTE, parse_duration, say_duration
from bot.identifiers import new_invitation, unused_id
from bot.records.table import Table
from bot.refusals import Refused, because, quote
from bot.store.careers import Careers
from bot.tables.opening import Plan, introduction, new_table, start_game
from bot.tables.sitting import COMPUTERS, Sitting
from bot.tables.words import opening_lines, say_terms
from bot.typed.names import Lexicon, lexicon, words_of
from bot.typed.settings import as_yes_or_no, game_options, split_settings, words_key
from bot.typed.values import DEFAULT_GAME, game_names, named, read_clock
from engine.games import GAMES
from engine.opponents import levels_of
from engine.options import SIDE, YES_NO, UnknownValue
from render.games import PRESENTERS
from render.language import N_, _
from render.markup import bold, code, link, mention

_AGAINST = ("vs", "vs.", "against", "the", "contre")
_ANY_COMPUTER = {"computer", "bot", "ai", "cpu", "ordinateur", "l'ordinateur"}
_TABLE_OPTIONS = ("clock", "aids", "away", "rated", "opponent")


async def _complete_new(request: Request) -> Sequence[str]:
    game, space, _rest = request.words.partition(" ")
    found = game_names().find(game)
    if not space or len(found) != 1:
        return completions(request, GAMES)
    options = [(option.name, option.values) for option in GAMES[found[0]].options]
    options.append(("opponent", levels_of(GAMES[found[0]])))
    options += [("clock", ("24h", "3d+12h", "none")), ("aids", YES_NO), ("rated", YES_NO)]
    if "=" not in request.words.rpartition(" ")[2]:
        return completions(request, (f"{name}=" for name, _values in options))
    return completions(request, (f"{name}={value}" for name, values in options for value in values))


def _list_options() -> str:
    lines = [
        _("opponent=easy or opponent=strong starts a game against the computer."),
        _("Twilight Struggle and Red Sea also have opponent=medium."),
        _("opponent=@name challenges somebody here, and rated=yes rates the game."),
        _("clock=24h allows that long for each move; clock=3d+12h is a bank with an increment."),
        _("away=no keeps a player's /away from stopping their clock."),
        _("aids=no switches off odds, warnings, previews and card counting."),
    ]
    for game, presenter in PRESENTERS.items():
        lines += ["", f"{bold(str(presenter.title))} · {code(f'/new {game}')}"]
        for option in GAMES[game].options:
            setting = code(f"{option.name}={option.default}")
            lines.append(f"{setting} · {_(presenter.options[option.name])}")
    return "\n".join(lines)


@command(
    "new",
    OPENING,
    N_("Open a table here, or in private get an invitation"),
    N_("The game and its options: twilight side=ussr handicap=2 clock=24h"),
    complete=_complete_new,
    details=_list_options,
    by_button=True,
)
async def new(request: Request) -> None:
    if not _is_settled(request):
        return
    typed, settings = split_settings(request.words)
    rival = _take_rival(request, settings)
    typed = _lift_bare_settings(typed, settings)
    game = named(game_names(), typed, str, list(GAMES)) if typed else DEFAULT_GAME
    time_control = read_clock(settings.pop("clock", "none"))
    rated = read_switch(game, "rated", settings.pop("rated", "no"))
    aids, away = (read_switch(game, each, settings.pop(each, "yes")) for each in ("aids", "away"))
    computer = read_level(game, settings.pop("opponent", "human"))
    if rated and computer:
        raise Refused(_("Only a game between two people can be rated."))
    options = game_options(game, settings, _TABLE_OPTIONS)
    plan = Plan(game, options, time_control, aids, computer, away=away, rated=rated)
    sitting = await open_table(request, plan, request.input.chat)
    table = sitting.table
    if computer:
        await start_against_computer(sitting)
    else:
        await _reserve(request, sitting, rival)
        if table.chat is None:
            table.invitation = new_invitation(table.id, request.entropy)
        sitting.tell_all(partial(_announcement, sitting, request.platforms.values()))
    if table.invitation and not request.platform.public_replies:
        request.answer(_("Your table is open."), table=table, share=_share(sitting))
    elif table.chat == request.input.chat:
        request.acknowledge(_("Your table is open."), table)
    else:
        with request.aloud(sitting):
            text = _("This chat already has a game, so I opened {title} in a thread of its own.")
            request.answer(text.format(title=sitting.link), table=table)
    await request.save(sitting)


def _is_settled(request: Request) -> bool:
    """If not, it asks what is still missing. A button's words are its answers so far."""
    words, pressed = request.words.split(), request.input.press is not None
    if not words and not request.input.mentioned_users:
        welcome.ask(request, _("What would you like to do?"), welcome.first_choices())
    elif pressed and words in (["computer"], ["friend"]):
        welcome.ask_which_game(request, "new", *(["level"] if words == ["computer"] else []))
    elif pressed and words[1:] == ["level"] and words[0] in GAMES:
        levels = [
            command_button(str(COMPUTERS[level]), "new", "", words[0], level)
            for level in levels_of(GAMES[words[0]])
        ]
        welcome.ask(request, _("How strong should I be?"), levels)
    else:
        return True
    return False


def _take_rival(request: Request, settings: dict[str, str]) -> User | str | None:
    """Whom a table is for. A platform gives us the user, or else leaves their @username as text."""
    typed, mentioned = settings.get("opponent"), request.input.mentioned_users
    # Elsewhere a mention may be only the message that this one replies to.
    rival = (
        mentioned[0] if mentioned and (typed == "" or not request.platform.public_input) else None
    )
    if not rival and not (typed or "").startswith("@"):
        return None
    if request.input.chat is None:
        raise Refused(
            _("Challenge somebody in a chat that you share, or pass on an invitation from /new.")
        )
    if rival is None and not request.platform.public_input:
        raise Refused(_("I do not know {typed}.").format(typed=quote(typed or "")))
    settings.pop("opponent", None)
    return rival or (typed or "")[1:41].casefold()


async def _reserve(request: Request, sitting: Sitting, rival: User | str | None) -> None:
    if isinstance(rival, User):
        if rival.key == request.user or await Careers(request.store, request.change).are_apart(
            request.user, rival.key
        ):
            raise Refused(_("You cannot challenge them."))
        sitting.table.reserved_for = await request.enrol(sitting, rival)
    else:
        sitting.table.reserved_handle = rival


def _lift_bare_settings(typed: str, settings: dict[str, str]) -> str:
    """`/new twilight ussr easy 24h`: a value that can belong to only one option needs no name."""
    words = [each for each in typed.split() if each.casefold() not in _AGAINST]
    while words and not game_names().find(" ".join(words)):
        last = words_of(words[-1])
        if words[-1].casefold() in _ANY_COMPUTER:
            settings.setdefault("opponent", next(iter(COMPUTERS)))
            words.pop()
            continue
        if Lexicon(COMPUTERS).exact(last):
            name = "opponent"
        elif any(lexicon(each, "side").exact(last) for each in PRESENTERS.values()):
            name = SIDE
        elif parse_duration(words[-1].partition("+")[0]):
            name = "clock"
        else:
            break
        if name in settings and not (
            name == "opponent" and _ANY_COMPUTER & set(typed.casefold().split())
        ):
            raise Refused(_("{name} is set twice, to different values.").format(name=name))
        settings[name] = words.pop()
    return " ".join(words)


async def start_against_computer(sitting: Sitting) -> None:
    """Introduce a new table's game, and deal."""
    sitting.tell_all(partial(introduction, sitting))
    await start_game(sitting, joiner=0)


def read_switch(game: str, name: str, typed: str) -> bool:
    """Return a yes or a no. Raises Refused."""
    if as_yes_or_no(typed) is None:
        raise Refused(because(UnknownValue(name, typed, YES_NO), PRESENTERS[game]))
    return as_yes_or_no(typed) == "yes"


def read_level(game: str, typed: str) -> str | None:
    """Return a level of the computer, or None for a person. Raises Refused."""
    if words_key(typed) in ("human", "humain") or as_yes_or_no(typed) == "no":
        return None
    if words_key(typed) in _ANY_COMPUTER:
        return next(iter(COMPUTERS))
    offered = levels_of(GAMES[game])
    if len(levels := Lexicon(COMPUTERS).find(typed)) == 1 and levels[0] in offered:
        return levels[0]
    raise Refused(because(UnknownValue("opponent", typed, offered), PRESENTERS[game]))


async def open_table(request: Request, plan: Plan, chat: Chat | None) -> Sitting:
    """Return a new table with the asker in its first seat. Raises Refused."""
    await make_room(request)
    if "table" not in request.kept:  # its thread and its greeting name it
        request.kept["table"] = await unused_id(request.entropy, request.store.has_table)
    table_id: str = request.kept["table"]
    title = f"{PRESENTERS[plan.game].title} #{table_id}"
    if chat is not None:
        await request.require_a_voice()
        chat = await _claim_chat(request, chat, table_id, title)
    elif not await can_reach(request, bold(title)):
        raise unreachable(request)
    language, now = request.profile.speaks, request.change.now
    table = new_table(table_id, plan, [request.user], chat, language, now, request.entropy)
    sitting = await request.sit(table)
    await request.enrol(sitting)
    return sitting


async def make_room(request: Request) -> None:
    """Raise Refused if the asker is at too many tables."""
    if len(await request.store.live_ids(request.user)) >= MOST_TABLES:
        text = _("You are at {count} tables, which is my limit. Finish or /cancel one in /games.")
        raise Refused(text.format(count=MOST_TABLES))


async def _claim_chat(request: Request, chat: Chat, table_id: str, title: str) -> Chat:
    """This chat if it is free, or else a new thread beside it."""
    there = await request.store.table_at(chat.address)
    if there is None or there.state == "over":
        request.change.place_table(chat.address, table_id, instead_of=there.id if there else None)
        return chat
    if "thread" not in request.kept:
        request.kept["thread"] = await _open_thread(request, chat, title)
    thread: Chat = request.kept["thread"]
    request.change.place_table(thread.address, table_id, instead_of=None)
    return thread


async def _open_thread(request: Request, chat: Chat, title: str) -> Chat:
    text = _(
        "This chat already has a game, and I cannot open a thread or topic here. "
        "Use another chat, or send me /new in private for a private match."
    )
    try:
        if await request.platform.has_threads(chat) and (
            thread := await request.platform.open_thread(chat, title)
        ):
            return thread
    except Unreachable as lacking:
        raise Refused(f"{text}\n{lacking}") from None
    except TryLater as later:
        wait = _("I can open another in {duration}.")
        wait = wait.format(duration=say_duration(max(later.seconds or 0, MINUTE)))
        raise Refused(f"{text}\n{wait}") from None
    raise Refused(text)


def join_button(table: Table) -> Button:
    """Return the button that takes the free seat."""
    return Button(button_id("join", table.invitation or table.id), _("Join"), tone="go")


def _announcement(sitting: Sitting, platforms: Iterable[Platform]) -> Message:
    table, join = sitting.table, join_button(sitting.table)
    opened = _("{name} opens {title}.").format(name=sitting.call(0), title=bold(sitting.title))
    lines = [opened, *opening_lines(sitting), ""]
    if table.reserved_for is not None or table.reserved_handle:
        rival = table.people[table.reserved_for] if table.reserved_for is not None else None
        name = (
            mention(sitting.person(table.reserved_for or 0), rival)
            if rival
            else f"@{table.reserved_handle}"
        )
        lines.append(_("{name}, this challenge is for you.").format(name=name))
        buttons = (join, command_button(_("Decline"), "cancel", table.id))
        return Message(
            kind="info",
            text="\n".join(lines),
            buttons=buttons,
            notify=(rival,) if rival else (),
            members=sitting.members,
        )
    if table.invitation is None:
        lines.append(_("Press Join, or type /join, to take the other seat."))
        return Message(kind="info", text="\n".join(lines), buttons=(join,), members=sitting.members)
    lines.append(_("Pass this message on to your opponent. It works once."))
    how = _("To accept, send me this in private: {command}")
    lines.append(how.format(command=code(f"/join {table.invitation}")))
    for platform in platforms:
        if address := platform.address(join.id):
            where = _("Find me on {platform}: {address}")
            lines.append(where.format(platform=platform.title, address=link(address)))
    return Message(kind="info", text="\n".join(lines), share=_share(sitting))


def _share(sitting: Sitting) -> Share:
    text = _("{name} invites you to {title}.").format(name=sitting.name(0), title=sitting.title)
    return Share(_("Send to a friend"), f"{text}\n{say_terms(sitting)}", join_button(sitting.table))
