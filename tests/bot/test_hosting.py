"""Settings, `umpire doctor` and `umpire backup`. tests/trust has `umpire run` and restoring."""

import re
from importlib import import_module
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import create_bot
from bot.cli import app
from bot.settings import Settings, load_settings
from bot.store.file import inspect, prepare

TOKEN = f"{'a' * 24}.{'b' * 6}.{'c' * 30}"
EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture(autouse=True)
def env_file(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.settings.ENV_FILE", tmp_path / ".env")
    monkeypatch.chdir(tmp_path)
    return tmp_path / ".env"


@pytest.fixture
def database(tmp_path, monkeypatch):
    monkeypatch.setenv("UMPIRE_DATABASE", str(tmp_path / "umpire.db"))
    return tmp_path / "umpire.db"


def umpire(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert TOKEN not in result.output
    return result


def test_the_bot_builds_with_no_token_from_the_environment_as_it_is_then(monkeypatch, tmp_path):
    for name in ("one.db", "two.db"):
        monkeypatch.setenv("UMPIRE_DATABASE", name)
        bot = create_bot()
        assert bot.host.store.database.path == Path(name)
    assert not (bot.intents.members or bot.intents.presences or bot.intents.message_content)
    assert list(tmp_path.iterdir()) == []


def test_the_example_lists_every_setting_and_changes_none_as_it_is(env_file):
    names = re.findall(r"^(\w+)=", EXAMPLE.read_text(), re.MULTILINE)
    assert names == [name.upper() for name in Settings.model_fields]

    without = load_settings()
    env_file.write_text(EXAMPLE.read_text())
    assert load_settings() == without


@pytest.mark.parametrize(
    "saved",
    [
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16"),
        f"DISCORD_TOKEN={TOKEN}".encode("utf-8-sig"),
        f"export discord_token = 'Bot {TOKEN}'  # mine".encode(),
        f"DISCORD_TOKEN=“{TOKEN}”".encode("cp1252"),
        f"DISCORD_TOKEN={TOKEN}\nDISCORD_TOKEN=\n_env_prefix=x\nOTHER=1".encode(),
    ],
)
def test_the_token_is_read_however_it_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    assert load_settings().discord_token.get_secret_value() == TOKEN


def test_a_quoted_windows_path_keeps_its_folders(env_file, monkeypatch):
    monkeypatch.delenv("UMPIRE_DATABASE")
    env_file.write_text(r'UMPIRE_DATABASE="C:\new\tables.db"')
    assert load_settings().umpire_database == Path("C:/new/tables.db")


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("UMPIRE_KEEP_DAYS=5\nUMPIRE_LOG_LEVEL=error")
    monkeypatch.setenv("UMPIRE_KEEP_DAYS", "0")
    monkeypatch.setenv("UMPIRE_LOG_LEVEL", " ")
    settings = load_settings()
    assert (settings.umpire_keep_days, settings.umpire_log_level) == (0, "ERROR")


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("UMPIRE_KEEP_DAYS=soon", "UMPIRE_KEEP_DAYS"),
        ("UMPIRE_DATABASE=~nobody-at-all/umpire.db", "UMPIRE_DATABASE"),
        ("# Mine\n\nUMPIRE_DATABSE=games.db", "line 3 is not a setting"),
        (f"\nDISCORD_TOKEN: {TOKEN}", "line 2 is not NAME=value"),
        (TOKEN, "line 1 is not NAME=value"),
    ],
)
def test_a_bad_setting_gets_one_line_that_names_it(env_file, monkeypatch, text, named):
    monkeypatch.delenv("UMPIRE_DATABASE")
    env_file.write_text(text)
    result = umpire("doctor")
    assert result.exit_code == 2
    assert named in result.output and result.output.count("\n") == 1


def test_doctor_passes_a_fresh_machine_and_makes_nothing(database, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    result = umpire("doctor")
    assert result.exit_code == 0
    assert re.findall(r"^ok +(\w+)", result.output, re.MULTILINE) == ["token", "database", "fonts"]
    assert list(database.parent.iterdir()) == []


def test_doctor_names_every_problem_at_once(database, monkeypatch):
    def no_fonts():
        raise OSError("cannot open resource")

    monkeypatch.setenv("DISCORD_TOKEN", "123456789012345678")
    monkeypatch.setattr(import_module("bot.cli.doctor"), "check_fonts", no_fonts)
    database.write_text("Dear diary")
    result = umpire("doctor")
    assert result.exit_code == 1
    token, file, fonts = result.output.splitlines()
    assert "application ID" in token and "is damaged" in file and "font cannot be" in fonts


def test_a_backup_is_one_sound_private_file(database, tmp_path):
    prepare(database)
    assert umpire("backup", "copies/monday.db").exit_code == 0
    (copy,) = (tmp_path / "copies").iterdir()
    assert inspect(copy) == inspect(database)
    assert copy.stat().st_mode & 0o077 == 0


def test_a_backup_never_overwrites_or_copies_nothing(database):
    assert "There is no database" in umpire("backup", "copy.db").output
    prepare(database)
    before = database.read_bytes()
    for target, cause in [(database, "already exists"), (database / "copy.db", "Cannot write")]:
        result = umpire("backup", target)
        assert result.exit_code == 2 and cause in result.output
    assert database.read_bytes() == before
