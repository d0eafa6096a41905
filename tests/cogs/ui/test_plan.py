"""The planner on real tables, with no Discord at all."""

from dataclasses import replace

import pytest

from bot.clock import DAY
from bot.i18n import Text
from bot.store.messages import MessageKind, Posted, Slot
from bot.store.play.match import Pace
from bot.store.play.venue import Venue, VenueKind
from bot.tables import clocks, lobby, presence
from cogs.catalogue import GAMES
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.page import Page
from cogs.ui.pages.presenter import Presenters
from cogs.ui.sync import plan, player_plan
from cogs.ui.sync.plan import PODIUM, RESULT, RESULT_LINE, SIGNPOST, STANDINGS, TABLE
from cogs.ui.sync.slots import IN_DM, Handover, Settled, Unwanted, Wanted
from tests.community.club import Club
from tests.community.tournaments import evening
from tests.shortcuts import migrated
from tests.tables.room import ANN, BOB, CHANNEL, DUEL, SHORT

PRESENTERS = Presenters({entry.game.name: entry.presenter() for entry in GAMES})
PAGE, ALERT, END = Page(["page"]), Page(["alert"]), Page(["result"])
PANEL, MENTION, IDLE = (
    Slot(kind, ANN.id) for kind in (MessageKind.PANEL, MessageKind.MENTION, MessageKind.IDLE_NOTICE)
)
HERE, THREAD = CHANNEL.channel_id, 40
IN_THREAD = Venue(VenueKind.OWN_THREAD, THREAD, HERE)


@pytest.fixture
async def club(tmp_path):
    async with Club(migrated(tmp_path / "spelkast.db")) as club:
        yield club


def for_table(table, posted, invitation=None, result=None):
    pages = plan.TablePages(PAGE, invitation, result)
    return list(plan.for_table(table, pages, PRESENTERS[table.game.name], Text(), posted))


async def for_ann(club, table, posted=(), **facts):
    player = table.player(ANN.id)
    panel = await PageBuilder(club.app, PRESENTERS).panel(table, player, Text())
    to = player_plan.Recipient(player, panel, Text(), Text(), **facts)
    presenter = PRESENTERS[table.game.name]
    return list(player_plan.for_player(table, to, presenter, dict(posted), club.clock.now()))


def messages(goals):
    return [each for each in goals if isinstance(each, Wanted)]


def shown(wanted):
    return {wanted.slot: Posted(9, 9, 0, wanted.edition, wanted.page.digest, wanted.gist)}


async def test_guests_are_alerted_only_by_a_table_that_was_never_posted(club):
    table = await club.lobby(DUEL, ANN)
    (first,) = for_table(table, {}, ALERT)
    (again,) = for_table(table, {TABLE: Posted(HERE)}, ALERT)
    assert (first.page, first.alert, again.alert) == (PAGE, ALERT, None)
    assert again.needs_new_message(Posted(HERE))
    assert not again.needs_new_message(Posted(HERE, 5))


async def test_a_lobby_that_closes_leaves_no_message(club):
    table = await club.act(await club.lobby(DUEL, ANN), ANN, lobby.cancel)
    assert for_table(table, {TABLE: Posted(HERE, 5)}) == [Unwanted(TABLE)]


async def test_a_table_that_moves_to_its_thread_leaves_a_signpost_and_later_a_line(club):
    table = await club.tables.open(DUEL, IN_THREAD, {0: ANN, 1: BOB}, host=None)
    handover, moved, signpost, settled = for_table(table, {TABLE: Posted(HERE, 5)})
    assert (handover, settled) == (Handover(TABLE, SIGNPOST), Settled(SIGNPOST, 1))
    assert (moved.channel_id, moved.alert.mentions) == (THREAD, (ANN.id, BOB.id))
    assert moved.is_silent
    assert (signpost.channel_id, f"<#{THREAD}>" in signpost.page.blocks[0]) == (HERE, True)
    posted = {TABLE: Posted(THREAD, 6), SIGNPOST: Posted(HERE, 5, edition=1)}
    ended = for_table(await club.play_out(table), posted, result=END)
    places = [(each.slot, each.channel_id) for each in ended]
    assert places == [(TABLE, THREAD), (RESULT, THREAD), (RESULT_LINE, HERE)]
    assert not ended[1].needs_new_message(Posted(THREAD, 7, edition=1))


async def test_nothing_is_wanted_in_a_channel_that_is_gone(club):
    table = await club.match(DUEL, ANN, BOB)
    table = await club.tables.change(table.id, presence.close_for_lost_channel)
    assert for_table(table, {TABLE: Posted(HERE, 5)}) == []


async def test_a_first_hand_comes_by_dm_with_an_alert_and_then_needs_nothing(club):
    table = await club.match(SHORT, ANN, BOB)
    (hand,) = messages(await for_ann(club, table))
    assert (hand.slot, hand.channel_id, hand.alert.is_plain) == (PANEL, IN_DM, True)
    assert messages(await for_ann(club, table, shown(hand), follows_moves=True)) == []


async def test_a_call_is_a_new_dm_or_else_a_mention_but_not_for_someone_who_is_watching(club):
    table = await club.match(SHORT, ANN, BOB)
    (hand,) = messages(await for_ann(club, table))
    look = player_plan.LastLook(table.to_move[table.player(ANN.id).seat], club.clock.now())
    table = await club.wait(table, 30)
    (call,) = messages(await for_ann(club, table, shown(hand)))
    assert call.needs_new_message(shown(hand)[PANEL])
    assert (call.otherwise.slot, call.otherwise.page.mentions) == (MENTION, (ANN.id,))
    watching = await for_ann(club, table, shown(hand), last_look=look)
    assert messages(watching) == []
    assert Settled(PANEL, call.edition) in watching
    assert Unwanted(MENTION, call.edition, gets_one_try=True) in watching
    assert Unwanted(MENTION, gets_one_try=True) in await for_ann(
        club, await club.move(table, ANN), shown(call)
    )


@pytest.mark.parametrize(
    ("changed", "facts", "is_edited"),
    [
        ({"digest": "older"}, {}, False),
        ({"digest": "older"}, {"follows_moves": True}, True),
        ({"gist": "older"}, {}, True),
        ({"gist": "older"}, {"uses_channel": True}, False),
        ({"gist": "older"}, {"can_edit_dm": False}, False),
        ({"gist": "paused-older"}, {"uses_channel": True}, True),
        ({"digest": ""}, {"uses_channel": True}, True),
    ],
)
async def test_a_panel_is_edited_only_where_that_is_worth_it(club, changed, facts, is_edited):
    table = await club.match(SHORT, ANN, BOB)
    (hand,) = messages(await for_ann(club, table))
    posted = shown(hand)[PANEL]._replace(**changed)
    edits = messages(await for_ann(club, table, {PANEL: posted}, **facts))
    assert [each.needs_new_message(posted) for each in edits] == [False] * is_edited


async def test_an_idle_warning_is_sent_once_and_withdrawn_when_the_match_is_kept(club):
    table = await club.match(replace(DUEL, pace=Pace.RELAXED), ANN, BOB)
    table = await club.wait(await club.act(table, ANN, clocks.pause), 12 * DAY)
    warning = messages(await for_ann(club, table, uses_channel=True))[-1]
    assert (warning.slot, warning.channel_id, warning.otherwise.channel_id) == (IDLE, IN_DM, HERE)
    assert IDLE not in [each.slot for each in await for_ann(club, table, shown(warning))]
    kept = await for_ann(club, await club.act(table, BOB, presence.keep), shown(warning))
    assert kept[-2:] == [Unwanted(IDLE), Settled(IDLE, 0)]


async def test_a_podium_notifies_only_the_first_time(club):
    tournament = await evening.started(club, "codebreaker", evening.field(3), count=1)
    await club.play_out(*await evening.open_tables(club, tournament))
    tournament = await evening.latest(club, tournament)
    pages = plan.TournamentPages(PAGE, None, END, ALERT)
    standings, first = plan.for_tournament(tournament, pages, {})
    _, again = plan.for_tournament(tournament, pages, {PODIUM: Posted(HERE)})
    assert (standings.slot, first.alert, first.is_silent) == (STANDINGS, ALERT, False)
    assert (again.page, again.alert, again.is_silent) == (END, None, True)
