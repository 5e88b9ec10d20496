"""Who may do what in a group, and its topics."""

import telegram
from telegram.constants import ChatMemberStatus, ForumTopicLimit

from adapters.telegram.client import Rejected, neutral_errors
from adapters.telegram.formatting import shorten
from adapters.telegram.places import Place
from bot.chat import Chat, Unreachable
from render.language import _

_ADMINS = (ChatMemberStatus.OWNER, ChatMemberStatus.ADMINISTRATOR)


def invite_link(bot: telegram.Bot) -> str:
    """Adds the bot as an admin, so that it hears bare commands and can open topics."""
    return f"{bot.link}?startgroup=help&admin=manage_topics"


async def hears_bare_commands(bot: telegram.Bot, group: int) -> bool:
    """In privacy mode, a plain member gets `/new` only while it is the last bot to have posted."""
    if bot.can_read_all_group_messages:
        return True
    with neutral_errors():
        return (await bot.get_chat_member(group, bot.id)).status in _ADMINS


async def is_admin(bot: telegram.Bot, place: Place, user_id: int) -> bool:
    if place.private:
        return False
    # Unlike getChatMember, this is promised to a bot that is not an admin itself.
    with neutral_errors():
        admins = await bot.get_chat_administrators(place.chat_id)
    return any(admin.user.id == user_id for admin in admins)


async def open_topic(bot: telegram.Bot, group: int, title: str) -> Chat | None:
    try:
        with neutral_errors():
            topic = await bot.create_forum_topic(
                group, shorten(title, ForumTopicLimit.MAX_NAME_LENGTH)
            )
    except Rejected:  # it is no forum, or the bot may not manage its topics
        return None
    return Place(group, topic.message_thread_id).chat


async def has_topics(bot: telegram.Bot, group: int) -> bool:
    with neutral_errors():
        chat = await bot.get_chat(group)
        me = await bot.get_chat_member(group, bot.id)
    rights = me if isinstance(me, telegram.ChatMemberRestricted) else chat.permissions
    if me.status not in _ADMINS and rights and not rights.can_send_messages:
        raise Unreachable(_("I need the permission “Send Messages” in this group."))
    if not chat.is_forum:
        return False
    if not (isinstance(me, telegram.ChatMemberAdministrator) and me.can_manage_topics):
        raise Unreachable(_("I need to be an admin of this group, with the right “Manage Topics”."))
    return True
