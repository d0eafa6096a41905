"""What messages show is saved for all subjects together, through ordinary transactions."""

import sqlite3
from contextlib import closing

import pytest

from bot.store import database, messages
from bot.store.errors import StoreError
from bot.store.messages import Posted, Subject
from bot.tasks import Tasks
from cogs.ui.sync.plan import TABLE
from cogs.ui.sync.posted import PostedStore
from tests.shortcuts import migrated
from tests.tables.room import ANN, BOB, DUEL, Room


@pytest.fixture
async def room(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)
    monkeypatch.setattr("cogs.ui.sync.posted.BATCH_SECONDS", 3600)
    async with Room(migrated(tmp_path / "spelkast.db")) as room:
        room.tasks = Tasks()
        room.store, room.slots = PostedStore(room.database, room.tasks), []
        for host in ANN, BOB:
            room.slots.append(room.store.of(Subject.match((await room.lobby(DUEL, host)).id)))
            await room.slots[-1].load()
        yield room
        await room.store.close()


def stored(room):
    return room.sql("SELECT match_id, message_id, digest FROM messages ORDER BY 1")


async def test_an_edit_waits_for_the_next_new_message_and_shares_its_transaction(room, monkeypatch):
    first, second = room.slots
    first.put(TABLE, Posted(2, 5))
    await room.tasks.stop(60)
    first.put(TABLE, Posted(2, 5, digest="edited"))
    room.store.note_shown(first.subject, 99)
    await room.tasks.stop(60)
    assert stored(room) == [(1, 5, "")]
    begin, begun = room.database.transaction, []
    monkeypatch.setattr(room.database, "transaction", lambda: begun.append(1) or begin())
    second.put(TABLE, Posted(2, 6))
    second.put(TABLE, Posted(2, 7))
    await room.tasks.stop(60)
    assert (stored(room), len(begun)) == ([(1, 5, "edited"), (2, 7, "")], 1)
    assert await messages.stale_matches(room.database.reader) == [2]


async def test_what_could_not_be_saved_is_kept_for_the_next_try(room):
    with closing(sqlite3.connect(room.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        room.slots.pop().put(TABLE, Posted(2, 6))
        await room.tasks.stop(60)
        with pytest.raises(StoreError):
            await room.store.save()
    assert room.store.of(Subject.match(2))[TABLE].message_id == 6
    await room.store.close()
    assert stored(room) == [(2, 6, "")]


async def test_a_match_that_was_deleted_meanwhile_spoils_no_other_save(room):
    await room.tables.delete_in_guild(1, limit=1)
    for each in room.slots:
        each.put(TABLE, Posted(2, 5))
    await room.store.save()
    assert [row[:1] for row in stored(room)] == room.sql("SELECT id FROM matches")
