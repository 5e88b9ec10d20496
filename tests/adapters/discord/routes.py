"""The routes of Discord's API that the bot uses. The behaviour is our reading of its docs."""

import re
import time
from dataclasses import dataclass, replace

from tests.adapters.discord import limits
from tests.adapters.discord.world import (
    APPLICATION,
    BITS,
    BOT,
    DM,
    EPHEMERAL,
    EVERYBODY,
    FORUM,
    LOADING,
    PUBLIC_THREAD,
    Channel,
    Message,
    Person,
    Refusal,
    World,
    require,
)

ROUTES = []
COMMAND, PRESS, AUTOCOMPLETE = 2, 3, 4  # kinds of interaction
NEW_MESSAGE, THINKING, UPDATE_LATER, UPDATE, SUGGESTIONS = 4, 5, 6, 7, 8  # and of response


def route(method, template):
    def register(handler):
        ROUTES.append((method, re.compile(template.replace("{}", "([^/]+)")), handler))
        return handler

    return register


@dataclass
class Interaction:
    type: int
    person: Person
    channel: Channel
    pressed: Message | None
    began: float
    response: int | None = None  # the kind of its first response
    original: Message | None = None
    followups: int = 0
    suggestions: list | None = None


class Routes(World):
    """Each handler takes the request's call, then the ids in its path."""

    def __init__(self):
        super().__init__()
        self.interactions = {}  # by token
        self.servers = [{"id": "1", "name": "Club", "permissions": str(EVERYBODY)}]
        self._nonces = {}

    # The application

    @route("GET", "/users/@me")
    def _me(self, call):
        return BOT

    @route("GET", "/oauth2/applications/@me")
    def _application(self, call):
        contexts = {"0": {}} | ({"1": {}} if self.user_install else {})
        facts = {"id": str(APPLICATION), "name": "Hotline", "description": "", "icon": None}
        facts |= {"bot_public": True, "bot_require_code_grant": False, "verify_key": ""}
        return facts | {"owner": self.person("host").user, "integration_types_config": contexts}

    @route("PUT", "/applications/{}/commands")
    def _register(self, call, application):
        require(len(call.json) <= 100, "too many commands")
        for command in call.json:
            limits.check_command(command)
            require(self.user_install or 1 not in command["integration_types"], "no user install")
        ids = {name: each["id"] for name, each in self.commands.items()}
        self.commands = {
            each["name"]: {"id": ids.get(each["name"]) or str(self.new_id()), **each}
            for each in call.json
        }
        return self._registered(call, application)

    @route("GET", "/applications/{}/commands")
    def _registered(self, call, application):
        return list(self.commands.values())

    @route("GET", "/users/@me/guilds")
    def _servers(self, call):
        after = int(call.query.get("after", 0))
        return [each for each in self.servers if int(each["id"]) > after][:2]

    # People and places

    @route("GET", "/users/{}")
    def _user(self, call, user_id):
        if user_id == BOT["id"]:
            return BOT
        if person := self.by_id(user_id):
            return person.user
        raise Refusal(404, 10013, "Unknown User")

    @route("POST", "/users/@me/channels")
    def _open_dm(self, call):
        if person := self.by_id(call.json["recipient_id"]):
            return self.dm(person).json
        raise Refusal(400, 50033, "Invalid Recipient(s)")

    @route("GET", "/guilds/{}")
    def _guild(self, call, guild):
        return self.guild_json

    @route("GET", "/guilds/{}/members/{}")
    def _member(self, call, guild, user_id):
        return self.member_json(self.by_id(user_id))

    @route("GET", "/guilds/{}/threads/active")
    def _active_threads(self, call, guild):
        return {"threads": self.active_threads, "members": []}

    @route("GET", "/channels/{}")
    def _channel(self, call, channel_id):
        return self._reach(channel_id).json

    def _reach(self, channel_id, *needed):
        channel = self.channels.get(int(channel_id))
        if channel is None:
            raise Refusal(404, 10003, "Unknown Channel")
        if not channel.has_bot or not channel.bot_may & BITS["view_channel"]:
            raise Refusal(403, 50001, "Missing Access")
        if not all(channel.bot_may & BITS[each] for each in needed):
            raise Refusal(403, 50013, "Missing Permissions")
        return channel

    @route("POST", "/channels/{}/threads")
    def _start_thread(self, call, channel_id):
        in_forum = "message" in call.json
        room = self._reach(channel_id, "send_messages" if in_forum else "create_public_threads")
        require(in_forum == (room.type == FORUM), "only a forum's post begins with a message")
        require(0 < len(call.json["name"]) <= 100, "a bad name for a thread")
        tags = [tag for tag in room.tags if int(tag["id"]) in _ids(call.json.get("applied_tags"))]
        if room.tags and not tags:
            raise Refusal(400, 40067, "A tag is required to create a forum post in this channel")
        if any(tag["moderated"] for tag in tags):
            raise Refusal(403, 50013, "Missing Permissions")
        if len(self.active_threads) >= 1000:
            raise Refusal(400, 160006, "Maximum number of active threads reached")
        thread = self.add_channel(PUBLIC_THREAD, call.json["name"], parent=room, by_bot=True)
        self.announce("THREAD_CREATE", thread.json | {"newly_created": True})
        if not in_forum:
            return thread.json
        first = self._write(Message(self.new_id(), thread), call.json["message"], call)
        return thread.json | {"message": first.json}

    @route("PUT", "/channels/{}/thread-members/{}")
    def _add_to_thread(self, call, channel_id, user_id):
        thread, person = self._reach(channel_id, "send_messages_in_threads"), self.by_id(user_id)
        require(thread.parent, "it is no thread")
        if thread.archived:
            raise Refusal(400, 50083, "Thread is archived")
        if not person.in_server:
            raise Refusal(404, 10007, "Unknown Member")
        thread.people = list(dict.fromkeys([*thread.people, person]))

    # Messages

    @route("POST", "/channels/{}/messages")
    def _post(self, call, channel_id):
        channel = self._reach(channel_id)
        sending = "send_messages_in_threads" if channel.parent else "send_messages"
        self._reach(channel_id, sending, *["attach_files"] * bool(call.file))
        if channel.type == DM and not channel.people[0].takes_dms:
            raise Refusal(403, 50007, "Cannot send messages to this user")
        if channel.type == DM and not (channel.people[0].in_server or channel.people[0].installed):
            raise Refusal(403, 50278, "Cannot send messages to this user")
        if channel.type == FORUM:
            raise Refusal(400, 40058, "Cannot send a message in a forum channel")
        if channel.locked:
            raise Refusal(403, 160005, "Thread is locked")
        nonce = str(call.json.get("nonce", ""))
        require(len(nonce) <= 25, "the nonce is too long")
        if not (call.json.get("enforce_nonce") and nonce in self._nonces):
            channel.archived = False
            self._nonces[nonce] = self._write(Message(self.new_id(), channel), call.json, call)
        return self._nonces[nonce].json

    @route("PATCH", "/channels/{}/messages/{}")
    def _edit(self, call, channel_id, message_id):
        channel, message = self._reach(channel_id), self.messages.get(int(message_id))
        if message is None or message.channel is not channel or message.flags & EPHEMERAL:
            raise Refusal(404, 10008, "Unknown Message")
        return self._rewrite(message, call.json, call).json

    def _write(self, message, body, call):
        message.flags |= body.get("flags") or 0
        allowed = body.get("allowed_mentions") or {"parse": ["users", "everyone"]}
        content = body.get("content") or ""
        require("everyone" not in allowed.get("parse", ()), "it could ping everybody")
        named = map(self.by_id, dict.fromkeys(re.findall(r"(?<!\\)<@(\d+)>", content)))
        message.mentioned = tuple(p for p in named if p and p.id in _ids(allowed.get("users")))
        return self._fill(message, body, call)

    def _rewrite(self, message, body, call):
        """An edit cannot change whether a message is ephemeral."""
        message.edited, message.flags = True, message.flags & ~LOADING
        return self._fill(message, body, call)

    def _fill(self, message, body, call):
        fields = {name: body[name] or "" for name in ("content", "components") if name in body}
        if "components" in fields:
            fields["components"] = fields["components"] or []
        if "attachments" in body:
            alts = [each.get("description") for each in body["attachments"]]
            fields["file"] = replace(call.file, alt=alts[0]) if call.file else None
        limits.check_message(replace(message, **fields))
        vars(message).update(fields)
        self.show(message)
        return message

    # Interactions

    @route("POST", "/interactions/{}/{}/callback")
    def _respond(self, call, interaction_id, token):
        asked, kind, body = self.interactions[token], call.json["type"], call.json.get("data") or {}
        if asked.response:
            raise Refusal(400, 40060, "Interaction has already been acknowledged")
        if time.monotonic() - asked.began > 3:
            raise Refusal(404, 10062, "Unknown interaction")
        require((kind == SUGGESTIONS) == (asked.type == AUTOCOMPLETE), "the wrong response")
        require(asked.pressed or kind not in (UPDATE, UPDATE_LATER), "nothing was pressed")
        fresh = Message(self.new_id(), asked.channel, asked.person)
        if kind == SUGGESTIONS:
            asked.suggestions = [each["value"] for each in body["choices"]]
            require(len(asked.suggestions) <= 25, "too many suggestions")
            require(all(0 < len(each) <= 100 for each in asked.suggestions), "a bad suggestion")
        elif kind == NEW_MESSAGE:
            asked.original = self._write(fresh, body, call)
        elif kind == THINKING:
            fresh.flags = LOADING | body.get("flags", 0)
            self.show(fresh)
            asked.original = fresh
        else:
            asked.original = asked.pressed
            if kind == UPDATE:
                self._rewrite(asked.pressed, body, call)
        asked.response = kind
        found = {"interaction": {"id": interaction_id, "type": asked.type}}
        if kind in (NEW_MESSAGE, UPDATE):
            found["interaction"]["response_message_id"] = str(asked.original.id)
            found["resource"] = {"type": kind, "message": asked.original.json}
        return found if call.query.get("with_response") else None

    def _answered(self, token):
        if not self.interactions[token].response:
            raise Refusal(404, 10015, "Unknown Webhook")
        return self.interactions[token]

    @route("PATCH", "/webhooks/{}/{}/messages/@original")
    def _edit_original(self, call, application, token):
        original = self._answered(token).original
        if original.id not in self.messages:
            raise Refusal(404, 10008, "Unknown Message")
        return self._rewrite(original, call.json, call).json

    @route("DELETE", "/webhooks/{}/{}/messages/@original")
    def _delete_original(self, call, application, token):
        original = self._answered(token).original
        del self.messages[original.id]
        self.shown.pop(original.id, None)

    @route("POST", "/webhooks/{}/{}")
    def _follow_up(self, call, application, token):
        asked = self._answered(token)
        if asked.original.flags & LOADING:
            return self._edit_original(call, application, token)
        asked.followups += 1
        if not asked.channel.has_bot and asked.channel.type == DM and asked.followups > 5:
            raise Refusal(400, 40094, "This interaction has hit the maximum number of follow ups")
        fresh = Message(self.new_id(), asked.channel, asked.person)
        return self._write(fresh, call.json, call).json


def _ids(listed):
    return set(map(int, listed or ()))
