import asyncio
from dataclasses import replace

import pytest

from bot.clock import DAY, HOUR
from bot.store.play.match import Ending, Pace, PlayerStatus
from bot.tables import clocks, limits, lobby, presence
from bot.tables.rematch import rematch
from tests.tables.room import ANN, BOB, CAS, DAILY, DEE, DUEL, EVE, SHORT, SOLO, refused


def seating(table):
    return {player.seat: (player.name, player.status) for player in table.seated_players}


async def test_two_people_racing_for_the_last_seat_get_one_seat(room):
    table = await room.lobby(DUEL, ANN)
    joins = (room.tables.act(table.id, person, lobby.join) for person in (BOB, CAS))
    _, loser = await asyncio.gather(*joins, return_exceptions=True)
    assert loser.reason == "table-full"
    assert room.sql("SELECT name FROM players") == [("Ann",), ("Bob",)]


async def test_a_colour_can_be_chosen_and_changed_but_not_taken(room):
    table = await room.lobby(SHORT, ANN, BOB)
    table = await room.act(table, BOB, lobby.join, 3)
    assert table.free_seats == [1, 2]
    for seat in (0, 4, -1):
        with refused("seat-taken"):
            await room.act(table, BOB, lobby.join, seat)
    for person, reason in ((ANN, "already-host"), (BOB, "already-seated")):
        with refused(reason):
            await room.act(table, person, lobby.join)


async def test_an_invitation_holds_a_seat_until_it_is_declined(room):
    table = await room.open(DUEL, ANN, {0: ANN, 1: BOB})
    with refused("table-full"):
        await room.act(table, CAS, lobby.join)
    await room.act(table, BOB, presence.leave)
    assert (await room.act(table, CAS, lobby.join)).holder(1).name == "Cas"


async def test_impossible_invitations_open_nothing(room):
    with refused("invited-twice"):
        await room.open(DUEL, ANN, {0: ANN, 1: ANN})
    with refused("too-many-invited"):
        await room.open(DUEL, ANN, {0: ANN, 1: BOB, 2: CAS})
    assert room.sql("SELECT * FROM matches") == []


async def test_only_the_host_starts_and_computers_take_the_other_seats(room):
    table = await room.open(SHORT, ANN, {0: ANN, 1: BOB, 2: CAS})
    await room.act(table, BOB, lobby.join)
    for step in (lobby.start, lobby.cancel):
        with refused("host-only"):
            await room.act(table, BOB, step)
    with refused("not-started"):
        await room.act(table, ANN, clocks.pause)
    table = await room.act(table, ANN, lobby.start)
    assert (list(table.to_move), table.free_seats, table.given_up_seats) == ([0, 1], [2, 3], [])
    for person, step in ((ANN, lobby.start), (CAS, lobby.join)):
        with refused("already-started"):
            await room.act(table, person, step)


async def test_the_next_player_hosts_and_the_last_closes_the_lobby(room):
    table = await room.lobby(SHORT, ANN, BOB)
    assert (await room.act(table, ANN, presence.leave)).match.host_id == BOB.id
    assert (await room.act(table, BOB, presence.leave)).match.ending is Ending.CANCELLED
    with refused("table-closed"):
        await room.act(table, CAS, lobby.join)


@pytest.mark.parametrize(("pace", "life"), [(Pace.LIVE, HOUR), (Pace.RELAXED, 2 * DAY)])
async def test_a_lobby_closes_on_time_whoever_joins(room, pace, life):
    table = await room.lobby(replace(SHORT, pace=pace), ANN)
    await room.wait(table, life - 1)
    await room.act(table, BOB, lobby.join)
    assert (await room.wait(table, 1)).match.ending is Ending.EXPIRED
    assert room.outcomes(table) == {}


async def test_the_limit_for_a_member_holds_at_every_way_in(room, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_MEMBER", 2)
    invitation = await room.open(DUEL, BOB, {0: BOB, 1: ANN})
    running = await room.act(await room.match(SHORT, CAS, DEE), DEE, presence.leave)
    own = await room.lobby(SHORT, ANN)
    await room.lobby(replace(DUEL, guild_id=9), ANN)
    with refused("member-table-limit"):
        await room.lobby(DUEL, ANN)
    with refused("member-table-limit"):
        await room.act(invitation, ANN, lobby.join)
    with refused("member-table-limit"):
        await room.act(running, ANN, presence.substitute, 1)
    await room.act(own, ANN, lobby.join, 2)
    await room.act(own, ANN, lobby.cancel)
    await room.act(invitation, ANN, lobby.join)
    assert len(await room.tables.open_matches_of(ANN.id)) == 2


async def test_the_limit_for_a_server_holds_in_a_rush(room, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_SERVER", 2)
    opening = (room.open(DUEL, person) for person in (ANN, BOB, CAS))
    await asyncio.gather(*opening, return_exceptions=True)
    assert len(await room.tables.open_matches_in(DUEL.guild_id)) == 2
    with refused("server-table-limit"):
        await room.lobby(DUEL, EVE)
    assert (await room.lobby(replace(DUEL, guild_id=9), EVE)).is_lobby


async def test_a_rematch_holds_the_same_seats(room):
    old = await room.match(replace(DUEL, options={"colours": 8}), ANN, BOB)
    with refused("no-rematch"):
        await rematch(room.tables, old.id, ANN)
    await room.act(old, EVE, presence.end_as_moderator)
    with refused("not-seated"):
        await rematch(room.tables, old.id, CAS)
    new, _ = await rematch(room.tables, old.id, BOB)
    assert seating(new) == {0: ("Ann", PlayerStatus.INVITED), 1: ("Bob", PlayerStatus.PLAYING)}
    assert (new.rules, new.match.host_id) == (old.rules, BOB.id)


async def test_everyone_asking_for_a_rematch_at_once_shares_one_table(room):
    old = await room.play_out(await room.match(DUEL, ANN, BOB))
    asked = await asyncio.gather(*(rematch(room.tables, old.id, who) for who in (ANN, BOB, ANN)))
    assert [(table.id, opened) for table, opened in asked] == [(2, True), (2, False), (2, False)]
    assert seating(asked[-1][0]) == seating(old)


async def test_a_rematch_alone_starts_at_once_but_an_event_has_none(room):
    solo = await room.play_out(await room.open(SOLO, ANN, start=True))
    assert (await rematch(room.tables, solo.id, ANN))[0].is_running
    daily = await room.play_out(await room.match(replace(SOLO, occasion=DAILY), ANN))
    with refused("no-rematch"):
        await rematch(room.tables, daily.id, ANN)
