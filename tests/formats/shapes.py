"""The fields of every stored class."""

from pydantic import TypeAdapter

import bot.core  # noqa: F401 (it imports, and so registers, all that is stored)
from bot.records import Record
from engine.facts import _STORABLE
from engine.games import GAMES


def shapes():
    """For each class, the path of each field, and whether a stored value must have it."""
    classes = {each.__name__: each for each in Record.__subclasses__()}
    classes |= {game.id: game.position_type for game in GAMES.values()}
    schemas = {name: TypeAdapter(cls).json_schema() for name, cls in (classes | _STORABLE).items()}
    return {name: dict(_fields(each, each.get("$defs"))) for name, each in sorted(schemas.items())}


def _fields(schema, definitions, path=""):
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    for name, field in schema.get("properties", {}).items():
        yield path + name, name in schema.get("required", ())
        yield from _fields(field, definitions, f"{path}{name}.")
    parts = [*schema.get("anyOf", ()), *schema.get("prefixItems", ())]
    for part in [*parts, schema.get("items"), schema.get("additionalProperties")]:
        if isinstance(part, dict):
            yield from _fields(part, definitions, path)
