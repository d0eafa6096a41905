"""The first release writes a database with matches under way, and today's bot takes over."""

import asyncio
import sqlite3
import subprocess
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from bot.devtools.simulated_players import Behaviour, SimulatedPlayers
from bot.devtools.simulated_players.audit import Audit
from bot.devtools.simulated_players.parsing import parse_message
from tests.loopback.host import until

FIRST_RELEASE, FIRST_FORMAT = "9dddbc3", 2
MOVES_BEFORE = 2


@pytest.fixture
def first_release(tmp_path):
    archive = tmp_path / "release.zip"
    command = ["git", "archive", "--output", archive, FIRST_RELEASE, "bot", "cogs", "assets"]
    if subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True).returncode:
        pytest.skip("this checkout's history lacks the first release")
    with zipfile.ZipFile(archive) as files:
        files.extractall(tmp_path / "release")
    return tmp_path / "release"


def format_of(database):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


async def test_the_first_releases_matches_are_finished_by_their_old_buttons(
    loopback, first_release
):
    def taps_of(party):
        return [each for each in simulated.play_log.clicks if each.interaction.user in party.people]

    async def hold_in_mid_match(party):
        if len({each.decision for each in taps_of(party)} - {None}) >= MOVES_BEFORE:
            held.add(party)
            await upgraded.wait()

    held, upgraded = set(), asyncio.Event()
    behaviour = Behaviour(patience=2, before_move=hold_in_mid_match)
    async with (
        loopback() as (discord, bot),
        SimulatedPlayers(discord, seed=1, behaviour=behaviour) as simulated,
    ):
        discord.limits.channel_seconds = 0.5
        guild = discord.add_guild()
        parties = [
            simulated.party(discord.add_channel(guild), 1, "codebreaker duel"),
            simulated.party(discord.add_channel(guild), 2, "codebreaker duel"),
            simulated.party(discord.add_channel(guild), 2, "tokken play", short=True),
        ]
        todays_environment = dict(bot.environment)
        bot.environment["PYTHONPATH"] = str(first_release)
        await bot.start()
        playing = asyncio.gather(*map(simulated.play, parties))
        await until(lambda: len(held) == len(parties))
        simulated.may_click.clear()
        assert await bot.terminate() == 0
        await discord.interactions.give_up()
        assert format_of(bot.database) == FIRST_FORMAT
        assert not simulated.play_log.finished

        channels = discord.world.channels.values()
        old_messages = {each.id: each for at in channels for each in at.messages.values()}
        taps_before = {party: len(taps_of(party)) for party in parties}
        bot.environment = todays_environment
        with simulated.looking_away():
            await bot.start()
        upgraded.set()
        simulated.may_click.set()
        await playing

        for party, count in taps_before.items():
            first_tap = taps_of(party)[count]
            tapped = parse_message(old_messages[first_tap.interaction.message_id])
            assert tapped.decision == first_tap.decision
            assert first_tap.interaction.has_updated
        assert await bot.terminate() == 0
        assert format_of(bot.database) > FIRST_FORMAT
        audit = Audit(discord, simulated.play_log, bot.database)
        await audit.check_moves()
        assert audit.answered
        assert not audit.lost | audit.doubled
        assert list((await audit.endings()).values()) == [True] * len(parties)
