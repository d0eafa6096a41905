"""Compare the bot's database with what the simulated players did and what they were shown."""

import re
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

from bot.client import create_bot
from bot.devtools.loopback import LoopbackDiscord, Message
from bot.devtools.reader import DRAFT
from bot.devtools.simulated_players.plan_audit import PlanAudit
from bot.devtools.simulated_players.records import Click, PlayLog, ReplayedTurn
from bot.devtools.simulated_players.tournament_audit import count_posted, faults_of
from bot.engine.codebreaker.actions import Guess, Hide
from bot.engine.codebreaker.code import read_code
from bot.engine.tokken import taps
from bot.i18n import Text
from bot.settings import Settings
from bot.store import messages
from bot.store.database import Reader, snapshot
from bot.store.messages import MessageKind, Slot, Subject
from bot.store.play import matches
from bot.store.play.match import Ending, MadeBy
from bot.store.play.occasion import OccasionKind
from bot.store.tournaments import tournaments
from bot.store.tournaments.tournament import Repeat
from bot.tables.table import Table
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.page import Page, Row
from cogs.ui.sync.plan import TABLE

ENDS_A_MOVE = ("card", "submit")
UNTRACKED = re.compile(r"<t:\d+:R>|(So far you|You are the first to finish).*")


class Audit:
    """Find moves and plans that were lost or doubled, stale tables and wrongly ended matches.

    A move is identified by its match and its decision.
    """

    def __init__(self, discord: LoopbackDiscord, play_log: PlayLog, database: Path) -> None:
        self.answered: set[tuple[int, int]] = set()
        self.lost: set[tuple[int, int]] = set()
        """Moves that were answered, and then missing from the log or replaced by another."""
        self.doubled: set[tuple[int, int]] = set()
        """Moves in the log for a person's seat, though nobody tapped or planned them then."""
        self.tapped: set[tuple[int, int]] = set()
        """Moves whose last tap was sent, whether or not it was answered."""
        self.made: set[tuple[int, int]] = set()
        """Moves that the log holds as they were tapped."""
        self.plans = PlanAudit()
        self._discord = discord
        self._play_log = play_log
        self._database = database
        # Never connected: it lends its games and its pages.
        self._bot = create_bot(Settings(database=database))

    async def check_moves(self, skip_ended_before: float = 0) -> None:
        """Compare the clicks with the stored logs, and add to each of the sets of moves."""
        clicks: defaultdict[int, list[Click]] = defaultdict(list)
        for click in sorted(self._play_log.clicks, key=lambda each: each.interaction.sent_at):
            if click.verb in (*ENDS_A_MOVE, "plan-card", "drop-plan"):
                clicks[click.match_id].append(click)
        async with self._reading() as reader:
            sql = "SELECT id FROM matches WHERE ended_at < ?"
            skipped = set(await reader.column(sql, (skip_ended_before,)))
            for match_id in clicks.keys() - skipped:
                self._check_match(match_id, await self._turns(reader, match_id), clicks[match_id])

    async def stale_tables(self) -> list[int]:
        """Return the matches whose table, or panel in a game by DM, is gone or out of date."""
        services, stale = self._bot.services, []
        pages = PageBuilder(services.app, services.presenters)
        async with self._reading() as reader:
            for match_id in await reader.column("SELECT id FROM matches"):
                table = await self._table(reader, match_id)
                assert table is not None
                slot, page = await _main_message(table, pages)
                posted = (await messages.load(reader, Subject.match(match_id))).get(slot)
                channel = self._discord.world.channels[table.venue.channel_id]
                message = channel.messages.get(posted.message_id) if posted else None
                if message is None or not _shows(message, page):
                    stale.append(match_id)
        return stale

    async def endings(self) -> dict[int, bool]:
        """Tell for each match whether it was played out, and scored and announced once."""
        channels = self._discord.world.channels
        async with self._reading() as reader:
            rows = await reader.rows(
                """SELECT id, channel_id, ending = ? AND NOT EXISTS (
                    SELECT 1 FROM players AS p WHERE p.match_id = matches.id AND (
                        (SELECT count(*) FROM scores
                         WHERE match_id = p.match_id AND user_id = p.user_id) != 1
                        OR (SELECT count(*) FROM scores WHERE user_id = p.user_id) !=
                           (SELECT total(s.matches) FROM standings AS s
                            WHERE user_id = p.user_id AND kind IN ('overall', 'solo', 'daily'))))
                FROM matches""",
                (Ending.PLAYED,),
            )
        return {
            each: bool(is_sound) and count_posted(channels[at], "replay")[each] == 1
            for each, at, is_sound in rows
        }

    async def tournament_faults(self) -> dict[int, list[str]]:
        """Say what is wrong with each tournament that has started, by its id."""
        faults = {}
        async with self._reading() as reader:
            for each in await reader.column("SELECT id FROM tournaments WHERE round > 0"):
                tournament = await tournaments.load(reader, each)
                assert tournament is not None
                sql = "SELECT id FROM matches WHERE occasion = ? AND occasion_key LIKE ?"
                ids = await reader.column(sql, (OccasionKind.TOURNAMENT, f"{each}:%"))
                tables = [table for at in ids if (table := await self._table(reader, at))]
                channel = self._discord.world.channels[tournament.terms.venue.channel_id]
                faults[each] = list(faults_of(tournament, tables, channel))
                if tournament.repeat is Repeat.FOLLOWED:
                    sql = """SELECT count(*) FROM tournaments WHERE channel_id = ?
                        AND date(planned_for) = date(?, '+7 days')"""
                    series = channel.id, tournament.planned_for
                    if (count := await reader.value(sql, series)) != 1:
                        faults[each].append(f"it has {count} sign-ups for the next week")
        return faults

    def _check_match(
        self, match_id: int, turns: dict[int, ReplayedTurn], clicks: Sequence[Click]
    ) -> None:
        tapped: defaultdict[int, list[Any]] = defaultdict(list)
        settled: set[int] = set()
        for click in (each for each in clicks if each.verb in ENDS_A_MOVE):
            assert click.decision is not None
            turn, move = turns.get(click.decision), (match_id, click.decision)
            if turn is None:
                # The bot offered this decision, so it had answered for the move before it.
                self.lost.add(move)
            elif click.decision not in settled:
                actions = list(_actions(click, turn))
                tapped[click.decision] += actions
                if actions:
                    self.tapped.add(move)
                if turn.action in actions:
                    self.made.add(move)
                if actions and _was_answered(click):
                    settled.add(click.decision)
                    self.answered.add(move)
                    if turn.action not in tapped[click.decision]:
                        self.lost.add(move)
        planned = self.plans.check(match_id, turns, clicks)
        for decision, turn in turns.items():
            is_a_persons = turn.action is not None and turn.before.holder(turn.seat) is not None
            was_chosen = turn.action in tapped[decision] or decision in planned
            if is_a_persons and not was_chosen and not _was_forced(turn):
                self.doubled.add((match_id, decision))

    async def _turns(self, reader: Reader, match_id: int) -> dict[int, ReplayedTurn]:
        """Replay a match's log, and return its turns by decision."""
        stored = await self._table(reader, match_id)
        if stored is None:
            return {}
        log = await matches.load_log(reader, match_id)
        states = list(stored.changed(ending=None).history(log))
        turns = {}
        for before, (seat, action, made_by) in zip(states, log[1:], strict=False):
            if seat is not None:
                turns[before.to_move[seat]] = ReplayedTurn(
                    before, seat, stored.game.load_action(action), made_by
                )
        for seat, decision in stored.to_move.items():
            # Also over a logged move that the stored state has no trace of.
            turns[decision] = ReplayedTurn(stored, seat, None)
        return turns

    async def _table(self, reader: Reader, match_id: int) -> Table | None:
        match = await matches.load(reader, match_id)
        games = self._bot.app.tables.games
        return None if match is None else Table.of(match, games[match.setup.game])

    @asynccontextmanager
    async def _reading(self) -> AsyncIterator[Reader]:
        """Open the database read-only, so that recovering from a kill is left to the bot."""
        async with snapshot(self._database) as reader:
            self._bot.app.database.reader = reader
            yield reader


async def _main_message(table: Table, pages: PageBuilder) -> tuple[Slot, Page]:
    """Return the slot of the message in a match's own channel, and the page that it should show."""
    if table.venue.is_shared:
        return TABLE, await pages.table(table)
    (player,) = table.match.players
    return Slot(MessageKind.PANEL, player.user_id), (await pages.panel(table, player, Text())).page


def _was_answered(click: Click) -> bool:
    """Return whether the message was rewritten, other than to drop a row that a restart forgot."""
    shown = click.interaction.updated
    if shown and shown.is_private and click.verb == "submit":
        return shown.decision != click.decision
    return shown is not None


def _was_forced(turn: ReplayedTurn) -> bool:
    """Return whether auto-play made a move that was the only one, as it does at a relaxed table."""
    if turn.made_by is not MadeBy.AUTO_PLAY:
        return False
    return bool(turn.action == turn.before.game.only_move(turn.before.view(turn.seat)))


def _actions(click: Click, turn: ReplayedTurn) -> Iterator[Any]:
    """Yield the action that a click stands for, or nothing if it is only a step of a move."""
    view = turn.before.view(turn.seat)
    if click.verb == "submit":
        yield (Guess if view.round.is_set else Hide)(read_code(click.choice))
    elif not isinstance(reached := taps.follow(view, click.choice), taps.Prompt):
        yield reached


def _shows(message: Message, page: Page) -> bool:
    """Return whether the message shows the page.

    It ignores what changes without a redraw: half-tapped pegs, deadlines after a short outage,
    and how a daily deal compares with the others so far.
    """
    text = "\n".join(block for block in page.blocks if block and isinstance(block, str))
    ids = [each.id for block in page.blocks if isinstance(block, Row) for each in block.buttons]
    return (
        _tracked(message.text) == _tracked(text)
        and [button.custom_id for button in message.buttons] == ids
        and message.alts == [picture.alt for picture in page.pictures]
    )


def _tracked(text: str) -> str:
    return UNTRACKED.sub("", DRAFT.sub("", text))
