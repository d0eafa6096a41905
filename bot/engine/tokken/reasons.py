"""Say why the expert prefers one choice to another, with facts that the referee bears out.

The expert itself gives no reasons. So these are the largest true differences between the two
choices, each weighed roughly in steps of a pawn.
"""

from collections.abc import Iterator
from typing import NamedTuple

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import lead, worth
from bot.engine.tokken.board import NEST, Pawn, Position, colour_of, label
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.computer.expert import judge
from bot.engine.tokken.computer.merits import WORTH_PASSING, Details, Merit, Prospects, best_use
from bot.engine.tokken.effects import Backward, Enter, Split, Swap
from bot.engine.tokken.moves import Move, captured_by, passes_gate
from bot.engine.tokken.review import Decision, decision_among
from bot.engine.tokken.view import View

WIN, SHORTCUT, HOME, ENTRY, STUCK, SLIGHT = 1000, 50, 28, 16, 12, 5
KEEP_JOKER, KEEP_SWAP, KEEP_OTHER = 14, 8, 6
PLAN_SHARE = 0.6
"""What a kept card could do next counts for this share, as the others move first."""
RISK_ON_A_START, RISK_IN_REACH, THREAT_SHARE = 0.3, 0.2, 0.15
"""A capture that is only possible counts for these shares of the pawn."""
SECOND_SHARE = 1 / 3
"""A second reason is given only if it weighs this share of the first."""


class Reason(NamedTuple):
    """One difference between two choices, as a message's key and variables."""

    key: str
    details: Details
    weight: float


class Comparison(NamedTuple):
    """A decision and, if it was a mistake, the reasons why."""

    decision: Decision
    drawback: Reason | None = None
    """What is wrong with the choice, and not with the expert's."""
    advantage: Reason | None = None
    """What the expert's choice has, and the other lacks."""


def compare(view: View, action: Give | Play) -> Comparison:
    """Weigh a seat's legal choice against the expert's."""
    decision = decision_among(judge(view), view, action)
    if not decision.cost:
        return Comparison(decision)
    return Comparison(decision, *reasons(view, action, decision.best.action))


def reasons(
    view: View, worse: Give | Play, better: Give | Play
) -> tuple[Reason | None, Reason | None]:
    """Return the main drawback of one choice and the main advantage of the other, if any."""
    contrast: _GiftContrast | _MoveContrast
    if isinstance(worse, Play) and isinstance(better, Play):
        contrast = _MoveContrast(view, worse, better)
    else:
        contrast = _GiftContrast(view, worse.card.rank, better.card.rank)
    drawback, advantage = (
        max(found, key=lambda reason: reason.weight, default=None)
        for found in (contrast.drawbacks(), contrast.advantages())
    )
    if drawback and advantage and drawback.weight < SECOND_SHARE * advantage.weight:
        return None, advantage
    if drawback and advantage and advantage.weight < SECOND_SHARE * drawback.weight:
        return drawback, None
    return drawback, advantage


def _reason(key: str, weight: float, pawn: Pawn, **details: str | int) -> Reason:
    return Reason(key, {"pawn": label(pawn), **details}, weight)


def _kept_card(view: View, spent: Rank, instead: Rank) -> Iterator[Reason]:
    """Yield that a card is kept, if it is the only one of its rank and the more versatile."""
    weight = _versatility(view, spent) - _versatility(view, instead)
    if weight > 0 and spent not in view.ranks_without(spent):
        yield Reason("why-keeps", {"rank": spent.value}, weight)


def _versatility(view: View, rank: Rank) -> int:
    if rank is Rank.JOKER:
        return KEEP_JOKER
    effects = view.variant.effects[rank]
    if any(isinstance(effect, Swap) for effect in effects):
        return KEEP_SWAP
    return KEEP_OTHER * any(isinstance(effect, Enter | Backward | Split) for effect in effects)


class _Alternative(NamedTuple):
    """A move, with the card that it spends and those that it keeps."""

    move: Move
    spent: Rank
    kept: list[Rank]

    @property
    def position(self) -> Position:
        return self.move.position


class _MoveContrast(Prospects):
    def __init__(self, view: View, worse: Play, better: Play) -> None:
        assert view.seat is not None
        super().__init__(view, view.seat)
        self.view, self.before = view, view.position
        self.worse, self.better = self._alternative(worse), self._alternative(better)
        pawns = range(len(view.position))
        self.ours = [pawn for pawn in pawns if not self.is_rival(pawn)]
        self.theirs = [pawn for pawn in pawns if self.is_rival(pawn)]

    def drawbacks(self) -> Iterator[Reason]:
        yield from self._losses()
        yield from self._dead_ends()
        yield from self._dangers()
        yield from self._haste()

    def advantages(self) -> Iterator[Reason]:
        if self.referee.plays_for(self.better.position, self.seat) is None:
            yield Reason("hint-wins", {}, WIN)
        yield from self._captures()
        yield from self._arrivals()
        yield from self._leaps()
        yield from self._plans()
        yield from _kept_card(self.view, self.worse.spent, self.better.spent)

    def _losses(self) -> Iterator[Reason]:
        """Yield the harm that the worse move does at once."""
        worse, better = self.worse.position, self.better.position
        for pawn in captured_by(self.worse.move.legs):
            if not self.is_rival(pawn) and better[pawn] != NEST:
                yield _reason("why-captures-own", self._worth(pawn, better), pawn)
        for leg in self.worse.move.legs:
            pawn = leg.pawn
            gain, beside = self.gain(pawn, self.before, worse), self.gain(pawn, better, worse)
            if self.is_rival(pawn):
                if gain > 0 and beside > 0:
                    yield _reason("why-helps-rival", beside, pawn, steps=gain)
            elif passes_gate(self.board, leg):
                if beside < 0 or self.board.is_home(better[pawn]):
                    yield _reason("why-round-again", SHORTCUT, pawn)
            elif gain < 0 and beside < 0:
                yield _reason("why-loses-ground", -gain, pawn, steps=-gain)

    def _dead_ends(self) -> Iterator[Reason]:
        """Yield that the worse move leaves no move, or only bad ones, for the cards kept."""
        worse, better = self._best_next(self.worse), self._best_next(self.better)
        if better is None or better < 0:
            return
        if worse is None:
            count = len(self.worse.kept)
            yield Reason("why-stuck", {"count": count}, STUCK + SLIGHT * count)
        elif worse < -STUCK:
            yield Reason("why-only-bad-moves", {}, -worse * PLAN_SHARE)

    def _dangers(self) -> Iterator[Reason]:
        """Yield the pawns that a rival can capture after the worse move only."""
        worse, better = self.worse.position, self.better.position
        for pawn in self.ours:
            if better[pawn] == NEST or self.attackers(pawn, better):
                continue
            at_stake = self._worth(pawn, worse)
            for rival in sorted(filter(self.is_rival, self.attackers(pawn, worse))):
                if worse[rival] == NEST:
                    risk = RISK_ON_A_START * at_stake
                    yield _reason("why-on-start", risk, pawn, seat=colour_of(rival))
                else:
                    risk = RISK_IN_REACH * at_stake
                    yield _reason("why-in-reach", risk, pawn, other=label(rival))

    def _haste(self) -> Iterator[Reason]:
        """Yield what speaks for keeping the worse move for a later turn."""
        move, better = self.worse.move, self.better.position
        is_safe = self.referee.walking.is_safe
        pawns = [leg.pawn for leg in move.legs]
        for pawn in filter(self.ours.__contains__, pawns):
            if is_safe(self.before, pawn) and is_safe(better, pawn):
                yield _reason("why-leaves-safety", SLIGHT, pawn)
        stay_put = all(better[pawn] == self.before[pawn] for pawn in pawns)
        is_kept = stay_put and self.worse.spent in self.better.kept
        is_possible = is_kept and self.referee.find_move(better, self.seat, move.rank, move.parts)
        if is_possible and not any(self.attackers(pawn, better) for pawn in pawns):
            yield Reason("why-can-wait", {}, 1)

    def _captures(self) -> Iterator[Reason]:
        worse, better = (
            {pawn: self._worth(pawn, self.before) for pawn in self._victims(each)}
            for each in (self.worse, self.better)
        )
        extra = sum(better.values()) - sum(worse.values())
        if extra <= 0:
            return
        pawn = max(better.keys() - worse.keys(), key=lambda each: (better[each], each))
        if len(better) > max(1, len(worse)):
            yield Reason("why-captures-more", {"count": len(better)}, extra)
        elif not worse:
            yield _reason("why-captures", extra, pawn)
        elif better[pawn] > worse[other := max(worse, key=worse.__getitem__)]:
            yield _reason("why-captures-further", extra, pawn, other=label(other))

    def _arrivals(self) -> Iterator[Reason]:
        """Yield the pawns that only the better move takes home, deeper in, or out of the nest."""
        worse, better, is_home = self.worse.position, self.better.position, self.board.is_home
        homes = [sum(is_home(each[pawn]) for pawn in self.ours) for each in (worse, better)]
        for pawn in self.ours:
            if self.comes_home(pawn, worse, better) and homes[0] < homes[1]:
                can_wait = any(self.takes_home(rank, pawn, worse) for rank in self.worse.kept)
                yield _reason("hint-home", STUCK if can_wait else HOME, pawn)
            elif is_home(worse[pawn]) and better[pawn] > worse[pawn]:
                yield _reason("why-deeper", SLIGHT, pawn)
            elif self.before[pawn] == worse[pawn] == NEST != better[pawn]:
                can_wait = bool({Rank.JOKER, *self.variant.entering_ranks} & {*self.worse.kept})
                yield _reason("hint-enters", SLIGHT if can_wait else ENTRY, pawn)

    def _leaps(self) -> Iterator[Reason]:
        """Yield what a backward move, a swap or a push gains, which can be most of a lap."""
        move, worse = self.better.move, self.worse.position
        net = self._lead(move.position) - self._lead(worse)
        for leg in move.legs if net > 0 else ():
            pawn, sign = leg.pawn, -1 if self.is_rival(leg.pawn) else 1
            steps = sign * self.gain(pawn, self.before, move.position)
            beside = sign * self.gain(pawn, worse, move.position)
            if steps <= 0 or beside <= 0:
                continue
            # Of a swap's two pawns, the one that it moves furthest is named.
            weight = min(net, beside) + steps / WIN
            if isinstance(leg.effect, Swap):
                key = "hint-swap-gains" if sign > 0 else "hint-swap-delays"
                yield _reason(key, weight, pawn, steps=steps)
            elif sign < 0 and passes_gate(self.board, leg):
                yield _reason("hint-pushes-past", weight, pawn)
            elif sign > 0 and isinstance(leg.effect, Backward):
                yield _reason("hint-shortcut", weight, pawn)

    def _plans(self) -> Iterator[Reason]:
        """Yield what a kept card can do next after the better move, and none after the worse."""
        worse, better = self.worse, self.better
        plans = (
            ("hint-lines-up", self.takes_home, HOME),
            ("hint-lines-up-shortcut", self.has_shortcut, SHORTCUT),
        )
        for pawn in self.ours:
            is_done = self.comes_home(pawn, self.before, worse.position)
            if is_done or self.gain(pawn, better.position, worse.position) > HOME:
                continue
            for key, can, weight in plans if self.board.is_on_track(better.position[pawn]) else ():
                if not any(can(rank, pawn, worse.position) for rank in worse.kept):
                    for rank in (each for each in better.kept if can(each, pawn, better.position)):
                        yield _reason(key, PLAN_SHARE * weight, pawn, rank=rank.value)
        within_reach = {victim for _, _, victim in self._threats(worse)}
        for rank, pawn, victim in self._threats(better):
            if victim not in within_reach and worse.position[victim] != NEST:
                prize = THREAT_SHARE * self._worth(victim, better.position)
                yield _reason("hint-threatens", prize, pawn, other=label(victim), rank=rank.value)

    def _threats(self, alternative: _Alternative) -> Iterator[tuple[Rank, Pawn, Pawn]]:
        for rank in alternative.kept:
            for pawn, victim in self.captures_with(alternative.position, self.seat, rank):
                if self.is_rival(victim) and not self.is_rival(pawn):
                    yield rank, pawn, victim

    def _best_next(self, alternative: _Alternative) -> float | None:
        """Return the most that a kept card could add to the lead, or `None` if none has a move."""
        now = alternative.position
        moves = (
            move
            for rank in {*alternative.kept}
            for move in self.referee.moves(now, self.seat, rank)
        )
        best = max((self._lead(move.position) for move in moves), default=None)
        return None if best is None else best - self._lead(now)

    def _victims(self, alternative: _Alternative) -> list[Pawn]:
        return list(filter(self.is_rival, captured_by(alternative.move.legs)))

    def _lead(self, position: Position) -> float:
        return lead(self.view, position) / (self.variant.team_count - 1)

    def _worth(self, pawn: Pawn, position: Position) -> int:
        return worth(self.board, colour_of(pawn), position[pawn])

    def _alternative(self, play: Play) -> _Alternative:
        spent = play.card.rank
        return _Alternative(self.view.move_of(play), spent, self.view.ranks_without(spent))


class _GiftContrast:
    def __init__(self, view: View, worse: Rank, better: Rank) -> None:
        assert view.seat is not None
        self.view, self.worse, self.better = view, worse, better
        self.seat, self.partner = view.seat, view.variant.partner_of(view.seat)

    def drawbacks(self) -> Iterator[Reason]:
        """Yield what the seat could have done with the card, and with no card that it keeps."""
        view, rank = self.view, self.worse.value
        use = best_use(view, self.seat, self.worse)
        others = [best_use(view, self.seat, each) for each in view.ranks_without(self.worse)]
        if use and use not in others and self.worse in view.ranks_without(self.better):
            details = use.details | {"rank": rank, "use": use.reason}
            yield Reason("why-needed", details, _weight_of_use(use))

    def advantages(self) -> Iterator[Reason]:
        view, partner = self.view, {"seat": self.partner}
        use, other = (best_use(view, self.partner, rank) for rank in (self.better, self.worse))
        if use and _weight_of_use(use) > _weight_of_use(other):
            yield Reason(f"hint-give-{use.reason}", use.details | partner, _weight_of_use(use))
        if self._can_play(self.partner, self.better):
            if not self._can_play(self.partner, self.worse):
                yield Reason("why-partner-can-play", {**partner}, SLIGHT)
            elif self._can_play(self.seat, self.worse) > self._can_play(self.seat, self.better):
                yield Reason("hint-give-playable", {**partner}, SLIGHT)
        if not any(self.drawbacks()):
            yield from _kept_card(view, self.worse, self.better)
        if self._can_help(self.worse) and not self._can_help(self.better):
            yield Reason("why-no-use", {}, 1)

    def _can_help(self, rank: Rank) -> bool:
        """Return whether the seat has a move with a card that adds to its team's lead."""
        view = self.view
        moves = view.referee.moves(view.position, self.seat, rank)
        return any(lead(view, move.position) > lead(view, view.position) for move in moves)

    def _can_play(self, seat: int, rank: Rank) -> bool:
        return self.view.referee.can_play(self.view.position, seat, rank)


def _weight_of_use(use: Merit | None) -> int:
    """Return a weight in the order of `WORTH_PASSING`, of which an entry is the least."""
    return ENTRY + 2 * WORTH_PASSING[::-1].index(use.reason) if use else 0
