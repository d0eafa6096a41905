import re
from random import Random

import pytest

from bot.clock import DAY
from tests.community.regulars import board, daily, ranked
from tests.players import play_card

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def play_deal(person, seed=0):
    """Returns the result."""
    panel, rng = (await person.command("tokken daily")).message, Random(seed)
    while (panel := panel.fresh()).offers("card"):
        await play_card(person, panel, rng)
    return panel


def score(message):
    return float(re.search(r"gave away ([\d.]+)%", message.text)[1])


@pytest.mark.slow
async def test_a_deal_ends_on_its_score_and_nobody_else_is_shown_a_card_or_a_pawn(server):
    ada, fan = server.people("Ada", "Fan")
    await daily(ada)
    first = (await ada.command("tokken daily")).message
    assert "Hand 1 of 3" in first.text
    assert not first.offers("move-hint", "ask-leave", "ask-concede", "pause")
    assert "`/tokken daily` opens it again" in (await ada.command("table leave")).refusal
    assert "deal" not in (await fan.command("table list")).text
    result = await play_deal(ada)
    assert result.labels == ["Share", "Review", "Replay"]
    assert "You are the first to finish" in result.text
    assert server.messages == ada.dms == []
    review = (await ada.tap(result, "Review")).message
    assert review.offers("mistake")
    mistakes, rest = map(
        float, re.search(r"mistakes: ([\d.]+)%.*add ([\d.]+)%", result.text).groups()
    )
    assert mistakes + rest == pytest.approx(score(result))
    assert f"team's mistakes: **−{mistakes:.0f}%" in review.text
    replay = (await ada.tap(result, "Replay")).message
    assert not replay.offers("replay-share")
    assert (await ada.tap_late(replay, "sk:replay-share:2:0")).refusal

    shared = (await ada.tap(result, "Share")).message
    assert [each.id for each in server.messages] == [shared.id]
    assert (score(shared), shared.alts, shared.labels) == (score(result), [], ["Play today's deal"])
    assert re.search("^[✅🔸❌]{5,}$", shared.text, re.MULTILINE)[0] in result.text
    for forged in "replay:2", "match-review:2", "show:2", "played:2", "replay-share:2:0", "share:2":
        answer = await fan.tap_late(shared, f"sk:{forged}")
        assert answer.refusal
        assert (answer.message.alts, answer.message.labels) == ([], [])
    assert not (await fan.command("replay")).message.menus
    assert (await fan.tap(shared, "Play today's deal")).message.alts == first.alts

    assert ranked(await board(ada, "tokken")) == []
    stats = (await ada.command("stats")).text.partition("### Tokken\n")[2].partition("\n-#")[0]
    assert stats == "Daily deals: 1\nDaily streak: 1 (best: 1)"


@pytest.mark.slow
async def test_it_says_how_many_others_did_worse(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    scores = [score(await play_deal(*each)) for each in ((ada, 1), (bob, 1), (cy, 2))]
    assert scores[0] == scores[1] != scores[2]
    for person, own in zip((ada, bob, cy), scores, strict=True):
        beaten = sum(each > own for each in scores)
        assert f"you beat {beaten} of 2 other" in (await person.command("tokken daily")).text


@pytest.mark.slow
async def test_an_unfinished_deal_by_dm_closes_after_its_day(server, world):
    ada = server.person("Ada")
    panel = (await ada.command_in_dm("tokken daily")).message
    assert (await ada.command("tokken daily")).message.match_id == panel.match_id
    await world.wait(2 * DAY)
    assert "`/tokken daily` opens today's" in (await ada.tap_late(panel, panel.labels[0])).text
    assert (await ada.command("tokken daily")).message.alts != panel.alts
