import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from bot.clock import DAY
from bot.devtools.loopback.faults import Fault
from bot.i18n import Text
from tests.waiting import PATIENCE


def new_server(host, locale="en-US", days_ago=0):
    """Its system channel, before the bot is added."""
    guild = host.discord.add_guild("New", has_bot=False)
    channel = host.discord.add_channel(guild, "general")
    guild.system_channel_id, guild.locale = channel.id, locale
    guild.joined_at = (datetime.now(UTC) - timedelta(days=days_ago)).isoformat()
    return channel


async def add_bot(host, channel):
    host.discord.add_bot(channel.guild)
    await host.settle()


@pytest.mark.parametrize(("locale", "language"), [("de", "en"), ("nl", "nl"), ("fr", "fr")])
async def test_a_new_server_is_told_how_to_begin_in_its_language(host, locale, language):
    channel, text = new_server(host, locale), Text(language)
    await add_bot(host, channel)

    (greeting,) = host.ada.messages(channel)
    assert text("greeting", games=text.listing(["Codebreaker", "Tokken"])) in greeting.text
    assert "@" not in greeting.text
    lesson = await host.press(host.ada, greeting, greeting.labels[0])
    assert lesson.message.only_for
    assert host.fresh(greeting).text == greeting.text


async def test_it_comes_once_whatever_happens_next(host):
    channel = new_server(host)
    host.discord.add_bot(channel.guild)
    host.discord.take_down(channel.guild)
    await add_bot(host, channel)
    ready = asyncio.create_task(host.bot.wait_for("ready", timeout=PATIENCE))
    await host.discord.gateway.drop(resumable=False)
    await ready
    await host.restart()
    host.discord.remove_bot(channel.guild)
    await add_bot(host, channel)
    assert len(host.requests("create_message")) == len(channel.messages) == 1


async def test_a_start_greets_only_a_server_that_added_the_bot_in_the_last_day(unstarted):
    channels = new_server(unstarted), new_server(unstarted, days_ago=2)
    for each in channels:
        unstarted.discord.add_bot(each.guild)
    await unstarted.restart()
    unstarted.discord.take_down(channels[1].guild)
    await add_bot(unstarted, channels[1])
    assert [len(each.messages) for each in channels] == [1, 0]


async def test_a_server_that_played_before_there_was_a_greeting_gets_none(host):
    await host.solo()
    host.guild.system_channel_id = host.channel.id
    host.guild.joined_at = datetime.now(UTC).isoformat()
    await host.restart()
    assert [each for each in host.created if "Hello" in each.text] == []


@pytest.mark.parametrize("lacking", ["view_channel", "send_messages"])
async def test_nothing_is_tried_where_the_bot_may_not_write_nor_later(host, lacking):
    channel = new_server(host)
    host.discord.permit(channel, **{lacking: False})
    await add_bot(host, channel)
    host.discord.permit(channel, view_channel=True, send_messages=True)
    await host.restart()
    assert host.requests("create_message") == []


async def test_a_server_without_a_system_channel_hears_nothing(host):
    channel = new_server(host)
    channel.guild.system_channel_id = None
    await add_bot(host, channel)
    assert host.requests("create_message") == []


async def test_a_refused_greeting_is_no_error_and_a_lost_confirmation_no_second_one(host):
    refused, unconfirmed = new_server(host), new_server(host)
    host.discord.faults.inject("create_message", Fault(status=403, code=50013), channel=refused)
    lost = Fault(status=502, after_effect=True)
    host.discord.faults.inject("create_message", lost, channel=unconfirmed)
    for channel in refused, unconfirmed:
        await add_bot(host, channel)
    assert (len(refused.messages), len(unconfirmed.messages)) == (0, 1)


async def test_a_server_whose_data_was_deleted_is_new_again(host):
    channel = new_server(host)
    await add_bot(host, channel)
    host.discord.remove_bot(channel.guild)
    await host.settle()
    await host.skip(31 * DAY)
    await add_bot(host, channel)
    assert len(host.requests("create_message")) == 2
