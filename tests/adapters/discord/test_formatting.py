import pytest

from adapters.discord.formatting import markdown
from render.markup import bold, code, link, mention, moment, place, verbatim


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("**a** _b_ ~~c~~ ||d|| `e`", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\`"),
        ("@everyone <@1> <@&2> <#3>", r"\@everyone \<\@1\> \<\@&2\> \<#3\>"),
        ("[win](https://a.example)", r"\[win\](https\://a.example)"),
        ("discord.gg/abc :skull:", r"discord\.gg/abc \:skull:"),
        ("# a\n-# b\n> c\n- d\n1. e", "\\# a\n\\-# b\n\\> c\n\\- d\n1\\. e"),
        ("ends with \\", "ends with \\\\"),
        ("Turn 3. Game #k3f, 12:30, US -2", "Turn 3. Game #k3f, 12:30, US -2"),
    ],
)
def test_plain_text_stays_text(typed, sent):
    assert markdown(typed) == sent
    assert markdown(bold(typed)) == f"**{sent}**"


def test_code_is_literal_and_cannot_be_closed_from_inside():
    assert markdown(code("/join a_b")) == "`/join a_b`"
    assert markdown(code("a` **b**")).count("`") == 2
    assert markdown(code("1 ann\n2 bob")) == "```\n1 ann\n2 bob\n```"


def test_only_a_user_who_is_alerted_is_mentioned():
    text = f"{mention('a_n', 'discord:1')} {mention('bob', 'discord:2')}"
    assert markdown(text, ["discord:2"]) == r"a\_n <@2>"


def test_a_moment_is_a_timestamp_and_a_link_has_no_preview():
    assert markdown(moment("noon", 86400.5)) == "<t:86400:f>"
    assert markdown(link("https://t.me/a_bot")) == "<https://t.me/a_bot>"


def test_a_place_is_a_link_only_on_discord():
    here = "[**Game 1**](<https://discord.com/channels/7/8>)"
    assert markdown(place("Game 1", "discord/7/8")) == here
    assert markdown(place("Game 1", "telegram/-7/-7/8")) == "**Game 1**"


def test_only_our_own_words_become_commands_to_press():
    commands = {"/new": "</new:1>", "/league join": "</league join:2>"}
    ours = "/new opens one, /league join enters, /league and/new do not."
    pressable = "</new:1> opens one, </league join:2> enters, /league and/new do not."
    assert markdown(ours, (), commands) == pressable
    assert markdown(verbatim(ours) + code("/new"), (), commands) == f"{ours}`/new`"
