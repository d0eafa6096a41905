"""A place where the bot can't play is refused before a table opens, with the cure."""

import asyncio

import pytest
from discord import ChannelType

from bot.clock import DAY, MINUTE
from tests.loopback.host import offers


def thread_in(host, kind):
    return host.discord.add_channel(host.guild, "den", kind=kind, parent=host.channel)


async def refusal(host, channel):
    answer = await host.command(host.ada, "codebreaker duel", channel)
    assert await host.open_tables() == 0
    assert answer.message.only_for == host.ada.id
    return answer.message.text


async def is_played_in(host, channel):
    return offers((await host.command(host.ada, "tokken play", channel)).message, "join")


@pytest.mark.parametrize("cure", ["mention", "manage threads"])
async def test_a_private_thread_needs_the_bot_in_it(host, cure):
    thread = thread_in(host, ChannelType.private_thread)
    assert "Mention me" in await refusal(host, thread)
    if cure == "mention":
        host.discord.change_thread(thread, bot_has_joined=True)
    else:
        host.discord.permit(host.channel, manage_threads=True)
    assert await is_played_in(host, thread)


async def test_a_voice_channels_chat_needs_connect(host):
    voice = host.discord.add_channel(host.guild, "lounge", kind=ChannelType.voice)
    assert "allow me Connect there" in await refusal(host, voice)
    host.discord.permit(voice, connect=True)
    assert await is_played_in(host, voice)


async def test_a_locked_thread_has_to_be_unlocked(host):
    thread = thread_in(host, ChannelType.public_thread)
    host.discord.change_thread(thread, is_locked=True)
    assert "thread is locked" in await refusal(host, thread)


async def test_a_server_with_only_the_commands_gets_the_invite_link(host):
    guild = host.discord.add_guild(has_bot=False)
    channel = host.discord.add_channel(guild)
    said = await refusal(host, channel)
    assert f"oauth2/authorize?client_id={host.discord.world.bot.id}&scope=bot" in said
    assert "View Channel" not in said
    host.discord.add_bot(guild)
    await host.settle()
    assert await is_played_in(host, channel)


async def test_a_server_with_only_the_commands_keeps_its_data_while_it_uses_them(host):
    guild = host.discord.add_guild(has_bot=False)
    await host.command(host.ada, "codebreaker daily", host.discord.add_channel(guild))
    await host.restart()
    assert (await host.bot.app.preferences.guild(guild.id)).removed_at is None
    await host.skip(31 * DAY)
    await host.restart()
    assert (await host.bot.app.preferences.guild(guild.id)).removed_at is not None
    await host.command(host.ada, "stats", guild.channels[0])
    assert (await host.bot.app.preferences.guild(guild.id)).removed_at is None


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda host: host.discord.permit(host.channel, attach_files=False), "Attach Files"),
        (lambda host: host.discord.remove_bot(host.guild), "oauth2/authorize"),
        (lambda host: host.discord.remove_channel(host.channel), "deleted"),
    ],
)
async def test_a_rematch_from_a_dm_is_refused_where_it_could_not_be_shown(host, change, said):
    _, maker, breaker = await host.duel(rounds=2)
    for hider, guesser in ((maker, breaker), (breaker, maker)):
        await host.command(hider, "codebreaker secret", code="6655")
        await host.command(guesser, "codebreaker guess", code="6655")
    change(host)
    await host.settle()
    answer = await host.press(maker, host.with_button(maker, "rematch", maker.dm), "Rematch")
    assert said in answer.message.text
    assert await host.bot.app.database.reader.value("SELECT count(*) FROM matches") == 1


@pytest.mark.parametrize("while_down", [False, True])
async def test_a_deleted_game_channel_is_forgotten(host, while_down):
    first, second = (host.discord.add_channel(host.guild) for _ in range(2))
    await host.bot.app.preferences.change_guild(host.guild.id, channel_ids=(first.id, second.id))

    async def delete(channel):
        await (host.stop() if while_down else host.settle())
        host.discord.remove_channel(channel)
        await (host.restart() if while_down else host.settle())

    await delete(first)
    assert await refusal(host, None) == f"On this server, games are played in <#{second.id}>."
    await delete(second)
    assert await is_played_in(host, None)


async def test_a_table_in_an_archived_thread_ends_with_the_threads_channel(host):
    thread = thread_in(host, ChannelType.public_thread)
    await host.solo(thread)
    host.discord.change_thread(thread, is_archived=True)
    host.discord.remove_channel(host.channel)
    await host.settle()
    assert await host.open_tables() == 0


async def test_a_return_that_could_not_be_saved_at_once_still_keeps_the_servers_data(host):
    await host.solo()
    host.discord.remove_bot(host.guild)
    await host.settle()
    writer = host.bot.app.database._writer
    await writer.execute("PRAGMA query_only = TRUE")
    host.discord.add_bot(host.guild)
    host.bot.dispatch("ready")
    await asyncio.sleep(MINUTE)
    await writer.execute("PRAGMA query_only = FALSE")
    await host.settle()
    await host.skip(31 * DAY)
    assert await host.bot.app.database.reader.value("SELECT count(*) FROM matches") == 1
