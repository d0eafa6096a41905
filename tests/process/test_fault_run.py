from dataclasses import replace

from bot.devtools.fault_run import FaultRun
from bot.devtools.simulated_players.audit import Audit

KILLS = 3


async def test_kills_amid_errors_lose_nothing_and_the_audit_would_notice(loopback, damaged_copy):
    async with loopback(loses_clicks=True) as (discord, bot):
        run, guild = FaultRun(discord, bot, seed=1), discord.add_guild()
        parties = [
            run.simulated.party(discord.add_channel(guild), size, f"codebreaker {form}")
            for size, form in ((1, "solo"), (2, "duel"), (1, "duel"))
        ]
        parties.append(run.simulated.loner("codebreaker duel"))
        report = await run.run(parties, KILLS)
        assert report.is_clean, report
        assert report["kills"] == KILLS
        assert report["matches"] >= len(parties)

        async def audit_after(damage):
            audit = Audit(discord, run.simulated.play_log, damaged_copy(bot.database, damage))
            await audit.check_moves()
            return audit

        last_move = "number = (SELECT log_length - 1 FROM matches WHERE id = match_id)"
        damaged = await audit_after(f"DELETE FROM moves WHERE seat NOT NULL AND {last_move}")
        assert damaged.lost
        assert run.audit.made == run.audit.tapped > damaged.made
        for damage in (
            "DELETE FROM scores WHERE match_id = 1",
            "UPDATE standings SET matches = matches + 1",
            "UPDATE matches SET ending = NULL WHERE id = 1",
        ):
            assert not (await (await audit_after(damage)).endings())[1], damage

        clicks = run.simulated.play_log.clicks
        untapped = next(each.choice for each in reversed(clicks) if each.verb == "submit")
        clicks[:] = [each for each in clicks if each.choice != untapped]
        assert (await audit_after("")).doubled

        stale = set()
        for channel in parties[0].channel, parties[-1].channel:
            for message in list(channel.messages.values()):
                channel.messages[message.id] = replace(message, content="Behind")
            before, stale = stale, set(await run.audit.stale_tables())
            assert stale > before
