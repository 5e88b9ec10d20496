"""Buttons in rows that a phone shows without cutting their labels."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.helpers import create_deep_linked_url

from bot.chat import Button

# The buttons of a row share its width equally. For each count, the longest label that then fits.
_LONGEST_LABEL = {2: 19, 3: 12, 4: 8}


def keyboard(
    buttons: Sequence[Button], bot_name: str, *, private: bool
) -> InlineKeyboardMarkup | None:
    def key(button: Button) -> InlineKeyboardButton:
        if button.opens_private and not private:
            return InlineKeyboardButton(button.label, create_deep_linked_url(bot_name, button.id))
        return InlineKeyboardButton(button.label, callback_data=button.id)

    return InlineKeyboardMarkup([list(map(key, row)) for row in rows(buttons)]) if buttons else None


def rows(buttons: Sequence[Button]) -> Iterator[list[Button]]:
    """In their order. Answers never share a row with asides, so Confirm is not beside Back."""
    for _role, alike in groupby(buttons, lambda button: button.role):
        row: list[Button] = []
        for button in alike:
            longest = max(len(each.label) for each in (*row, button))
            if row and longest > _LONGEST_LABEL.get(len(row) + 1, 0):
                yield row
                row = []
            row.append(button)
        yield row
