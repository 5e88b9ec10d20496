"""Turning an input into the command or button handler that it asks for."""

import re
from functools import cache
from inspect import signature

from rapidfuzz import process

from bot.admission import LONGEST_INPUT
from bot.buttons import parse_button
from bot.chat import Input, Platform
from bot.commands import COMMANDS
from bot.commands.registry import PRESSES, Command, press
from bot.commands.request import Request
from bot.identifiers import TABLE_ID
from bot.refusals import Refused, quote
from render.language import _
from render.markup import inert

# No game has a move of these names.
_NO_SLASH_NEEDED = {
    **{name: name for name in ("help", "hand", "board", "status", "log", "games", "rules", "move")},
    "undo": "undo",
    "map": "board",
}
_OPENERS = ("new", "rematch", "learn", "seek")
# Anybody can make a link, so it may only take a seat or show a prompt.
_BY_LINK = re.compile(r"join-\w+|do-move-\w+|do-league-\w+-join")
_COMMAND = re.compile(r"/\s*(\w*)[\s,]*(.*)")
_NAMED_TABLE = re.compile(rf"(?:^|(?<=\s))#({TABLE_ID})(?!\S)", re.IGNORECASE)
_signature = cache(signature)


def outdated() -> Refused:
    return Refused(_("That button is out of date."))


def is_for_us(event: Input, platform: Platform) -> bool:
    """Not chatter in a group, nor a command that may be meant for another bot there."""
    if event.chat is None:
        return True
    typed = _COMMAND.match(inert(event.text[:LONGEST_INPUT]))
    return typed is not None and (typed[1].casefold() in COMMANDS or not platform.public_input)


def _admit(request: Request, action: str) -> None:
    """In private, those whom the host has not listed may still play the games that they join."""
    guest = request.input.chat is None and (request.known or action == "join")
    if not request.listed and (not guest or action in _OPENERS):
        raise Refused(_("This bot is private: its host has not allowed that here."))


async def dispatch(request: Request) -> None:
    if request.input.press is None:
        await _typed(request, request.input.text)
        return
    request.private = True
    verb, arguments = parse_button(request.input.press)
    if request.input.by_link and not _BY_LINK.fullmatch(request.input.press):
        raise outdated()
    _admit(request, arguments[0] if verb == "do" and arguments else verb)
    try:
        _signature(PRESSES[verb]).bind(request, *arguments)
    except (KeyError, TypeError):
        raise outdated() from None
    await PRESSES[verb](request, *arguments)


def parse_line(request: Request, line: str) -> Command | None:
    """Fill in the request from a line. Plain words in a private chat are a move."""
    if len(line) > LONGEST_INPUT:
        raise Refused(_("That is longer than {most} characters.").format(most=LONGEST_INPUT))
    line = inert(re.sub(r"(?<=\S)[ \t\r]*\n\s*(?=\S)", ", ", line))
    typed = _COMMAND.fullmatch(line)
    if typed is None and request.input.chat is not None:
        return None
    if typed is None and line.casefold() in _NO_SLASH_NEEDED:
        typed = _COMMAND.fullmatch(f"/{_NO_SLASH_NEEDED[line.casefold()]}")
    name, words = (typed[1].casefold(), typed[2]) if typed else ("play", line)
    if named := _NAMED_TABLE.search(words):
        request.table_id = request.table_id or named[1].lower()
        words = words[: named.start()] + words[named.end() :]
    request.command, request.words, request.casual = name, words.strip(), typed is None
    if name in COMMANDS:
        return COMMANDS[name]
    near = process.extractOne(name, list(COMMANDS), score_cutoff=70)
    hint = _("Did you mean /{command}?").format(command=near[0]) if near else _("/help lists them.")
    raise Refused(_("There is no command {name}. {hint}").format(name=quote(f"/{name}"), hint=hint))


def _file_alone() -> Refused:
    lines = [_("A file needs a command with it. These take one:")]
    for command in COMMANDS.values():
        lines += [f"/{command.name} · {_(command.upload)}"] if command.upload else []
        takers = (each for each in command.subcommands.values() if each.upload)
        lines += [f"/{command.name} {each.name} · {_(each.upload or '')}" for each in takers]
    return Refused("\n".join(lines))


async def _typed(request: Request, line: str) -> None:
    if request.input.upload and not line.strip():
        raise _file_alone()
    if command := parse_line(request, line):
        _admit(request, command.name)
        request.private = request.private or command.private
        await command.run(request)


@press("do")
async def _command_by_button(request: Request, name: str, table_id: str, *words: str) -> None:
    if name not in COMMANDS or not COMMANDS[name].by_button:
        raise outdated()
    request.command, request.words = name, inert(" ".join(words))
    request.table_id = inert(table_id) or None
    await COMMANDS[name].run(request)


@press("at")
async def _command_at_table(request: Request, table_id: str, token: str, name: str = "") -> None:
    """The answer to "Which game is that for?", or with a command's name, to what text is for."""
    line = await request.store.pending(request.user, token)
    if line is None or name not in ("", "say", "play", "plan"):
        raise outdated()
    request.change.drop_pending(request.user, token, line)
    request.table_id = inert(table_id)
    await _typed(request, f"/{name} {line}" if name else line)
