from pathlib import Path
from random import Random

from tests.adapters.console.process import JsonConsole

KEYS = {"chat", "kind", "table", "text", "image", "file", "buttons"}


def test_a_script_plays_a_whole_game_by_random_presses(tmp_path):
    rng, prompts = Random(3), {}
    with JsonConsole(tmp_path, "--seed", "5") as console:
        for bad in ("not json", '{"user": "ann"}', '{"wait": "soon"}'):
            assert [message["kind"] for message in console.send(bad)] == ["refusal"]
        console.send(user="ann", chat="club", text="/new twilight clock=24h")
        messages = console.send(user="bob", chat="club", text="/join")
        assert Path(messages[0]["image"]).read_bytes().startswith(b"\x89PNG")
        assert "1 h left" in console.send(wait="23h30m")[-1]["text"]
        while not any(message["kind"] == "result" for message in messages):
            assert all(
                message.keys() >= KEYS and message["kind"] != "refusal" for message in messages
            )
            prompts |= {m["chat"]: m for m in messages if m["kind"] == "prompt"}
            chat, prompt = prompts.popitem()
            button = rng.choice([b for b in prompt["buttons"] if b["role"] == "answer"])
            messages = console.send(user=chat.removeprefix("dm:"), chat="dm", press=button["id"])
        (export,) = console.send(user="cy", chat="club", text="/export")
        assert Path(export["file"]).suffix == ".json"
    assert console.process.returncode == 0


def test_a_seed_deals_the_same_hand_beside_the_tables_of_earlier_runs(tmp_path):
    tables, hands = set(), set()
    for _ in range(2):
        with JsonConsole(tmp_path, "--seed", "5") as console:
            table = console.send(user="ann", chat="club", text="/new twilight opponent=easy")[0]
            (hand,) = console.send(user="ann", chat="dm", text=f"/hand #{table['table']}")
        assert hand["kind"] == "info"
        tables.add(table["table"])
        hands.add(hand["text"].replace(table["table"], ""))
    assert (len(tables), len(hands)) == (2, 1)
