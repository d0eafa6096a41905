"""Short ways to hold a tournament in a club."""

from bot.community.tournaments import sign_up
from bot.store.play.match import Pace, Person
from bot.store.tournaments.tournament import Terms
from tests.tables.room import CHANNEL

ORGANISER = Person(7, "Organiser")
MINUTES = 50


def field(size):
    return [Person(10**17 + number, f"Player{number}") for number in range(size)]


async def create(
    club, game, count=None, pace=Pace.LIVE, organiser=ORGANISER, plan=(), guild_id=1, **options
):
    """`plan` is its start, and whether it is weekly."""
    rules = club.tables.games[game]
    options = rules.write_rules(rules.read_rules(options))
    seconds = MINUTES * 60 if pace is Pace.LIVE else 28 * 86400
    terms = Terms(guild_id, "", game, options, pace, seconds, CHANNEL, chosen_rounds=count)
    return await club.community.tournaments.create(terms, organiser, *plan)


async def started(club, game, people, count=None, **options):
    tournament = await create(club, game, count, **options)
    for person in people:
        await club.community.tournaments.act(tournament.id, person, sign_up.join)
    await club.community.tournaments.act(tournament.id, ORGANISER, sign_up.start)
    return await latest(club, tournament)


async def latest(club, tournament):
    await club.clock.settle()
    return await club.community.tournaments.get(tournament.id)


async def after_the_break(club, tournament):
    await club.clock.advance(tournament.terms.pace.times.round_break)
    return await latest(club, tournament)


async def open_tables(club, tournament):
    pairings = (await latest(club, tournament)).open_pairings
    return [await club.tables.get(each.match_id) for each in pairings]


def team(table, number):
    return [Person(each.user_id, each.name) for each in table.players_in(number)]
