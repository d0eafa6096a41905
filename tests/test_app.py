"""The application plays whole matches with no Discord."""

import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = """
import asyncio, sys
from random import Random

import pytest

from bot.app import Application
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import Level
from bot.engine.tokken import taps
from bot.engine.tokken.game import TOKKEN
from bot.i18n import Text
from bot.settings import Settings
from bot.store.play.match import Person, Setup
from bot.store.play.venue import Venue, VenueKind
from bot.tables import turns
from bot.tables.seat_context import context_of

ADA, rng = Person(7, "Ada"), Random(1)

def tap_a_card(view):
    path = ""
    while isinstance(reached := taps.follow(view, path), taps.Prompt):
        path = taps.onward(path, rng.choice(list(reached.choices)))
    return reached

async def play(app, setup, choose):
    changed = asyncio.Event()
    app.tables.subscribe(lambda table: changed.set())
    table = await app.tables.open(setup, Venue(VenueKind.CHANNEL, 2), {0: ADA}, host=None)
    while not (table := await app.tables.get(table.id)).is_over:
        changed.clear()
        own = context_of(table, Text(), table.player(ADA.id))
        if own.decision is not None:
            await app.tables.act(table.id, ADA, turns.play, own.decision, choose(own.view))
        await changed.wait()
    stats = await app.community.stats.of(1, setup.game, ADA.id)
    print(setup.game, table.match.ending, stats.record.matches, len(stats.history))

async def main():
    settings = Settings(database=sys.argv[1], computer_delay=0)
    app = Application(settings, [CODEBREAKER, TOKKEN], rng=Random(2))
    await app.start()
    await app.back_online()
    await play(app, Setup("codebreaker", 1), lambda view: CODEBREAKER.choose(view, Level.EASY, rng))
    await play(app, Setup("tokken", 1), tap_a_card)
    await app.stop()

asyncio.run(main())
print([name for name in sys.modules if name.partition(".")[0] in ("discord", "cogs")])
"""


@pytest.mark.slow
def test_a_whole_match_of_each_game_is_played_and_rated_with_discord_never_imported(tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, tmp_path / "spelkast.db"],
        cwd=Path(__file__).parents[1],
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert done.stdout.splitlines() == ["codebreaker played 1 1", "tokken played 1 1", "[]"], done
    assert done.stderr == ""
