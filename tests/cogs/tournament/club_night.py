"""Short ways to hold a tournament as its players do."""

import simcord

from tests.harness import Answer, own_threads
from tests.players import confirm

NAMES = ("Ada", "Bob", "Cas", "Dee", "Eve", "Fay", "Gus", "Hal")


async def sign_up(people, game="codebreaker", **options):
    """The first of them organises. Returns the tournament's message."""
    message = (await people[0].command("tournament create", game=game, **options)).message
    for person in people:
        await person.tap(message, message.offers("tournament-join")[0])
    return message.fresh()


async def start(people, game="codebreaker", **options):
    message = await sign_up(people, game, **options)
    await people[0].tap(message, message.offers("tournament-start")[0])
    return message.fresh()


async def ask_as_partner(person, message, other):
    stored = person.env.backend.get_message(message.channel_id, message.id)
    target = simcord.ResponseMessage(person.env, stored)
    return Answer(person.env, await person.actor.select(target, [other.actor]))


def running_tables(server, people):
    """Each table that is being played, with its thread and the people whom it names."""
    return [
        (table, thread, [each for each in people if each.name in thread.name])
        for thread in own_threads(server)
        for table in people[0].sees(thread)
        if table.offers("ask-leave") and not table.is_private
    ]


async def resign(person, thread):
    return await confirm(person, await person.command("table leave", thread))


async def finish_by_name(server, people):
    """At every table of every round, the name that comes first in the alphabet wins."""
    while tables := running_tables(server, people):
        for _, thread, players in tables:
            await resign(players[-1], thread)
        await server.world.wait(120)


def newest(server, wanted):
    return next(each for each in reversed(server.messages) if wanted in each.text)


def sent_plainly(world):
    """What each notification says."""
    posts = (each.json or {} for each in world.env.http_requests if each.method == "POST")
    return [body["content"] for body in posts if body.get("content")]
