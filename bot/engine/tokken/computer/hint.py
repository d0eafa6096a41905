"""Advise the expert's choice, with a reason that the catalogue's `hint-<reason>` explains."""

from functools import partial
from typing import NamedTuple

from bot.engine.tokken.actions import Give, Play
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.computer.merits import Details, Merit, best_merit, best_use
from bot.engine.tokken.view import View


class Hint(NamedTuple):
    action: Give | Play
    reason: str
    details: Details


def hint(view: View) -> Hint:
    """Return the expert's choice and a reason. The seat must have a card to pass or a move."""
    from bot.engine.tokken.computer.expert import choose_expert

    action = choose_expert(view)
    merit = _explain_gift(view, action) if isinstance(action, Give) else _explain_play(view, action)
    return Hint(action, *merit)


def _explain_play(view: View, play: Play) -> Merit:
    assert view.seat is not None
    move = view.move_of(play)
    has_won = view.referee.winning_team(move.position) is not None
    if not has_won and all(other.position == move.position for _, other in legal_moves(view)):
        return Merit("forced", {})
    merit = best_merit(view, view.seat, move, view.ranks_without(play.card.rank))
    return merit or Merit("least-harm", {})


def _explain_gift(view: View, give: Give) -> Merit:
    """Return the best that the partner could do with the card, as the pawns stand."""
    from bot.engine.tokken.computer.expert import least_missed

    assert view.seat is not None
    partner = view.variant.partner_of(view.seat)
    if use := best_use(view, partner, give.card.rank):
        return Merit(f"give-{use.reason}", use.details | {"seat": partner})
    can_play = partial(view.referee.can_play, view.position, rank=give.card.rank)
    if can_play(partner) and not can_play(view.seat):
        return Merit("give-playable", {"seat": partner})
    if give == least_missed(view):
        return Merit("give-spare", {})
    return Merit("give-helps", {"seat": partner})
