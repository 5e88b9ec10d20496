"""The message box of Discord's client, which turns a typed line into a command's options.

Words go into the first required option, or else into the only option. Beside two optional ones they
are dropped (discord-api-docs issues 2626 and 3702). A line with no command is a plain message.
"""

from tests.adapters.discord.world import subcommands

STRING, ATTACHMENT = 3, 11


class NotSent(Exception):
    """The client keeps the line in the box."""


def compose(commands, line, attachment=None, *, focused=False):
    """The interaction's data, or None for a plain message."""
    name, _space, words = line.removeprefix("/").partition(" ")
    if not line.startswith("/") or name not in commands:
        return None
    command = declared = commands[name]
    data = filled = {"id": command["id"], "name": name, "type": 1}
    while choices := subcommands(declared):
        name, _space, words = words.partition(" ")
        if name not in choices:
            return None
        declared = choices[name]
        filled["options"] = [{"name": name, "type": declared["type"]}]
        (filled,) = filled["options"]
    options, given = declared.get("options") or [], {}
    takers = [each for each in options if each.get("required") or len(options) == 1]
    if (words.strip() or focused) and takers and takers[0]["type"] == STRING:
        given[takers[0]["name"]] = {"type": STRING, "value": words.strip(), "focused": focused}
        if focused and not takers[0].get("autocomplete"):
            raise NotSent("it has no suggestions")
    if attachment:
        slots = [each["name"] for each in options if each["type"] == ATTACHMENT]
        if not slots:
            raise NotSent("it takes no file")
        given[slots[0]] = {"type": ATTACHMENT, "value": attachment["id"]}
        data["resolved"] = {"attachments": {attachment["id"]: attachment}}
    if any(each.get("required") and each["name"] not in given for each in options):
        raise NotSent("this option is required")
    filled["options"] = [{"name": name, **option} for name, option in given.items()]
    return data
