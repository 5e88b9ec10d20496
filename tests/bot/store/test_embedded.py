import pytest
from redis import Redis

from bot.store import embedded
from bot.store.embedded import EmbeddedServerError, embedded_server, salvage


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


COMMIT = "redis.call('SET', 'a', ARGV[1]); redis.call('RPUSH', 'b', ARGV[1])"


@pytest.fixture
def file(tmp_path):
    """The append-only file after ten commits, of which each stores its number twice."""
    with embedded_server(tmp_path) as url, Redis.from_url(url) as redis:
        for number in range(10):
            redis.eval(COMMIT, 0, str(number) * 1000)
    (found,) = tmp_path.glob("*/*.incr.aof")
    return found


def commits_in(directory):
    with embedded_server(directory) as url, Redis.from_url(url) as redis:
        assert redis.get("a") == redis.lindex("b", -1)
        return redis.llen("b")


@pytest.mark.parametrize("missing", [1, 2, 14, 15, 16, 500, 1021, 2050])
def test_a_torn_last_commit_is_dropped_whole(tmp_path, file, missing):
    file.write_bytes(file.read_bytes()[:-missing])
    assert commits_in(tmp_path) == 9


@pytest.mark.parametrize(
    ("spoil", "kept"),
    [
        (lambda data: data.replace(b"$1000\r\n3", b"$99991000\r\n3", 1), 3),
        (lambda data: data.replace(b"$1000\r\n9", b"$9000\r\n9", 1), 9),
        (lambda data: data + bytes(4096), 10),
        (lambda data: data[:-3000] + bytes(3000), 8),
    ],
    ids=["an early length", "a late length", "zeros after", "zeros over"],
)
def test_other_damage_stops_the_start_until_the_host_salvages(tmp_path, file, spoil, kept):
    file.write_bytes(damaged := spoil(file.read_bytes()))
    log = (tmp_path / "server.log").read_text()
    with pytest.raises(EmbeddedServerError, match=r"hotline salvage.*hotline restore"):
        commits_in(tmp_path)
    assert file.read_bytes() == damaged
    assert (tmp_path / "server.log").read_text().startswith(log)

    salvage(tmp_path)
    assert commits_in(tmp_path) == kept
    assert [copy.read_bytes() for copy in tmp_path.glob("backups/*")] == [damaged]


def test_files_that_have_lost_their_manifest_are_not_written_over(tmp_path, file):
    data = file.read_bytes()
    next(tmp_path.glob("*/*.manifest")).unlink()
    with pytest.raises(EmbeddedServerError, match="manifest"):
        commits_in(tmp_path)
    assert file.read_bytes() == data
