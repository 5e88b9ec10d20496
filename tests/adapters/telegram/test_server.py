"""The other tests mean little unless the offline server can say no."""

import json

import aiohttp
import pytest

from tests.adapters.telegram.world import TOKEN
from tests.shared import needs_shared


def one_button(**key):
    return json.dumps({"inline_keyboard": [[{"text": "Play", **key}]]})


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        pytest.param({"colour": "1"}, "no field colour", marks=needs_shared),
        pytest.param({"disable_notification": "1"}, "no Boolean", marks=needs_shared),
        pytest.param({"reply_markup": one_button(data="x")}, "no field data", marks=needs_shared),
        ({"reply_markup": one_button(callback_data="é" * 33)}, "BUTTON_DATA_INVALID"),
        ({"text": "😀" * 2049}, "too long"),
        ({"text": "a < b"}, "unescaped"),
        ({"text": "<b>a"}, "end tag"),
    ],
)
async def test_a_bad_request_is_a_violation(server, fields, complaint):
    form = {"chat_id": server.person("ann").id, "text": "hi", "parse_mode": "HTML", **fields}
    url = f"{server.url}/bot{TOKEN}/sendMessage"
    async with aiohttp.request("POST", url, data=form) as response:
        assert response.status == 400
    assert complaint in server.violations.pop()
