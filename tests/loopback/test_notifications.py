"""What a locked phone shows: the plain text of a message as it was created."""

import pytest

from bot.devtools.loopback import Fault
from tests.loopback.host import offers
from tests.spec import needs_spec
from tests.waiting import until

WHERE = "table 1 in #games on Chess Club"


async def test_a_first_hand_a_turn_and_a_reminder_say_which_game_where_and_what(host):
    await host.match("tokken play")
    await host.skip(21)
    await host.skip(75)
    assert host.notifications(host.bob) == [
        f"Your turn in Tokken: pass a card ({WHERE})",
        f"Your turn in Tokken: pass a card ({WHERE})",
        f"Your time is nearly up in Tokken: pass a card ({WHERE})",
    ]
    (panel,) = host.bob.messages(host.bob.dm)
    assert offers(panel, "card")
    assert len(panel.alts) == 2


async def test_an_alert_costs_one_request_and_holds_no_code(host):
    _, maker, breaker = await host.duel(pace="relaxed")
    await host.command(maker, "codebreaker secret", code="6655")
    assert host.notifications(maker) == [f"Your turn in Codebreaker: hide a code ({WHERE})"]
    assert host.notifications(breaker) == [f"Your turn in Codebreaker: make a guess ({WHERE})"]
    assert len(host.requests("create_message", "edit_message", channel=breaker.dm)) == 2
    assert host.with_button(breaker, "peg", breaker.dm)


async def test_a_call_in_the_channel_is_plain_text_with_a_button_in_one_request(host):
    host.ada.dms_open = host.bob.dms_open = False
    _, maker, breaker = await host.duel(pace="relaxed")
    before = len(host.requests("create_message", channel=host.channel))
    await host.command(maker, "codebreaker secret", code="6655")
    await host.skip(21)
    (call,) = host.notifications(breaker)
    assert call.splitlines()[0] == (
        f"<@{breaker.id}>, it's your turn in Codebreaker: make a guess "
        f"(table 1 in <#{host.channel.id}>)"
    )
    assert len(host.requests("create_message", channel=host.channel)) == before + 1
    assert not host.with_button(breaker, "panel").edits
    answer = await host.press(breaker, host.with_button(breaker, "panel"), "Play")
    assert offers(answer.message, "peg")


@pytest.mark.parametrize("first_answer", [None, Fault(code=10062)])
async def test_an_invitation_says_who_asks_to_which_game_and_becomes_the_lobby(host, first_answer):
    if first_answer:
        host.discord.faults.inject("answer", first_answer)
    await host.command(host.ada, "codebreaker duel", opponent=host.bob)
    invitation = (
        f"<@{host.bob.id}>, **Ada** invites you to Codebreaker: tap **Join** "
        f"(table 1 in <#{host.channel.id}>)"
    )
    assert host.notifications(host.bob) == [invitation]
    (lobby,) = host.bob.messages(host.channel)
    assert offers(lobby, "join")
    await host.command(host.ada, "table show")
    assert host.notifications(host.bob) == [invitation]


async def test_a_panel_that_is_held_up_does_not_notify_twice(host):
    _, maker, breaker = await host.duel(pace="relaxed")
    host.discord.faults.inject("edit_message", Fault(status=503), channel=breaker.dm)
    await host.command(maker, "codebreaker secret", code="6655")
    (panel,) = breaker.messages(breaker.dm)
    assert offers(panel, "peg")
    assert len(host.notifications(breaker)) == 1


async def test_a_panel_is_posted_anew_if_edits_keep_failing(host):
    host.discord.faults.inject("edit_message", Fault(status=503), times=1000, channel=host.bob.dm)
    _, maker, _ = await host.duel(pace="relaxed")
    await host.command(maker, "codebreaker secret", code="6655")
    (panel,) = host.bob.messages(host.bob.dm)
    assert panel.buttons
    assert len(host.notifications(host.bob)) == 1


async def test_an_alert_whose_confirmation_is_lost_is_not_sent_twice(host):
    lost = Fault(status=503, after_effect=True)
    host.discord.faults.inject("create_message", lost, channel=host.bob.dm)
    await host.match("tokken play")
    (panel,) = host.bob.messages(host.bob.dm)
    assert offers(panel, "card")
    assert len(host.notifications(host.bob)) == 1


async def test_a_failing_panel_in_the_channel_does_not_hold_up_a_call(host):
    table = await host.match("tokken play")
    await host.press(host.bob, table, offers(table, "panel")[0])
    await host.press(host.ada, table, "Pause")
    host.discord.faults.inject("edit_answer", Fault(disconnect=True), times=1000)
    host.skipped += 60
    await host.ada.press(host.fresh(table), "Resume")
    await until(lambda: host.discord.record.statuses[0])
    host.skipped += 21
    host.bot.app.scheduler.wake()
    await until(lambda: len(host.notifications(host.bob)) == 2)
    assert host.discord.faults.pending


async def test_an_alert_that_a_stop_left_behind_becomes_the_panel(host):
    _, maker, breaker = await host.duel(pace="relaxed")
    host.discord.faults.inject("edit_message", Fault(status=503), channel=breaker.dm)
    await maker.command(host.channel, "codebreaker secret", code="6655")
    await until(lambda: host.discord.record.statuses[503])
    await host.restart()
    await until(lambda: [each for each in breaker.messages(breaker.dm) if offers(each, "peg")])
    assert len(host.notifications(breaker)) == 1


async def test_a_servers_name_stays_text_in_an_alert(unstarted):
    host = unstarted
    host.guild.name = "*@everyone*"
    await host.start()
    _, maker, _ = await host.duel()
    assert host.notifications(maker)[0].endswith("on \\*@\u200beveryone\\*)")


@needs_spec
async def test_requests_fit_discords_openapi_description(host):
    await host.command(host.ada, "tokken play", partner=host.bob)
    question = await host.press(host.ada, host.with_button(host.ada, "start"), "Start")
    await host.confirm(host.ada, question, "Start anyway")
    await host.press(host.ada, await host.solo(), "1")
    record = host.discord.record
    assert record.checked_against_spec == len(record.requests) > 10
    assert record.violations == []


async def test_a_lobby_stays_highlighted_for_a_guest_until_they_have_answered(host):
    cy = host.discord.add_person("Cy")
    lobby = (await host.command(host.ada, "tokken play", partner=host.bob)).message
    assert offers(host.fresh(lobby), "join")
    assert host.fresh(lobby).mentions == {host.bob.id}
    await host.press(cy, lobby, "Join")
    assert host.fresh(lobby).mentions == {host.bob.id}
    await host.press(host.bob, lobby, "Join")
    assert host.fresh(lobby).mentions == set()
    assert len(host.notifications(host.bob)) == 1


async def test_a_lobby_highlights_no_other_member_whom_it_names(host):
    cy, namesake = host.discord.add_person("Cy"), host.discord.add_person("Ada")
    lobby = (await host.command(host.ada, "tokken play", partner=host.bob)).message
    await host.press(namesake, lobby, "Join")
    assert f"<@{namesake.id}>" in host.fresh(lobby).text
    assert host.fresh(lobby).mentions == {host.bob.id}
    await host.bot.app.preferences.change_user(host.bob.id, takes_invitations=False)
    await host.press(cy, lobby, "Join")
    assert host.fresh(lobby).mentions == set()
