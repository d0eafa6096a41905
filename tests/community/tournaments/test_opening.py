"""A round opens in one run of its job, and no stop loses or doubles a table."""

import pytest

from bot.community.tournaments import rounds, sign_up, swiss
from bot.store.errors import DiskError
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Stage
from bot.tables import presence
from bot.tables.scheduler import RETRY_SECONDS
from tests.community.tournaments import evening
from tests.community.tournaments.evening import field, latest, open_tables, started, team
from tests.store.test_formats import sample

TABLES = "SELECT occasion_key, id FROM matches WHERE occasion = 'tournament' ORDER BY id"
NOTED = """SELECT tournament_id || ':' || round || ':' || number, match_id FROM pairings
    WHERE match_id IS NOT NULL ORDER BY match_id"""


async def test_one_run_of_the_job_ends_the_sign_up_and_opens_every_table(club):
    tournament, runs = await evening.create(club, "codebreaker"), []
    for person in field(6):
        await club.community.tournaments.act(tournament.id, person, sign_up.join)

    async def counted(tournament_id):
        runs.append(tournament_id)
        await club.community.director._handle_job(tournament_id)

    club.app.scheduler.register(tournaments.JOB, counted)
    await club.clock.advance(tournament.due_at - club.clock.now())
    assert len(await open_tables(club, tournament)) == 3
    assert runs == [tournament.id]


@pytest.mark.parametrize("opened", [0, 1, 2])
async def test_a_table_is_stored_together_with_its_pairing_or_not_at_all(club, monkeypatch, opened):
    update = tournaments.update

    async def fail_at_a_table(transaction, before, after):
        if sum(each.match_id is not None for each in after.pairings) > opened:
            raise DiskError("The disk is full.")
        return await update(transaction, before, after)

    with monkeypatch.context() as patch:
        patch.setattr(tournaments, "update", fail_at_a_table)
        await started(club, "codebreaker", field(6))
    assert club.sql(TABLES) == club.sql(NOTED)
    assert len(club.sql(TABLES)) == len(club.shown) == opened
    await club.restart(down_for=RETRY_SECONDS, crash=True)
    assert club.sql(TABLES) == club.sql(NOTED) == [("1:1:0", 1), ("1:1:1", 2), ("1:1:2", 3)]


async def test_a_round_is_paired_again_if_someone_withdraws_meanwhile(club):
    people, sizes = field(5), []

    async def think(function, *arguments):
        if function is swiss.pair_round:
            sizes.append(len(arguments[0]))
            if len(sizes) == 1:
                await club.community.tournaments.act(1, people[0], rounds.withdraw)
        return function(*arguments)

    club.think = think
    await club.restart()
    tournament = await started(club, "codebreaker", people)
    assert sizes == [5, 4]
    assert rounds.pairing_of(tournament, people[0].id) is None
    assert len(await open_tables(club, tournament)) == 2


async def test_an_upgrade_finds_the_tables_that_a_crash_kept_from_their_pairings(tmp_path):
    room = sample(8, tmp_path)
    tables = room.sql(TABLES)
    room.sql("UPDATE pairings SET match_id = NULL WHERE verdict IS NULL")
    room.sql(
        """REPLACE INTO jobs SELECT 'tournament', id, opened_at FROM tournaments
        WHERE stage = 'round'"""
    )
    assert room.sql(NOTED) != tables
    async with room:
        assert room.sql(TABLES) == room.sql(NOTED) == tables
        ((tournament_id,), *_) = room.sql("SELECT id FROM tournaments WHERE stage = 'round'")
        tournament = await room.community.tournaments.get(tournament_id)
        for table in await open_tables(room, tournament):
            await room.play_out(table)
        assert (await latest(room, tournament)).stage is Stage.FINISHED


async def test_listeners_hear_of_a_void_only_once_it_is_committed(club):
    tournament, heard = await started(club, "codebreaker", field(4)), []
    table, _ = await open_tables(club, tournament)
    await club.act(table, team(table, 0)[0], presence.leave)
    verdict = "SELECT verdict FROM pairings WHERE match_id = ?"
    club.community.tournaments.subscribe(lambda each: heard.extend(club.sql(verdict, table.id)))
    await club.community.moderation.void(1, table.id)
    assert set(heard) == {("void",)}
