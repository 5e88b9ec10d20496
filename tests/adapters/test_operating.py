import subprocess

import pytest

from adapters.hosting import open_store
from adapters.operating import examine
from adapters.settings import Settings
from tests.adapters.console.process import HOTLINE, JsonConsole, environment
from tests.club import Club
from tests.faults.processes import Valkey, free_port


def hotline(directory, *arguments, **settings):
    done = subprocess.run(
        [*HOTLINE, *map(str, arguments)],
        cwd=directory,
        env=environment(directory, **settings),
        capture_output=True,
        text=True,
    )
    assert "Traceback" not in done.stderr
    return done.returncode, done.stdout + done.stderr


def test_the_hosts_commands_work_beside_a_running_bot(tmp_path):
    file, elsewhere = tmp_path / "my games", tmp_path / "elsewhere"
    elsewhere.mkdir()
    with JsonConsole(tmp_path) as console:
        console.send(user="ann", chat="club", text="/new twilight side=ussr")
        table = console.send(user="bob", chat="club", text="/join")[-1]["table"]
        assert hotline(tmp_path, "backup", file) == (0, f"Saved everything to {file}. Tables: 1.\n")
        assert hotline(tmp_path, "end", f"#{table.upper()}")[0] == 0
        told, result = console.send(wait="1m")
        assert "host" in told["text"] and "no result" in result["text"]
    assert hotline(elsewhere, "restore", file)[0] == 0
    with JsonConsole(elsewhere) as console:
        assert console.send(user="ann", chat="dm", text="/move")[-1]["kind"] == "prompt"


def test_the_doctor_names_each_problem(tmp_path, server_url):
    code, said = hotline(tmp_path, "doctor", HOTLINE_REDIS_URL=server_url)
    assert code == 1
    assert "Redis answers" in said and "appendonly yes" in said and "HOTLINE_DISCORD_TOKEN" in said


def test_a_bad_setting_is_named(tmp_path):
    code, said = hotline(tmp_path, "doctor", HOTLINE_COMMANDS_A_MINUTE="lots")
    assert code == 1 and said.startswith("HOTLINE_COMMANDS_A_MINUTE: ")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (("--cluster-enabled", "yes", "--cluster-port", free_port()), "Redis Cluster"),
        (("--replicaof", "127.0.0.1", free_port()), "is a replica"),
        (("--appendonly", "yes", "--appendfsync", "no"), "appendfsync no"),
    ],
    ids=["cluster", "replica", "no fsync"],
)
async def test_doctor_names_a_redis_that_cannot_keep_a_move(tmp_path, arguments, named):
    async with Valkey(tmp_path / "redis", *arguments) as server:
        settings = Settings(_env_file=None, redis_url=server.url)
        problems = [each.text async for each in examine(settings) if not each.ok]
    assert named in problems[0]


async def test_a_redis_user_without_info_or_config_will_do(tmp_path):
    async with Valkey(tmp_path / "redis") as server:
        rules = ("on", ">secret", "~*", "+@all", "-info", "-config")
        await server.client.execute_command("ACL", "SETUSER", "bot", *rules)
        url = server.url.replace("//", "//bot:secret@")
        settings = Settings(_env_file=None, redis_url=url, allow="7, 8")
        found = [each.text async for each in examine(settings) if each.ok]
        async with open_store(settings) as store:
            assert (await (await Club.open(store)).start()).of("prompt")
    assert found == ["Redis answers.", "Only these may use the bot: 7, 8."]


def test_a_backup_of_nothing_fails_and_names_the_folder(tmp_path):
    for _before_and_after_doctor in range(2):
        status, said = hotline(tmp_path, "backup", "games.gz")
        assert status == 1 and f"Nothing is stored in {tmp_path / 'data'}" in said
        (tmp_path / "data").mkdir(exist_ok=True)
    assert not (tmp_path / "games.gz").exists()


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_settings_in_another_encoding_get_one_line_that_names_their_file(tmp_path, encoding):
    (tmp_path / ".env").write_text("# Réglages\nHOTLINE_ALLOW=7\n", encoding)
    status, said = hotline(tmp_path, "doctor")
    assert (status, said) == (1, f"{tmp_path}/.env is not UTF-8 text. Save it again as UTF-8.\n")
