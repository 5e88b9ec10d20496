SET_UP = {"ann": "/play 6 poland", "bob": "/play 4 west germany, 4 italy, 1 iran"}


async def test_drafting_edits_one_private_message_and_a_move_rings_once(game):
    prompt = game.seen_by("ann")[-1]
    drafted = await game.press("ann", "Poland") + await game.press("ann", "5 more")
    assert [(shown.id, shown.alerted) for shown in drafted] == [(prompt.id, ())] * 2

    moved = await game.press("ann", "Confirm")
    assert [shown.reader for shown in moved if not shown.silent] == ["bob"]
    (report,) = moved.to(None)
    assert report.photo and "+6 Poland" in report.text
    assert not game.server.messages[prompt.id].buttons


async def test_a_hand_asked_for_in_the_group_comes_in_private(game):
    (hand,) = await game.say("bob", "/hand")
    assert (hand.reader, hand.photo) == ("bob", True)


async def test_play_in_the_group_leaves_the_report_alone(game):
    report = game.public[-1]
    prompt, toast = await game.press("ann", report.buttons[0])
    assert (prompt.reader, toast.pop_up) == ("ann", "toast")
    assert "opening influence" in prompt.text
    assert game.public[-1] == report


async def test_a_refused_press_is_an_alert(game):
    (alert,) = await game.press("cy", game.public[-1].buttons[0])
    assert (alert.reader, alert.pop_up) == ("cy", "alert")
    assert "You are not playing" in alert.text


async def test_a_double_tap_counts_once_and_posts_nothing(game):
    poland = game.button("ann", "Poland")
    game.server.tap("ann", poland)
    draft, alert = await game.press("ann", poland)
    assert "5 left" in draft.text
    assert (alert.pop_up, "out of date" in alert.text) == ("alert", True)


async def test_a_stale_button_pressed_later_offers_the_way_on(game):
    poland = game.button("ann", "Poland")
    await game.press("ann", poland)
    alert, notice = await game.press("ann", poland)
    assert alert.pop_up == "alert"
    assert "5 left" in (await game.press("ann", notice.buttons[0])).text


async def test_a_refusal_too_late_for_an_alert_comes_as_a_message(game):
    game.server.tap("bob", game.public[-1].buttons[0])
    game.server.unanswered.clear()
    (notice,) = await game.settle()
    assert (notice.reader, "not your move" in notice.text) == ("bob", True)


async def test_a_secret_choice_typed_in_the_group_is_not_taken(game):
    for user, line in SET_UP.items():
        await game.say(user, line, private=True)
    card = game.seen_by("ann")[-1].buttons[0].id.split("-")[4]
    (refusal,) = await game.say("ann", f"/play {card}")
    assert "That choice is secret" in refusal.text
    assert refusal.buttons[0].link
    assert "Choose your headline" in (await game.press("ann", refusal.buttons[0])).to("ann").text


async def test_a_player_who_never_started_the_bot_is_led_to_it(rig):
    rig.person("ann").started = False
    await rig.say("ann", "/new twilight side=ussr")
    report, knock = (await rig.say("bob", "/join")).to(None)
    assert knock.alerted == ("ann",)
    (way_in,) = knock.buttons

    (opened,) = await rig.press("ann", report.buttons[0])
    assert opened.text == f"https://t.me/hotline_test_bot?start={way_in.id}"
    (invitation,) = await rig.say("ann", "/hand")
    assert [(each.id, each.link) for each in invitation.buttons] == [(way_in.id, True)]
    assert "China Card" not in rig.public.text

    assert "China Card" in (await rig.press("ann", way_in)).to("ann").text


async def test_an_answer_that_telegram_drops_comes_through_the_outbox(game):
    game.server.fail("editMessageText", 429, retry_after=30)
    before = game.hotline.clock.now
    (draft,) = await game.press("ann", "Poland")
    assert "5 left" in draft.text
    assert game.hotline.clock.now - before >= game.pause + 30
    assert "4 left" in (await game.press("ann", "1 more")).text


async def test_a_file_that_telegram_drops_is_owned_up_to(game):
    game.server.fail("sendDocument", 502)
    assert "ask for it again" in (await game.say("ann", "/export")).to("ann").text


async def test_in_a_crowded_group_answers_go_in_private(rig):
    rig.pause = 1
    for number in range(21):
        await rig.say(f"user{number}", "/status")
    assert len(rig.public) == 20
    assert "There is no game here" in rig.seen_by("user20").text
