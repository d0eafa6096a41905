import asyncio
from itertools import product

from discord import AppCommandOptionType, Permissions

from bot.devtools.loopback.commands import GROUP, SUBCOMMAND
from bot.devtools.simulated_players import SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit


def every_command(options, member, above=()):
    """Each name, with a value for each option that it requires."""
    samples = {"string": "1234", "integer": 1, "user": member}
    for option in options:
        name, below = (*above, option["name"]), option.get("options", [])
        if any(each["type"] in (SUBCOMMAND, GROUP) for each in below):
            yield from every_command(below, member, name)
            continue
        required = [each for each in below if each.get("required")]
        values = [
            [(each["name"], choice["value"]) for choice in each["choices"]]
            if each.get("choices")
            else [(each["name"], samples[AppCommandOptionType(each["type"]).name])]
            for each in required
        ]
        yield from ((" ".join(name), dict(each)) for each in product(*values))


async def test_whole_matches_and_every_command_keep_to_discords_rules(loopback):
    async with loopback() as (discord, bot), SimulatedPlayers(discord, seed=1) as simulated:
        channel = discord.add_channel(discord.add_guild())
        parties = [
            simulated.party(channel, 4, "tokken play", short=True),
            simulated.party(channel, 2, "codebreaker duel"),
            simulated.party(channel, 1, "codebreaker solo"),
        ]
        await bot.start()
        await asyncio.gather(*map(simulated.play, parties))

        audit, clicks = Audit(discord, simulated.play_log, bot.database), simulated.play_log.clicks
        await audit.check_moves()
        assert audit.answered
        assert audit.lost == audit.doubled == set()
        assert list((await audit.endings()).values()) == [True] * len(parties)
        assert [click for click in clicks if click.interaction.latency is None] == []
        assert discord.record.rate_limited["global"] == 0

        simulated.may_click.clear()
        player = parties[0].people[0]
        player.permissions = Permissions.all().value
        commands = list(every_command(discord.commands.registered.values(), parties[1].people[0]))
        assert {"tokken play", "table end", "privacy"} <= {name for name, _ in commands}
        for name, options in commands:
            await (await player.command(channel, name, **options)).shown()
        assert await bot.terminate() == 0
