"""Only those whose authority can be proved have it, also where the bot sees little."""

import pytest
from discord import ChannelType

from tests.loopback.host import offers

NEEDS_A_ROLE = "one of your roles"


def hidden_channel(host):
    channel = host.discord.add_channel(host.guild, "staff")
    host.discord.permit(channel, view_channel=False)
    return channel


def place(host, kind):
    """Return where to type, and the channel whose overwrites apply there."""
    channel = hidden_channel(host) if "hidden" in kind else host.discord.add_channel(host.guild)
    if "thread" not in kind:
        return channel, channel
    thread_kind = ChannelType.private_thread
    return host.discord.add_channel(channel.guild, kind=thread_kind, parent=channel), channel


everywhere = pytest.mark.parametrize("kind", ["open", "thread", "hidden", "thread under hidden"])


async def ask_to_bar(host, channel):
    return (await host.command(host.ada, "moderate bar", channel, member=host.bob)).message


async def is_barred(host, guild=None):
    return await host.bot.app.community.moderation.is_barred((guild or host.guild).id, host.bob.id)


@everywhere
async def test_a_grant_in_one_channel_is_no_say_over_the_server(host, kind):
    here, channel = place(host, kind)
    host.discord.overwrite(channel, host.ada, manage_messages=True)
    for action in ("bar", "unbar", "unrank", "void"):
        answer = await host.command(host.ada, f"moderate {action}", here, member=host.bob)
        assert NEEDS_A_ROLE in answer.message.text
    assert "/moderate" not in (await host.command(host.ada, "help", here)).message.text


@everywhere
@pytest.mark.parametrize("right", ["manage_messages", "administrator", "owner"])
async def test_a_real_moderator_works_from_anywhere(unstarted, kind, right):
    host, (here, _) = unstarted, place(unstarted, kind)
    if right == "owner":
        host.guild.owner_id = host.ada.id
    else:
        host.discord.add_role(host.guild, host.ada, **{right: True})
    await host.start()
    assert "/moderate" in (await host.command(host.ada, "help", here)).message.text
    question = await ask_to_bar(host, here)
    await host.press(host.ada, question, offers(question, "mod-bar")[0])
    assert await is_barred(host)


async def test_a_role_gives_no_say_from_a_channel_that_takes_it_away(host):
    channel = hidden_channel(host)
    host.discord.add_role(host.guild, host.ada, manage_messages=True)
    host.discord.overwrite(channel, host.ada, manage_messages=False)
    assert NEEDS_A_ROLE in (await ask_to_bar(host, channel)).text


@everywhere
async def test_a_confirmation_is_refused_once_the_role_is_lost(host, kind):
    here, channel = place(host, kind)
    role = host.discord.add_role(host.guild, host.ada, manage_messages=True)
    host.discord.overwrite(channel, host.ada, manage_messages=True)
    question = await ask_to_bar(host, here)
    role.holder_ids.clear()
    answer = await host.press(host.ada, question, offers(question, "mod-bar")[0])
    assert NEEDS_A_ROLE in answer.message.text
    assert not await is_barred(host)


async def test_without_the_bot_only_an_administrator_is_known_to_moderate(host):
    guild = host.discord.add_guild(has_bot=False)
    channel = host.discord.add_channel(guild)
    host.discord.overwrite(channel, host.ada, manage_messages=True)
    assert "I can't see your roles" in (await ask_to_bar(host, channel)).text
    host.discord.add_role(guild, host.ada, administrator=True)
    question = await ask_to_bar(host, channel)
    await host.press(host.ada, question, offers(question, "mod-bar")[0])
    assert await is_barred(host, guild)


async def test_roles_from_before_an_outage_prove_nothing(host):
    role = host.discord.add_role(host.guild, host.ada, manage_messages=True)
    host.discord.take_down(host.guild)
    role.permissions = 0
    host.discord.overwrite(host.channel, host.ada, manage_messages=True)
    assert "I can't see your roles" in (await ask_to_bar(host, host.channel)).text


async def test_a_table_is_not_ended_at_once_after_the_right_is_lost(host):
    await host.duel()
    mo = host.discord.add_person("Mo")
    host.discord.overwrite(host.channel, mo, manage_messages=True)
    question = (await host.command(mo, "table end")).message
    host.discord.overwrite(host.channel, mo)
    answer = await host.press(mo, question, offers(question, "end-now")[0])
    assert "you need Manage Messages" in answer.message.text
    assert await host.open_tables() == 1


@pytest.mark.parametrize("is_hidden", [False, True])
async def test_a_tournament_is_run_by_the_moderators_of_its_own_channel(host, is_hidden):
    sign_up = (await host.command(host.ada, "tournament create", game="codebreaker")).message
    await host.press(host.bob, sign_up, "Join")
    host.discord.permit(host.channel, view_channel=not is_hidden)
    elsewhere = hidden_channel(host)
    host.discord.overwrite(elsewhere, host.bob, manage_messages=True)
    answer = await host.command(host.bob, "tournament cancel", elsewhere)
    assert "Only the organiser" in answer.message.text
    host.discord.overwrite(host.channel, host.bob, manage_messages=True)
    assert offers((await host.command(host.bob, "tournament cancel")).message, "tournament-cancel")


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_tables_in_a_channel_that_has_become_hidden_are_not_listed(host, kind):
    channel = place = host.discord.add_channel(host.guild)
    if kind == "thread":
        place = host.discord.add_channel(host.guild, kind=ChannelType.public_thread, parent=channel)
    await host.command(host.ada, "tokken play", place)
    listing = (await host.command(host.bob, "table list")).message
    host.discord.permit(channel, view_channel=False)
    assert "Ada" not in (await host.command(host.bob, "table list")).message.text
    await host.press(host.bob, listing, offers(listing, "join-listed")[0])
    assert (await host.table(1)).player(host.bob.id) is None


async def test_a_voice_channels_tables_are_listed_only_for_those_who_may_read_its_chat(host):
    voice = host.discord.add_channel(host.guild, "lounge", kind=ChannelType.voice)
    host.discord.permit(voice, connect=True)
    await host.command(host.ada, "tokken play", voice)
    assert "Ada" not in (await host.command(host.bob, "table list")).message.text
    host.discord.overwrite(voice, host.bob, connect=True)
    assert "Ada" in (await host.command(host.bob, "table list")).message.text


@pytest.mark.parametrize("loss", ["channel", "server"])
async def test_no_rematch_is_opened_from_a_dm_by_someone_who_has_been_shut_out(host, loss):
    _, maker, breaker = await host.duel(rounds=2)
    for hider, guesser in ((maker, breaker), (breaker, maker)):
        await host.command(hider, "codebreaker secret", code="6655")
        await host.command(guesser, "codebreaker guess", code="6655")
    if loss == "channel":
        host.discord.overwrite(host.channel, maker, view_channel=False)
    else:
        maker.shares_a_server = False
    answer = await host.press(maker, host.with_button(maker, "rematch", maker.dm), "Rematch")
    assert "can't tell that you may still play" in answer.message.text
    assert await host.open_tables() == 0
    host.discord.overwrite(host.channel, maker)
    maker.shares_a_server = True
    await host.press(maker, host.with_button(maker, "rematch", maker.dm), "Rematch")
    assert await host.open_tables() == 1


async def test_a_call_links_to_a_channel_whose_name_is_hidden(host):
    _, maker, breaker = await host.duel(pace="relaxed")
    host.discord.permit(host.channel, view_channel=False)
    await host.command(maker, "codebreaker secret", code="6655")
    said = host.notifications(breaker)
    assert not any("hidden" in each for each in said)
    assert f"Your turn in Codebreaker: make a guess (table 1 in <#{host.channel.id}>)" in said
    assert "allow me View Channel there" in host.told(breaker)
