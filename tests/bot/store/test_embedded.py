import pytest
from redis import Redis

from bot.store import embedded
from bot.store.embedded import EmbeddedServerError, embedded_server


def test_data_lasts_in_a_long_directory_with_spaces(tmp_path):
    directory = tmp_path / ("my games " * 15)
    with embedded_server(directory) as url, Redis.from_url(url) as redis:
        redis.set("kept", "yes")
        assert redis.config_get("appendfsync") == {"appendfsync": "always"}
        assert redis.config_get("port") == {"port": "0"}
    with embedded_server(directory) as url, Redis.from_url(url) as redis:
        assert redis.get("kept") == b"yes"


def test_a_directory_has_one_owner(tmp_path, monkeypatch):
    monkeypatch.setattr(embedded, "_LOCK_PATIENCE", 0.1)
    with embedded_server(tmp_path) as url, Redis.from_url(url) as redis:
        with pytest.raises(EmbeddedServerError, match="Another Hotline"), embedded_server(tmp_path):
            pass
        assert redis.ping()


def test_a_server_that_cannot_start_points_to_its_log(tmp_path):
    (tmp_path / "dump.rdb").mkdir()
    (tmp_path / "appendonlydir").write_text("not a directory")
    with pytest.raises(EmbeddedServerError, match=r"server\.log"), embedded_server(tmp_path):
        pass
