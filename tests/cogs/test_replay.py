from random import Random

import discord
import pytest

from bot.store.play import matches
from tests.players import (
    break_code,
    end_table,
    play_duel,
    play_tokken,
    start_table,
    tap_code,
)

DAY = 24 * 3600


async def solo(person, **options):
    """One row, then gives up."""
    table = (await person.command("codebreaker solo", **options)).message
    await tap_code(person, table, "1122")
    question = (await person.tap(table, "Give up")).message
    await person.tap(question, "Give up")
    return table


async def newest_replay(person, channel=None):
    listing = (await person.command("replay", channel)).message
    return (await person.pick(listing, listing.menus[0]["options"][0]["value"])).message


async def every_step(person, page):
    pages = [page]
    while "Next" in [button["label"] for button in pages[-1].offers("replay-step")]:
        pages.append((await person.tap(pages[-1], "Next")).message)
    return pages


async def test_with_no_finished_match_it_says_so(server):
    ada = server.person("Ada")
    await ada.command("codebreaker solo")
    assert "no finished match" in (await ada.command("replay")).refusal


async def test_a_spectator_steps_through_a_duel_by_move_and_by_round(server):
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    table = await start_table(ada, "codebreaker duel", bob)
    await play_duel([ada, bob], table, codes=("1112", "1121"))
    public = [each.text for each in server.messages]
    pages = await every_step(cas, await newest_replay(cas))
    assert [each.text for each in server.messages] == public
    assert len({page.id for page in pages}) == 1
    assert "The match begins" in pages[0].text
    assert "1111: 3 black" in pages[1].text
    assert "Round 1 · step 3" in pages[2].text
    assert "broke 🔴🔴🔴🔵 1112 in 2 rows" in pages[2].text
    assert "Round 2 · step 4" in pages[3].text
    assert "broke" not in pages[3].text
    assert pages[-1].text.splitlines()[-1] == public[-1].splitlines()[0]
    for page in pages[:-1]:
        assert "1121" not in page.text + page.alts[0]
    for label, step in [("« Round 2", 3), ("« Round 1", 0), ("Round 2 »", 3), ("Back", 2)]:
        assert (await cas.tap(pages[0], label)).text == pages[step].text
    assert (await cas.tap(pages[0], "Last")).text == pages[-1].text
    assert (await cas.tap(pages[0], "First")).text == pages[0].text
    assert (await cas.tap(pages[0], "Other matches")).message.menus


@pytest.mark.slow
async def test_tokken_skips_the_passed_cards_and_ends_on_the_public_board(server):
    ada = server.person("Ada", manage_messages=True)
    table = await start_table(ada, "tokken play", level="easy")
    await play_tokken([ada], Random(1), turns=8)
    await end_table(server.person("Mo", manage_messages=True))
    first = await newest_replay(ada)
    assert "A new hand: 5 cards" in first.text
    second = (await ada.tap(first, "Next")).message
    assert "played" in second.text or "has no move" in second.text
    hand = (await ada.tap(first, "Hand 2 »")).message
    assert "A new hand: 4 cards" in hand.text
    last = (await ada.tap(first, "Last")).message
    assert "ended this match with no result" in last.text
    assert last.alts == table.fresh().alts


async def test_the_button_on_a_result_leaves_that_message_as_it_is(server):
    ada, bob = server.people("Ada", "Bob")
    panel = await solo(ada, private=True)
    table = await start_table(ada, "codebreaker duel", bob)
    await play_duel([ada, bob], table, codes=("1111", "1111"))
    for result in (panel.fresh(), server.messages[-1], ada.dms[-1]):
        page = (await ada.tap(result, "Replay")).message
        assert page.is_private
        assert result.fresh().text == result.text
        assert "step 2" in (await ada.tap(page, "Next")).text
    assert "Share" not in page.labels
    assert "server's channel" in (await ada.tap_late(page, "sk:replay-share:2:0")).refusal


async def test_share_posts_the_position_in_the_language_of_the_server(world):
    server = world.server("fr")
    await world.env.settle()
    ada, bob = server.people("Ada", "Bob")
    table = (await ada.command("codebreaker solo")).message
    await break_code(ada, table)
    page = (await ada.tap(await newest_replay(ada), "Last")).message
    shared = (await ada.tap(page, "Share")).message
    assert not shared.is_private
    assert shared.alts == table.fresh().alts
    assert "**Ada**" in shared.text.splitlines()[-1]
    assert (await bob.tap(shared, shared.offers("replay")[0])).text == page.text


async def test_a_daily_puzzle_is_shared_at_once(server):
    ada = server.person("Ada")
    await break_code(ada, (await ada.command("codebreaker daily")).message)
    shared = (await ada.tap(await newest_replay(ada), "Share")).message
    assert not shared.is_private
    assert shared.buttons == []


async def test_someone_who_may_not_send_messages_cannot_share(server):
    ada = server.person("Ada")
    await solo(ada)
    silenced = {ada.actor: discord.PermissionOverwrite(send_messages=False)}
    news = server.guild.create_text_channel("news", overwrites=silenced)
    await server.env.settle()
    page = await newest_replay(ada, news)
    assert "can't send messages" in (await ada.tap(page, "Share")).refusal


async def test_an_altered_id_opens_nothing_that_is_not_theirs_to_see(server):
    ada, bob = server.people("Ada", "Bob")
    await solo(ada, private=True)
    table = await solo(ada)
    await ada.command("codebreaker solo")
    listing = (await bob.command("replay")).message
    assert [option["value"] for option in listing.menus[0]["options"]] == ["2"]
    for pressed in ("replay:1", "replay:3", "replay-step:1:0:next", "replay-share:1:0"):
        assert "You can replay" in (await bob.tap_late(listing, f"sk:{pressed}")).refusal
    assert "You can replay" in (await bob.tap_late(listing, "sk:replay-pick", ["1"])).refusal
    for pressed in ("replay:2:99", "replay:2:-1", "replay-share:2:99"):
        assert "doesn't work here" in (await bob.tap_late(listing, f"sk:{pressed}")).refusal
    assert "doesn't work here" in (await bob.tap_late(listing, "sk:replay-pick", ["x"])).refusal
    assert (await bob.tap_late(table, "sk:replay-step:2:1:next")).message.is_private
    assert "Replay:" not in table.fresh().text


async def test_an_open_replay_forgets_a_deleted_player_and_outlives_a_restart(server):
    ada, bob = server.people("Ada", "Bob")
    await solo(ada)
    page = (await bob.tap(await newest_replay(bob), "Last")).message
    assert "Ada" in page.text
    await server.world.app.community.privacy.delete(ada.id)
    await bob.tap(page, "First")
    assert (await bob.tap(page, "Last")).text == page.text.replace("Ada", "Deleted player")
    await server.world.restart()
    assert "step 1 of 3" in (await bob.tap(page, "First")).text


@pytest.mark.slow
async def test_each_move_is_told_once_and_under_its_own_hand(server, blank_pictures):
    ada = server.person("Ada")
    await start_table(ada, "tokken play", level="easy")
    while (await server.world.app.tables.get(1)).view(None).deals < 4:
        await play_tokken([ada], Random(1), turns=1)
    await end_table(server.person("Mo", manage_messages=True))
    pages = await every_step(ada, await newest_replay(ada))
    log = await matches.load_log(server.world.app.database.reader, 1)
    plays = [move for move in log if move.action.startswith("play")]
    assert sum(page.text.count(" played ") for page in pages) == len(plays)
    assert all(" played " not in page.text for page in pages if "A new hand" in page.text)
