"""Check that a tournament opened each table once, and counted each result once."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.community.tournaments import scoring
from bot.devtools.loopback import Channel
from bot.store.tournaments.tournament import PairingKey, Stage, Tournament
from bot.tables.table import Table


def count_posted(channel: Channel, verb: str) -> Counter[int]:
    """Count the public messages with such a button, by the match that it names."""
    return Counter(each.subject(verb) for each in channel.messages.values() if not each.is_private)


def faults_of(tournament: Tournament, tables: Sequence[Table], channel: Channel) -> Iterator[str]:
    """Say what is wrong with a tournament that should have been played to its end.

    `tables` are all the matches that name it as their occasion, and `channel` is where it is held.
    """
    if tournament.stage is not Stage.FINISHED:
        yield f"it is at the stage {tournament.stage}"
    if (podiums := sum(m.podium_of == tournament.id for m in channel.messages.values())) != 1:
        yield f"it has {podiums} podiums"
    yield from _pairing_faults(tournament, tables)
    yield from _table_faults(tables, channel)


def _pairing_faults(tournament: Tournament, tables: Sequence[Table]) -> Iterator[str]:
    played = [each for each in tournament.pairings if each.second is not None]
    if len(tables) != len(played):
        yield f"it has {len(tables)} matches for {len(played)} pairings"
    by_key = {PairingKey.of(each.occasion): each for each in tables}
    for pairing in played:
        table, points = by_key.get(tournament.key_of(pairing)), tuple(pairing.points.values())
        if table is None or table.id != pairing.match_id or not table.is_over:
            yield f"{pairing} has no finished match"
        elif points != scoring.award_of(table).points:
            yield f"{pairing} has other points than its match gave"
    for number in range(1, tournament.round + 1):
        seated = [e for each in tournament.pairings if each.round == number for e in each.points]
        if sorted(seated) != list(tournament.entrants):
            yield f"round {number} does not pair every entrant once"


def _table_faults(tables: Sequence[Table], channel: Channel) -> Iterator[str]:
    assert channel.guild is not None
    threads = [each for each in channel.guild.channels if each.parent is channel]
    shown = sum((count_posted(place, "rules") for place in (channel, *threads)), Counter[int]())
    for table in tables:
        if shown[table.id] != 1:
            yield f"match {table.id} has {shown[table.id]} table messages"
    for thread in threads:
        if not thread.messages:
            yield f"the thread {thread.name!r} is empty"
