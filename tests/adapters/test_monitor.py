from aiohttp import ClientSession
from aiohttp.test_utils import unused_port

from adapters.monitor import monitoring
from adapters.settings import Listen


async def test_health_follows_the_platforms_and_metrics_name_no_table(club, caplog):
    await club.start()
    hotline, listen = club.console.hotline, Listen("127.0.0.1", unused_port())
    async with (
        monitoring(hotline, listen),
        monitoring(hotline, listen),
        ClientSession(f"http://127.0.0.1:{listen.port}") as client,
    ):
        assert "HOTLINE_MONITOR" in caplog.text  # the second found its port taken, and went on
        healthy = await client.get("/health")
        assert (healthy.status, await healthy.json()) == (200, {"console": True, "redis": True})
        club.console.online = False
        assert (await client.get("/health")).status == 503
        figures = await (await client.get("/metrics")).text()
    assert 'hotline_inputs_total{outcome="done",platform="console"}' in figures
    assert 'hotline_online{platform="console"} 0.0' in figures
    assert (await club.table()).id not in figures
