"""Pictures that are slow to upload, that needn't be uploaded, or that an edit won't take."""

import pytest

from bot.devtools.loopback import Fault
from cogs.ui.interactions import router
from cogs.ui.interactions.reply import Reply
from tests.loopback.host import offers, shows_row

SLOW = 4


@pytest.fixture
def always_deferred(monkeypatch):
    monkeypatch.setattr(router, "DEFER_AFTER_SECONDS", 0)


async def test_a_command_is_answered_though_its_upload_takes_four_seconds(host):
    host.discord.world.upload_seconds = SLOW
    public = await host.ada.command(host.channel, "codebreaker solo")
    private = await host.bob.command(host.channel, "codebreaker daily")
    await host.settle()
    assert public.answered
    assert private.answered
    assert offers(private.message, "peg")
    (table,) = [each for each in host.channel.messages.values() if each.only_for is None]
    assert offers(table, "peg")


async def test_a_tap_is_answered_though_its_upload_takes_four_seconds(host):
    panel = await host.solo(private=True)
    for peg in "1122":
        await host.press(host.ada, panel, peg)
    host.discord.world.upload_seconds = SLOW
    assert (await host.press(host.ada, panel, "Submit")).answered
    assert shows_row(host.fresh(panel), "1122")


async def test_an_answer_that_arrived_but_is_slow_to_be_confirmed_is_not_sent_twice(host):
    host.discord.faults.inject("answer", Fault(hang=SLOW, after_effect=True))
    await host.command(host.ada, "codebreaker solo")
    (table,) = host.channel.messages.values()
    await host.command(host.ada, "codebreaker guess", code="1122")
    assert shows_row(host.fresh(table), "1122")


@pytest.mark.parametrize("private", [False, True])
async def test_pegs_do_not_upload_the_board_again(host, private):
    table = await host.solo(private=private)
    for key in ["1", "1", "3", "Undo", "2", "2"]:
        await host.press(host.ada, table, key)
    assert len(host.uploads) == 1
    assert host.fresh(table).attachments == table.attachments
    await host.press(host.ada, table, "Submit")
    await host.press(host.ada, table, "1")
    assert len(host.uploads) == 2
    (board,) = host.fresh(table).attachments
    assert board.digest != table.attachments[0].digest


async def test_a_panel_uploads_only_the_picture_that_has_changed(host):
    await host.match("tokken play")
    panel = host.with_button(host.bob, "card", host.bob.dm)
    await host.press(host.bob, panel, offers(panel, "card")[0])
    before = {each.filename: each.id for each in host.fresh(panel).attachments}
    await host.press(host.bob, panel, "Refresh")
    assert {each.filename: each.id for each in host.fresh(panel).attachments} == before
    await host.press(host.ada, host.with_button(host.ada, "pause"), "Pause")
    await host.leave(host.ada)
    after = {each.filename: each.id for each in host.fresh(panel).attachments}
    assert after["hand.png"] == before["hand.png"]
    assert after["board.png"] != before["board.png"]


async def test_a_refusal_for_another_cause_does_not_end_the_keeping_of_pictures(host):
    table = await host.solo()
    host.discord.faults.inject("answer", Fault(code=240000), times=2)
    await host.press(host.ada, table, "1")
    before = len(host.uploads)
    await host.press(host.ada, table, "2")
    assert len(host.uploads) == before


@pytest.mark.parametrize("may_answer_again", [True, False])
async def test_a_kept_file_that_is_refused_is_uploaded_from_then_on(host, may_answer_again):
    host.discord.doubts.allows_answer_after_refusal = may_answer_again
    host.discord.doubts.finds_kept_files = False
    table = await host.solo()
    for peg in "123":
        assert (await host.press(host.ada, table, peg)).has_updated
    assert len(host.uploads) == (4 if may_answer_again else 5)
    assert host.discord.record.codes[50035] == 1


async def test_after_an_edit_of_unknown_outcome_the_picture_is_uploaded_again(host):
    table = await host.solo(private=True)
    host.discord.faults.inject("answer", Fault(code=10062, after_effect=True))
    await host.press(host.ada, table, "1")
    await host.press(host.ada, table, "1")
    assert len(host.uploads) == 2


@pytest.mark.parametrize("takes_gallery", [True, False])
@pytest.mark.parametrize("private", [False, True])
@pytest.mark.usefixtures("always_deferred")
async def test_deferred_answers_show_their_pictures(host, private, takes_gallery):
    host.discord.doubts.takes_gallery_after_deferral = takes_gallery
    await host.solo(private=private)
    for key in [*"1122", "Submit"]:
        await host.press(host.ada, host.with_button(host.ada, "peg"), key)
    (table,) = [each for each in host.ada.messages(host.channel) if each.alts]
    assert shows_row(table, "1122")
    assert table.only_for == (host.ada.id if private else None)
    assert "refused" not in host.told(host.ada)
    assert not [each for each in host.channel.messages.values() if each.loading]


@pytest.mark.parametrize("takes_gallery", [True, False])
async def test_stats_gains_its_accuracy_with_no_second_upload(host, takes_gallery, monkeypatch):
    async def deferred_first(reply, content, private=Reply.private):
        await reply.acknowledge()
        return await private(reply, content)

    await host.solo()
    (hidden,) = await host.bot.app.database.reader.column(
        "SELECT action FROM moves WHERE number = 0"
    )
    for code in "1111", hidden.removeprefix("hide "):
        await host.command(host.ada, "codebreaker guess", code=code)
    monkeypatch.setattr(Reply, "private", deferred_first)
    host.discord.doubts.takes_gallery_after_deferral = takes_gallery
    assert bool((await host.command(host.ada, "stats")).followups) != takes_gallery
    (stats,) = [each for each in host.ada.messages(host.channel) if "Codes broken" in each.text]
    assert "in the last reviewed match" in stats.text
    assert len(stats.attachments) == 1
    assert not host.discord.record.requests[-1].uploaded_bytes
