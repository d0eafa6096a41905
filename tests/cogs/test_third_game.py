"""A new game needs rules, a presenter and a cog, and one entry in the catalogue."""

import io
from dataclasses import dataclass, replace

import pytest
from fluent.runtime import FluentResource
from PIL import Image

from bot.engine.errors import IllegalError
from bot.engine.game import Format, Result
from bot.i18n import catalogue
from bot.tables import turns
from cogs.catalogue import GAMES, GameEntry
from cogs.services import on_tap, slash
from cogs.table.game_cog import GameCog
from cogs.ui.pages.guide import Topic
from cogs.ui.pages.page import Button, Picture, button_id, rows
from cogs.ui.pages.presenter import Starter
from cogs.ui.pages.words import seat_name
from tests.players import start_table


@dataclass(frozen=True)
class Heap:
    sticks: int = 7
    turn: int = 0


class Nim:
    """Take one or two sticks. Whoever takes the last wins."""

    name, turn_seconds, resignation = "nim", 60, None

    def read_rules(self, options):
        return None

    def write_rules(self, rules):
        return {}

    def format(self, rules):
        return Format(teams=(0, 1))

    def start(self, rules):
        return Heap()

    def chance(self, heap, rng):
        return None

    def to_move(self, heap):
        return {heap.turn: heap.sticks} if heap.sticks else {}

    def apply(self, heap, seat, taken):
        if taken not in (1, 2) or taken > heap.sticks:
            raise IllegalError("not-now")
        return replace(heap, sticks=heap.sticks - taken, turn=1 - seat)

    def is_early(self, heap):
        return False

    def has_played(self, heap, seat):
        return True

    def view(self, heap, seat):
        return heap

    def result(self, heap):
        return None if heap.sticks else Result(frozenset({1 - heap.turn}))

    def counters(self, heap, seat):
        return {}

    def choose(self, heap, level, rng):
        return heap.sticks % 3 or 1

    def out_of_time(self, heap, rng):
        return 1

    def only_move(self, heap):
        return None

    def dump_state(self, heap):
        return [heap.sticks, heap.turn]

    def load_state(self, rules, stored):
        return Heap(*stored)

    dump_action, load_action = str, int


def draw(heap):
    png = io.BytesIO()
    Image.new("L", (1 + heap.sticks, 1)).save(png, "PNG")
    return png.getvalue()


class NimPresenter:
    guide, starters = (Topic("sticks"),), (Starter("nim"),)

    def summary(self, rules, text):
        return "7 sticks"

    explanation = summary

    def seat_label(self, rules, seat, text):
        return None

    def board(self, context):
        return Picture("heap", f"{context.view.sticks} sticks", draw, (context.view,))

    def result_picture(self, context):
        return Picture("result", "No sticks", draw, (context.view,))

    def last_moves(self, context):
        return self.last_move(context)

    def last_move(self, context):
        return f"{context.view.sticks} left"

    def chapter(self, heap):
        return 1

    def table(self, context, selection=""):
        takes = [
            Button(f"Take {count}", button_id("take", context.id, decision, count))
            for decision in context.decisions.values()
            for count in (1, 2)
        ]
        return [self.board(context), *rows(takes)]

    panel = table

    def panel_button(self, context):
        return None

    def wanted(self, context):
        return "take some sticks"

    def secrets(self, heap):
        return None

    def buttons(self, context):
        return []

    def verdict(self, context):
        return f"{seat_name(context, min(context.result.winners))} took the last stick"


def nim_cog():
    """A command is described as it is defined, so only once its words are in the catalogue."""

    class NimCog(GameCog):
        game = Nim()

        @slash()
        async def nim(self, reply):
            await self.open_table(reply, {})

        @on_tap("new-nim")
        async def new_table(self, reply):
            await self.open_table(reply, {})

        @on_tap("take")
        async def take(self, reply, match_id: int, decision: int, count: int):
            async with self.responder.tap(reply, match_id):
                await self.tables.act(match_id, reply.person, turns.play, decision, count)

    return NimCog


WORDS = """
game-nim = Nim
about-nim = Play Nim
help-game-nim = **Nim**: take the last stick.
help-button-nim = Play Nim
guide-nim-sticks-title = Sticks
guide-nim-sticks = Take one or two.
"""


@pytest.fixture(autouse=True)
def with_nim(monkeypatch):
    catalogue("en").add_resource(FluentResource(WORDS))
    cog = nim_cog()
    monkeypatch.setattr("bot.client.GAMES", [*GAMES, GameEntry(cog.game, NimPresenter, [cog])])
    yield
    catalogue.cache_clear()


async def test_a_third_game_gets_a_lobby_a_clock_restarts_ratings_and_replays(server):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "nim", bob)
    assert "isn't your turn" in (await bob.tap(table, "Take 1")).refusal
    await ada.tap(table, "Take 1")

    await server.world.restart()
    await server.world.wait(60)
    assert table.fresh().alts == ["5 sticks"]
    await ada.tap(table, "Take 2")
    await bob.tap(bob.dms[-1], "Take 2")
    await ada.tap(table, "Take 1")

    result = server.messages[-1]
    assert "**Ada** took the last stick" in result.text
    assert "**Bob**: rating 959" in result.text
    assert "**Ada**: no change of rating, as the match had too little play from" in result.text
    assert "Nim" in (await ada.command("stats")).text
    assert (await bob.tap(result, "Replay")).message.alts == ["6 sticks"]


async def test_its_computer_takes_an_empty_seat(server):
    ada = server.person("Ada")
    table = await start_table(ada, "nim")
    for _ in range(2):
        await ada.tap(table, "Take 2")
    assert "**Normal bot** took the last stick" in server.messages[-1].text


async def test_its_one_entry_also_puts_it_in_help_rules_and_the_leaderboard(server):
    ada = server.person("Ada")
    page = (await ada.command("help")).message
    assert "**Nim**: take the last stick." in page.text
    assert "`/codebreaker` `/tokken` `/nim` + options" in page.text
    table = (await ada.tap(page, "Play Nim")).message
    await ada.tap(table, "Start")
    for _ in range(2):
        await ada.tap(table, "Take 2")
    page = (await ada.command("rules", game="nim")).message
    assert "Take one or two." in page.text
    assert page.buttons[0]["disabled"]
    assert "doesn't work here" in (await ada.tap_late(page, "sk:guide:nim:0")).refusal
    assert "0/1 won" in (await ada.command("leaderboard", game="nim")).text
