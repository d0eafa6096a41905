"""Handle a team's concession: say what it would do, ask, and then do it."""

from bot.i18n import Text
from bot.store.play.match import Person
from bot.tables import concession
from bot.tables.concession import Effect
from bot.tables.table import Moment, Table
from cogs.services import Cog, on_tap
from cogs.table.questions import final, question
from cogs.ui.interactions.reply import Reply
from cogs.ui.pages import words
from cogs.ui.pages.page import Page, sentences


class ConcedingCog(Cog):
    """Serve Concede, and a teammate's answers to it."""

    # A teammate's button has its own verb, since one message can have both.
    @on_tap("ask-concede", "concede-too")
    async def ask(self, reply: Reply, table: Table) -> None:
        await reply.private(_question(table, reply.person.id, reply.text))

    @on_tap("concede")
    async def concede(self, reply: Reply, table: Table, accepted: str) -> None:
        """Concede, or ask again if that would now do something other than what was `accepted`."""
        effect = Effect.ASK

        def step(table: Table, person: Person, moment: Moment) -> Table:
            nonlocal effect
            effect = concession.effect_of(table, person.id)
            return concession.concede(table, person, moment) if effect == accepted else table

        table = await self.tables.act(table.id, reply.person, step)
        if effect == accepted:
            await reply.update_or_private(reply.text(f"concede-did-{effect}", side=_side(table)))
        else:
            await reply.update_or_private(_question(table, reply.person.id, reply.text))

    @on_tap("dont-concede")
    async def play_on(self, reply: Reply, match_id: int) -> None:
        async with self.responder.tap(reply, match_id):
            await self.tables.act(match_id, reply.person, concession.play_on)


def _question(table: Table, user_id: int, text: Text) -> Page:
    effect, player = concession.effect_of(table, user_id), table.seated(user_id)
    awaited = concession.awaited(table, player)
    counts = table.policy.is_scored and not player.substitute
    said = sentences(
        text("concede-question"),
        text(
            f"concede-will-{effect}",
            names=words.who_all(table, awaited, text),
            count=len(awaited),
            side=_side(table),
        ),
        text("concede-costs-loss" if counts else "concede-costs-nothing"),
    )
    return question(table, said, text, final(text("button-concede"), "concede", table.id, effect))


def _side(table: Table) -> str:
    return "team" if table.has_partners else "alone"
