import re
from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings, variable_name

EXAMPLE = Path(__file__).parents[1] / ".env.example"
TOKEN = "MTIz.abc_D-e.fGh"


@pytest.fixture(autouse=True)
def env_file(tmp_path, without_settings):
    return tmp_path / ".env"


def refusal():
    with pytest.raises(SettingsError) as caught:
        load_settings()
    return str(caught.value)


def test_nothing_set_gives_the_defaults():
    assert load_settings().model_dump() == {
        "token": None,
        "database": Path("data/spelkast.db"),
        "backups": 7,
        "contact": None,
        "privacy_url": None,
        "computer_delay": 1.5,
        "requests_per_second": 50,
        "shards": None,
        "log_level": "INFO",
        "loopback": None,
    }


def test_the_example_as_it_stands_changes_nothing(env_file):
    env_file.write_bytes(EXAMPLE.read_bytes())
    assert load_settings().model_dump() == Settings().model_dump()


def test_the_example_shows_a_usable_value_for_every_setting(env_file):
    text = re.sub(r"(?m)^#(?=[A-Z])", "", EXAMPLE.read_text())
    env_file.write_text(text)
    assert set(re.findall(r"(?m)^(\w+)=", text)) == set(map(variable_name, Settings.model_fields))
    assert load_settings().shards == 1


@pytest.mark.parametrize(
    "saved",
    [
        f"DISCORD_TOKEN={TOKEN}".encode(),
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-8-sig"),
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16"),
        f"\ufeffDISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-be"),
        f"OTHER_PROGRAM=é\nDISCORD_TOKEN={TOKEN} # clé\n".encode("cp1252"),
        f"# réglages\rDISCORD_TOKEN={TOKEN}\r".encode("cp1252"),
        f'export DISCORD_TOKEN="{TOKEN}" # mine'.encode(),
        f"  discord_token = '{TOKEN}'  ".encode(),
        f"DISCORD_TOKEN=“{TOKEN}”".encode(),
        f"DISCORD_TOKEN=Bot {TOKEN}".encode(),
        f"OTHER_PROGRAM=1\nDISCORD_TOKEN={TOKEN}\nSPELKAST_SHARDS=\n".encode(),
    ],
    ids=range(11),
)
def test_the_token_is_read_however_the_file_was_saved(env_file, saved):
    env_file.write_bytes(saved)
    assert load_settings().token.get_secret_value() == TOKEN


def test_the_environment_wins_unless_it_is_empty(env_file, monkeypatch):
    env_file.write_text("DISCORD_TOKEN=old\nSPELKAST_SHARDS=2\nSPELKAST_LOG_LEVEL=debug\n")
    monkeypatch.setenv("DISCORD_TOKEN", "new")
    monkeypatch.setenv("SPELKAST_SHARDS", "3")
    monkeypatch.setenv("SPELKAST_LOG_LEVEL", "")
    settings = load_settings()
    assert settings.token.get_secret_value() == "new"
    assert (settings.shards, settings.log_level) == (3, "DEBUG")


def test_settings_built_by_hand_read_neither_the_file_nor_the_environment(env_file, monkeypatch):
    env_file.write_text("SPELKAST_SHARDS=2\n")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    settings = Settings(database=Path("x.db"), computer_delay=0)
    assert (settings.token, settings.shards, settings.computer_delay) == (None, None, 0)


def test_a_decimal_comma_is_understood(env_file):
    env_file.write_text("SPELKAST_COMPUTER_DELAY=0,5\n")
    assert load_settings().computer_delay == 0.5


@pytest.mark.parametrize(
    "line",
    [
        "SPELKAST_COMPUTER_DELAY=-1",
        "SPELKAST_COMPUTER_DELAY=inf",
        "SPELKAST_COMPUTER_DELAY=nan",
        "SPELKAST_COMPUTER_DELAY=1,500",
        "SPELKAST_REQUESTS_PER_SECOND=0",
        "SPELKAST_SHARDS=many",
        "SPELKAST_LOG_LEVEL=loud",
        r'SPELKAST_DATABASE="C:\new\table.db"',
        "SPELKAST_LOOPBACK=http://example.invalid:80",
        "SPELKAST_LOOPBACK=http://192.0.2.1:80",
        "SPELKAST_LOOPBACK=http://127.0.0.1:80@example.invalid:80",
        "SPELKAST_LOOPBACK=http://127.0.0.1",
        "DISCORD_TOKEN=two words",
    ],
)
def test_a_bad_value_is_named_but_not_repeated(env_file, line):
    env_file.write_text(line)
    name, value = line.split("=")
    message = refusal()
    assert message.startswith(f"{name} has a value that can't be used: set it to ")
    assert f" {value} " not in message


@pytest.mark.parametrize(
    ("given", "address"),
    [
        ("127.0.0.1:81", "http://127.0.0.1:81"),
        ("http://localhost:81/", "http://localhost:81"),
        ("http://[::1]:81", "http://[::1]:81"),
    ],
)
def test_an_address_on_this_machine_is_accepted(given, address):
    assert Settings(loopback=given).loopback == address


@pytest.mark.parametrize("line", [TOKEN, f"DISCORD_TOKEN: {TOKEN}", f'DISCORD_TOKEN="{TOKEN}'])
def test_an_unreadable_line_is_named_by_its_number_alone(env_file, line):
    env_file.write_text(f"# mine\n\n{line}\n")
    assert refusal() == "Line 3 of .env can't be read: write it as NAME=value."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252", "cp850", "mac-roman"])
def test_an_accent_in_a_comment_does_no_harm(env_file, encoding):
    env_file.write_bytes("# à côté, déjà\nSPELKAST_SHARDS=2 # été\n".encode(encoding))
    assert load_settings().shards == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_accent_and_a_dollar_in_a_path_are_read_as_they_stand(env_file, encoding):
    env_file.write_bytes("SPELKAST_DATABASE=données/${HOME}.db".encode(encoding))
    assert load_settings().database == Path("données/${HOME}.db")


@pytest.mark.parametrize(
    ("saved", "place"),
    [
        ("SPELKAST_DATABASE=données/x.db".encode("cp1252"), "SPELKAST_DATABASE in"),
        (f"DISCORD_TOKEN=“{TOKEN}”".encode("cp1252"), "DISCORD_TOKEN in"),
        (b"# mine\n" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"), "Line 2 of"),
        (b"# mine" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le"), "Line 1 of"),
        ("SPELKAST_SHARDS=2".encode("utf-32"), "Line 1 of"),
    ],
    ids=range(5),
)
def test_another_encoding_is_named_and_never_guessed(env_file, saved, place):
    env_file.write_bytes(saved)
    assert refusal() == f"{place} .env is not in UTF-8: save the file as UTF-8."


def test_an_open_quote_swallows_no_later_line_and_gets_one_sentence(env_file, caplog):
    env_file.write_text('SPELKAST_CONTACT="me\nSPELKAST_SHARDS=2\n# a 19"\n')
    assert refusal().startswith("Line 1 of .env can't be read")
    assert caplog.records == []


def test_a_misspelt_name_is_corrected(env_file):
    env_file.write_text("SPELKAST_DATABSE=x.db\n")
    assert refusal().endswith("write SPELKAST_DATABASE instead.")


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("SPELKAST_BACKUPS= 14 ", "backups", "14"),
        ("SPELKAST_BACKUPS=0", "backups", "0"),
        ("SPELKAST_CONTACT=“zoë_b@example.org”", "contact", "zoë_b@example.org"),
        ('SPELKAST_CONTACT="Ask in\\n#help"', "contact", "Ask in #help"),
        ("SPELKAST_PRIVACY_URL=example.org/privacy", "privacy_url", "https://example.org/privacy"),
        (
            "SPELKAST_PRIVACY_URL=<http://example.org/a b>",
            "privacy_url",
            "http://example.org/a%20b",
        ),
        ("SPELKAST_PRIVACY_URL=https://example.org/#p", "privacy_url", "https://example.org/#p"),
    ],
)
def test_backups_contact_and_policy_are_read_as_they_are_typed(env_file, line, field, value):
    env_file.write_text(line, encoding="utf-8")
    assert str(getattr(load_settings(), field)) == value


@pytest.mark.parametrize(
    "line",
    [
        *("SPELKAST_BACKUPS=-1", "SPELKAST_BACKUPS=off", f"SPELKAST_CONTACT={'x' * 201}"),
        *("SPELKAST_PRIVACY_URL=none", "SPELKAST_PRIVACY_URL=me@example.org"),
        *("SPELKAST_PRIVACY_URL=docs/privacy.md", "SPELKAST_PRIVACY_URL=ftp://example.org/p"),
    ],
)
def test_what_is_no_count_contact_or_web_address_is_refused_by_name(env_file, line):
    env_file.write_text(line)
    assert refusal().startswith(f"{line.partition('=')[0]} has a value that can't be used")
