"""Swap cards deals a match again, with the two sides in each other's seats."""

import re
from dataclasses import replace

import pytest

from bot.engine.game import Level
from bot.store.play.match import Pace
from bot.store.play.occasion import ORDINARY, PRACTICE, Occasion, OccasionKind
from bot.tables import concession, hosting, lobby, presence
from bot.tables.rematch import rematch
from tests.tables.room import ANN, BOB, CAS, CHANNEL, DAILY, DUEL, SHORT, refused


def tokken(**options):
    return replace(SHORT, options={"short": True, **options})


async def concede(room, table, person):
    return await room.act(table, person, concession.concede)


async def conceded(room, setup=SHORT, hands=1):
    """Ann's side wins."""
    table = await room.match(setup, ANN, BOB)
    table = await room.play_until(table, lambda each: each.is_over or each.deals_made >= hands)
    return await concede(room, table, BOB)


async def again(room, old, first, *others, swaps_cards=True):
    for person in (first, *others):
        table, _ = await rematch(room.tables, old.id, person, swaps_cards=swaps_cards)
    return await room.latest(table)


def deals(room, table):
    sql = "SELECT action FROM moves WHERE match_id = ? AND seat IS NULL ORDER BY number"
    return room.sql(sql, table.id)


def seats(table):
    return {each.user_id: each.seat for each in table.seated_players}


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("preset", ["tokken", "keezen", "tock", "dog"])
@pytest.mark.parametrize("form", [{"seats": 2}, {"seats": 4}, {"seats": 6, "teams_of_three": True}])
async def test_the_deals_are_repeated_across_a_restart_and_then_new_ones_follow(room, preset, form):
    first = await conceded(room, tokken(preset=preset, short=False, **form), hands=2)
    swap = await again(room, first, BOB, ANN)
    assert seats(swap) == {ANN.id: 1, BOB.id: 0}
    await room.restart()
    await room.play_until(swap, lambda each: each.deals_made > first.deals_made + 1)
    assert deals(room, swap)[: first.deals_made] == deals(room, first)
    assert len(set(deals(room, swap))) == len(deals(room, swap)) > first.deals_made


async def test_new_deals_come_from_what_the_repeated_ones_left_in_the_stock(room):
    first = await conceded(room, tokken(preset="keezen", seats=2, short=False))
    swap = await again(room, first, ANN, BOB)
    await room.play_until(swap, lambda each: each.deals_made >= 3)
    dealt = [card for (deal,) in deals(room, swap)[:3] for card in re.split("[ /]", deal)[2:]]
    assert sorted(dealt) == sorted(map(str, swap.rules.variant.deck))


@pytest.mark.slow
async def test_a_whole_swap_leaves_every_record_as_it_was(room):
    first = await room.play_out(await room.match(SHORT, ANN, BOB))
    before = room.sql("SELECT * FROM standings")
    swap = await room.play_out(await again(room, first, ANN, BOB))
    shared = min(first.deals_made, swap.deals_made)
    assert deals(room, swap)[:shared] == deals(room, first)[:shared]
    assert room.scored == [first.id]
    assert room.sql("SELECT * FROM standings") == before != []


async def test_computers_change_seats_with_their_levels(room):
    setup = replace(SHORT, partner_level=Level.NORMAL)
    first = await concede(room, await room.match(setup, ANN), ANN)
    swap = await again(room, first, ANN)
    assert swap.is_running
    assert [swap.level_of(seat) for seat in (0, 2, 3)] == [Level.EASY, Level.EASY, Level.NORMAL]


async def test_a_swap_waits_for_all_and_nobody_can_change_its_terms(room):
    swap = await again(room, await conceded(room), ANN)
    assert swap.is_lobby
    for person, step, *arguments in (
        (CAS, lobby.join),
        (BOB, lobby.join, 3),
        (ANN, hosting.change_rules, {"seats": 6}),
        (ANN, hosting.change_pace, Pace.RELAXED),
        (ANN, hosting.invite, CAS),
    ):
        with refused("swap-is-fixed"):
            await room.act(swap, person, step, *arguments)


async def test_someone_who_declined_gets_the_same_seat_after_all(room):
    swap = await again(room, await conceded(room), BOB)
    await room.act(swap, ANN, lobby.step_out)
    assert seats(await room.act(swap, ANN, lobby.join)) == {ANN.id: 1, BOB.id: 0}


async def test_a_rematch_and_a_swap_are_tables_of_their_own(room):
    first = await conceded(room)
    swap, other = await again(room, first, ANN), await again(room, first, BOB, swaps_cards=False)
    assert swap.id != other.id
    assert (await room.latest(swap)).is_lobby
    assert other.is_lobby


@pytest.mark.parametrize("occasion", [ORDINARY, PRACTICE])
async def test_a_rematch_after_a_swap_goes_on_from_the_first_match(room, occasion):
    first = await conceded(room, replace(SHORT, occasion=occasion))
    swap = await concede(room, await again(room, first, ANN, BOB), ANN)
    with refused("no-swap"):
        await again(room, swap, ANN)
    await again(room, swap, ANN, swaps_cards=False)
    third = await again(room, first, BOB, swaps_cards=False)
    assert (third.is_running, third.occasion, seats(third)) == (True, occasion, seats(first))
    assert third.match.series.wins == (1, 0)
    assert deals(room, third)[0] != deals(room, first)[0]


@pytest.mark.parametrize("setup", [DUEL, tokken(seats=3), tokken(seats=6), tokken(alone=True)])
async def test_only_tokken_between_two_sides_can_be_swapped(room, setup):
    table = await room.match(setup, ANN)
    table = await (room.play_out(table) if setup is DUEL else concede(room, table, ANN))
    assert table.result
    with refused("no-swap"):
        await again(room, table, ANN)


@pytest.mark.parametrize("occasion", [DAILY, Occasion(OccasionKind.TOURNAMENT, "1:1:1")])
async def test_a_match_with_no_rematch_has_no_swap(room, occasion):
    table = await room.tables.open(SHORT, CHANNEL, {0: ANN}, host=None)
    await concede(room, table, ANN)
    room.sql("UPDATE matches SET occasion = ?, occasion_key = ?", occasion.kind, occasion.key)
    await room.restart()
    with refused("no-rematch"):
        await again(room, table, ANN)


async def test_a_match_must_have_a_result_and_only_its_players_can_swap_it(room):
    running = await room.match(SHORT, ANN, BOB)
    with refused("no-rematch"):
        await again(room, running, ANN)
    with refused("not-seated"):
        await again(room, await concede(room, running, BOB), CAS)
    ended = await room.act(await room.match(SHORT, ANN), ANN, presence.end_as_moderator)
    with refused("no-swap"):
        await again(room, ended, ANN)


async def test_a_swap_plays_on_with_new_cards_once_the_first_match_is_gone(room):
    first = await conceded(room, hands=2)
    swap = await again(room, first, ANN, BOB)
    room.sql("DELETE FROM matches WHERE id = ?", first.id)
    await room.restart()
    await room.play_until(swap, lambda each: each.deals_made >= 2)
    assert deals(room, swap)[1] != deals(room, first)[1]
    swap = await concede(room, swap, BOB)
    assert (await again(room, swap, ANN, swaps_cards=False)).occasion == ORDINARY
