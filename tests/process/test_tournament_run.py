from bot.devtools.fault_run import FaultRun, tournament_party
from bot.devtools.simulated_players.audit import Audit


async def test_a_tournament_outlives_kills_and_the_audit_would_notice(loopback, damaged_copy):
    async with loopback(loses_clicks=True) as (discord, bot):
        discord.limits.channel_seconds = 0.5
        run = FaultRun(discord, bot, seed=1)
        party = tournament_party(discord, run.simulated, people=5, rounds=1)
        report = await run.run_tournament(party)
        assert report.is_clean, report
        assert (report["tournaments"], report["matches"]) == (1, 2)
        assert report["kills"]

        async def faults_after(damage):
            audit = Audit(discord, run.simulated.play_log, damaged_copy(bot.database, damage))
            (faults,) = (await audit.tournament_faults()).values()
            return " ".join(faults)

        for damage, fault in {
            "UPDATE pairings SET first_points = first_points + 2": "other points",
            "DELETE FROM pairings WHERE match_id = 1": "2 matches for 1 pairings",
            "DELETE FROM pairings WHERE second IS NULL": "does not pair every entrant",
            "UPDATE tournaments SET stage = 'break'": "at the stage break",
        }.items():
            assert fault in await faults_after(damage)

        for channel in party.channel.guild.channels:
            channel.messages.clear()
        for fault in ("0 podiums", "0 table messages", "is empty"):
            assert fault in await faults_after("")
