"""Arbitrary words, buttons and files: no crash, no change on a refusal, and no leak."""

import json
import re
from copy import deepcopy
from random import Random

import pytest
from typer.testing import CliRunner

from adapters.cli import app
from bot.commands import COMMANDS
from bot.commands.registry import PRESSES
from bot.store import keys
from engine.games import GAMES
from render.markup import plain
from tests.bot.leagues.office import Office
from tests.club import random_answer
from tests.engine.twilight.playdek.sample import OPENING
from tests.faults.junk import EFFORT, ODDITIES, file_from, mutated, word

PLAYERS = ("ann", "bob")
ENDING = {"resign", "abort", "draw", "forget", "cancel"}  # thrown last, so that the game lasts
VERBS = ["correct", "rewind", "extend", "pause", "resume", "replace"]


def everything(redis):
    """What is stored, but for the heartbeat and the ids of inputs."""
    names = [
        n for n in redis.keys(keys.EVERY) if not n.startswith((*keys.OF_UPTIME, keys.seen("")))
    ]
    return {name: redis.execute_command("DUMP", name, NEVER_DECODE=True) for name in names}


async def harmless(redis, caplog, action):
    before = everything(redis)
    caused = await action
    assert not caplog.text
    if caused.of("refusal"):
        assert everything(redis) == before, caused.text
    return caused


async def advance(club, rng, table):
    """Returns the buttons of the prompt that it answered."""
    user = next(u for u in PLAYERS if table.seats[table.seat_of(f"console:{u}")].waiting)
    buttons = (await club.dm(user, f"/move #{table.id}"))[-1].buttons
    await club.press(user, random_answer(buttons, rng).id)
    return buttons


def nonsense(club, rng, table, buttons, commands):
    user = rng.choice([*PLAYERS, *PLAYERS, "mo"])
    chat, moderator = rng.choice(["club", "dm"]), user == "mo" or rng.random() < 0.1
    sound = [part.replace("_", " ") for b in buttons for part in b.id.split("-")[4:]]
    sound += [*(b.label for b in buttons), *GAMES[table.game].figures, *PLAYERS, f"#{table.id}"]
    words = " ".join(word(rng, sound) for _ in range(rng.choice([0, 1, 1, 2, 3, 6])))
    if rng.random() < 0.3:
        parts = rng.choice(buttons).id.split("-")
        parts[rng.randrange(len(parts))] = word(rng, [*PRESSES, *commands, "0", "1"])
        return club.press(user, "-".join(parts), chat, moderator=moderator)
    start = rng.choice([f"/{rng.choice(commands)}"] * 2 + ["/play", f"/mod {rng.choice(VERBS)}"])
    if start.startswith("/mod"):
        user, chat, moderator = rng.choice([user, "mo"]), "club", True
    return club.say(user, f"{start} {words}", chat, moderator=moderator)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(EFFORT))
async def test_words_and_buttons_from_players_and_moderators(club, redis, caplog, game, seed):
    rng = Random(f"{game} {seed}")
    await club.say("ann", f"/new {game} clock=24h")
    await club.say("bob", "/join")
    for turn in range(12):
        if (table := await club.table()).state != "playing" or len(table.players) < 2:
            break
        buttons = await advance(club, rng, table)
        commands = sorted(ENDING if turn == 11 else COMMANDS.keys() - ENDING)
        for _throw in range(10):
            action = nonsense(club, rng, table, buttons, commands)
            caused = await harmless(redis, caplog, action)
            await assert_no_leak(club, caused)


async def assert_no_leak(club, caused):
    sitting = await club.sitting()
    table = sitting.table
    if table.state != "playing":
        return
    views = {f"dm:{u}": sitting.match.view(table.seat_of(f"console:{u}")) for u in PLAYERS}
    for brief in (True, False):
        hands = {
            chat: plain(sitting.presenter.hand(view, brief=brief, aids=table.aids))
            for chat, view in views.items()
        }
        for seen in caused:
            hidden = [hand for hand in hands.values() if hand not in hands.get(seen.chat, "")]
            file = seen.attachment.data if seen.attachment else b""
            assert not any(hand in seen.text for hand in hidden), seen
            assert table.seed not in seen.text and table.seed.encode() not in file


def assert_each_gets_a_verdict(folder, files):
    paths = [folder / str(number) for number in range(len(files))]
    for path, data in zip(paths, files, strict=True):
        path.write_bytes(data)
    result = CliRunner().invoke(app, ["replay", *map(str, paths)], catch_exceptions=False)
    assert result.exit_code == 1
    assert [line.partition(": ")[0] for line in result.output.splitlines()] == [*map(str, paths)]
    assert not re.search("[\x00-\x09\x0b-\x1f]", result.output), "a file can command the terminal"


@pytest.mark.parametrize("seed", range(EFFORT))
def test_damaged_logs(tmp_path, seed):
    rng = Random(seed)
    assert_each_gets_a_verdict(tmp_path, [file_from(rng, OPENING) for _ in range(100)])


def with_one_value_changed(rng, export):
    """Still JSON, so that it gets past the parser."""
    tree, places = json.loads(export), []

    def walk(node):
        for key in node if isinstance(node, dict) else range(len(node)):
            places.append((node, key))
            if isinstance(node[key], dict | list):
                walk(node[key])

    walk(tree)
    name = rng.choice([0, *sorted({key for _node, key in places if isinstance(key, str)})])
    node, key = rng.choice([place for place in places if place[1] == name])
    other, other_key = rng.choice(places)
    values = [None, -1, 2, 10**6, [], {}, rng.choice(ODDITIES), deepcopy(other[other_key])]
    node[key] = rng.choice(values)
    return json.dumps(tree).encode()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(EFFORT))
async def test_damaged_exports(club, tmp_path, game, seed):
    rng = Random(f"{game} {seed}")
    await club.say("ann", f"/new {game}")
    await club.say("bob", "/join")
    while (table := await club.table()).entries < 4:
        await advance(club, rng, table)
    await club.say("mo", "/mod rewind 1", moderator=True)
    await club.dm("ann", "/resign confirm")
    export = (await club.say("cy", "/export"))[0].attachment.data.decode()
    files = [file_from(rng, export) for _ in range(20)]
    files += [with_one_value_changed(rng, export) for _ in range(60)]
    assert_each_gets_a_verdict(tmp_path, files)


@pytest.mark.parametrize(
    "sound",
    [
        'player,id,rating,division\nAnn,ann,5400,1\nBob,bob,"4,950",1\nEve,,,2\n',
        "round,first,second\n1,ann,bob\n1,cy,di\n2,ann,cy\n2,di,bob\n",
    ],
    ids=["roster", "schedule"],
)
@pytest.mark.parametrize("seed", range(EFFORT))
async def test_damaged_spreadsheets(club, redis, caplog, tmp_path, sound, seed):
    rng, office = Random(seed), Office(club, tmp_path)
    await office.found()
    refused = 0
    for _throw in range(40):
        file = file_from(rng, sound) if rng.random() < 0.5 else mutated(rng, sound)
        caused = await harmless(redis, caplog, office.mod("import", file=file))
        refused += bool(caused.of("refusal"))
    assert refused
    await harmless(redis, caplog, office.mod("start"))
