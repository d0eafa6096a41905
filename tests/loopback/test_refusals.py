"""Whatever Discord refuses, with a listed code or not, has a fallback."""

import pytest
from discord import ChannelType

from bot.clock import HOUR
from bot.devtools.loopback import Fault
from cogs.ui.interactions import router
from tests.loopback.host import offers, shows_row
from tests.waiting import until

ALWAYS, UNLISTED = 1000, 987654


def refuse_writes(host, code, channel=None):
    for route in ("create_message", "edit_message"):
        host.discord.faults.inject(route, Fault(code=code), times=ALWAYS, channel=channel)


@pytest.mark.parametrize("code", [20026, 40004, 50278, 200000, UNLISTED])
async def test_a_refused_dm_goes_to_the_channel_and_is_not_tried_at_each_call(host, code):
    refuse_writes(host, code, host.bob.dm)
    await host.match("tokken play")
    assert host.with_button(host.bob, "card").only_for == host.bob.id
    await host.skip(21)
    assert "it's your turn" in host.notifications(host.bob)[0]
    assert len(host.requests("create_message", channel=host.bob.dm)) == 1


async def test_a_dm_that_cannot_be_opened_goes_to_the_channel(host):
    host.discord.faults.inject("open_dm", Fault(code=UNLISTED), times=ALWAYS)
    await host.match("tokken play")
    assert host.with_button(host.bob, "card").only_for == host.bob.id


async def test_a_dm_that_can_no_longer_be_written_goes_on_in_the_channel(host):
    _, maker, breaker = await host.duel()
    refuse_writes(host, 20026, maker.dm)
    await host.command(maker, "codebreaker secret", code="6655")
    panels = [each for each in maker.messages(host.channel) if each.only_for and each.alts]
    assert ["6" in each.text for each in panels] == [True]
    assert not [each for each in breaker.messages(host.channel) if each.only_for]


async def test_an_alert_that_cannot_become_a_panel_is_followed_by_one(host):
    host.discord.faults.inject("edit_message", Fault(code=UNLISTED), channel=host.bob.dm)
    await host.match("tokken play")
    assert host.with_button(host.bob, "card", host.bob.dm).is_silent


async def test_dms_go_on_once_a_server_is_shared_again(host):
    host.bob.shares_a_server = False
    await host.match("tokken play")
    assert "allow DMs" not in host.told(host.bob)
    host.bob.shares_a_server = True
    await host.match("tokken play")
    assert host.with_button(host.bob, "card", host.bob.dm)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        (400001, "uploads"),
        (200000, "AutoMod"),
        (40004, "switched off sending"),
        (50013, "code 50013"),
        (UNLISTED, f"code {UNLISTED}"),
    ],
)
async def test_a_refused_channel_is_told_by_its_cause_once_and_by_dm_if_need_be(host, code, cause):
    table, maker, breaker = await host.duel(pace="relaxed")
    await host.skip(HOUR)
    refuse_writes(host, code, host.channel)
    await host.command(maker, "codebreaker secret", maker.dm, code="6655")
    await host.command(breaker, "codebreaker guess", breaker.dm, code="1122")
    for person in (maker, breaker):
        assert host.told(person).count(cause) == 1
        assert "Attach Files" not in host.told(person)
    host.discord.faults.clear()
    await host.command(breaker, "codebreaker guess", breaker.dm, code="1133")
    assert shows_row(host.fresh(table), "1133")


@pytest.mark.parametrize("is_archived", [False, True])
async def test_a_locked_thread_is_told_and_not_tried_for_ever(host, is_archived):
    kind = ChannelType.public_thread
    thread = host.discord.add_channel(host.guild, "duel", kind=kind, parent=host.channel)
    _, maker, breaker = await host.duel(thread, pace="relaxed")
    await host.skip(0 if is_archived else HOUR)
    host.discord.change_thread(thread, is_locked=True, is_archived=is_archived)
    await host.command(maker, "codebreaker secret", maker.dm, code="6655")
    for person in (maker, breaker):
        assert "thread is locked" in host.told(person, thread)
    assert await host.open_tables() == 1


async def test_an_archived_thread_is_reopened_by_a_new_table(host):
    kind = ChannelType.public_thread
    thread = host.discord.add_channel(host.guild, "solo", kind=kind, parent=host.channel)
    await host.solo(thread)
    host.discord.change_thread(thread, is_archived=True)
    await host.command(host.ada, "codebreaker guess", host.ada.dm, code="1122")
    (table,) = thread.messages.values()
    assert shows_row(table, "1122")
    host.discord.change_thread(thread, is_archived=True)
    await host.press(host.ada, table, "1")
    assert "locked" not in host.told(host.ada, thread)
    assert not thread.is_archived


async def test_being_removed_from_a_private_thread_is_told_with_its_cure(host):
    kind = ChannelType.private_thread
    thread = host.discord.add_channel(host.guild, "duel", kind=kind, parent=host.channel)
    host.discord.change_thread(thread, bot_has_joined=True)
    _, maker, _ = await host.duel(thread, pace="relaxed")
    await host.skip(HOUR)
    host.discord.change_thread(thread, bot_has_joined=False)
    await host.command(maker, "codebreaker secret", maker.dm, code="6655")
    assert "Mention me" in host.told(maker)


async def test_being_removed_from_the_server_is_told_with_the_invite_link(host):
    _, maker, _ = await host.duel(pace="relaxed")
    await host.skip(HOUR)
    host.discord.remove_bot(host.guild)
    await host.command(maker, "codebreaker secret", maker.dm, code="6655")
    assert "oauth2/authorize" in host.told(maker)


@pytest.mark.parametrize("private", [False, True])
async def test_a_table_that_cannot_be_shown_does_not_stay_open(host, private):
    host.guild.allows_uploads = False
    await host.command(host.ada, "codebreaker solo", private=private)
    assert "uploads" in host.told(host.ada)
    assert "is kept" not in host.told(host.ada)
    assert await host.open_tables() == 0


async def test_a_deleted_lobby_that_cannot_be_posted_again_is_closed(host):
    lobby = (await host.command(host.ada, "tokken play")).message
    await host.press(host.bob, lobby, "Join")
    host.discord.remove_message(lobby)
    host.discord.permit(host.channel, send_messages=False)
    await host.leave(host.bob)
    assert await host.open_tables() == 0
    assert "Send Messages" in host.told(host.ada)


async def test_a_match_whose_start_cannot_be_shown_is_closed(host):
    host.guild.allows_uploads = False
    table = await host.match("tokken play")
    assert await host.open_tables() == 0
    assert "has closed" in table.text
    assert "uploads" in host.told(host.bob)


async def test_an_invitation_that_cannot_become_a_lobby_is_closed(host):
    refuse_writes(host, 200000, host.channel)
    host.discord.faults.inject("edit_answer", Fault(code=200000), times=ALWAYS)
    await host.command(host.ada, "codebreaker duel", opponent=host.bob)
    assert await host.open_tables() == 0
    assert "AutoMod" in host.told(host.ada)


async def test_a_private_game_that_has_been_shown_outlasts_a_lost_answer(host):
    await host.solo(private=True)
    host.discord.faults.inject("answer", Fault(code=10062))
    await host.command(host.ada, "table show")
    assert await host.open_tables() == 1


@pytest.mark.parametrize("may_answer_again", [True, False])
async def test_a_refused_answer_names_its_cause(host, may_answer_again):
    host.discord.doubts.allows_answer_after_refusal = may_answer_again
    host.guild.allows_uploads = False
    await host.command(host.ada, "rules", game="tokken")
    assert "uploads" in host.told(host.ada)


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("is_deferred", [False, True])
async def test_an_answer_whose_confirmation_is_lost_counts(host, monkeypatch, private, is_deferred):
    if is_deferred:
        monkeypatch.setattr(router, "DEFER_AFTER_SECONDS", 0)
    host.discord.faults.inject("answer", Fault(disconnect=True, after_effect=True))
    await host.solo(private=private)
    seen = host.ada.messages(host.channel)
    assert [bool(each.only_for) for each in seen if offers(each, "peg")] == [private]
    assert not any(each.loading for each in seen)
    assert await host.open_tables() == 1


async def test_a_refused_result_is_told_and_posted_by_the_next_start(host):
    await host.solo()
    refuse_writes(host, 200000, host.channel)
    answer = await host.press(host.ada, host.with_button(host.ada, "peg"), "Give up")
    await host.press(host.ada, answer.message, "Give up")
    assert "AutoMod" in host.told(host.ada)
    assert "is kept" not in host.told(host.ada)
    await host.restart()
    assert host.ada.messages(host.ada.dm) == []
    host.discord.faults.clear()
    await host.restart()
    await until(lambda: [each for each in host.channel.messages.values() if offers(each, "replay")])


async def test_a_refused_mention_becomes_a_private_panel(host):
    host.ada.dms_open = host.bob.dms_open = False
    _, maker, breaker = await host.duel(pace="relaxed")
    refuse_writes(host, 200000, host.channel)
    await host.command(maker, "codebreaker secret", code="6655")
    await host.skip(21)
    assert [
        each for each in breaker.messages(host.channel) if each.only_for and offers(each, "peg")
    ]


async def test_a_token_that_is_rate_limited_for_long_gives_way_to_the_channel(host):
    table = await host.solo()
    host.discord.faults.inject("edit_answer", Fault(status=429, retry_after=600), times=ALWAYS)
    await host.command(host.ada, "codebreaker guess", code="1122")
    assert shows_row(host.fresh(table), "1122")


async def test_quick_moves_keep_within_a_tokens_rate_limit(host):
    table = await host.solo()
    host.discord.limits.enforced = True
    for code in ("1111", "2222", "3333", "4444", "5555", "6666", "1212"):
        await host.command(host.ada, "codebreaker guess", code=code)
    assert shows_row(host.fresh(table), "1212")
    assert not host.discord.record.rate_limited


@pytest.mark.parametrize("is_reported", [True, False])
async def test_a_dismissed_panel_costs_no_turn(host, is_reported):
    host.discord.doubts.reports_dismissal = is_reported
    table, maker, breaker = await host.duel()
    panel = (await host.press(maker, table, "Set code")).message
    host.discord.remove_message(panel)
    await host.command(maker, "codebreaker secret", code="6655")
    await host.command(breaker, "codebreaker guess", code="6655")
    await host.command(breaker, "codebreaker secret", code="1234")
    await host.skip(21)
    assert "make a guess" in host.notifications(maker)[-1]
    assert host.with_button(maker, "peg", maker.dm)
