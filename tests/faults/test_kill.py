import time
from random import Random

from tests.adapters.console.process import JsonConsole


def test_after_kill_9_at_any_moment_the_game_and_its_buttons_go_on(tmp_path):
    rng, moves = Random(1), 0
    with JsonConsole(tmp_path) as console:
        console.send(user="ann", chat="club", text="/new twilight side=ussr")
        console.send(user="bob", chat="club", text="/join")
        (hand,) = console.send(user="bob", chat="dm", text="/hand")

    confirm = None
    for last in (False, True):
        # It can only start if the last server died with its bot, and let go of the lock.
        with JsonConsole(tmp_path) as console:
            if confirm:
                # The press that was cut off either counted already, or its button still works.
                console.send(user="ann", chat="dm", press=confirm)
                moves += 1
            log = console.send(user="cy", chat="club", text="/log")[-1]["text"]
            assert log.count("+6 Poland") == moves
            assert console.send(user="bob", chat="dm", text="/hand")[0]["text"] == hand["text"]
            if last:
                break
            console.send(user="ann", chat="dm", text="/undo")
            (draft,) = console.send(user="ann", chat="dm", text="6 poland")
            confirm = draft["buttons"][0]["id"]
            console.write({"user": "ann", "chat": "dm", "press": confirm})
            time.sleep(rng.uniform(0, 0.03))
            console.process.kill()
    assert moves == 1
