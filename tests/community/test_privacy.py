import sqlite3

import pytest

from bot.clock import DAY, HOUR
from bot.community.records import scorekeeper
from bot.engine.codebreaker.code import write_code
from bot.tables import presence
from tests.community.club import CHANNEL, GAME, GUILD
from tests.personal import data_copy
from tests.tables.room import ANN, BOB, CAS, DUEL, SHORT, SOLO, Person, refused

LEAVER = Person(987_654_321_987_654_321, "Wilhelmina")


def contents(club):
    names = club.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: rows for (name,) in names if (rows := club.sql(f"SELECT * FROM {name}"))}


async def test_a_copy_holds_no_code_that_is_still_secret(club):
    daily = await club.solve(await club.daily(ANN), ANN)
    await club.move(await club.match(DUEL, ANN, BOB))
    copy = await data_copy(club.app, ANN.id)
    assert ["seat_moves" in match for match in copy["matches"]] == [True, False]
    assert [(match["occasion"], match["hosted"]) for match in copy["matches"]] == [
        ("daily", False),
        ("ordinary", True),
    ]
    assert copy["matches"][0]["seat_moves"] == [f"guess {write_code(club.code_of(daily))}"]


@pytest.mark.slow
async def test_a_deleted_player_leaves_no_trace_and_the_others_keep_everything(club):
    await club.preferences.change_user(LEAVER.id, language="nl")
    duel = await club.duel(LEAVER, BOB, winners=[BOB])
    await club.act(await club.match(SOLO, CAS), LEAVER, presence.end_as_moderator)
    await club.daily(LEAVER)
    await club.lobby(SHORT, LEAVER, CAS)
    await club.open(DUEL, ANN, {0: ANN, 1: LEAVER})
    tokken = await club.match(SHORT, LEAVER, ANN)
    await club.play_until(tokken, lambda table: not table.is_early)
    before = await club.community.stats.of(GUILD, GAME, BOB.id)

    await club.community.privacy.delete(LEAVER.id)

    for suffix in "", "-wal":
        assert b"Wilhelmina" not in club.path.with_name(club.path.name + suffix).read_bytes()
    assert (await club.moved(await club.play_out(tokken))).keys() == {ANN.id}
    assert str(LEAVER.id) not in repr(contents(club))
    assert (await club.preferences.user(LEAVER.id)).language is None
    assert await club.community.stats.of(GUILD, GAME, BOB.id) == before
    assert (await club.community.leaderboards.by_rating(GUILD, "tokken", ANN.id)).players == 1
    table, log = await club.community.archive.open(duel.id, GUILD, CHANNEL, BOB.id)
    assert [(each.user_id, each.name) for each in table.seated_players] == [(-1, ""), BOB]
    assert [*table.history(log)][-1].result == duel.result


async def test_what_is_frozen_of_a_deleted_seat_leads_from_no_match_to_the_next(club):
    for rival in [ANN, BOB, CAS] * 2:
        await club.duel(LEAVER, rival, winners=[LEAVER])
    copy = await data_copy(club.app, LEAVER.id)
    assert len(copy["results"]) == 6
    exact = [row[name] for row in copy["rating_changes"] for name in ("mu_after", "sigma_after")]
    await club.community.privacy.delete(LEAVER.id)
    assert [figure for figure in exact[2:] if repr(figure) in repr(contents(club))] == []
    frozen = """SELECT user_id, mu_before, sigma_before, mu_after, sigma_after FROM participants
        WHERE user_id < 0 ORDER BY result_id"""
    ratings = 1000, 1000, 1100, 1100, 1100, 1200
    assert club.sql(frozen) == [(-1, rating, 150, None, None) for rating in ratings]


async def test_a_deletion_that_fails_at_its_last_step_deletes_nothing(club):
    await club.preferences.change_user(LEAVER.id, language="nl")
    await club.duel(LEAVER, BOB, winners=[BOB])
    club.sql("CREATE TRIGGER fail BEFORE DELETE ON users BEGIN SELECT RAISE(ABORT, 'no'); END")
    before = contents(club)
    with pytest.raises(sqlite3.IntegrityError):
        await club.community.privacy.delete(LEAVER.id)
    assert contents(club) == before


@pytest.mark.slow
async def test_a_servers_data_goes_thirty_days_after_a_removal_while_the_bot_was_down(club):
    table = await club.duel(ANN, BOB, winners=[ANN])
    await club.solve(await club.daily(ANN), ANN)
    await club.community.sweeper.reconcile([])
    await club.restart(down_for=20 * DAY)
    await club.community.sweeper.reconcile([])
    await club.clock.advance(10 * DAY - 1)
    assert await club.tables.get(table.id)
    await club.clock.advance(1)
    with refused("no-such-table"):
        await club.tables.get(table.id)
    await club.clock.advance(DAY)
    kept = {"heartbeat", "outages", "sqlite_sequence", "deletions"}
    assert contents(club).keys() <= kept
    assert not club.clock.sleepers


async def test_a_server_that_invited_the_bot_back_while_it_was_down_keeps_its_data(club):
    await club.duel(ANN, BOB, winners=[ANN])
    await club.community.sweeper.guild_removed(GUILD)
    await club.restart(down_for=40 * DAY)
    await club.clock.advance(5)
    await club.community.sweeper.reconcile([GUILD])
    await club.clock.advance(HOUR)
    assert (await club.community.leaderboards.by_rating(GUILD, GAME, ANN.id)).players == 2
    assert not club.clock.sleepers


async def test_a_deletion_during_a_reset_leaves_no_trace(club, monkeypatch):
    """`spelkast forget` runs no jobs, so what a reset has yet to delete would stay."""
    await club.duel(LEAVER, BOB, winners=[BOB])
    await club.app.scheduler.stop()
    monkeypatch.setattr(scorekeeper, "ROWS_DELETED_AT_ONCE", 1)
    monkeypatch.setattr(scorekeeper, "BATCHES_BEFORE_ANSWERING", 1)
    await club.community.scorekeeper.reset(GUILD)
    while len(named := club.sql("SELECT other_id FROM pairs")) > 1:
        await club.community.scorekeeper.work_briefly(GUILD)
    ((user_id,),) = named
    await club.community.privacy.delete(user_id)
    assert str(user_id) not in repr(contents(club))
