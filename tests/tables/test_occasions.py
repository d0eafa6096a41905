"""What a match allows follows its occasion's policy, and others can open and follow matches."""

from dataclasses import asdict, replace

import pytest

from bot.clock import DAY, HOUR
from bot.store import jobs
from bot.store.jobs import Job
from bot.store.play.match import Ending, PlayerStatus
from bot.store.play.occasion import POLICIES, OccasionKind, Policy
from bot.tables import clocks, presence, timing
from bot.tables.rematch import rematch
from bot.tables.scheduler import AT_ONCE, BROKEN_RETRY_SECONDS
from tests.tables.room import ANN, BOB, CHANNEL, DAILY, DUEL, SHORT, SOLO, refused


@pytest.fixture
def strict(monkeypatch):
    policy = Policy(
        is_rated=False,
        allows_rematch=False,
        allows_pause=False,
        allows_leaving=False,
        idle_time_limit=60,
    )
    monkeypatch.setitem(POLICIES, OccasionKind.ORDINARY, policy)


@pytest.mark.usefixtures("strict")
async def test_a_policy_can_forbid_pausing_leaving_a_rating_and_a_rematch(room):
    table = await room.match(DUEL, ANN, BOB)
    for reason, step in ("no-pause", clocks.pause), ("no-leaving", presence.leave):
        with refused(reason):
            await room.act(table, ANN, step)
    table = await room.play_out(table)
    assert room.outcomes(table).keys() == {ANN, BOB}
    assert await room.community.stats.rating_changes(table) == {}
    with refused("no-rematch"):
        await rematch(room.tables, table.id, ANN)


@pytest.mark.usefixtures("strict")
async def test_a_match_closes_at_its_policys_time_limit(room):
    table = await room.match(DUEL, ANN, BOB)
    assert (await room.wait(table, 59)).is_running
    assert (await room.wait(table, 1)).match.ending is Ending.EXPIRED


async def test_someone_who_may_not_leave_can_still_be_removed(room):
    table = await room.match(replace(SOLO, occasion=DAILY), ANN)
    with refused("no-leaving"):
        await room.act(table, ANN, presence.leave)
    assert (await room.act(table, ANN, presence.remove)).is_over


async def test_a_table_that_the_bot_opens_has_no_host_and_starts_with_everyone_seated(room):
    table = await room.tables.open(SHORT, CHANNEL, {1: ANN, 3: BOB}, host=None)
    await room.restart()
    table = await room.latest(table)
    assert (table.match.host_id, table.is_running) == (None, True)
    assert [(each.seat, each.status) for each in table.seated_players] == [
        (1, PlayerStatus.PLAYING),
        (3, PlayerStatus.PLAYING),
    ]
    assert room.outcomes(await room.play_out(table)).keys() == {ANN, BOB}


@pytest.mark.parametrize("setup", [SHORT, SOLO])
async def test_a_match_stores_every_rule_and_not_only_those_that_were_chosen(room, setup):
    table = await room.match(setup, ANN)
    await room.restart()
    stored = (await room.latest(table)).match.setup.options
    assert stored == asdict(table.rules)
    assert stored.keys() > setup.options.keys()


async def test_a_follower_gets_each_end_once_and_in_order(room):
    ended = []

    async def follower(transaction, table, scores):
        ended.append((table.id, table.match.ending, len(scores)))

    room.tables.ends.subscribe(follower)
    lobby, duel = await room.lobby(DUEL, ANN), await room.match(DUEL, ANN, BOB)
    await room.play_out(duel)
    await room.act(lobby, ANN, presence.leave)
    await room.restart()
    room.tables.ends.subscribe(follower)
    solo = await room.play_out(await room.match(SOLO, ANN))
    assert ended == [(duel.id, "played", 2), (lobby.id, "cancelled", 0), (solo.id, "played", 1)]


async def test_a_job_of_a_new_kind_outlasts_a_restart_and_a_handler_that_fails(room, caplog):
    job, start, runs = Job("post", 5), room.clock.now(), []

    async def handler(subject):
        runs.append((subject, room.clock.now() - start))
        if len(runs) == 1:
            raise KeyError
        await room.app.scheduler.schedule(job, None)

    await room.app.scheduler.schedule(job, start + HOUR)
    await room.restart()
    room.app.scheduler.register("post", handler)
    await room.clock.advance(3 * HOUR)
    assert runs == [(5, HOUR), (5, HOUR + BROKEN_RETRY_SECONDS)]
    assert "running a timed job (post)" in caplog.text
    caplog.clear()


async def test_a_job_that_is_due_now_goes_before_those_that_an_outage_left(room):
    backlog, now, runs = range(1, 3 * AT_ONCE), room.clock.now(), []

    async def handler(subject):
        runs.append(subject)
        await room.app.scheduler.schedule(Job("post", subject), None)

    room.app.scheduler.register("post", handler)
    async with room.app.database.transaction() as transaction:
        for subject in backlog:
            await jobs.put(transaction, Job("post", subject), now - HOUR)
        await jobs.put(transaction, Job("post", 0), now)
    await room.clock.advance(1)
    assert runs == [0, *backlog]


@pytest.mark.parametrize(("closes_in", "is_warned"), [(13 * DAY, False), (28 * DAY, True)])
async def test_a_match_with_a_set_end_is_warned_of_only_if_idleness_comes_first(
    room, closes_in, is_warned
):
    closes_at = room.clock.now() + closes_in
    table = await room.match(replace(DUEL, closes_at=closes_at), ANN, BOB)
    await room.tables.change(table.id, clocks.block)
    assert timing.is_warned(await room.wait(table, 12 * DAY)) == is_warned
    while (table := await room.latest(table)).is_running:
        await room.wait(await room.act(table, ANN, presence.keep), 4 * DAY)
    assert (table.match.ending, table.match.ended_at) == (Ending.TIME_UP, closes_at)
