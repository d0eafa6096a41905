"""The bot's own process leaves NumPy and Pillow to its workers, whatever people ask of it."""

import asyncio
import sys

import psutil
import pytest

from bot.devtools.fault_run import tournament_party
from bot.devtools.simulated_players import Behaviour, SimulatedPlayers

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads memory maps")

PICTURES = "board hand result race review chance codebreaker-rows example pins cards home podium"


def libraries(process):
    paths = " ".join(each.path for each in process.memory_maps())
    return {name for name in ("numpy", "PIL") if f"/{name}/" in paths}


async def tap(person, channel, verb, at=0):
    """Tap a button with this verb once there is one, and return the message that it brings."""
    message = await person.wait_for(lambda each: each.offers(verb), channel)
    before = {each.id: each for each in person.messages(channel)}
    await person.press(message, message.offers(verb)[at])
    return await person.wait_for(
        lambda each: each.is_private and not each.loading and before.get(each.id) is not each,
        channel,
    )


async def test_no_picture_hint_review_or_lesson_loads_numpy_or_pillow_in_the_bot(loopback):
    hints, pictures = {}, set()

    async def take_hints(party):
        for verb in hints.pop(party, ()):
            await tap(party.people[0], party.channel, verb)

    async with (
        loopback() as (discord, bot),
        SimulatedPlayers(discord, 1, Behaviour(before_move=take_hints)) as simulated,
    ):
        discord.limits.channel_seconds = 0.05
        discord.watch(lambda seen: pictures.update(a.filename for a in seen.message.attachments))
        channel = discord.add_channel(discord.add_guild())
        tokken = simulated.party(channel, 1, "tokken play", short=True, practice=True)
        practice = simulated.party(channel, 1, "codebreaker solo", practice=True)
        solo = simulated.party(discord.add_channel(channel.guild), 1, "codebreaker solo")
        hints |= {tokken: ["move-hint"], practice: ["code-hint", "best-guess"]}
        others = [
            simulated.party(channel, 2, "codebreaker race", rounds=1),
            simulated.loner("codebreaker daily"),
            simulated.loner("tokken daily"),
            tournament_party(discord, simulated, people=4, rounds=1),
        ]
        await bot.start()
        await asyncio.gather(*map(simulated.play, [tokken, practice, solo, *others]))

        player = tokken.people[0]
        while not (await tap(player, channel, "match-review")).offers("mistake"):
            await simulated.play(tokken)
        for verb in ("mistake", "retry"):
            await tap(player, channel, verb)
        await tap(solo.people[0], solo.channel, "review")
        await (await solo.people[0].command(channel, "stats")).shown()
        for game, lesson in enumerate(("code-lesson", "lesson")):
            reader = discord.add_person(f"Reader{game}")
            await reader.command(channel, "help")
            await tap(reader, channel, "open-guide", game)
            await tap(reader, channel, lesson)
            page = await tap(reader, channel, "open-guide", game)
            while page.offers("guide") and page.offers("guide")[-1].label != "Back":
                page = await tap(reader, channel, "guide", -1)

        assert not hints
        assert pictures >= {f"{name}.png" for name in PICTURES.split()}
        process = psutil.Process(bot.pid)
        assert libraries(process) == set()
        assert set().union(*map(libraries, process.children())) == {"numpy", "PIL"}
        assert await bot.terminate() == 0
