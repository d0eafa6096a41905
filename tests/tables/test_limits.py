"""Limits stop a flood, and nobody else."""

from dataclasses import replace

import pytest

from bot.clock import HOUR, MINUTE
from bot.store.play.match import Person
from bot.tables import limits, lobby, presence
from bot.tables.rematch import rematch
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, PRIVATE, SHORT, SOLO, refused

GUESTS = [Person(number, f"Guest {number}") for number in range(1, 20)]


@pytest.fixture
def two_tables(monkeypatch):
    monkeypatch.setattr(limits, "TABLES_PER_MEMBER", 2)
    monkeypatch.setattr(limits, "TABLES_PER_SERVER", 2)


async def invite(room, host, *guests):
    return await room.open(SHORT, host, dict(enumerate([host, *guests])))


async def test_dailies_and_private_games_fill_no_server(room, two_tables):
    for person in GUESTS[:3]:
        await room.community.daily.open(1, "codebreaker", PRIVATE, person)
        await room.open(SOLO, person, venue=PRIVATE, start=True)
    assert (await room.lobby(DUEL, ANN)).is_lobby


async def test_the_daily_is_open_to_a_full_member_of_a_full_server_and_fills_no_place(
    room, two_tables
):
    for person in (ANN, BOB):
        await room.community.daily.open(9, "codebreaker", PRIVATE, person)
    for _ in range(2):
        await room.lobby(DUEL, ANN)
    assert (await room.community.daily.open(1, "codebreaker", PRIVATE, ANN)).is_running


async def test_tables_in_a_server_that_removed_the_bot_fill_no_place(room, two_tables):
    for _ in range(2):
        await room.lobby(replace(DUEL, guild_id=9), ANN)
    with refused("member-table-limit"):
        await room.lobby(DUEL, ANN)
    await room.community.sweeper.guild_removed(9)
    assert (await room.lobby(DUEL, ANN)).is_lobby


async def test_ten_invitations_an_hour_may_go_unanswered_even_if_they_are_cancelled(room):
    for first in (0, 3, 6):
        await room.act(await invite(room, ANN, *GUESTS[first : first + 3]), ANN, lobby.cancel)
    with refused("invitation-limit"):
        await invite(room, ANN, *GUESTS[9:11])
    await invite(room, ANN, GUESTS[9])
    await invite(room, ANN)
    await invite(room, BOB, CAS)
    await room.clock.advance(HOUR)
    assert (await invite(room, ANN, *GUESTS[:3])).is_lobby


async def test_one_person_is_invited_three_times_in_vain_at_most(room):
    for _ in range(3):
        await room.act(await invite(room, ANN, BOB), BOB, lobby.step_out)
    with refused("invited-too-often"):
        await invite(room, ANN, CAS, BOB)
    assert (await invite(room, ANN, CAS)).is_lobby


async def test_friends_who_accept_can_be_invited_all_evening(room):
    for _ in range(12):
        table = await invite(room, ANN, BOB, CAS, DEE)
        for guest in (BOB, CAS, DEE):
            table = await room.act(table, guest, lobby.join)
    assert len(table.joined_players) == 4


async def test_a_rematch_is_an_invitation_too(room):
    old = await room.play_out(await room.match(DUEL, ANN, BOB))
    for _ in range(3):
        table, _ = await rematch(room.tables, old.id, ANN)
        await room.act(table, ANN, lobby.cancel)
    with refused("invited-too-often"):
        await rematch(room.tables, old.id, ANN)


async def test_a_rematch_of_twelve_is_five_of_the_ten_invitations(room):
    race = replace(DUEL, options={"race": True, "rounds": 1})
    old = await room.play_out(await room.match(race, ANN, *GUESTS[:11]))
    for _ in range(2):
        table, _ = await rematch(room.tables, old.id, ANN)
        assert len(table.invited_players) == 11
        await room.act(table, ANN, lobby.cancel)
    with refused("invitation-limit"):
        await rematch(room.tables, old.id, ANN)

    # Each counts for less once fewer than five of its guests have yet to sit down with her.
    table = await room.lobby(race, ANN, *GUESTS[:6])
    with refused("invitation-limit"):
        await invite(room, ANN, BOB)
    await room.act(table, GUESTS[6], lobby.join)
    await invite(room, ANN, BOB, CAS)


async def test_opening_and_closing_tables_without_end_is_refused_for_a_minute(room):
    for _ in range(limits.OPENINGS_PER_MINUTE):
        await room.act(await room.match(SOLO, ANN), ANN, presence.leave)
    with refused("opening-limit"):
        await room.open(SOLO, ANN)
    await room.open(SOLO, BOB)
    await room.clock.advance(MINUTE)
    await room.open(SOLO, ANN)
