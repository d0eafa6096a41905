"""A database is restored by a file copy, while Discord keeps the messages from after the backup."""

import shutil

import pytest

from bot.store.disk import maintenance
from tests.loopback.host import offers, shows_row
from tests.waiting import until


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


async def restore(host, backup):
    await host.stop()
    shutil.copy(backup, host.database)
    await host.restart()


async def test_a_button_of_a_table_that_the_backup_lacks_never_reaches_another(host, backup):
    await maintenance.backup(host.database, backup)
    lobby = (await host.command(host.ada, "tokken play")).message
    await restore(host, backup)
    assert "That table is gone" in (await host.press(host.bob, lobby, "Join")).message.text
    duel = (await host.command(host.ada, "codebreaker duel")).message
    assert offers(duel, "join")[0].custom_id == offers(lobby, "join")[0].custom_id
    for person, label in [(host.bob, "Join"), (host.ada, "Rules"), (host.ada, "Cancel")]:
        assert "That table is gone" in (await host.press(person, lobby, label)).message.text
    assert host.fresh(duel) == duel
    await host.press(host.bob, duel, "Join")
    assert "Bob" in host.fresh(duel).text


async def test_a_lost_tables_pegs_do_not_reach_another_row(host, backup):
    await maintenance.backup(host.database, backup)
    lost = await host.solo()
    await restore(host, backup)
    table = await host.solo()
    assert "That table is gone" in (await host.press(host.ada, lost, "6")).message.text
    for key in [*"1122", "Submit"]:
        await host.press(host.ada, table, key)
    assert shows_row(host.fresh(table), "1122")


async def test_a_lost_matchs_result_does_not_replay_or_repeat_another(host, backup):
    async def give_up():
        answer = await host.press(host.ada, await host.solo(), "Give up")
        await host.press(host.ada, answer.message, "Give up")
        return host.with_button(host.ada, "replay")

    await maintenance.backup(host.database, backup)
    lost = await give_up()
    await restore(host, backup)
    new = await give_up()
    assert new.id != lost.id
    for label in ("Replay", "Play again"):
        assert "That table is gone" in (await host.press(host.ada, lost, label)).message.text
    assert (await host.press(host.ada, new, "Replay")).message.alts


@pytest.mark.parametrize("is_running", [True, False])
async def test_restored_tables_are_redrawn(host, backup, is_running):
    table = await host.solo()
    await host.command(host.ada, "codebreaker guess", code="1122")
    if is_running:
        await maintenance.backup(host.database, backup)
    else:
        await host.stop()
        shutil.copy(host.database, backup)
        await host.start()
    await host.command(host.ada, "codebreaker guess", code="1133")
    await restore(host, backup)
    await until(lambda: not shows_row(host.fresh(table), "1133"))
    assert shows_row(host.fresh(table), "1122")


async def test_an_ordinary_restart_redraws_nothing(host):
    table = await host.solo()
    await host.restart()
    assert host.fresh(table) == table
