"""Checking the bot's requests against Discord's own OpenAPI description."""

import json
import re
from functools import cache

from jsonschema import Draft202012Validator

from tests.shared import SHARED

_checked = set()


@cache
def _spec():
    return json.loads((SHARED / "specs" / "discord_openapi.json").read_text())


@cache
def _templates():
    """The most literal first, so that `@original` is not taken for a message's id."""
    paths = sorted(_spec()["paths"], key=lambda path: path.count("{"))
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", path)), path) for path in paths]


def _shape(value):
    """What is left of a body without its words. Validation is slow, so each is checked once."""
    if isinstance(value, dict):
        return frozenset((key, _shape(each)) for key, each in value.items())
    if isinstance(value, list):
        return sum(len(value) > limit for limit in (5, 25)), frozenset(map(_shape, value))
    if isinstance(value, str):
        return str, sum(len(value) > limit for limit in (0, 25, 80, 100, 150, 1024, 2000))
    return value


def _with_text_ids(value, key=""):
    """discord.py sends some ids as numbers, which Discord takes but its description does not."""
    if isinstance(value, dict):
        return {key: _with_text_ids(each, key) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_text_ids(each, key) for each in value]
    return str(value) if key in ("id", "recipient_id", "users") and type(value) is int else value


def check_request(method, path, body):
    template = next(template for pattern, template in _templates() if pattern.fullmatch(path))
    operation = _spec()["paths"][template][method.lower()]
    body = _with_text_ids(body)
    if body is None or (key := (method, template, _shape(body))) in _checked:
        return
    schema = operation["requestBody"]["content"]["application/json"]["schema"]
    Draft202012Validator({**schema, "components": _spec()["components"]}).validate(body)
    _checked.add(key)
