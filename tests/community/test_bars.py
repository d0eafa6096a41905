import asyncio
from dataclasses import replace

import pytest

from bot.clock import DAY, MINUTE
from bot.engine.errors import IllegalError
from bot.store.database import Transaction
from bot.store.play.match import Ending, PlayerStatus
from bot.tables import hosting, lobby, presence
from bot.tables.rematch import rematch
from tests.community.club import GAME, GUILD
from tests.community.test_privacy import contents
from tests.personal import data_copy
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, EVE, SHORT, SOLO, refused


async def test_a_barred_member_gets_no_seat_by_any_way(club):
    played = await club.duel(ANN, BOB, winners=[ANN])
    running = await club.act(await club.match(SHORT, CAS, DEE), DEE, presence.leave)
    waiting = await club.lobby(SHORT, BOB)
    await club.community.moderation.bar(GUILD, ANN, EVE)
    for attempt in (
        club.open(DUEL, ANN),
        club.open(SOLO, ANN, start=True),
        club.daily(ANN),
        club.act(waiting, ANN, lobby.join),
        club.act(running, ANN, presence.substitute, 1),
        rematch(club.tables, played.id, ANN),
    ):
        with refused("barred"):
            await attempt
    for attempt in (
        club.open(DUEL, BOB, {0: BOB, 1: ANN}),
        club.act(waiting, BOB, hosting.invite, ANN),
        rematch(club.tables, played.id, BOB),
    ):
        with refused("guest-barred"):
            await attempt
    assert (await club.open(replace(DUEL, guild_id=5), ANN)).is_lobby
    await club.community.moderation.unbar(GUILD, ANN)
    assert (await club.daily(ANN)).is_running


async def test_a_bar_clears_their_tables_here_after_their_tournaments(club):
    moderation, heard = club.community.moderation, []
    own, joined = await club.lobby(SHORT, ANN, BOB), await club.lobby(SHORT, BOB, ANN)
    invited = await club.open(DUEL, BOB, {0: BOB, 1: ANN})
    running, daily = await club.match(SHORT, BOB, ANN), await club.daily(ANN)
    elsewhere = await club.lobby(replace(DUEL, guild_id=5), ANN)

    async def listen(*ids):
        heard.append((await moderation.is_barred(*ids), len(await moderation.open_tables(*ids))))

    club.community.director.bar = listen
    await moderation.bar(GUILD, ANN, EVE)
    assert heard == [(True, 5)]
    closed = (await club.latest(own)).match
    assert (closed.ending, closed.ended_by) == (Ending.MODERATOR, EVE)
    for table in joined, invited:
        assert [each.user_id for each in (await club.latest(table)).seated_players] == [BOB.id]
    assert (await club.latest(running)).player(ANN.id).status is PlayerStatus.WITHDREW
    assert (await club.latest(daily)).is_over
    assert (await club.latest(elsewhere)).is_lobby
    assert club.sql("SELECT * FROM jobs WHERE kind NOT IN ('match', 'streak-watch')") == []


async def test_a_seat_that_passed_the_limits_just_before_the_bar_is_refused(club, monkeypatch):
    table, checked, barred = await club.lobby(SHORT, BOB), asyncio.Event(), asyncio.Event()
    check = club.tables._limits.check

    async def check_and_wait(before, after):
        await check(before, after)
        checked.set()
        await barred.wait()

    monkeypatch.setattr(club.tables._limits, "check", check_and_wait)
    joining = asyncio.create_task(club.tables.act(table.id, ANN, lobby.join))
    await checked.wait()
    await club.community.moderation.bar(GUILD, ANN, EVE)
    barred.set()
    with refused("barred"):
        await joining
    assert (await club.latest(table)).player(ANN.id) is None


@pytest.mark.parametrize("way", ["join", "open", "invite"])
async def test_a_seat_that_is_committed_just_before_the_bar_is_taken_away(club, monkeypatch, way):
    table, committed, barring = await club.lobby(SHORT, BOB), asyncio.Event(), asyncio.Event()
    run = Transaction.run

    async def linger_after_commit(transaction, sql, *parameters):
        """The seat is in the file, but not yet in the cache."""
        changed = await run(transaction, sql, *parameters)
        if sql == "COMMIT" and asyncio.current_task() is seating:
            committed.set()
            await barring.wait()
        return changed

    monkeypatch.setattr(Transaction, "run", linger_after_commit)
    ways = {
        "join": lambda: club.tables.act(table.id, ANN, lobby.join),
        "open": lambda: club.open(SHORT, BOB, {0: BOB, 1: ANN}),
        "invite": lambda: club.tables.act(table.id, BOB, hosting.invite, ANN),
    }
    seating = asyncio.create_task(ways[way]())
    await committed.wait()
    barring.set()
    await club.community.moderation.bar(GUILD, ANN, EVE)
    table = await seating
    assert table.player(ANN.id)
    assert (await club.latest(table)).player(ANN.id) is None
    assert club.sql("SELECT * FROM players WHERE user_id = ?", ANN.id) == []


async def test_a_bar_that_was_cut_short_is_finished_after_a_restart(club):
    table = await club.lobby(SHORT, ANN)

    async def fail(*ids):
        raise IllegalError("barred")

    club.community.director.bar = fail
    with pytest.raises(IllegalError):
        await club.community.moderation.bar(GUILD, ANN, EVE)
    await club.restart()
    assert (await club.latest(table)).is_lobby
    assert (await club.wait(table, MINUTE)).is_over


async def test_only_the_servers_deletion_lifts_a_bar_and_an_unranking(club):
    community = club.community
    await community.moderation.bar(GUILD, ANN, EVE)
    await community.moderation.unrank(GUILD, ANN)
    await community.privacy.delete(ANN.id)
    await community.scorekeeper.reset(GUILD)
    copy = await data_copy(club.app, ANN.id)
    assert {name: rows for name, rows in copy.items() if rows} == {
        "user_id": ANN.id,
        "barred_in": [{"guild_id": GUILD}],
        "unranked_in": [{"guild_id": GUILD}],
    }
    assert (await community.leaderboards.by_rating(GUILD, GAME, ANN.id)).absence == "unranked"
    await community.sweeper.reconcile([])
    await club.clock.advance(31 * DAY)
    assert contents(club).keys() <= {"heartbeat", "sqlite_sequence", "deletions"}
