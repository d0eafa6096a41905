"""A server in which people play, one table at a time, and in which things go wrong.

Everything that happens goes through `Story.doing`, which tells the model and checks the promises.
"""

import logging
import re
from contextlib import asynccontextmanager

import discord
from hypothesis import note
from simcord.backend import serializers
from simcord.backend.models import Overwrite

from tests.cogs.any_story import promises
from tests.cogs.any_story.evidence import Deed, Facts, Writing
from tests.cogs.any_story.habits import Habits
from tests.cogs.any_story.model import KICK, NO_PERMISSION, OUTAGE, Model
from tests.harness import Message, Person

TWIN, BLANK = "Sam", "\u3164"
CAST = [("Ada", None), ("sam1", TWIN), ("sam2", TWIN), ("Cyril", BLANK), ("Mona", None)]
MODERATOR = "Mona"
REMEMBERED_MESSAGES = 25


class Member(Person):
    def __init__(self, server, name, display_name=None):
        self.is_moderator, self.has_closed_dms = name == MODERATOR, False
        self.is_twin, self.is_blank = display_name == TWIN, display_name == BLANK
        self.shown_name = TWIN if self.is_twin else name
        rights = discord.Permissions(
            manage_messages=self.is_moderator, manage_guild=self.is_moderator
        )
        roles = [server.guild.create_role(name, permissions=rights)]
        user = server.env.create_user(name, global_name=display_name)
        super().__init__(server, server.guild.add_member(user, roles=roles))

    def __repr__(self):
        return self.name


class RequestLog(list):
    """Takes the place of simcord's, to hear of each request at the moment that it is made."""

    def __init__(self, listener):
        super().__init__()
        self.append = listener


class Story:
    def __init__(self, world, host_clock, caplog, tally):
        self.world, self.env, self.backend = world, world.env, world.env.backend
        self.host_clock, self.caplog, self.tally = host_clock, caplog, tally
        self.server = world.server()
        self.people = [Member(self.server, *names) for names in CAST]
        self.deleted, self.tables_of_the_deleted, self.rematched_by_dm = [], set(), set()
        self.habits = Habits()
        self.models, self.model = [], Model(0, "tokken", "live", self.now, self.habits, host_clock)
        self.table_channel = self.server.channel
        self.deed = Deed()
        self.seen = []
        """Messages as they were once looked at, each with its reader."""
        self.undo_trouble = None
        self.backend.http_requests = RequestLog(self._hear_request)
        world.app.tables.subscribe(self._hear_change)

    @property
    def now(self):
        return self.backend.clock.now().timestamp()

    @property
    def host_time(self):
        return self.now + self.host_clock.error

    def person(self, user):
        return next(each for each in self.people + self.deleted if each.id == user)

    def errors(self):
        logged = self.caplog.records
        return [each.getMessage() for each in logged if each.levelno >= logging.ERROR]

    async def rows(self, sql, *values):
        return [tuple(row) for row in await self.world.app.database.reader.rows(sql, values)]

    # Looking

    @property
    def table_channel_is_gone(self):
        return self.table_channel.id not in self.backend.channels

    def exists(self, message):
        return message.id in self.backend.messages.get(message.channel_id, ())

    def newest(self, channel_id, is_wanted, reader=None, model=None):
        """The newest message about the table: a public one, or one for this reader alone."""
        own_button = re.compile(rf"sk:[\w-]+:{(model or self.model).number}\b")
        for stored in reversed(self.backend.messages.get(channel_id, {}).values()):
            is_theirs = stored.is_ephemeral and reader and stored.visible_to(reader.id)
            is_there = is_theirs if reader else not stored.is_ephemeral
            is_about = is_there and own_button.search(str(stored.components))
            if is_about and is_wanted(message := Message(self.env, stored)):
                return message
        return None

    def table_message(self):
        return self.newest(self.table_channel.id, lambda each: each.text.startswith("## "))

    def dm_panel(self, person, model=None):
        return self.newest(person.actor.user.dm_channel.id, bool, model=model)

    def private_panel(self, person):
        return self.newest(self.table_channel.id, lambda each: each.text.startswith("### "), person)

    # Doing

    @asynccontextmanager
    async def doing(self, words, deed=None):
        note(f"{self.backend.clock.elapsed:>9.0f} s  {words}")
        self.deed = deed = deed or Deed()
        turn = deed.person and self.model.turn_tapped(deed)
        if deed.person:
            self.model.expect(deed)
        yield deed
        await self.env.settle()
        self.model.pass_time(self.now)
        if turn and deed.verb == "card":
            self._note_choices(turn, deed)
        await self._check(deed)
        self.deed = Deed()

    def can_reach(self, message):
        """A bot that was kicked hears nothing from the server, but still gets its DMs."""
        is_dm = self.exists(message) and not self.backend.get_channel(message.channel_id).guild_id
        return is_dm or (self.exists(message) and self.model.trouble != KICK)

    async def tap(self, person, message, button):
        """Returns the message that answers it, if there is one."""
        if not self.can_reach(message):
            return None
        _, verb, *arguments = button["custom_id"].split(":")
        place = "a private message" if message.is_private else "the channel"
        if not self.backend.get_channel(message.channel_id).guild_id:
            place = "a DM"
        self.seen = [*self.seen[-REMEMBERED_MESSAGES:], (person, message)]
        words = f"{person} taps {button['label']} ({button['custom_id']}) in {place}"
        async with self.doing(words, Deed(person, verb, tuple(arguments), message)) as deed:
            result = person.send_tap(message, button["custom_id"])
            await self.env.settle()
            answer = self._read_answer(deed, result)
        if deed.has_moved:
            self.tally["moves"][f"{self.model.game} from {place}"] += 1
        return answer

    async def command(self, person, name, **options):
        if self.model.trouble in (OUTAGE, KICK):
            return None
        deed = Deed(person, name, options=options)
        async with self.doing(f"{person} types /{name} {options}", deed):
            answer = self._read_answer(deed, (await person.command(name, **options)).result)
        if deed.has_moved:
            self.tally["moves"]["typed"] += 1
        return answer

    async def wait(self, seconds):
        async with self.doing(f"{seconds:.0f} s pass"):
            await self.world.wait(seconds)

    async def close_dms(self, person):
        async with self.doing(f"{person} closes their DMs"):
            person.close_dms()
            person.has_closed_dms = True

    async def delete_data(self, person):
        overview = await self.command(person, "privacy")
        question = await self.tap(person, overview, overview.offers("ask-data-delete")[0])
        self.tables_of_the_deleted |= {
            each.number for each in self.models if person.id in each.facts.named | set(each.parts)
        }
        self.people.remove(person)
        self.deleted.append(person)
        await self.tap(person, question, question.offers("data-delete")[0])
        # If they tapped anything again, the bot would rightly learn their name anew.
        self.seen = [each for each in self.seen if each[0] is not person]
        self.people.append(Member(self.server, f"Newcomer{len(self.deleted)}"))

    # Trouble

    async def restart(self, down_for):
        async with self.doing(f"the bot is down for {down_for} s"):
            self.model.bot_goes_down(down_for)
            await self.world.restart(down_for)
            self.model.pass_time(self.now)
            self.world.app.tables.subscribe(self._hear_change)
            if self.models:
                self._hear_change(await self.world.app.tables.get(self.model.number))
            self.model.is_down = False

    async def step_clock(self, seconds):
        async with self.doing(f"the host's clock steps {seconds:+} s"):
            self.host_clock.error += seconds
            self.model.clock_steps()

    async def begin_trouble(self, kind):
        async with self.doing(f"{kind} begins"):
            self.model.trouble_begins(kind)
            begin = {OUTAGE: self._fail_all, KICK: self._kick, NO_PERMISSION: self._deny}[kind]
            self.undo_trouble = begin()

    async def end_trouble(self):
        if self.model.trouble:
            async with self.doing(f"{self.model.trouble} ends"):
                self.model.trouble_ends()
                self.undo_trouble()

    async def delete_table_message(self, table):
        async with self.doing("the table's message is deleted"):
            self.backend.delete_message(table.channel_id, table.id)

    async def delete_channel(self):
        async with self.doing("the channel is deleted"):
            self.backend.delete_channel(self.server.channel.id)
            self.server.channel = self.server.guild.create_text_channel("games")

    def _refuse(self, path, status, code):
        self.env.inject_error("*", path, status=status, code=code, times=None)
        # To the front, as the first that fits is used, and that may be somebody's closed DMs.
        self.backend.faults.insert(0, fault := self.backend.faults.pop())
        return lambda: self.backend.faults.remove(fault)

    def _fail_all(self):
        return self._refuse("*", 503, 0)

    def _kick(self):
        """simcord's own way would delete the server too."""
        guild = self.backend.get_guild(self.server.guild.id)
        allow = self._refuse(f"/channels/{self.server.channel.id}*", 403, 50001)
        self.backend.emit("GUILD_DELETE", {"id": str(guild.id)})

        def invite():
            allow()
            payload = dict(serializers.guild_create_payload(self.backend, guild))
            payload.pop("unavailable", None)
            self.backend.emit("GUILD_CREATE", payload)

        return invite

    def _deny(self):
        channel_id, bot_id = self.server.channel.id, self.backend.bot_user.id
        denied = discord.Permissions(view_channel=True, send_messages=True).value
        self.backend.set_overwrite(channel_id, Overwrite(bot_id, 1, 0, denied))
        return lambda: self.backend.delete_overwrite(channel_id, bot_id)

    # Listening

    def _hear_request(self, request):
        if self.model.trouble == OUTAGE:
            self.model.pass_time(self.now)
            self.model.request_fails()
        if "/commands" in request.path:
            return
        if (writing := Writing.of(request, *self._reader(request.path))).text:
            self.deed.writings.append(writing)
        for user in writing.notified if writing.is_about(self.model.number) else ():
            is_refused = user == writing.reader and self.person(user).has_closed_dms
            if self.model.trouble != OUTAGE and not is_refused:
                self.model.pass_time(self.now)
                self.model.ping(user, writing.text)

    def _reader(self, path):
        """Returns whom a request is for, if for one person, and whether it goes by their DM."""
        _, kind, first, second, *_ = [*path.split("/"), "", ""]
        if kind in ("interactions", "webhooks"):
            return self.backend.interaction_by_token(second).user_id, False
        dms = {str(p.actor.user.dm_channel.id): p.id for p in self.people + self.deleted}
        return dms.get(first), first in dms

    def _hear_change(self, table):
        if table.id > self.model.number:
            old, game, pace = self.model, table.game.name, table.match.setup.pace.value
            self.model = Model(table.id, game, pace, self.now, self.habits, self.host_clock)
            self.model.go_on_from(old)
            self.models.append(self.model)
            self.table_channel = self.server.channel
        if table.id == self.model.number:
            self.model.pass_time(self.now)
            self.model.follow(Facts.of(table), self.deed)

    def _read_answer(self, deed, result):
        deed.answer = "" if result.acknowledged else None
        response = (result.followups or [result.response])[-1] if result.acknowledged else None
        if result.acknowledged and result.response and not result.deferred:
            response = result.response
        if response is None:
            return None
        answer = Message(self.env, self.backend.get_message(response.channel_id, response.id))
        deed.answer = answer.text
        if deed.verb != "settings":  # Its buttons are beyond the model.
            self.seen.append((deed.person, answer))
        return answer

    def _note_choices(self, turn, deed):
        """Which moves a card has is the game's affair, so the model takes them from the panel."""
        offers = (each.offers("card", self.model.number, turn.decision) for each in deed.writings)
        turn.choices = tuple(next(filter(None, offers), ())) if deed.arguments[2] else ()

    async def _check(self, deed):
        model = self.model
        for promise in promises.PROMISES:
            self.tally[promise.__name__].update(promise(self, model, deed))
        if any(after.ending and not before.ending for before, after, _ in model.changes):
            async for case in promises.ratings_follow_the_result(self, model):
                self.tally["ratings_follow_the_result"][case] += 1
        model.forget_news()
