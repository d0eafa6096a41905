"""Let a team concede once all its people agree, in pure steps.

It is for games in which a computer stands in, as those have no resignation of their own.
"""

from enum import StrEnum

from bot.engine.errors import IllegalError
from bot.store.play.match import Ending, Person, Player
from bot.tables import presence
from bot.tables.table import Moment, Table


class Effect(StrEnum):
    """What would follow if a player conceded now."""

    ASK = "ask"
    """A teammate has yet to agree."""
    END = "end"
    LEAVE = "leave"
    """The team's people lose and leave, as other people have more teams than this one to beat.

    If it ended, a friend's concession could turn a lost match into a win.
    """


def is_allowed(table: Table) -> bool:
    return table.computer_stands_in and table.policy.allows_leaving and table.format.seats > 1


def effect_of(table: Table, user_id: int) -> Effect:
    """Return what would follow if this user conceded, or refuse if they can't."""
    player = table.seated_in_running(user_id)
    table.require_readable()
    if not is_allowed(table):
        raise IllegalError("no-conceding")
    if _has_nothing_to_lose(teammates(table, player)):
        if table.has_partners:
            raise IllegalError("substitutes-cannot-concede")
        raise IllegalError("lone-substitute-cannot-concede")
    if awaited(table, player):
        return Effect.ASK
    return Effect.LEAVE if _others_play_on(table) else Effect.END


def teammates(table: Table, player: Player) -> tuple[Player, ...]:
    """Return the people who hold a seat in this player's team, with the player."""
    return table.players_in(table.format.teams[player.seat])


def awaited(table: Table, player: Player) -> list[Player]:
    """Return the other teammates who have yet to agree. Being away is no agreement to a loss."""
    others = (each for each in teammates(table, player) if each.user_id != player.user_id)
    return [each for each in others if not each.concedes]


def proposers(table: Table, player: Player) -> list[Player]:
    """Return those in this player's team who would like to concede."""
    return [each for each in teammates(table, player) if each.concedes and player.holds_seat]


def concede(table: Table, person: Person, moment: Moment) -> Table:
    """Note a player's wish to concede. `follow_wishes` carries it out."""
    effect_of(table, person.id)
    return table.with_player(table.seated(person.id), concedes=True)


def play_on(table: Table, person: Person, moment: Moment) -> Table:
    """Withdraw or turn down the wish to concede in a player's own team."""
    return _without_wishes(table, teammates(table, table.seated_in_running(person.id)))


def follow_wishes(table: Table, moment: Moment) -> Table:
    """Have a team concede if all its people want that. Someone's leaving can lead to it too."""
    wishing = [each for each in table.seated_players if each.concedes and not table.is_broken]
    for team in sorted({table.format.teams[each.seat] for each in wishing}):
        people = table.players_in(team)
        if _has_nothing_to_lose(people):
            table = _without_wishes(table, people)
        elif table.is_running and all(each.concedes for each in people):
            table = _carry_out(table, team, moment)
    return table


def _carry_out(table: Table, team: int, moment: Moment) -> Table:
    people = table.players_in(team)
    if _others_play_on(table):
        for player in people:
            table = presence.forfeit(table, player, moment)
        for player in table.match.players:  # Leaving drops a wish, but this one has come true.
            if any(each.user_id == player.user_id for each in people):
                table = table.with_player(player, concedes=True)
        return table
    return table.changed(conceded_by=team).ended(Ending.PLAYED, moment.now)


def _others_play_on(table: Table) -> bool:
    teams = table.format.teams
    return len(set(teams)) > 2 and len({teams[each.seat] for each in table.seated_players}) > 1


def _has_nothing_to_lose(people: tuple[Player, ...]) -> bool:
    """Return whether these are all substitutes, who could hand out a win at no cost."""
    return all(each.substitute for each in people)


def _without_wishes(table: Table, people: tuple[Player, ...]) -> Table:
    for player in people:
        table = table.with_player(player, concedes=False)
    return table
