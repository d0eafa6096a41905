"""Where tables may stand: permissions, game channels and threads."""

import discord
import pytest
from simcord import ChannelHandle

from bot.store.play.venue import Venue, VenueKind
from tests.players import play_duel, start_table, tap_code

pytestmark = pytest.mark.usefixtures("blank_pictures")


def thread_in(server, parent, owner, kind=discord.ChannelType.public_thread):
    thread = server.env.backend.create_thread(parent.id, "thread", owner.id, type=kind.value)
    return ChannelHandle(server.env, server.guild, thread)


def denying(server, permission):
    return {server.guild.me: discord.PermissionOverwrite(**{permission: False})}


@pytest.mark.parametrize(
    "permission", ["view_channel", "send_messages", "embed_links", "attach_files"]
)
async def test_a_missing_permission_is_named_before_a_table_opens(server, permission):
    channel = server.guild.create_text_channel("shut", overwrites=denying(server, permission))
    refusal = (await server.person("Ada").command("tokken play", channel)).refusal
    assert permission.replace("_", " ").title() in refusal


async def test_a_thread_needs_its_own_permission(server):
    ada, overwrites = server.person("Ada"), denying(server, "send_messages_in_threads")
    channel = server.guild.create_text_channel("no-threads", overwrites=overwrites)
    refusal = (await ada.command("tokken play", thread_in(server, channel, ada))).refusal
    assert "Send Messages in Threads" in refusal
    assert "Join" in (await ada.command("tokken play", channel)).message.labels


async def test_a_thread_counts_as_its_channel_and_its_deletion_ends_its_tables(server):
    ada = server.person("Ada")
    preferences = server.world.app.preferences
    await preferences.change_guild(server.guild.id, channel_ids=(server.channel.id,))
    thread = thread_in(server, server.channel, ada)
    await ada.tap((await ada.command("tokken play", thread)).message, "Start")

    server.env.backend.delete_channel(thread.id)
    await server.env.settle()
    assert "its channel was deleted" in ada.dms[-1].text


async def test_a_private_threads_table_is_listed_only_for_its_players(server):
    ada, bob = server.people("Ada", "Bob")
    for kind in (discord.ChannelType.private_thread, discord.ChannelType.public_thread):
        await ada.command("tokken play", thread_in(server, server.channel, ada, kind))
    listings = [(await each.command("table list")).refusal for each in (ada, bob)]
    assert [("#1]" in each, "#2]" in each) for each in listings] == [(True, True), (False, True)]


async def test_a_rematch_from_a_dm_keeps_to_the_game_channels(server):
    ada = server.person("Ada")
    await play_duel([ada], await start_table(ada, "codebreaker duel"))
    games = server.guild.create_text_channel("only-here")
    await server.world.app.preferences.change_guild(server.guild.id, channel_ids=(games.id,))
    assert f"played in <#{games.id}>" in (await ada.tap(ada.dms[-1], "Rematch")).refusal


async def test_a_table_in_a_thread_knows_its_parent_after_a_restart(server):
    ada = server.person("Ada")
    thread = thread_in(server, server.channel, ada)
    await ada.command("tokken play", thread)
    await server.world.restart()
    table = await server.world.app.tables.get(1)
    assert table.venue == Venue(VenueKind.THREAD, thread.id, server.channel.id)


async def test_a_table_whose_venue_changes_is_shown_found_and_played_there(server):
    ada, fan = server.people("Ada", "Fan")
    await ada.command("codebreaker solo")
    thread = thread_in(server, server.channel, ada)
    venue = Venue(VenueKind.THREAD, thread.id, server.channel.id)
    with server.env._bot_scope():
        await server.world.app.tables.change(1, lambda table, _: table.changed(venue=venue))
    await server.env.settle()
    await server.world.restart()

    assert [each.text for each in server.messages] == ["thread"]  # Discord says it was made.
    (table,) = fan.sees(thread)
    assert "1122: " in (await tap_code(ada, table, "1122")).message.alts[0]
    assert (await fan.command("table show")).refusal
    assert "1122: " in (await fan.command("table show", thread)).message.alts[0]
