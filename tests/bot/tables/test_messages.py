from tests.engine.twilight.scene import Scene


async def test_four_presses_ping_the_opponent_once_by_name_and_the_mover_never(club):
    await club.stage(Scene(hand=["nuclear_test_ban"]))
    club.seen[:] = [club.prompt("ann")]
    await club.tap(
        "ann", "Test Ban", "Influence", "Poland", "Finland", "Romania", "Afghan", "Confirm"
    )
    (ping,) = [seen for seen in club.seen if seen.notify]
    assert club.seen.pinged == ["bob"] and f"#{(await club.table()).id}" in ping.text
