"""Compare what became of each plan with the manual's rule, which is worked out anew here."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.devtools.simulated_players.records import Click, ReplayedTurn
from bot.engine.tokken.actions import Play
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.planning import PlannedMove
from bot.engine.tokken.view import View
from bot.tables.plans import plannable
from cogs.tokken import plan_panel

PLAYED_MARK = "✅"


class Choice(NamedTuple):
    """A planned play, with the board on which it was chosen."""

    play: Play
    seen: View

    def holds_in(self, view: View) -> bool:
        return _course(view, self.play) == _course(self.seen, self.play)


class PlanAudit:
    """Follow the plans for each move, which is identified by its match and its decision."""

    def __init__(self) -> None:
        self.confirmed: set[tuple[int, int]] = set()
        self.waiting: set[tuple[int, int]] = set()
        """Plans that a check found stored, and still to be played."""
        self.played: set[tuple[int, int]] = set()
        """Plans that were played, but for a turn's only move, which auto-play makes anyway."""
        self.wrong: set[tuple[int, int]] = set()
        """Plans that were lost or changed, or that were kept although their player dropped them."""

    def check(
        self, match_id: int, turns: Mapping[int, ReplayedTurn], clicks: Sequence[Click]
    ) -> set[int]:
        """Add a match's plans to each of the sets, and return the decisions that plans made."""
        by_hand = {click.decision for click in clicks if click.verb == "card"}
        by_plan = set()
        for (user_id, decision), choices in self._choices(turns, clicks).items():
            move, turn = (match_id, decision), turns.get(decision)
            view = turn.before.view(turn.seat) if turn else None
            allowed = [c.play if c and (not view or c.holds_in(view)) else None for c in choices]
            if turn and turn.action is not None:
                found = turn.action if turn.action in allowed and decision not in by_hand else None
                by_plan |= {decision} if found else set()
            elif open_turn := turn or _waited_for(turns, user_id, decision):
                plan = open_turn.before.seated(user_id).open_plan
                found = PlannedMove.read(plan.move).play if plan else None
                self.waiting |= {move} if found else set()
            else:
                continue  # The match ended first, or the hand was left without any move.
            if found not in allowed:
                self.wrong.add(move)
        self.played |= {(match_id, each) for each in by_plan if turns[each].made_by is None}
        return by_plan

    def _choices(
        self, turns: Mapping[int, ReplayedTurn], clicks: Sequence[Click]
    ) -> dict[tuple[int, int], list[Choice | None]]:
        """Return each plan that the bot may hold, by user and decision. `None` is no plan.

        A tap that the bot confirmed leaves only one. Any other may or may not have counted.
        """
        choices: dict[tuple[int, int], list[Choice | None]] = defaultdict(lambda: [None])
        latest: dict[int, int] = {}
        for click in clicks:
            user_id, choice = click.interaction.user.id, None
            if click.seal:
                assert click.decision is not None
                latest[user_id], move = click.decision, (click.match_id, click.decision)
                if (choice := _choice(click, turns)) is None:
                    self.wrong.add(move)  # The log has lost the board that offered it.
                elif _was_confirmed(click):
                    self.confirmed.add(move)
            elif click.verb != "drop-plan":
                continue
            key = user_id, latest[user_id]
            choices[key] = [choice] if _was_confirmed(click) else [*choices[key], choice]
        return choices


def _choice(click: Click, turns: Mapping[int, ReplayedTurn]) -> Choice | None:
    """Return what a plan's last tap stands for, on a board that had that very button."""
    for table in (turn.before for turn in turns.values()):
        player = table.seated(click.interaction.user.id)
        if plannable(table, player) == click.decision:
            view = table.view(player.seat)
            play = plan_panel.reached(view, click.choice)
            if isinstance(play, Play) and plan_panel.seal(view, play) == click.seal:
                return Choice(play, view)
    return None


def _waited_for(
    turns: Mapping[int, ReplayedTurn], user_id: int, decision: int
) -> ReplayedTurn | None:
    """Return someone else's open turn, if this user's decision is still to come."""
    open_turns = (turn for turn in turns.values() if turn.action is None)
    return next(
        (t for t in open_turns if plannable(t.before, t.before.seated(user_id)) == decision), None
    )


def _was_confirmed(click: Click) -> bool:
    """Return whether the answer showed the new plan, or that one was dropped before its turn."""
    if (shown := click.interaction.updated) is None:
        return False
    if click.seal:
        # A change that comes too late shows the old plan, which can be dropped but not changed.
        return bool(shown.offers("plan") and shown.offers("drop-plan"))
    return bool(shown.offers("plan", "card")) and PLAYED_MARK not in shown.text


def _course(view: View, play: Play) -> object:
    """Return which pawns a play takes from where to where and what it captures, if it is legal."""
    assert view.seat is not None
    move = view.referee.find_move(view.position, view.seat, play.rank, play.parts)
    if move is None:
        return None
    return [(leg.pawn, leg.origin, leg.target) for leg in move.legs], set(captured_by(move.legs))
