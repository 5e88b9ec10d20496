import pytest


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("timezone=europe/paris", "Europe/Paris"),
        ("tz = New York", "America/New_York"),
        ("timezone=UTC+2", "UTC+2"),
        ("quiet=23-7", "23:00–07:00"),
        ("quiet=10:30pm to 6am", "22:30–06:00"),
        ("quiet=23h-7h30", "23:00–07:30"),
        ("reminders=30m, 6h", "6 h, 30 min"),
        ("reminders=none", "deadline: none"),
        ("language=French", "français"),
    ],
)
async def test_settings_are_taken_as_people_type_them(club, line, shown):
    await club.dm("ann", f"/settings {line}")
    assert shown in (await club.dm("ann", "/settings")).text


@pytest.mark.parametrize(
    "line",
    ["timezone=Mars", "quiet=8-23", "quiet=7-7", "reminders=soon", "moderators=none", "x=1", "fr"],
)
async def test_one_bad_setting_saves_none_of_the_line(club, line):
    assert (await club.dm("ann", f"/settings {line} my_language=en")).refusal
    assert not await club.store.profiles(["console:ann"])


async def test_only_a_moderator_sets_a_groups_language(club):
    assert "my_language" in (await club.say("ann", "/settings language=fr")).refusal
    await club.say("mo", "/settings language=fr", moderator=True)
    assert (await club.store.settings("console", "club")).language == "fr"
    assert not await club.store.profiles(["console:mo"])


async def test_notes_are_private_and_belong_to_one_game(club):
    await club.start()
    await club.start(chat="other")
    assert [seen.chat for seen in await club.say("ann", "/note he holds Decol")] == ["dm:ann"]
    assert "Decol" in (await club.say("ann", "/note")).text
    assert "Decol" not in (await club.say("ann", "/note", "other")).text
    assert "Decol" not in (await club.say("bob", "/note")).text
    assert "no notes" in (await club.say("ann", "/note clear")).text


async def test_forgetting_leaves_no_trace_of_a_user_and_an_anonymous_game(club, redis):
    await club.start(players=("zelda", "bob"))
    await club.dm("zelda", "/settings timezone=Tokyo")
    await club.dm("zelda", "/note mine")
    await club.dm("zelda", "/play 6 poland")
    assert "still in a game" in (await club.dm("zelda", "/forget")).refusal
    await club.dm("zelda", "/resign confirm")
    await club.dm("zelda", "/forget")
    await club.tap("zelda", "Confirm")

    redis.config_set("rdbcompression", "no")
    assert not [key for key in redis.scan_iter() if "zelda" in key or b"zelda" in redis.dump(key)]
    log = (await club.dm("bob", "/log")).text
    assert "Anonymous" in log and "Poland" in log
    assert b"zelda" not in (await club.dm("bob", "/export"))[0].attachment.data
