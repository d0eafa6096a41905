"""A race, as its players and a spectator see it."""

import pytest

from bot.clock import DAY, MINUTE
from bot.devtools.demo.simulator import close_bot
from bot.engine.codebreaker.code import read_code, score
from bot.store.disk import maintenance, restoring
from cogs.ui.transport.limiter import Priority
from tests.community.regulars import board, ranked, sql, wrong_guesses
from tests.players import confirm, fitting_guess, leave, start_table, tap_code

pytestmark = pytest.mark.usefixtures("blank_pictures")

RACE = "codebreaker race"


def code_of(person):
    latest = """SELECT action FROM moves JOIN players USING (match_id)
        WHERE user_id = ? AND action LIKE 'draw ' || players.seat || ' %'
        ORDER BY match_id DESC, number DESC"""
    return sql(person.server.world, latest, person.id)[0][0].split()[2]


async def guess(person, code):
    return await person.command("codebreaker guess", code=code)


async def solve(person, *rounds):
    """Breaks a code in each of these numbers of rows, and returns the last panel."""
    for rows in rounds:
        code = code_of(person)
        for each in [*wrong_guesses(code)[: rows - 1], code]:
            answer = await guess(person, each)
    return answer.message


def result(server):
    return next((each for each in reversed(server.messages) if each.offers("rematch")), None)


@pytest.mark.slow
async def test_everyone_plays_at_their_own_pace_and_the_fewest_rows_win(server, world):
    ada, bob, cy, fan = server.people("Ada", "Bob", "Cy", "Fan")
    table = await start_table(ada, RACE, bob, cy)
    assert "Codebreaker race" in table.text
    assert "3 rounds" in table.text
    assert len({code_of(each) for each in (ada, bob, cy)}) == 3
    assert "Pause" not in table.labels
    assert (await fan.tap(table, "My board")).refusal

    panel = await solve(ada, 4, 4, 4)
    assert "**You have finished**, with 12 rows" in panel.text
    assert "Your race at table 1 is over" in (await guess(ada, "1234")).refusal
    assert "I draw the codes" in (await bob.command("codebreaker secret", code="1234")).refusal
    assert "To beat: **Ada**, with 12 rows" in table.fresh().text
    assert table.fresh().named_to_move == ["Bob", "Cy"]
    await world.wait(MINUTE)
    await solve(bob, 2)
    assert table.fresh().alts == ["Ada: 12 rows, 0:00. Bob: 2 rows, round 2. Cy: 0 rows, round 1."]
    await solve(bob, 5, 4)
    await solve(cy, 5, 5, 5)

    assert "**Bob** wins, with 11 rows" in result(server).text
    assert result(server).alts == ["Bob: 11 rows, 1:00. Ada: 12 rows, 0:00. Cy: 15 rows, 1:00."]
    assert result(server).text.count("rating") == 3
    assert "Bob" in ranked(await board(fan))[0]


async def test_a_move_leaves_the_half_tapped_row_and_the_panel_of_another_alone(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob)
    panel = bob.dms[-1]
    for peg in "12":
        await bob.tap(panel, peg)
    before = panel.fresh()
    await solve(ada, 3)
    assert panel.fresh().payload == before.payload
    await tap_code(bob, before, "34")
    assert panel.fresh().shows_row("1234")
    await tap_code(bob, panel, fitting_guess(panel.fresh()))
    assert "row 3 of 10" in panel.fresh().text


async def test_a_row_that_a_restart_forgot_goes_from_the_panel_in_the_channel(server, world):
    ada, bob = server.people("Ada", "Bob")
    panel = (await ada.tap(await start_table(ada, RACE, bob), "My board")).message
    for peg in "1234":
        await ada.tap(panel, peg)
    await world.restart()
    await ada.tap(panel, "Submit")
    assert panel.fresh().draft == ""
    assert "Tap 4 more" in ada.sees()[-1].text


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(
    ("pace", "verdict"),
    [
        ("live", "**Bob** wins, with 3 rows and less time"),
        ("relaxed", "A draw between **Ada** and **Bob**, with 3 rows each"),
    ],
)
async def test_less_time_breaks_a_tie_only_in_a_live_race(server, world, pace, verdict):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await start_table(ada, RACE, bob, cy, rounds=1, pace=pace)
    for person, rows in (cy, 4), (bob, 3), (ada, 3):
        await world.wait(10)
        await solve(person, rows)
    assert verdict in result(server).text
    assert sql(world, "SELECT outcome FROM scores WHERE user_id = ?", cy.id) == [("lost",)]


async def test_an_outage_is_not_counted_as_anyones_time(server, world):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob, rounds=1)
    await world.wait(10)
    await guess(bob, wrong_guesses(code_of(bob))[0])
    await world.wait(5)
    await solve(ada, 2)
    await world.restart(down_for=10 * MINUTE)
    await guess(bob, code_of(bob))
    assert result(server).alts == ["Ada: 2 rows, 0:15. Bob: 2 rows, 0:15."]


@pytest.mark.parametrize("delay", [2, 40])
async def test_the_wait_for_a_panel_is_not_counted_as_anyones_time(server, world, jam, delay):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command(RACE, rounds=1)).message
    await bob.tap(lobby, "Join")
    jam(delay, [Priority.PANEL])
    await ada.tap(lobby, "Start")
    await world.wait(delay + 5)
    for person in ada, bob:
        await solve(person, 1)
    assert result(server).alts == ["Ada: 1 row, 0:05. Bob: 1 row, 0:05."]


async def test_an_absent_player_is_waited_for_one_turn(server, world):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob)
    await solve(ada, 4, 4, 4)
    await world.wait(5 * MINUTE - 1)
    assert not result(server)
    await world.wait(2)
    assert "Bob: 33 rows, too late" in result(server).alts[0]
    assert "**Ada**: no change of rating" in result(server).text


async def test_a_slow_player_has_a_turns_time_for_each_round_in_all(server, world):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await start_table(ada, RACE, bob, cy, rounds=2)
    await solve(ada, 4, 4)
    for wrong in wrong_guesses(code_of(cy))[:2]:
        await world.wait(3 * MINUTE)
        await guess(cy, wrong)
    assert "Your time ran out" in bob.dms[-1].text
    await world.wait(3 * MINUTE)
    await guess(cy, code_of(cy))
    await world.wait(MINUTE + 1)
    assert "Cy: 14 rows, too late" in result(server).alts[0]


async def test_no_computer_plays_on_for_the_only_racer_who_came(server, world):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob)
    await world.wait(10)
    await solve(ada, 4)
    await world.wait(6 * MINUTE)
    assert result(server).alts == ["Ada: 26 rows, too late. Bob: 33 rows, too late."]


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("gives_up", "verdict"), [(False, "A draw"), (True, "**Ada** wins")])
async def test_staying_away_wins_no_tie(server, world, gives_up, verdict):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await start_table(ada, RACE, bob, cy, rounds=2)
    for wrong in wrong_guesses(code_of(ada))[:3]:
        await world.wait(2 * MINUTE)
        await guess(ada, wrong)
    panel = ada.dms[-1]
    for _ in range(2 * gives_up):
        await confirm(ada, await ada.tap(panel, "Give up round"))
    await world.wait(5 * MINUTE)
    assert verdict in result(server).text


async def test_a_live_rematch_that_is_accepted_late_waits_no_day_for_anyone(server, world):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob, rounds=1)
    for person in ada, bob:
        await solve(person, 1)
    await ada.tap(result(server), "Rematch")
    lobby = server.messages[-1]
    await world.wait(20 * MINUTE)
    await bob.tap(lobby, "Join")
    assert "**Ada** taps **Start**" in lobby.fresh().text
    await ada.tap(lobby, "Start")
    await solve(ada, 3)
    await world.wait(5 * MINUTE + 1)
    assert "**Ada** wins, with 3 rows" in result(server).text


async def test_latecomers_can_join_a_rematch(server, world):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    await start_table(ada, RACE, bob, rounds=1)
    for person in ada, bob:
        await solve(person, 1)
    await ada.tap(result(server), "Rematch")
    lobby = server.messages[-1]
    assert "Series: Ada **0** · Bob **0** · 1 draw" in lobby.text
    await cy.tap(lobby, "Join")
    await bob.tap(result(server), "Rematch")
    await ada.tap(lobby, "Start")
    assert lobby.fresh().named_to_move == ["Ada", "Bob", "Cy"]


async def test_a_race_that_nobody_plays_has_no_result(server, world):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    table = await start_table(ada, RACE, bob, cy)
    await world.wait(5 * MINUTE + 1)
    assert "everyone stayed away" in table.fresh().text
    assert sql(world, "SELECT * FROM scores") == []


async def test_a_relaxed_race_waits_for_no_holiday(server, world):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob, rounds=1, pace="relaxed")
    assert "don't wait" in (await bob.command("table away", days=9)).text
    await solve(ada, 3)
    await world.wait(DAY + 1)
    assert "**Ada** wins" in result(server).text


async def test_the_others_race_on_after_someone_leaves(server, world):
    ada, bob, cy, dee, eve = server.people("Ada", "Bob", "Cy", "Dee", "Eve")
    table = await start_table(ada, RACE, bob, cy, dee, eve, rounds=2)
    assert "cost you nothing" in (await leave(bob)).text
    await solve(cy, 3)
    assert "counts as a loss" in (await leave(dee)).text
    page = (await eve.command("privacy")).message
    await eve.tap(page, "Delete my data")
    await eve.tap(page, page.fresh().buttons[0])
    assert not table.fresh().offers("substitute")
    assert "counts as a loss" in (await leave(cy)).text
    assert "**Ada** wins, as nobody else is left" in result(server).text
    outcomes = dict(sql(world, "SELECT user_id, outcome FROM scores WHERE user_id > 0"))
    assert outcomes == {ada.id: "won", cy.id: "lost", dee.id: "lost"}
    assert sql(world, "SELECT rivals FROM participants WHERE user_id = ?", ada.id) == [("[2]",)]


async def test_a_race_of_two_ends_with_no_result_if_one_leaves_at_once(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, RACE, bob)
    await leave(bob)
    assert "has ended, as **Bob** left" in table.fresh().text


async def test_computers_join_only_if_the_host_adds_them(server):
    ada, bob = server.people("Ada", "Bob")
    assert "on a server" in (await ada.command_in_dm(RACE)).text
    lobby = (await ada.command(RACE, rounds=1, level="expert", practice=True)).message
    assert "needs two players" in (await ada.tap(lobby, "Start")).refusal
    await bob.tap(lobby, "Join")
    assert (await bob.tap(lobby, "Add computer")).refusal
    for label in "Add computer", "Add computer", "Remove computer":
        await ada.tap(lobby, label)
    assert "1 computer (expert)" in lobby.fresh().text
    assert "9 free" in lobby.fresh().text
    await ada.tap(lobby, "Start")
    assert "To beat: **Expert bot 3**" in lobby.fresh().text
    panel, code = bob.dms[-1], code_of(bob)
    assert "**1296** codes" in (await bob.tap(panel, "Hint")).text.replace(",", "")
    assert code in (await confirm(bob, await bob.tap(panel, "Give up round"))).text
    await solve(ada, 1)
    assert "Bob: 11 rows" in result(server).alts[0]
    await ada.tap(result(server), "Rematch")
    assert "Series: Ada **1** · Bob **0** · the computer **0**" in server.messages[-1].text


async def test_the_host_can_change_a_races_own_rules(server):
    ada = server.person("Ada")
    lobby = (await ada.command(RACE)).message
    page = (await ada.tap(lobby, "Change rules")).message
    assert "Unbroken" not in str(page.components)
    await ada.pick(page, "1 round")
    assert "Each has 5 minutes in all" in lobby.fresh().text
    assert "of their own" in (await ada.tap(lobby, "Rules")).text


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en-US", "nl", "fr"])
async def test_twelve_fit_and_can_have_a_rematch(world, locale):
    server = world.server(locale)
    *people, late = server.people(*(f"{at:02}" + "W" * 30 for at in range(13)), locale=locale)
    lobby = (await people[0].command(RACE, rounds=1)).message
    for person in people[1:]:
        await person.tap(lobby, lobby.offers("join")[0])
    assert not lobby.fresh().offers("join", "computers")
    assert (await late.tap_late(lobby, "sk:join:1:0")).refusal
    assert (await people[0].tap_late(lobby, "sk:computers:1:1")).refusal
    await people[0].tap(lobby, lobby.offers("start")[0])
    for person in people:
        await guess(person, wrong_guesses(code_of(person))[0])
    assert lobby.fresh().alts[0].endswith(".")
    for person in people:
        await solve(person, 1)
    for person in people:
        await person.tap(result(server), result(server).offers("rematch")[0])
    assert len((await world.app.tables.get(2)).to_move) == 12


async def test_review_and_replay_show_each_racers_own_rounds(server):
    ada, bob = server.people("Ada", "Bob")
    await start_table(ada, RACE, bob, rounds=2)
    await solve(bob, 2)
    await solve(ada, 3, 1)
    last = code_of(bob)
    await solve(bob, 4)

    review = (await bob.tap(result(server), "Review")).message
    assert "**Bob**" in review.text
    assert last in review.alts[0]
    assert review.labels == ["Round 1", "Round 2"]
    await bob.pick(review, "Ada")
    assert "3 rows" in (await bob.tap(review, "Round 1")).text

    replay, told = (await ada.tap(result(server), "Replay")).message, []
    while onward := [b for b in replay.offers("replay-step") if b.arguments[-1] == "next"]:
        replay = (await ada.tap(replay, onward[0])).message
        told += replay.names[:1]
    assert told == ["Ada"] * 3 + ["Bob"] * 2 + ["Ada"] + ["Bob"] * 4
    assert replay.shows_row(last)
    assert "**Ada** wins, with 4 rows" in replay.text
    assert "accuracy" in (await ada.command("stats")).text.lower()


async def test_a_restore_gives_each_racer_a_new_code_that_fits_their_rows(server, world, tmp_path):
    people = server.people("Ada", "Bob", "Cy")
    await start_table(people[0], RACE, *people[1:])
    await guess(people[0], "1111")
    known = [code_of(each) for each in people]
    await maintenance.backup(world.settings.database, tmp_path / "backup.db")
    await close_bot(world.env)
    await restoring.restore(world.settings.database, tmp_path / "backup.db", now=0)
    await world.restart(down_for=60)
    new = [code_of(each) for each in people]
    assert not any(map(str.__eq__, known, new))
    assert len({score(read_code(each[0]), (1, 1, 1, 1)) for each in (known, new)}) == 1
    assert "broke" in (await guess(people[0], new[0])).text
