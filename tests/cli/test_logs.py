import logging

import pytest

from bot.cli.logs import OWN_PACKAGES, start_logging
from bot.settings import Settings


@pytest.fixture(autouse=True)
def restored_logging(monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    levels = {name: logging.getLogger(name).level for name in ("", *OWN_PACKAGES)}
    yield
    for name, level in levels.items():
        logging.getLogger(name).setLevel(level)


def test_no_token_reaches_the_log_even_in_a_traceback(capsys):
    start_logging(Settings(), "bot.secret")
    error = OSError("bot.secret failed at /api/v10/webhooks/12/aW50.secret-x/messages/3")
    logging.getLogger("cogs.table").error("Match 7", exc_info=error)
    log = capsys.readouterr().err
    assert "[token] failed at /api/v10/webhooks/12/[token]/messages/3" in log
    assert "secret" not in log


def test_debugging_leaves_out_what_libraries_send_and_store(capsys):
    start_logging(Settings(log_level="DEBUG"), "token")
    for name in ("bot.tables", "discord.http", "aiosqlite"):
        logging.getLogger(name).debug("detail")
    (line,) = capsys.readouterr().err.splitlines()
    assert line.endswith("DEBUG bot.tables: detail")
