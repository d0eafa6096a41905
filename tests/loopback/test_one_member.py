"""However fast one member taps, the bot does little for them at a time, and others go on."""

import asyncio

import pytest

from bot.community.archive import Archive
from bot.community.records.leaderboards import Leaderboards
from bot.community.time_zones import zones
from bot.workers.sharing import OneAtATime
from cogs.ui.interactions.floods import MOST_UNDER_WAY
from cogs.ui.interactions.reply import Reply
from cogs.ui.transport.renderer import PictureRenderer
from tests.loopback.host import offers, shows_row
from tests.waiting import until

BUSY = "still working"
TOO_MANY = MOST_UNDER_WAY + 3


class Gate:
    """Holds up every call of an async function until it is opened, and counts them."""

    def __init__(self, monkeypatch, owner, name):
        self.calls, self.opened, function = 0, asyncio.Event(), getattr(owner, name)

        async def gated(*arguments):
            self.calls += 1
            await self.opened.wait()
            return await function(*arguments)

        monkeypatch.setattr(owner, name, gated)


async def flood(action):
    """Return once the actions past the limit are answered: those, and the ones under way."""
    sent = [asyncio.create_task(action()) for _ in range(TOO_MANY)]
    await until(lambda: sum(each.done() for each in sent) >= TOO_MANY - MOST_UNDER_WAY)
    return [each.result() for each in sent if each.done()], [t for t in sent if not t.done()]


async def result_of_a_solo(host):
    await host.solo()
    await host.command(host.ada, "codebreaker guess", code="1111")
    (hidden,) = await host.bot.app.database.reader.column(
        "SELECT action FROM moves WHERE number = 0"
    )
    await host.command(host.ada, "codebreaker guess", code=hidden.removeprefix("hide "))
    return host.with_button(host.ada, "review")


async def plays_a_row(host, panel):
    for key in [*"1122", "Submit"]:
        await host.ada.press(host.fresh(panel), key)
    return shows_row(host.fresh(panel), "1122")


@pytest.mark.parametrize(
    ("verb", "owner", "name"), [("review", OneAtATime, "__call__"), ("replay", Archive, "open")]
)
async def test_slow_taps_take_turns_and_hold_up_neither_others_nor_moves(
    host, monkeypatch, verb, owner, name
):
    result = await result_of_a_solo(host)
    (button,), panel = offers(result, verb), await host.solo(private=True)
    gate = Gate(monkeypatch, owner, name)
    refused, waiting = await flood(lambda: host.ada.press(result, button))
    assert [BUSY in each.message.text for each in refused] == [True] * 3
    assert await plays_a_row(host, panel)
    assert gate.calls == 1
    bobs = asyncio.create_task(host.bob.press(result, button))
    await until(lambda: gate.calls == 2)
    gate.opened.set()
    for answer in await asyncio.gather(bobs, *waiting):
        assert BUSY not in answer.message.text
    await host.settle()
    assert BUSY not in (await host.press(host.ada, result, button)).message.text


async def test_commands_under_way_are_bounded_and_hold_up_no_move(host, monkeypatch):
    panel, gate = await host.solo(private=True), Gate(monkeypatch, Leaderboards, "update_name")
    refused, waiting = await flood(lambda: host.ada.command(host.channel, "stats"))
    assert [BUSY in each.message.text for each in refused] == [True] * 3
    assert await plays_a_row(host, panel)
    assert BUSY not in (await host.bob.command(host.channel, "help")).message.text
    gate.opened.set()
    for answer in await asyncio.gather(*waiting):
        assert BUSY not in answer.message.text


async def test_any_taps_under_way_are_bounded(host, monkeypatch):
    result = await result_of_a_solo(host)
    page = (await host.press(host.ada, result, *offers(result, "replay"))).message
    gate = Gate(monkeypatch, Archive, "recent")
    refused, waiting = await flood(lambda: host.ada.press(page, *offers(page, "replay-list")))
    assert [BUSY in each.message.text for each in refused] == [True] * 3
    gate.opened.set()
    await asyncio.gather(*waiting)
    assert gate.calls == MOST_UNDER_WAY


async def test_searches_for_suggestions_are_bounded(host, monkeypatch):
    gate = Gate(monkeypatch, zones, "matching")
    refused, waiting = await flood(
        lambda: host.ada.type_in(host.channel, "settings", time_zone="Bruss")
    )
    assert [(each.answered, each.suggestions) for each in refused] == [(True, ())] * 3
    gate.opened.set()
    assert all(each.suggestions for each in await asyncio.gather(*waiting))


async def test_a_whole_row_of_double_taps_is_not_refused_while_the_bot_lags(host):
    panel = await host.solo(private=True)
    host.ada.locale = "nl"
    async with host.bot.app.database.transaction():
        # The player's new language has to be stored, so every tap waits for this transaction.
        taps = [asyncio.create_task(host.ada.press(panel, key)) for key in "112233445566"]
        await until(lambda: len(host.bot.router._answering) == len(taps))
    await asyncio.gather(*taps)
    await host.settle()
    assert "bezig" not in host.told(host.ada)


async def test_a_members_pictures_are_drawn_one_at_a_time(host, monkeypatch):
    built = Gate(monkeypatch, Reply, "_rendered")
    drawn = Gate(monkeypatch, PictureRenderer, "_draw")
    built.opened.set()
    people = [host.ada, host.ada, host.ada, host.bob]
    sent = asyncio.gather(*(each.command(host.channel, "codebreaker solo") for each in people))
    await until(lambda: built.calls == len(people))
    assert drawn.calls == 2
    drawn.opened.set()
    assert all(each.message.alts for each in await sent)
