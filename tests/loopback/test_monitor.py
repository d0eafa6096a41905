"""What the running bot reports, logs each day and tells its owner."""

import asyncio
import errno
import logging
import sqlite3
from contextlib import asynccontextmanager, closing
from datetime import date

import click
import pytest

from bot.cli.host.monitor import Monitor
from bot.cli.host.report import read_report
from bot.clock import DAY, HOUR, MINUTE
from bot.devtools.loopback import Fault
from bot.i18n import LANGUAGES, Text
from bot.store.errors import DamagedError, StoreError

A_FEW_REPORTS = 3


@asynccontextmanager
async def watched(host):
    async with Monitor(host.bot, ()).watching():
        await asyncio.sleep(A_FEW_REPORTS)
        yield


async def report(host, after=A_FEW_REPORTS):
    await asyncio.sleep(after)
    return read_report(host.database)


def dms(host):
    owner = host.discord.owner
    return [each.content for each in owner.messages(owner.dm)]


async def allow_writes(host, is_allowed):
    await host.bot.app.database._writer.execute(f"PRAGMA query_only = {not is_allowed}")


def forget_errors(caplog):
    assert any(each.levelno == logging.ERROR for each in caplog.records)
    caplog.clear()


async def test_each_day_gets_one_line_and_begins_afresh(host, caplog):
    caplog.set_level(logging.INFO, "bot.cli")
    await host.skip(DAY - host.bot.app.clock.now() % DAY + HOUR / 3)  # Not at any zone's midnight.
    today = date.fromtimestamp(host.bot.app.clock.now())
    async with watched(host):
        await host.duel(pace="relaxed")
        await host.command(host.bob, "tokken play", pace="relaxed")
        host.discord.permit(host.channel, send_messages=False)
        logging.getLogger("cogs").error("Oops")
        forget_errors(caplog)
    await host.restart()
    async with watched(host):
        await host.skip(DAY)
        figures = (await report(host)).figures
    (line,) = [each for each in caplog.messages if each.startswith("The day")]
    assert line.startswith(f"The day {today} ended with: uptime ")
    assert "servers 1, open tables 2, blocked tables 1, matches 1, errors 1, newest backup " in line
    assert (figures.matches_today, figures.errors_today) == (0, 0)


async def test_a_day_that_ends_while_the_bot_is_off_is_logged_at_the_start(host, caplog):
    caplog.set_level(logging.INFO, "bot.cli")
    async with watched(host):
        await host.solo()
        await report(host)
    await host.skip(3 * DAY)
    async with watched(host):
        (line,) = [each for each in caplog.messages if each.startswith("The day")]
    assert "open tables 1, blocked tables 0, matches 1" in line


async def test_an_upgrade_of_any_length_is_reported_as_a_start(unstarted, monkeypatch):
    monkeypatch.setattr("bot.store.database.migrate", lambda *_: asyncio.sleep(10 * MINUTE))
    starting = asyncio.create_task(unstarted.start())
    await asyncio.sleep(1)
    async with watched(unstarted):
        earlier, later = await report(unstarted, 5 * MINUTE), await report(unstarted)
        assert (later.state, "upgrading" in later.cause) == ("starting", True)
        assert later.written_at > earlier.written_at
        await starting
        assert (await report(unstarted)).state == "ok"


async def test_an_idle_bot_finds_out_that_it_cannot_save_and_tells_once_a_day(host):
    async with watched(host):
        await allow_writes(host, False)
        assert (await report(host, 20)).state == "cannot-save"
        await allow_writes(host, True)
        assert (await report(host, 25)).state == "ok"
        assert not host.bot.app.outages.clocks_are_stopped
    await host.restart()
    async with watched(host):
        await host.skip(DAY - HOUR)
        await allow_writes(host, False)
        assert ((await report(host, 20)).state, len(dms(host))) == ("cannot-save", 1)
        host.skipped += HOUR
        await report(host, 20)
        await allow_writes(host, True)
    assert ["the disk is full or failing" in each for each in dms(host)] == [True, True]


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_owner_of_a_team_is_told_in_their_own_language(unstarted, language):
    host, owner = unstarted, unstarted.discord.owner
    host.discord.is_owned_by_team, owner.locale = True, language.replace("en", "en-GB")
    await host.start()
    await host.command(owner, "help")
    async with watched(host):
        host.database.rename(host.database.with_name("elsewhere"))
        assert (await report(host)).state == "cannot-save"
    (notification,) = host.notifications(owner)
    assert notification.startswith(f"⚠️ {Text(language)('trouble-missing')}\n-# ")


async def test_failing_backups_and_little_room_are_told_but_the_bot_is_well(
    host, caplog, monkeypatch
):
    await host.settle()
    async with watched(host):
        with monkeypatch.context() as patch:
            patch.setattr("shutil.disk_usage", lambda _: type("Usage", (), {"free": 40e6}))
            await host.skip(DAY)
            said = await report(host)
        assert (said.state, len(said.warnings)) == ("ok", 2)
        assert all(each in "".join(dms(host)) for each in ("than 50 MB free", "backup is failing"))
        await host.skip(HOUR)
        assert (await report(host)).warnings == []
    forget_errors(caplog)


async def test_deleted_data_that_cannot_be_wiped_is_told(host, caplog, monkeypatch):
    async def rebuild():
        raise StoreError("No room.")

    monkeypatch.setattr(host.bot.app.database, "rebuild", rebuild)
    async with watched(host):
        await host.bot.app.community.privacy.delete(host.ada.id)
        await host.skip(6 * HOUR)
        await report(host)
    assert "can't be wiped" in dms(host)[0]
    await host.stop()
    forget_errors(caplog)


async def test_damage_is_told_without_what_sqlite_quotes(host, caplog):
    async with watched(host):
        with pytest.raises(DamagedError), host.bot.app.database._health.watching():
            raise DamagedError(f"Rowid {host.ada.id} out of order")
        said = await report(host, MINUTE)
    assert (said.state, said.cause) == ("cannot-save", Text()("trouble-damage"))
    assert dms(host) == [f"⚠️ {said.cause}\n-# {Text()('trouble-footer')}"]
    forget_errors(caplog)


async def test_a_lock_is_told_only_once_it_has_lasted(host):
    await host.bot.app.database._writer.execute("PRAGMA busy_timeout = 0")
    async with watched(host):
        with closing(sqlite3.connect(host.database)) as other:
            other.execute("BEGIN IMMEDIATE")
            assert ((await report(host, 4 * MINUTE)).state, dms(host)) == ("cannot-save", [])
            await report(host, 2 * MINUTE)
    assert "another program has locked" in dms(host)[0]


async def test_a_write_that_hangs_is_reported(host):
    async with watched(host):
        async with host.bot.app.database.transaction():
            assert "doesn't answer" in (await report(host, MINUTE)).cause
        assert (await report(host)).state == "ok"


@pytest.mark.parametrize("fault", [Fault(status=503), Fault(disconnect=True, after_effect=True)])
async def test_a_dm_that_fails_is_tried_again_and_comes_once(host, fault):
    host.discord.faults.inject("create_message", fault)
    async with watched(host):
        host.database.unlink()
        await report(host, 4 * MINUTE)
    assert (len(host.requests("create_message")), len(dms(host))) == (2, 1)


async def test_closed_dms_cost_one_request_a_day(host, caplog):
    host.discord.owner.dms_open = False
    async with watched(host):
        host.database.unlink()
        await report(host, 4 * MINUTE)
    assert len(host.requests("create_message")) == 1
    assert "owner can't be told by DM" in caplog.text


async def test_without_its_report_the_bot_plays_and_tells_but_not_of_each_failed_start(
    host, caplog, monkeypatch
):
    def write_report(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("bot.cli.host.monitor.write_report", write_report)
    with pytest.raises(click.ClickException):
        async with watched(host):
            raise StoreError("It can't be opened.")
    assert (dms(host), caplog.text.count("can't be written")) == ([], 1)
    async with watched(host):
        await host.solo()
        host.database.unlink()
        await report(host, MINUTE)
    assert len(dms(host)) == 1
