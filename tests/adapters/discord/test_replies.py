from tests.club import SET_UP


async def test_a_press_on_a_public_message_never_changes_it(rig):
    await rig.start()
    public = rig.public
    [prompt] = await rig.press("ann", "Play")
    assert prompt.ephemeral and prompt.reader == "ann"
    [edited] = await rig.press("ann", "Poland")
    assert edited.id == prompt.id and edited.ephemeral
    assert rig.public == public


async def test_a_reply_that_replaces_nothing_leaves_the_pressed_prompt_alone(rig):
    await rig.start()
    [prompt] = await rig.press("ann", "Play")
    [hand] = await rig.press("ann", "Hand")
    assert hand.ephemeral and rig.seen_by("ann")[-2:] == [prompt, hand]


async def test_a_prompt_asked_for_in_a_dm_lasts_and_loses_its_buttons_when_spent(rig):
    await rig.start()
    [prompt] = await rig.say("ann", "/move", private=True)
    assert prompt.buttons and not prompt.ephemeral
    await rig.say("ann", SET_UP["ann"])
    [spent] = [shown for shown in rig.seen_by("ann") if shown.id == prompt.id]
    assert (spent.content, spent.buttons) == (prompt.content, ())


async def test_a_prompt_that_discord_will_not_edit_is_sent_anew(rig):
    await rig.start()
    old = rig.seen_by("ann")[-1]
    rig.env.inject_error("PATCH", "/webhooks/*/@original", status=400, code=30046)
    [new] = await rig.press("ann", "Poland")
    assert new.id != old.id and "Your move: Poland" in new.text


async def test_a_command_that_could_not_be_acknowledged_is_not_carried_out(rig):
    rig.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    assert not await rig.say("ann", "/new")
    assert "no game here" in (await rig.say("ann", "/status")).text


async def test_a_move_stands_when_its_reply_is_lost(rig):
    await rig.start()
    rig.env.inject_error("PATCH", "/webhooks/*", status=503)
    assert (await rig.say("ann", SET_UP["ann"])).alerted == ["bob"]


async def test_a_missing_permission_is_named_where_it_is_missing(rig):
    rig.deny(rig.channel, "send_messages_in_threads", "attach_files")
    assert "permission Attach Files here" in (await rig.say("ann", "/help"))[-1].text
    in_thread = await rig.say("ann", "/help", thread="Final")
    assert "permissions Send Messages in Threads and Attach Files here" in in_thread[-1].text
    assert "I lack" not in (await rig.say("ann", "/help", private=True)).text
