"""Today's bot takes over from a release, whose database and posted messages are in `released/`.

Each sample was made once, by running that commit's own `spelkast run` against the loopback Discord
while simulated players brought one scene about in each channel, which is named after it. The bot
was then stopped with SIGTERM. `<commit>.sql` is the dump of its database, and `<commit>.jsonl`
lists the people, channels and messages that Discord held. For the daily post, a manager had turned
it on in an earlier run, with the bot's clock a day behind. The samples are never edited.
"""

import json
import sqlite3
import time
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest
from discord import ChannelType

from bot.clock import DAY, MINUTE
from bot.devtools.loopback import Attachment, Message, world
from bot.devtools.simulated_players import moves
from tests.loopback.host import offers

SAMPLES = Path(__file__).with_name("released")
FIRST, SECOND = "9dddbc3", "543025c"
MOST_TAPS = 600


class Sample:
    """Put a sample in the place of a host's database and server, a minute after the stop."""

    def __init__(self, release, host):
        self.host, self.discord, self.world = host, host.discord, host.discord.world
        self.channels, self.people, self.messages = {}, {}, []
        self.rng, self.codes = Random(1), {}
        host.database = host.database.with_name("released.db")
        with closing(sqlite3.connect(host.database)) as connection:
            connection.executescript((SAMPLES / f"{release}.sql").read_text(encoding="utf-8"))
            # A database without a log would pass for a restored backup.
            connection.execute("PRAGMA journal_mode = WAL")
        for line in (SAMPLES / f"{release}.jsonl").read_text(encoding="utf-8").splitlines():
            kind, fields = json.loads(line)
            getattr(self, f"_load_{kind}")(**fields)

    def _load_stopped(self, at, guild_id):
        self.host.skipped = at + MINUTE - time.time()
        with patch.object(self.world, "new_guild_id", return_value=guild_id):
            self.guild = self.discord.add_guild("Club")

    def _load_person(self, name, user_id, dms_open, dm_id):
        with patch.object(self.world, "new_id", side_effect=[user_id, dm_id]):
            self.people[user_id] = self.discord.add_person(name, dms_open=dms_open)
            self.world.dm_with(self.people[user_id])

    def _load_channel(self, name, channel_id, parent_id, is_bots, bot_permissions):
        with patch.object(self.world, "new_id", return_value=channel_id):
            self.channels[name] = self.discord.add_channel(
                self.guild,
                name,
                kind=ChannelType.public_thread if parent_id else ChannelType.text,
                parent=self.world.channels.get(parent_id),
                owner_id=self.world.bot.id if is_bots else 1,
            )
        self.channels[name].bot_permissions = bot_permissions

    def _load_message(self, files, **fields):
        attachments = tuple(Attachment(*each, size=1, digest="") for each in files)
        message = Message(**fields, attachments=attachments)
        self.world.channels[message.channel_id].messages[message.id] = message
        self.messages.append(message)

    def person(self, name):
        return next(each for each in self.people.values() if each.name == name)

    def posted_in(self, name, verb):
        """The one message with that button in a channel, as the release left it."""
        here = self.channels[name].id
        (message,) = (m for m in self.messages if m.channel_id == here and offers(m, verb))
        return message

    def now_posted(self):
        return [each for at in self.world.channels.values() for each in at.messages.values()]

    def public(self, messages):
        channels = self.world.channels
        return [m for m in messages if m.only_for is None and channels[m.channel_id].guild]

    async def column(self, sql):
        return await self.host.bot.app.database.reader.column(sql)

    async def running(self):
        sql = "SELECT id FROM matches WHERE ending IS NULL ORDER BY id"
        tables = [await self.host.table(each) for each in await self.column(sql)]
        return [each for each in tables if each.has_started]

    async def tap_once(self, table, messages):
        """Have a player who is to move make their next tap, on one of these messages."""
        seat, decision = min(table.to_move.items())
        person = self.people[table.holder(seat).user_id]
        seen = [each for each in messages if person.sees(each) and each.match_id == table.id]
        if not (keyed := [each for each in seen if each.decision == decision]):
            opener = next(each for each in seen if each.offers("panel"))
            return await self.host.press(person, opener, opener.offers("panel")[0])
        message = max(keyed, key=lambda each: (len(each.draft), each.id))
        if message.offers("card"):
            offer = moves.card_tap(message, self.rng)
        else:
            if (table.id, decision) not in self.codes:
                self.codes[table.id, decision] = moves.fitting_code(message, self.rng)
            offer = moves.keypad_tap(message, self.codes[table.id, decision])
        interaction = await person.press(message, offer)
        await self.host.settle()
        return interaction

    async def play_out(self):
        """Tap at each table in turn, so that no clock runs out."""
        for _ in range(MOST_TAPS):
            if not (tables := await self.running()):
                return
            for table in tables:
                await self.tap_once(table, self.now_posted())
        pytest.fail("the matches don't end")


@pytest.fixture
async def sample(release, unstarted, monkeypatch):
    host = unstarted
    loaded = Sample(release, host)
    # The bot reads the age of a message from its id, so Discord has to live on the same day.
    monkeypatch.setattr(
        world, "utcnow", lambda: datetime.fromtimestamp(time.time() + host.skipped, UTC)
    )
    loaded.world._last_id = 0
    await host.start()
    await host.settle()
    return loaded


def named_by(messages, verb):
    """Count the messages with such a button, by the match or tournament that it names."""
    return Counter(each.subject(verb) for each in messages if each.offers(verb))


@pytest.mark.parametrize("release", [FIRST, SECOND])
async def test_the_upgrade_posts_and_deletes_nothing_and_knows_every_button(sample):
    await sample.host.restart()
    assert sample.host.created == []
    assert {each.id for each in sample.now_posted()} == {each.id for each in sample.messages}
    for message in sample.messages:
        for control in message.controls:
            sample.host.bot.router._read_id(control.custom_id)


@pytest.mark.parametrize("release", [FIRST, SECOND])
async def test_matches_are_finished_by_their_old_buttons_and_nothing_comes_twice(sample, release):
    host, tables = sample.host, await sample.running()
    assert len(tables) == {FIRST: 7, SECOND: 11}[release]
    for table in tables:
        tap = await sample.tap_once(table, sample.messages)
        assert tap.has_updated, table.id

    duel = sample.posted_in("duel-lobby", "join")
    await sample.person("Bob").press(duel, "Join")
    await sample.person("Ada").press(duel, "Start")
    await host.settle()
    assert len(await sample.running()) == len(tables) + 1
    await sample.play_out()

    public = sample.public(sample.now_posted())
    assert {each.id for each in sample.public(sample.messages)} <= {each.id for each in public}
    played = await sample.column("SELECT id FROM matches WHERE ending = 'played'")
    assert {each.id for each in tables} < set(played)
    shared = [each for each in played if (await host.table(each)).venue.is_shared]
    assert named_by(public, "replay") == Counter(shared)
    assert set(named_by(public, "rules").values()) == {1}


@pytest.mark.parametrize("release", [FIRST, SECOND])
async def test_a_tokken_lobby_is_joined_and_started_by_its_old_buttons(sample):
    lobby, bob, cas = sample.posted_in("tokken-lobby", "join"), *map(sample.person, ("Bob", "Cas"))
    await bob.press(lobby, "Join")
    await sample.person("Ada").pick(lobby, "1")
    await cas.press(lobby, "Start")
    await sample.host.settle()
    table = await sample.host.table(lobby.match_id)
    assert table.has_started
    assert [table.holder(seat).name for seat in range(3)] == ["Cas", "Ada", "Bob"]
    assert sample.public(sample.host.created) == []


@pytest.mark.parametrize("release", [SECOND])
async def test_a_lobbys_open_menus_still_change_its_rules(sample):
    page = next(m for m in sample.messages if any(":set-rule:" in s.custom_id for s in m.menus))
    match_id = sample.posted_in("tokken-lobby", "join").match_id
    await sample.person("Cas").pick(page, "queen_enters")
    await sample.host.settle()
    assert (await sample.host.table(match_id)).rules.queen_enters


@pytest.mark.parametrize("release", [SECOND])
async def test_tournaments_run_to_their_end_with_one_of_each_message(sample):
    host, sign_up = sample.host, sample.posted_in("sign-up", "tournament-join")
    await sample.person("Cas").press(sign_up, "Join")
    await sample.person("Ada").press(sign_up, "Start")
    await host.settle()
    await sample.play_out()
    await host.skip(3 * MINUTE)
    await sample.play_out()
    await host.restart()

    assert await sample.column("SELECT stage FROM tournaments") == ["finished"] * 3
    for name, rounds in {"finished-tournament": 1, "running-tournament": 2, "sign-up": 1}.items():
        channel = sample.channels[name]
        before = [
            each.id for each in sample.public(sample.messages) if each.channel_id == channel.id
        ]
        standings, *notices, podium = after = sample.public(channel.messages.values())
        assert [each.id for each in after[: len(before)]] == before
        assert offers(standings, "tournament-terms")
        assert ["bye" in each.text for each in notices] == [True] * rounds
        assert "🏆" in podium.text
    assert set(named_by(sample.public(sample.now_posted()), "rules").values()) == {1}


@pytest.mark.parametrize("release", [SECOND])
async def test_the_daily_post_is_not_repeated_and_goes_on_the_next_day(sample):
    posts, todays = sample.channels["daily"].messages, sample.posted_in("daily", "post-play")
    await sample.host.skip(10 * MINUTE)
    assert list(posts) == [todays.id]
    await sample.host.skip(DAY)
    await sample.host.restart()
    assert [bool(offers(each, "post-play")) for each in posts.values()] == [True, True]
