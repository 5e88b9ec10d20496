"""Every name and type that is stored, each as one line of text."""

import inspect

from pydantic import TypeAdapter

import bot.core  # noqa: F401 (it imports, and so registers, all that is stored)
from bot.background.jobs import _HANDLERS
from bot.commands import COMMANDS
from bot.commands.registry import PRESSES
from bot.records.format import Record
from engine.facts import STORABLE
from engine.games import GAMES
from render.games import PRESENTERS

REQUIRED = " is required"


def shapes():
    """What a later release must still understand."""
    classes = {each.__name__: each for each in Record.__subclasses__()}
    classes |= {game.id: game.position_type for game in GAMES.values()}
    lines = set()
    for name, cls in (classes | STORABLE).items():
        schema = TypeAdapter(cls).json_schema()
        lines.update(_lines(schema, schema.get("$defs"), name))
    for kind, handlers in (("job", _HANDLERS), ("button", PRESSES)):
        lines.update(
            f"{kind} {name} takes {n}" for name in handlers for n in _counts(handlers[name])
        )
    lines.update(f"button runs /{each.name}" for each in COMMANDS.values() if each.by_button)
    for game, presenter in PRESENTERS.items():
        for kind in ("card", "space"):
            lines.update(f"{game} has {kind} {each}" for each in presenter.names.get(kind, ()))
    return lines


def _lines(schema, definitions, path):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    values = schema.get("enum", [schema["const"]] if "const" in schema else ())
    yield from (f"{path} may be {value!r}" for value in values)
    if not values and schema.keys() & {"type"}:
        yield f"{path} may be any {schema['type']}"
    for name, field in schema.get("properties", {}).items():
        yield f"{path}.{name}"
        yield from [f"{path}.{name}{REQUIRED}"] if name in schema.get("required", ()) else []
        yield from _lines(field, definitions, f"{path}.{name}")
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ())):
        yield from _lines(part, definitions, path)
    for number, part in enumerate(schema.get("prefixItems", ())):
        yield from _lines(part, definitions, f"{path}[{number}]")
    for part in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(part, dict):
            yield from _lines(part, definitions, f"{path}[]")


def _counts(handler):
    """How many arguments a handler may be given, after its first."""
    parameters = list(inspect.signature(handler).parameters.values())[1:]
    named = [each for each in parameters if each.kind is not each.VAR_POSITIONAL]
    least = sum(each.default is each.empty for each in named)
    return [*range(least, len(named) + 1), *(["more"] if named != parameters else [])]


def broken(released, today):
    """The lines of a release that no longer hold, and new demands that its records cannot meet."""
    gone = {line for line in released - today if not line.endswith(REQUIRED)}
    demanded = {line for line in today - released if line.endswith(REQUIRED)}
    owners = {line.removesuffix(" may be any object") for line in released}
    return gone | {line for line in demanded if line.rpartition(".")[0] in owners}
