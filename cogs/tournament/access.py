"""Decide who may see a tournament, and who may run it."""

from bot.engine.errors import IllegalError
from bot.store.privacy.personal import is_erased
from bot.store.tournaments.tournament import Repeat, Tournament
from cogs.table.listing import can_see
from cogs.tournament.naming import Names
from cogs.ui.interactions import authority
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages.escaping import Markup


def may_see(reply: Reply, tournament: Tournament) -> bool:
    has_part = reply.person.id == tournament.organiser.id or tournament.member(reply.person.id)
    return bool(has_part) or is_here(reply, tournament) or can_see(reply, tournament.terms.venue)


def is_here(reply: Reply, tournament: Tournament) -> bool:
    """Return whether this interaction comes from a tournament's channel, or a thread of that."""
    parent_id = getattr(reply.interaction.channel, "parent_id", None)
    return tournament.terms.venue.channel_id in (reply.channel_id, parent_id)


def may_run(reply: Reply, tournament: Tournament) -> bool:
    """Return whether the user is the organiser, or has Manage Messages where it is held.

    For a weekly tournament, Manage Server takes the organiser's place.
    """
    interaction = reply.interaction
    if reply.person.id == tournament.organiser.id:
        return True
    if tournament.repeat is not Repeat.ONCE and manages(reply, tournament):
        return True
    if is_here(reply, tournament):
        return authority.moderates_here(interaction)
    venue = tournament.terms.venue
    return authority.moderates_in(interaction.user, venue.parent_id or venue.channel_id)


def manages(reply: Reply, tournament: Tournament) -> bool:
    return reply.is_manager and reply.guild_id == tournament.terms.guild_id


def require_may_run(reply: Reply, tournament: Tournament) -> None:
    if may_run(reply, tournament):
        return
    if tournament.repeat is not Repeat.ONCE:
        raise IllegalError("weekly-moderators-only")
    if is_erased(tournament.organiser.id):
        raise IllegalError("moderators-only")
    name = Names(tournament, reply.text).person(tournament.organiser.id)
    raise IllegalError("organiser-only", name=Markup(name))


def require_its_server(reply: Reply, tournament: Tournament) -> None:
    """Refuse a sign-up from elsewhere, which would come without the user's name there."""
    if reply.guild_id != tournament.terms.guild_id:
        raise IllegalError("no-such-tournament")
