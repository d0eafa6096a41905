"""Each preset, played to its result by people who tap at random."""

from random import Random

import pytest

from bot.engine.tokken.presets import PRESETS
from tests.players import play_tokken, start_table

pytestmark = pytest.mark.usefixtures("blank_pictures")
SEATS = {"tokken": 2, "keezen": 3, "tock": 4, "dog": 4}


@pytest.mark.slow
@pytest.mark.parametrize("preset", PRESETS)
async def test_a_preset_is_played_to_its_result(server, preset):
    ada, bob = server.people("Ada", "Bob")
    options = {"preset": preset, "seats": SEATS[preset], "short": True}
    table = await start_table(ada, "tokken play", bob, **options)
    has_exchange = preset in ("tock", "dog")
    assert ("to pass it" in ada.dms[-1].text) == has_exchange

    await play_tokken([ada, bob], Random(1))

    assert not table.fresh().offers("panel")
    (result,) = [each for each in server.messages if each.offers("rematch")]
    verdict = next(line for line in result.text.splitlines() if " win" in line)
    assert verdict.endswith(" win" if SEATS[preset] == 4 else " wins")
    assert result.alts[-1].count("pawns home 4") == (2 if SEATS[preset] == 4 else 1)
