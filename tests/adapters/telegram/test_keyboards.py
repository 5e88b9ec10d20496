from adapters.telegram.keyboards import keyboard, rows
from bot.chat import Button, Message


def test_rows_suit_the_labels_and_keep_answers_from_asides():
    answers = [
        "Iran",
        "Iraq",
        "Israel",
        "Czechoslovakia 0/0",
        "Arab-Israeli War, event first",
        "OK",
    ]
    buttons = [Button("x", label, "answer") for label in answers]
    buttons += [Button("x", label) for label in ("Back", "Map", "Hand", "Explain")]
    assert [[button.label for button in row] for row in rows(buttons)] == [
        ["Iran", "Iraq", "Israel"],
        ["Czechoslovakia 0/0"],
        ["Arab-Israeli War, event first"],
        ["OK"],
        ["Back", "Map", "Hand", "Explain"],
    ]


def test_a_way_into_the_private_chat_is_a_link_only_outside_it():
    play = Message(
        kind="info", text="", buttons=[Button("do-move-abc", "Play", opens_private=True)]
    )
    [[outside]] = keyboard(play, "a_bot", private=False).inline_keyboard
    [[inside]] = keyboard(play, "a_bot", private=True).inline_keyboard
    assert outside.url == "https://t.me/a_bot?start=do-move-abc"
    assert inside.callback_data == "do-move-abc"
