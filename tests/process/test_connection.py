"""Shards, a gateway that drops, a network that fails, and SIGTERM."""

import asyncio

from bot.devtools.loopback import Fault
from bot.devtools.simulated_players import Behaviour, SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit
from tests.waiting import until

QUICK = Behaviour(patience=0.5)


async def answers(discord, count):
    count += discord.record.routes["answer"]
    await until(lambda: discord.record.routes["answer"] >= count)


async def test_two_shards_serve_their_servers_and_dms_by_setting_and_by_advice(loopback):
    async def play(**sharding):
        async with loopback(**sharding) as (discord, bot), SimulatedPlayers(discord) as simulated:
            channels = [discord.add_channel(discord.add_guild()) for _ in range(2)]
            await bot.start()
            assert [discord.gateway.shard_of(each.guild) for each in channels] == [0, 1]
            duel = simulated.party(channels[1], 1, "codebreaker duel")
            await simulated.play(duel)
            # The code is set in a DM, which arrives on shard 0.
            places = [each.interaction.channel for each in simulated.play_log.clicks]
            assert set(places) == {channels[1], duel.people[0].dm}
            assert (await duel.people[0].command(channels[0], "table list")).answered
            assert discord.gateway.identifies == 2

    # Side by side, as discord.py waits five seconds between shards.
    await asyncio.gather(play(shards=2), play(advised_shards=2))


async def test_a_match_goes_on_over_a_gateway_that_drops_resumable_or_not_and_a_sigterm(loopback):
    async with (
        loopback(loses_clicks=True) as (discord, bot),
        SimulatedPlayers(discord, behaviour=QUICK) as simulated,
    ):
        party = simulated.party(discord.add_channel(discord.add_guild()), 2, "codebreaker duel")
        gateway = discord.gateway
        await bot.start()
        playing = asyncio.create_task(simulated.play(party))
        for resumable in (True, False):
            await answers(discord, 4)
            await gateway.drop(resumable=resumable)
            await gateway.connected()
        assert (gateway.resumes, gateway.identifies) == (1, 2)
        await answers(discord, 4)
        assert await bot.terminate() == 0
        discord.faults.inject("get_commands", Fault(status=503))
        await bot.start()
        await playing
        audit = Audit(discord, simulated.play_log, bot.database)
        await audit.check_moves()
        assert audit.lost == audit.doubled == set()
        assert any((await audit.endings()).values())


async def test_network_faults_lose_nothing_and_sigterm_finishes_what_is_under_way(loopback):
    async with loopback() as (discord, bot):
        channel, ada = discord.add_channel(discord.add_guild()), discord.add_person("Ada")
        faults = discord.faults
        await bot.start()

        faults.inject("answer", Fault(disconnect=True))
        answer = await ada.command(channel, "table list")
        assert "didn't take" not in (await answer.shown()).text

        await ada.command(channel, "codebreaker solo")
        table = await ada.wait_for(lambda each: each.alts, channel)
        discord.remove_message(table)
        posts = discord.record.routes["create_message"]
        faults.inject("create_message", Fault(status=429))
        faults.inject("create_message", Fault(disconnect=True, after_effect=True))
        await ada.command(channel, "codebreaker guess", code="1122")
        await until(lambda: discord.record.routes["create_message"] >= posts + 3)
        assert len([each for each in ada.messages(channel) if each.alts]) == 1

        bob = discord.add_person("Bob")
        await bob.command(channel, "codebreaker solo")
        await bob.wait_for(lambda each: "Bob" in each.text, channel)
        # The table is an ordinary message if the command's answer came too late.
        faults.inject("edit_answer", Fault(hang=0.5))
        faults.inject("edit_message", Fault(hang=0.5))
        await bob.command(channel, "codebreaker guess", code="1133")
        await until(lambda: faults.pending < 2)
        assert await bot.terminate() == 0
        assert bot.log.endswith("Stopped.\n")
        assert any(each.shows_row("1133") for each in ada.messages(channel))
