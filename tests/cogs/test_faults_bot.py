"""Restarts, a failing database, a broken match and faults of the bot's own."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from random import Random

import pytest

from bot.clock import DAY
from bot.engine.errors import IllegalError
from bot.store import database
from bot.store.errors import DamagedError
from cogs.ui.pages.builder import PageBuilder
from tests.players import end_table, leave, play_card, start_table, tap_code, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

HOUR = 3600


@contextmanager
def another_program(world):
    with closing(sqlite3.connect(world.settings.database, isolation_level=None)) as connection:
        yield connection


@contextmanager
def locked(world):
    with another_program(world) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@pytest.fixture
def quick_lock(monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.01)


async def test_old_buttons_work_after_a_restart(world, server):
    ada, bob = server.people("Ada", "Bob")
    solo = (await ada.command("codebreaker solo")).message
    lobby = (await ada.command("tokken play")).message
    await world.restart()
    assert "1122: " in (await tap_code(ada, solo, "1122")).message.alts[0]
    assert "Bob" in (await bob.tap(lobby, "Join")).text


async def test_pegs_that_a_restart_forgot_leave_the_screen_at_the_next_tap(world, server):
    ada = server.person("Ada")
    empty = (await ada.command("codebreaker solo")).message
    for digit in "1122":
        await ada.tap(empty, digit)
    await world.restart()
    assert (await ada.tap(empty, "Submit")).refusal
    assert empty.fresh().text == empty.text


async def test_computers_move_after_a_restart(make_world):
    async with make_world(computer_delay=10).running() as world:
        ada = world.server().person("Ada")
        table = await start_table(ada, "tokken play")
        await play_card(ada, ada.dms[0], Random(1))
        waiting = table.fresh().text
        await world.restart()
        assert table.fresh().text == waiting
        await world.wait(11)
        assert table.fresh().text != waiting


async def test_clocks_run_after_a_restart_and_the_down_time_counts_against_nobody(world, server):
    people = server.people("Ada", "Bob")
    await start_table(people[0], "codebreaker duel", people[1])
    await world.wait(100)
    await world.restart(down_for=5 * HOUR)
    (table,) = server.messages
    deadline = int(server.env.now().timestamp() + 200)
    ((_, panel),) = with_turn(people, "peg")
    assert f"<t:{deadline}:" in table.fresh().text
    assert f"<t:{deadline}:" in panel.text
    await world.wait(195)
    assert not table.fresh().offers("peg")
    await world.wait(10)
    assert table.fresh().offers("peg")


async def test_stale_pictures_are_mended_after_a_restart_by_one_request_each(world, server):
    people = server.people(*(f"Player{number}" for number in range(12)))
    tables = [(await person.command("codebreaker solo")).message for person in people]
    server.env.inject_error("PATCH", "*", status=503, times=None)
    for person in people[1:]:
        await person.command("codebreaker guess", code="1122")
    server.env.backend.faults.clear()
    before = len(world.counted_requests())

    def mended():
        return sum("1122: " in table.fresh().alts[0] for table in tables)

    await world.restart()
    await world.wait(3)
    assert mended() == len(world.counted_requests()) - before == len(people) - 1


@pytest.mark.usefixtures("quick_lock")
async def test_a_locked_database_refuses_a_move_that_can_be_played_again(make_world):
    async with make_world().running() as world:
        ada = world.server().person("Ada")
        table = (await ada.command("codebreaker solo")).message
        with locked(world):
            assert "locked" in (await tap_code(ada, table, "1122")).refusal
        assert "1122: " not in table.fresh().alts[0]
        assert "1122: " in (await ada.tap(table, "Submit")).message.alts[0]


@pytest.mark.usefixtures("quick_lock")
async def test_a_table_shown_while_the_database_is_locked_is_remembered_later(make_world):
    async with make_world().running() as world:
        server = world.server()
        ada = server.person("Ada")
        await ada.command("codebreaker solo")
        with locked(world):
            table = (await ada.command("table show")).message
        await world.wait(10)
        await world.restart()
        await ada.command("codebreaker guess", code="1122")
        assert not any("locked" in each.text for each in ada.sees())
        assert [each.id for each in server.messages] == [table.id]


async def test_a_full_disk_refuses_a_move_that_can_be_played_again(world, server):
    async def pragma(setting):
        async with server.env.bot.app.database.transaction() as transaction:
            await transaction.run(f"PRAGMA {setting}")

    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    with another_program(world) as other:
        other.executescript(
            """CREATE TABLE ballast (pages);
            CREATE TRIGGER heavy AFTER INSERT ON moves
            BEGIN INSERT INTO ballast VALUES (zeroblob(500000)); END"""
        )
    await pragma("max_page_count = 1")
    assert "disk is full" in (await tap_code(ada, table, "1122")).refusal
    await pragma("max_page_count = 100000")
    assert (await ada.tap(table, "Submit")).message.alts[0].count("1122: ") == 1


@pytest.fixture(params=["state = '{}'", """options = '{"seats": 5}'"""])
async def broken(request, world, server, expected_errors):
    """Ada and Bob's table, whose row has been damaged."""
    expected_errors.append("Unexpected error in match 1 ")
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob)
    with another_program(world) as other:
        other.execute(f"UPDATE matches SET {request.param}")
    await world.restart()
    return ada, table


@pytest.mark.sweep(every=2)
async def test_a_broken_match_stops_no_other_and_a_moderator_can_end_it(world, server, broken):
    ada, table = broken
    assert "can't read this match" in (await ada.tap(ada.dms[0], ada.dms[0].labels[0])).refusal
    elsewhere = server.guild.create_text_channel("elsewhere")
    solo = (await ada.command("codebreaker solo", elsewhere)).message
    await ada.command("codebreaker guess", code="1122")
    assert "1122: " in solo.fresh().alts[0]
    assert "Tokken" in (await ada.command("table list")).text
    await world.wait(HOUR)

    await end_table(server.person("Mod", manage_messages=True))
    assert "closed without a result" in table.fresh().text
    assert "Tokken" not in (await ada.command("table list")).text


async def test_a_player_can_close_a_broken_match_at_no_cost(server, broken):
    ada, table = broken
    await leave(ada)
    assert "closed without a result" in table.fresh().text
    assert await server.env.bot.app.database.reader.rows("SELECT * FROM scores") == []


@pytest.mark.sweep(every=2)
async def test_a_broken_match_that_nobody_closes_expires(world, broken):
    with another_program(world) as other:
        other.execute("UPDATE matches SET touched_at = touched_at - ?", (14 * DAY,))
    await world.wait(HOUR)
    assert "closed without a result" in broken[1].fresh().text


@pytest.mark.parametrize("kind", [KeyError, IllegalError])
async def test_an_unexpected_error_gives_an_apology_and_a_log_without_secrets(
    world, server, monkeypatch, caplog, expected_errors, kind
):
    expected_errors.append("Unexpected error in match 1 while answering")
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    (panel,) = ada.dms
    card = panel.offers("card")[0]

    async def fail(*_):
        raise KeyError(card["label"]) if kind is KeyError else IllegalError("never-worded")

    with monkeypatch.context() as patch:
        patch.setattr(world.app.tables, "act", fail)
        answer = await ada.tap(panel, card)
    assert answer.refusal.startswith("Sorry")
    assert "Traceback" in caplog.text
    assert card["label"] not in caplog.text
    assert not any(each.token in caplog.text for each in server.env.backend.interactions.values())
    await ada.tap(panel, card)
    assert card["custom_id"] not in str(panel.fresh().buttons)


async def test_a_panel_that_failed_to_draw_is_sent_by_the_next_start(
    world, server, monkeypatch, expected_errors
):
    expected_errors.append("Unexpected error while showing match 1")
    ada = server.person("Ada")
    with monkeypatch.context() as patch:
        patch.setattr(PageBuilder, "panel", None)
        await start_table(ada, "tokken play")
    assert ada.dms == []
    await world.restart()
    assert ada.dms[0].offers("card")


async def test_a_slow_answer_is_deferred_in_time_and_then_given(world, server, monkeypatch):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    for digit in "1122":
        await ada.tap(table, digit)
    act = world.app.tables.act

    async def slowly(*arguments):
        await asyncio.sleep(10)
        return await act(*arguments)

    monkeypatch.setattr(world.app.tables, "act", slowly)
    result = ada.send_tap(table, "Submit")
    await world.wait(2)
    assert result.acknowledged
    await world.wait(10)
    assert "1122: " in table.fresh().alts[0]


async def test_a_damaged_database_is_named_to_players(world, server, monkeypatch):
    def refuse():
        raise DamagedError("The database is damaged: restore a backup.")

    with monkeypatch.context() as patch:
        patch.setattr(world.app.database._health, "refuse_if_damaged", refuse)
        assert "damaged" in (await server.person("Ada").command("codebreaker solo")).refusal
