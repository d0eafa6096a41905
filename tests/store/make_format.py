"""Writes the sample of the newest format: `python -m tests.store.make_format 12`."""

import asyncio
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.clock import DAY, HOUR
from bot.community.tournaments import sign_up
from bot.engine.tokken.actions import Play
from bot.engine.tokken.baselines import legal_moves
from bot.store import messages
from bot.store.disk import maintenance, restoring
from bot.store.messages import MessageKind, Posted, Slot, Subject, SubjectKind
from bot.store.play.match import Pace, Person
from bot.store.play.occasion import PRACTICE
from bot.store.play.reactions import ReactionKind
from bot.store.play.venue import NO_SERVER, Venue, VenueKind
from bot.tables import clocks, concession, plans, presence
from bot.tables.rematch import rematch
from tests.community.club import Club
from tests.community.tournaments import evening
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, EVE, PRIVATE, SHORT, SOLO

FORMATS = Path(__file__).with_name("formats")


async def furnish(room):
    async def played(moves, setup, *people):
        table = await room.match(setup, *people)
        return await room.play_until(table, lambda table: table.match.log_length >= moves)

    await room.preferences.change_user(BOB.id, language="nl", auto_play=True)
    await room.preferences.change_guild(1, time_zone="Europe/Brussels", house_rules=("short",))
    for setup, *people in [(SOLO, ANN), (DUEL, ANN, BOB), (SHORT, ANN, BOB)]:
        await room.play_out(await room.match(setup, *people))
    await room.open(DUEL, ANN, {0: ANN, 1: BOB})
    await room.lobby(SHORT, BOB, CAS)
    await played(3, SOLO, CAS)
    await room.act(await played(4, DUEL, ANN, BOB), BOB, clocks.pause)
    await played(2, replace(DUEL, pace=Pace.RELAXED, options={"empty": True}), CAS, DEE)
    await room.match(replace(SHORT, options={"short": True, "seats": 6}), ANN, DEE)
    table = await room.act(await played(30, SHORT, ANN, BOB, CAS), CAS, presence.leave)
    await room.act(table, DEE, presence.substitute, 2)
    await room.clock.advance(130)


async def furnish_with_venues_and_series(club):
    by_dm, own_thread = Venue(VenueKind.DM, 8), Venue(VenueKind.OWN_THREAD, 4, parent_id=2)
    await club.move(
        await club.open(replace(SHORT, guild_id=NO_SERVER), EVE, venue=by_dm, start=True)
    )
    await club.open(DUEL, DEE, venue=Venue(VenueKind.BEFORE_THREAD, 2))
    table = await club.tables.open(DUEL, own_thread, {0: CAS, 1: EVE}, host=None)
    await club.tables.change(table.id, clocks.block)
    conceded = await club.act(await club.match(SHORT, DEE, EVE), DEE, concession.concede)
    for person in (DEE, EVE):
        await rematch(club.tables, conceded.id, person)
    await club.act(await club.match(SHORT, CAS, DEE, EVE), CAS, concession.concede)


async def furnish_with_variants(club):
    await club.preferences.change_guild(
        7, preset="dog", board="dog", deal="suit_each", house_rules=("safe_start", "laps")
    )
    for options, *people in [
        ({"preset": "keezen", "seats": 3, "alone": True}, ANN, BOB, EVE),
        ({"preset": "tock", "seats": 2, "alone": True}, BOB),
        ({"preset": "dog"}, ANN, BOB),
    ]:
        setup = replace(SHORT, guild_id=7, options=options | {"short": True})
        table = await club.match(setup, *people)
        assert (await club.play_until(table, lambda each: each.match.log_length >= 14)).is_running


async def furnish_with_club_life(club):
    community, setup = club.community, replace(DUEL, guild_id=8)
    voided = await club.duel(ANN, BOB, winners=[ANN], setup=setup)
    await club.duel(ANN, BOB, winners=[BOB], setup=setup)
    await club.move(await club.match(replace(SOLO, guild_id=8), EVE))
    await community.seasons.close(8, 1, "Winter")
    await community.daily_posts.choose_channel(8, 2)
    await community.daily_posts.choose_role(8, 3)
    await community.moderation.void(8, voided.id)
    await community.moderation.bar(8, CAS, EVE)
    await community.moderation.unrank(8, DEE)


async def furnish_with_tournaments(club):
    people = evening.field(5)
    finished = await evening.started(club, "codebreaker", people[:3], count=1)
    await club.play_out(*await evening.open_tables(club, finished))
    in_break = await evening.started(club, "codebreaker", people[:3], count=2)
    await club.play_out(*await evening.open_tables(club, in_break))
    running = await evening.started(club, "tokken", people, count=1, preset="keezen", short=True)
    await club.move(*await evening.open_tables(club, running))
    waiting = await evening.create(club, "tokken", pace=Pace.RELAXED, organiser=ANN)
    await club.community.tournaments.act(waiting.id, ANN, sign_up.ask_partner, BOB)


async def furnish_with_slow_play(club):
    """A plan and a reaction in Tokken, and a duel that waits for a holiday."""
    slow, traveller = {"guild_id": 5, "pace": Pace.RELAXED}, Person(10**18 + 98, "Traveller")
    table = await club.match(replace(SHORT, **slow), ANN, BOB)

    def planned(table):
        decision = plans.plannable(table, table.player(ANN.id))
        moves = decision is not None and legal_moves(table.view(0))
        return moves and {"decision": decision, "action": Play.of(*moves[0])}

    table = await club.play_until(table, planned)
    step = partial(plans.make, seen=table, user_id=ANN.id, **planned(table))
    await club.app.reactions.send(await club.tables.change(table.id, step), CAS, ReactionKind.LUCK)
    await club.match(replace(DUEL, **slow), ANN, traveller)
    await club.community.away.go(traveller.id, 3)


async def furnish_with_contests(club):
    """A race, a daily deal and a swap, each under way, and a loss that paid no person."""
    race = await club.match(replace(DUEL, guild_id=4, options={"race": True}), ANN, BOB, CAS)
    await club.move(await club.move(race, BOB), CAS)
    deal = await club.community.daily.open(4, "tokken", PRIVATE, DEE)
    await club.play_until(deal, lambda table: table.player(DEE.id).moves >= 3)
    first = await club.play_out(await club.match(replace(SHORT, guild_id=4), DEE, EVE))
    for person in DEE, EVE:
        swap, _ = await rematch(club.tables, first.id, person, swaps_cards=True)
    await club.play_until(swap, lambda table: table.player(EVE.id).moves >= 2)
    await club.duel(EVE, winners=[], setup=replace(DUEL, guild_id=4))


async def furnish_with_club_nights(club):
    """A weekly sign-up for tomorrow, and a tournament that someone has entered late."""
    tournaments, people = club.community.tournaments, evening.field(5)
    await club.preferences.change_guild(4, was_greeted=True)
    await club.community.daily_posts.choose_hour(8, 18)
    start = datetime.fromtimestamp((club.clock.now() + DAY) // HOUR * HOUR, UTC)
    weekly = await evening.create(club, "codebreaker", count=1, plan=(start, True), guild_id=4)
    for person in people[:3]:
        await tournaments.act(weekly.id, person, sign_up.join)
    running = await evening.started(club, "codebreaker", people[:4], count=3, guild_id=4)
    await tournaments.act(running.id, people[4], sign_up.join)


async def furnish_with_upkeep(club):
    """It comes first, as it moves the clock on to the sample's own day."""
    leaver = Person(10**18 + 99, "Leaver")
    await club.duel(leaver, ANN, winners=[ANN], setup=replace(DUEL, guild_id=6))
    await club.community.privacy.delete(leaver.id)
    idle = await club.match(replace(DUEL, guild_id=6, pace=Pace.RELAXED), ANN, BOB)
    await club.act(idle, ANN, clocks.pause)
    await club.clock.advance(12 * DAY - HOUR)
    await maintenance.backup(club.path, backup := club.path.with_name("backup.db"))
    await club.shut()
    await restoring.restore(club.path, backup, club.clock.now())
    club.clock.time += HOUR
    await club.boot()


async def leave_work_under_way(club):
    """A void whose totals have yet to follow, and a slot of each kind of subject."""
    (duel,) = await club.community.moderation.counted_matches(8, None, 0, 1)
    await club.duel(ANN, BOB, winners=[ANN], setup=replace(DUEL, guild_id=8))
    await club.app.scheduler.stop()
    slots = [
        (Subject.match(duel.id), MessageKind.RESULT, Posted(2, 11, edition=1)),
        (Subject(SubjectKind.TOURNAMENT, 1), MessageKind.PODIUM, Posted(2, 12, digest="0" * 16)),
        (Subject(SubjectKind.DAILY_POST, 8), MessageKind.DAILY_POST, Posted(2, sending_since=1)),
    ]
    async with club.database.transaction() as transaction:
        await club.community.scorekeeper.void(transaction, duel)
        await messages.save(transaction, [(of, Slot(kind), posted) for of, kind, posted in slots])


async def build(path):
    club = Club(path, backups=7)
    club.clock.time -= 12 * DAY
    async with club:
        await furnish_with_upkeep(club)
        await furnish_with_contests(club)
        await furnish(club)
        await club.solve(await club.daily(ANN), ANN, rows=3)
        await club.daily(BOB)
        await club.open(replace(SOLO, occasion=PRACTICE), EVE, start=True)
        await club.open(SOLO, EVE, venue=Venue(VenueKind.PRIVATE, 2), start=True)
        await club.open(DUEL, EVE, venue=Venue(VenueKind.THREAD, 3, parent_id=2))
        await furnish_with_venues_and_series(club)
        await furnish_with_variants(club)
        await furnish_with_club_life(club)
        await furnish_with_tournaments(club)
        await furnish_with_club_nights(club)
        await furnish_with_slow_play(club)
        await club.community.accuracy.catch_up(1, "codebreaker", ANN.id)
        await club.community.sweeper.guild_removed(9)
        await leave_work_under_way(club)


def main(number):
    if number != len(maintenance.migrations()):
        sys.exit(f"This code writes format {len(maintenance.migrations())} only.")
    with TemporaryDirectory() as folder:
        path = Path(folder, "spelkast.db")
        asyncio.run(build(path))
        with closing(sqlite3.connect(path)) as connection:
            lines = [
                f"PRAGMA application_id = {maintenance.APPLICATION_ID};",
                f"PRAGMA user_version = {number};",
                *connection.iterdump(),
            ]
    with (FORMATS / f"{number}.sql").open("x", encoding="utf-8") as sample:
        sample.writelines(f"{line}\n" for line in lines)


if __name__ == "__main__":
    main(int(sys.argv[1]))
