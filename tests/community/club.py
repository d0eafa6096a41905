"""A room with short ways to a given result."""

from bot.engine.codebreaker.actions import GiveUp, Guess, Hide
from bot.engine.codebreaker.code import read_code
from bot.tables import turns
from tests.tables import room
from tests.tables.room import DUEL, PRIVATE, Room, to_move

GUILD, CHANNEL, GAME = DUEL.guild_id, room.CHANNEL.channel_id, DUEL.game


class Club(Room):
    async def play(self, table, person, action):
        decision = table.to_move[table.seated(person.id).seat]
        return await self.act(table, person, turns.play, decision, action)

    def code_of(self, table):
        sql = "SELECT action FROM moves WHERE match_id = ? AND action LIKE 'hide%' ORDER BY number"
        return read_code(self.sql(sql, table.id)[-1][0].split()[1])

    def wrong_guesses(self, table):
        code = self.code_of(table)
        return [(peg,) * 4 for peg in range(1, 7) if (peg,) * 4 != code]

    async def solve(self, table, person, rows=1):
        for guess in [*self.wrong_guesses(table)[: rows - 1], self.code_of(table)]:
            table = await self.play(table, person, Guess(guess))
        return table

    async def duel(self, *people, winners, setup=DUEL):
        return await self.decide(await self.match(setup, *people), winners)

    async def decide(self, table, winners):
        """The winners break each code at once, and the others give up after three guesses."""
        while not table.is_over:
            (person,) = to_move(table)
            if not table.view(None).round.is_set:
                table = await self.play(table, person, Hide((6, 5, 2, 4)))
            elif person in winners:
                table = await self.solve(table, person)
            else:
                table = await self.fail(table, person)
        return table

    async def fail(self, table, person, guesses=3):
        for guess in self.wrong_guesses(table)[:guesses]:
            table = await self.play(table, person, Guess(guess))
        return await self.play(table, person, GiveUp())

    async def daily(self, person, game=GAME):
        return await self.community.daily.open(GUILD, game, PRIVATE, person)

    async def moved(self, table):
        """By how much each rating changed."""
        changes = await self.community.stats.rating_changes(table)
        return {user_id: change.after - change.before for user_id, change in changes.items()}
