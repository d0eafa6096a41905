from dataclasses import replace

import pytest

from bot.store.play.match import Ending, PlayerStatus
from bot.store.play.occasion import PRACTICE
from bot.tables import clocks, concession, presence
from bot.tables.outcomes import outcome_of
from tests.tables.room import ANN, BOB, CAS, DEE, DUEL, EVE, SHORT, SOLO, refused, to_move


async def under_way(room, setup, *people):
    """Everyone has made a move."""
    table = await room.match(setup, *people)
    return await room.play_until(
        table, lambda table: all(each.moves for each in table.seated_players)
    )


async def test_leaving_resigns_a_duel_even_while_it_is_paused(room):
    table = await room.act(await under_way(room, DUEL, ANN, BOB), ANN, clocks.pause)
    await room.act(table, ANN, presence.leave)
    assert room.outcomes(table) == {ANN: "lost", BOB: "won"}


@pytest.mark.parametrize("setup", [SOLO, DUEL, SHORT])
async def test_leaving_alone_is_free_before_the_first_move_and_a_loss_after_it(room, setup):
    table = await room.act(await room.match(setup, ANN), ANN, presence.leave)
    assert (table.match.ending, room.outcomes(table)) == (Ending.DESERTED, {})
    table = await room.act(await under_way(room, setup, ANN), ANN, presence.leave)
    assert (table.is_over, room.outcomes(table)) == (True, {ANN: "lost"})


@pytest.mark.slow
async def test_a_leaver_has_lost_whoever_wins_and_a_substitute_is_not_scored(room):
    table = await under_way(room, SHORT, ANN, BOB, CAS)
    for person in (ANN, BOB):
        table = await room.act(table, person, presence.leave)
    with refused("you-left"):
        await room.act(table, ANN, clocks.pause)
    with refused("sat-here-before"):
        await room.act(table, ANN, presence.substitute, 1)
    await room.act(table, DEE, presence.substitute, 1)
    for seat in (1, 2, 3):
        with refused("seat-taken"):
            await room.act(table, EVE, presence.substitute, seat)
    table = await room.play_out(table)
    cas = "won" if 2 in table.result.winners else "lost"
    assert room.outcomes(table) == {ANN: "lost", BOB: "lost", CAS: cas}
    assert table.player(DEE.id).moves > 0


async def test_a_substitute_starts_the_clock_afresh_for_someone_who_was_alone(room):
    table = await room.act(await room.match(SHORT, ANN, BOB), BOB, presence.leave)
    await room.wait(table, 3600)
    await room.act(table, CAS, presence.substitute, 1)
    assert (await room.wait(table, 119)).player(ANN.id).misses == 0
    assert (await room.wait(table, 1)).player(ANN.id).misses == 1


async def test_a_table_ends_when_its_last_person_leaves(room):
    table = await under_way(room, SHORT, ANN, BOB)
    assert (await room.act(table, ANN, presence.leave)).is_running
    assert (await room.act(table, BOB, presence.leave)).match.ending is Ending.DESERTED
    assert room.outcomes(table) == {ANN: "lost", BOB: "lost"}


async def test_winners_who_let_the_computer_play_get_no_win(room):
    table = await room.match(SHORT, ANN, BOB, CAS, DEE)
    while not table.is_over:
        movers = {ANN, BOB}.intersection(to_move(table))
        table = await (room.move(table, min(movers)) if movers else room.wait(table, 120))
    outcomes = room.outcomes(table)
    assert sorted([outcomes[ANN], outcomes[BOB]]) == ["lost", "won"]
    assert sorted([outcomes[CAS], outcomes[DEE]]) == ["carried", "lost"]


@pytest.mark.parametrize("setup", [DUEL, SHORT])
async def test_nobody_wins_when_all_sides_stay_away(room, setup):
    table = await room.wait(await room.match(setup, ANN, BOB), 3600)
    assert (table.match.ending, table.result, room.outcomes(table)) == (Ending.WALKOVER, None, {})


async def test_two_thirds_of_the_turns_is_just_enough_for_a_win(room):
    table = await room.act(await under_way(room, SHORT, ANN, BOB), BOB, concession.concede)
    table = table.with_seat(table.match.seats[0], turns=30)
    outcomes = [outcome_of(table, replace(table.holder(0), moves=moves)) for moves in (19, 20)]
    assert outcomes == ["carried", "won"]


async def test_practice_is_not_scored(room):
    await room.play_out(await room.match(replace(SOLO, occasion=PRACTICE), ANN))
    assert (room.sql("SELECT * FROM scores"), room.scored) == ([], [])


async def test_a_match_ends_once_all_agree_but_a_leaver_keeps_the_loss(room):
    table = await room.act(await under_way(room, SHORT, ANN, BOB, CAS), CAS, presence.leave)
    assert (await room.act(table, ANN, presence.ask_to_end)).is_running
    assert (await room.act(table, BOB, presence.ask_to_end)).match.ending is Ending.AGREED
    assert room.outcomes(table) == {CAS: "lost"}


async def test_those_who_are_away_are_not_asked(room):
    table = await room.match(SHORT, ANN, BOB)
    while table.player(BOB.id).status is not PlayerStatus.AWAY:
        table = await (room.move(table, ANN) if ANN in to_move(table) else room.wait(table, 120))
    assert (await room.act(table, ANN, presence.ask_to_end)).match.ending is Ending.AGREED


async def test_a_short_absence_lets_nobody_wipe_out_a_match_that_was_played(room):
    table = await room.match(SHORT, ANN, BOB)
    table = await room.play_until(table, lambda table: table.view(None).deals > 4)
    while table.player(BOB.id).status is not PlayerStatus.AWAY:
        table = await (room.move(table, ANN) if ANN in to_move(table) else room.wait(table, 120))
    assert (await room.act(table, ANN, presence.ask_to_end)).is_running


async def test_someone_alone_cannot_end_their_way_out_of_a_loss(room):
    table = await room.act(await under_way(room, SHORT, ANN, BOB), ANN, presence.ask_to_end)
    assert (await room.act(table, BOB, presence.leave)).is_running
    with refused("nobody-to-agree"):
        await room.act(table, ANN, presence.ask_to_end)


async def test_an_old_wish_to_end_cannot_be_taken_up_by_someone_who_is_losing(room):
    table = await room.match(DUEL, ANN, BOB)
    (asker,) = to_move(table)
    table = await room.move(await room.act(table, asker, presence.ask_to_end))
    assert (await room.act(table, *to_move(table), presence.ask_to_end)).is_running


async def test_playing_on_clears_every_wish_to_end(room):
    table = await room.act(await room.match(DUEL, ANN, BOB), ANN, presence.ask_to_end)
    await room.act(table, BOB, presence.play_on)
    assert (await room.act(table, BOB, presence.ask_to_end)).is_running


async def test_a_moderator_ends_a_match_at_once_and_is_named(room):
    table = await room.act(await under_way(room, DUEL, ANN, BOB), EVE, presence.end_as_moderator)
    await room.restart()
    assert ((await room.latest(table)).match.ended_by, room.outcomes(table)) == (EVE, {})
    with refused("match-over"):
        await room.act(table, EVE, presence.end_as_moderator)


async def test_a_lost_channel_ends_an_open_match_only(room):
    running = await under_way(room, DUEL, ANN, BOB)
    finished = await room.play_out(await room.match(SOLO, ANN))
    closed = await room.tables.change(running.id, presence.close_for_lost_channel)
    assert (closed.match.ending, room.outcomes(closed)) == (Ending.CHANNEL_GONE, {})
    assert await room.tables.change(finished.id, presence.close_for_lost_channel) == finished
