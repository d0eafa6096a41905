"""Someone who plays from the private panel sees the result once, and no buttons that are dead."""

import pytest

from tests.players import break_code, leave, start_table, tap_code

pytestmark = pytest.mark.usefixtures("blank_pictures")
POINTER = "This match is over. Its result is in the channel."


def results_seen_by(person, channel=None):
    return [each for each in person.sees(channel) if each.offers("rematch")]


def panel_of(person):
    return [each for each in person.sees() if each.is_private][-1]


async def duel_in_panels(server):
    """Returns the maker and the breaker of the last round, whose code is set."""
    people = server.people("Ada", "Bob")
    for person in people:
        await server.world.app.preferences.change_user(person.id, turns_by_dm=False)
    table = await start_table(people[0], "codebreaker duel", people[1], rounds=2)
    for person in people:
        await person.tap(table, table.offers("panel")[0])
    breaker, maker = sorted(people, key=lambda each: not panel_of(each).offers("peg"))
    for person in (breaker, maker, maker):
        await tap_code(person, panel_of(person), "1123")
    return maker, breaker


async def test_panels_point_to_the_result_in_the_channel(server):
    maker, breaker = await duel_in_panels(server)
    await break_code(breaker, panel_of(breaker))
    for person in (maker, breaker):
        assert [each.is_private for each in results_seen_by(person)] == [False]
        assert (panel_of(person).text, panel_of(person).buttons) == (POINTER, [])


async def test_a_last_move_after_a_restart_shows_no_second_result(server):
    _, breaker = await duel_in_panels(server)
    await server.world.restart()
    await tap_code(breaker, panel_of(breaker), "1123")
    assert [each.is_private for each in results_seen_by(breaker)] == [False]


async def test_panels_end_on_the_result_if_the_channel_refuses_it(server):
    maker, breaker = await duel_in_panels(server)
    panels = {person: panel_of(person) for person in (maker, breaker)}
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50013, times=None)
    await tap_code(breaker, panels[breaker], "1123")
    for person, panel in panels.items():
        assert [each.id for each in results_seen_by(person)] == [panel.id]


async def test_a_panel_in_another_channel_ends_on_the_result(server):
    maker, breaker = await duel_in_panels(server)
    elsewhere = server.guild.create_text_channel("chat")
    help_page = (await maker.command("help", elsewhere)).message
    panel = (await maker.tap_late(help_page, "sk:panel:1")).message
    await leave(breaker)
    assert [each.id for each in results_seen_by(maker, elsewhere)] == [panel.id]


async def test_a_private_game_ends_on_its_result(server):
    ada = server.person("Ada")
    panel = (await ada.command("codebreaker solo", private=True)).message
    await break_code(ada, panel)
    assert [each.id for each in results_seen_by(ada)] == [panel.id]
