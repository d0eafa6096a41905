"""Discord keeps the messages from after a backup, which the restored database doesn't know."""

from random import Random

import pytest

from bot.devtools.demo.simulator import close_bot
from bot.store.disk import maintenance, restoring

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def test_a_panel_from_a_deal_that_was_undone_plays_no_other_card(server, world, tmp_path):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command("tokken play")).message
    await bob.tap(lobby, "Join")
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    await ada.tap(lobby, "Start")
    lost = ada.dms[-1]
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    world.rng = Random(2)
    await world.restart(down_for=600)
    await world.wait(60)
    await ada.tap(lobby, "Start")
    await world.restart(down_for=60)
    assert lost.fresh().labels == lost.labels != ada.dms[-1].labels

    refreshed = (await ada.tap(lost, lost.offers("card")[0])).message
    assert refreshed.labels == ada.dms[-1].labels
    assert 0 in (await world.app.tables.get(1)).to_move
    await ada.tap(refreshed, refreshed.offers("card")[0])
    assert 0 not in (await world.app.tables.get(1)).to_move
