import pytest

from adapters.telegram.places import Place
from bot.chat import Attachment, Button, Message, TryLater, Unreachable
from render.games import PRESENTERS

PLAY = (Button("play", "Play"),)


@pytest.fixture
def send(rig):
    async def send(text, to=None, picture=False, **fields):
        pixel = next(iter(PRESENTERS.values())).draw(None)
        file = Attachment("board.png", pixel, "A board") if picture else None
        message = Message(kind="info", text=text, **fields)
        return await rig.adapter.send((to or Place(rig.group.id)).address, message, file, "nonce")

    return send


@pytest.mark.parametrize(
    ("length", "parts"), [(1024, [1024]), (1025, [0, 1025]), (4097, [0, 4096, 1])]
)
async def test_a_text_too_long_for_a_caption_follows_its_picture(rig, send, length, parts):
    reference = await send("<" * length, picture=True, buttons=PLAY, notify=(rig.key("ann"),))
    *first, last = shown = rig.public
    assert [len(each.text) for each in shown] == parts
    assert shown[0].photo
    assert (str(last.id), len(last.buttons), last.silent) == (reference, 1, False)
    assert all(each.silent and not each.buttons for each in first)


async def test_a_retry_skips_the_parts_that_arrived(rig, send):
    rig.server.fail("sendMessage", 502)
    with pytest.raises(TryLater):
        await send("x" * 2000, picture=True)
    await send("x" * 2000, picture=True)
    assert [each.photo for each in rig.public] == [True, False]


async def test_a_group_that_forbids_pictures_gets_the_words(rig, send):
    rig.group.may_post_photos = False
    await send("A move", picture=True, buttons=PLAY)
    assert [(each.text, each.file, len(each.buttons)) for each in rig.public] == [
        ("A move", None, 1)
    ]


@pytest.mark.parametrize("outcome", [500, 502, 401, "drop"])
async def test_passing_failures_are_tried_later(rig, send, outcome):
    rig.server.fail("sendMessage", outcome)
    with pytest.raises(TryLater):
        await send("hello")


async def test_a_timeout_is_tried_later(rig, send, monkeypatch):
    rig.server.fail("sendMessage", "hang")
    monkeypatch.setattr(rig.adapter._bot.request._client.timeout, "read", 0.001)
    with pytest.raises(TryLater):
        await send("hello")


async def test_a_pause_that_telegram_asks_for_binds_that_chat_alone(rig, send):
    rig.regulars("ann")
    rig.server.fail("sendMessage", 429, retry_after=7)
    for _ in range(2):
        with pytest.raises(TryLater) as later:
            await send("hello")
        assert later.value.seconds == 7
    await send("elsewhere", Place(rig.person("ann").id))
    rig.hotline.clock.now += 7
    await send("hello")
    assert rig.server.log.text == "elsewhere\nhello"


async def test_a_chat_that_is_gone_is_unreachable(rig, send):
    rig.person("ann").blocked = True
    kicked = rig.server.new_group()
    kicked.kicked = True
    for place, why in [
        (Place(rig.person("ann").id), "blocked"),
        (Place(kicked.id), "kicked"),
        (Place(-999), "Chat not found"),
        (Place(rig.group.id, topic=999), "thread not found"),
    ]:
        with pytest.raises(Unreachable, match=why):
            await send("hello", place)


async def test_retiring_twice_or_a_deleted_message_is_no_error(rig, send):
    rig.regulars("ann")
    ann = Place(rig.person("ann").id)
    reference = await send("hello", ann, buttons=PLAY)
    for each in (reference, reference, "999"):
        await rig.adapter.retire(ann.address, each)
    assert not rig.seen_by("ann")[0].buttons


async def test_a_prompt_that_was_deleted_is_sent_anew(game):
    poland = game.button("ann", "Poland")
    game.server.tap("ann", poland)
    del game.server.messages[poland.message]
    (draft,) = await game.settle()
    assert "5 left" in draft.text
