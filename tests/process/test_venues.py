"""Whole matches by DM and in threads, on the real process and across a restart."""

import asyncio

from discord import Permissions

from bot.devtools.simulated_players import SimulatedPlayers
from bot.devtools.simulated_players.records import Behaviour
from tests.loopback.host import offers
from tests.waiting import until


async def test_matches_in_threads_and_dms_are_played_out_across_a_restart(loopback):
    def has_begun(party):
        clicks = simulated.play_log.clicks
        return any(each.decision and each.interaction.user in party.people for each in clicks)

    async def wait_for_the_others(party):
        """Or a quick match could be over before the restart."""
        if has_begun(party):
            await all_have_begun.wait()

    all_have_begun = asyncio.Event()
    behaviour = Behaviour(patience=2, before_move=wait_for_the_others)
    async with (
        loopback() as (discord, bot),
        SimulatedPlayers(discord, seed=1, behaviour=behaviour) as simulated,
    ):
        discord.limits.channel_seconds = 0.5
        guild = discord.add_guild()
        channel, manager = discord.add_channel(guild), discord.add_person("Manager")
        discord.permit(channel, create_public_threads=True)
        manager.permissions = Permissions.all().value
        await bot.start()
        settings = await (await manager.command(channel, "settings")).shown()
        settings = await (await manager.press(settings, "Server settings")).shown()
        await (await manager.press(settings, "Use threads")).shown()

        in_threads = [
            simulated.party(channel, 2, "tokken play", short=True),
            simulated.party(channel, 2, "codebreaker duel"),
        ]
        by_dm = [
            simulated.loner("tokken play", short=True),
            simulated.loner("codebreaker duel"),
            simulated.loner("codebreaker solo"),
        ]
        playing = asyncio.gather(*map(simulated.play, in_threads + by_dm))
        await until(lambda: all(map(has_begun, in_threads + by_dm)))
        all_have_begun.set()
        simulated.may_click.clear()
        assert await bot.terminate() == 0
        assert len(simulated.play_log.finished) < 3
        await bot.start()
        simulated.may_click.set()
        await playing

        for party in by_dm:
            (message,) = [each for each in party.channel.messages.values() if not each.only_for]
            assert offers(message, "rematch")
        threads = [each for each in guild.channels if each.parent]
        assert {frozenset(each.member_ids) for each in threads} == {
            frozenset(person.id for person in party.people) for party in in_threads
        }
        for thread in threads:
            assert sum(bool(offers(each, "rematch")) for each in thread.messages.values()) == 1

        def lines():
            return sorted(each.text[0] for each in channel.messages.values() if not each.only_for)

        await until(lambda: len(lines()) == 4)
        assert lines() == ["🏁", "🏁", "🧵", "🧵"]
        assert await bot.terminate() == 0
