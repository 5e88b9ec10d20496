from dataclasses import replace

import pytest

from bot.commands import COMMANDS
from render.language import _, speaking


def published(rig):
    [request] = [each for each in rig.env.http_requests if each.method == "PUT"]
    return {command["name"]: command for command in request.json}


@pytest.fixture
def heard(monkeypatch):
    """The inputs of /probe, a command that the adapter has never heard of."""
    inputs = []

    async def run(request):
        inputs.append((request.input, await request.upload()))

    async def complete(request):
        return ["x" * 101, "", *(f"{request.words}{number // 2}" for number in range(60))]

    probe = replace(COMMANDS["help"], name="probe", run=run, upload="A file", complete=complete)
    monkeypatch.setitem(COMMANDS, "probe", probe)
    monkeypatch.setitem(COMMANDS, "play", replace(probe, name="play"))
    return inputs


async def test_every_command_is_published_with_its_french(rig):
    commands = published(rig)
    assert list(commands) == list(COMMANDS)
    [words] = commands["play"]["options"]
    assert words["autocomplete"] and not words["required"]
    with speaking("fr"):
        assert commands["play"]["description_localizations"] == {"fr": _("Type a move")}
        assert words["description_localizations"] == {"fr": _(COMMANDS["play"].words)}
    assert not commands["play"].get("name_localizations")


async def test_no_intent_is_privileged(rig):
    assert {name for name, on in rig.adapter.client.intents if on} <= {
        "guilds",
        "dm_messages",
    }


async def test_autocomplete_offers_the_rest_of_a_move(rig):
    await rig.start()
    offered = await rig.member("ann").autocomplete(rig.channel, "play", "words", "4 pol")
    assert [choice["value"].lower() for choice in offered] == ["4 poland"]
    assert not await rig.member("cy").autocomplete(rig.channel, "play", "words", "4 pol")


async def test_suggestions_keep_to_discords_limits(heard, rig):
    offered = await rig.member("ann").autocomplete(rig.channel, "probe", "words", "a")
    assert [choice["value"] for choice in offered] == [f"a{number}" for number in range(25)]


async def test_a_file_comes_with_a_command_or_a_direct_message(heard, rig):
    await rig.say("ann", "/probe", file=("log.txt", b"one"))
    await rig.say("ann", "", private=True, file=("log.txt", b"two"))
    assert [(event.upload.name, data) for event, data in heard] == [
        ("log.txt", b"one"),
        ("log.txt", b"two"),
    ]


async def test_a_command_with_no_answer_leaves_nothing_thinking(heard, rig):
    await rig.say("ann", "/probe")
    assert heard and not rig.channel.history(viewer=rig.member("ann"))


async def test_mentions_leave_the_text_unless_they_name_nobody_who_could_play(heard, rig):
    role, bot = rig.guild.create_role("Judges"), rig.adapter.client.user.mention
    await rig.say("ann", f"/probe a{rig.mention('bob')}b {role.mention} <@5> {bot}")
    [(event, _data)] = heard
    assert event.text.split() == ["/probe", "a", "b", "<@5>", bot]
    assert [(user.key, user.name) for user in event.mentioned_users] == [(rig.key("bob"), "bob")]
    assert [each.name for each in event.mentioned_roles] == ["Judges"]


async def test_plain_words_are_a_move_in_a_dm_and_nothing_in_a_channel(rig):
    await rig.start()
    assert not await rig.say("ann", "6 poland")
    assert "Confirm this move?" in (await rig.say("ann", "6 poland", private=True)).text
    assert "Poland" in (await rig.press("ann", "Confirm")).to(None).text
