"""Open a table with the same people, seats and rules once more."""

from collections.abc import Mapping
from dataclasses import replace

from bot.engine.errors import IllegalError
from bot.engine.game import MOST_RACERS, Json
from bot.store.play.match import Person, PlayerStatus
from bot.store.play.occasion import ORDINARY, SWAP
from bot.store.play.venue import Venue
from bot.store.privacy.personal import is_erased
from bot.tables import lobby, swap
from bot.tables.service import Tables
from bot.tables.table import Table


async def rematch(
    tables: Tables,
    match_id: int,
    person: Person,
    request_id: int | None = None,
    venue: Venue | None = None,
    swaps_cards: bool = False,
) -> tuple[Table, bool]:
    """Return the new table, and whether this call opened it. Whoever asks second joins it.

    If its rules are not the old match's they don't, since they have to see those first. It is
    held where the old match was, unless a `venue` is given. A rematch after a swap is one of the
    first match, with the seats that the sides had there.
    """
    old = await tables.get(match_id)
    old.seated(person.id)
    person = old.named(person)
    if not old.is_over or not old.policy.allows_rematch:
        raise IllegalError("no-rematch")
    if swaps_cards and not swap.is_offered(old):
        raise IllegalError("no-swap")
    people = (player for player in old.seated_players if not is_erased(player.user_id))
    seating = {player.seat: Person(player.user_id, player.name) for player in people}
    if swaps_cards or old.first:
        seating = {swap.opposite(old, seat): each for seat, each in seating.items()}
    first = old.first.table if old.first else old
    occasion = SWAP if swaps_cards else ORDINARY if first.occasion == SWAP else first.occasion
    async with tables.lock("rematch", first.id):
        if opened := await tables.find_open_rematch(first, occasion):
            return await _join(tables, opened, person, old), False
        setup = replace(
            old.match.setup,
            options=_options(old),
            occasion=occasion,
            rematch_of=first.id,
            request_id=request_id,
        )
        is_alone = len(seating) == 1 and old.format.can_begin_with(1)
        venue = venue or old.venue
        return await tables.open(setup, venue, seating, host=person, start=is_alone), True


async def _join(tables: Tables, table: Table, person: Person, old: Table) -> Table:
    player = table.player(person.id)
    has_joined = player is not None and player.status is not PlayerStatus.INVITED
    is_changed = table.match.rule_changes or _terms(table) != _terms(old)
    if has_joined or (is_changed and lobby.may_join(table, person.id)):
        return table
    return await tables.act(table.id, person, lobby.join, seen_changes=0)


def _terms(table: Table) -> tuple[object, ...]:
    setup = table.match.setup
    return table.game.read_rules(_options(table)), setup.pace, setup.level, setup.partner_level


def _options(table: Table) -> Mapping[str, Json]:
    """Return the match's options. A race has shrunk to those who came, and is opened up again."""
    options = table.match.setup.options
    return {**options, "people": MOST_RACERS} if table.format.drops_free_seats else options
