"""Play one party's match, from the lobby to the result."""

import asyncio
from contextlib import suppress
from random import Random

from bot.devtools.loopback import Interaction, LoopbackUser, Message
from bot.devtools.loopback.interaction import DEFERRED_UPDATE
from bot.devtools.reader import ShownControl
from bot.devtools.simulated_players import moves
from bot.devtools.simulated_players.records import Behaviour, Click, Party, PlayLog

KEYPAD_VERBS = ("peg", "undo")
DOUBLED_VERBS = ("card", "plan-card", "submit")


class MatchDriver:
    """Follow one match's messages, and tap for each person whose turn they show, or who plans."""

    def __init__(
        self,
        party: Party,
        behaviour: Behaviour,
        rng: Random,
        play_log: PlayLog,
        may_click: asyncio.Event,
    ) -> None:
        self._party = party
        self._behaviour = behaviour
        self._rng = rng
        self._play_log = play_log
        self._may_click = may_click
        self._messages: dict[int, Message] = {}
        """The match's messages by id, with the one that changed last at the end."""
        self._changed = {person: asyncio.Event() for person in party.people}
        self._dm_ids = {person.dm.id for person in party.people}
        self._has_started = self._is_over = False
        self._offered: dict[int | None, int] = {}
        """Each decision's place in the order in which they appeared."""
        self._codes: dict[int, str] = {}

    def on_change(self, message_id: int, message: Message | None) -> None:
        """Take note of a changed message. `message` is None if it is gone or names no match."""
        old = self._messages.pop(message_id, None)
        if message is not None:
            self._messages[message_id] = message
            self._has_started |= not message.offers("start")
            if message.decision is not None:
                self._offered.setdefault(message.decision, len(self._offered))
            is_at_the_table = self._is_public(message) or self._party.channel.id in self._dm_ids
            if message.offers("replay") and is_at_the_table:
                self._is_over = True
                self._play_log.finished.add(message.match_id)
        if changed := message or old:
            for person, event in self._changed.items():
                if person.sees(changed):
                    event.set()

    async def play(self) -> None:
        async with asyncio.TaskGroup() as group:
            for person in self._party.people:
                group.create_task(self._take_part(person))

    async def _take_part(self, person: LoopbackUser) -> None:
        considered = None
        while await self._may_click.wait() and not self._is_over:
            self._changed[person].clear()
            if not self._has_started:
                await self._in_lobby(person)
            elif (message := self._turn_of(person)) is None or self._lags(message, considered):
                await self._plan_or_wait(person)
            elif message.decision != considered:
                considered = message.decision
                if self._behaviour.before_move:
                    await self._behaviour.before_move(self._party)
                await asyncio.sleep(self._behaviour.think * self._rng.uniform(0.5, 1.5))
            else:
                assert considered is not None
                self._play_log.begun.add((message.match_id, considered))
                await self._press(person, message, self._next_tap(message))
                await asyncio.sleep(self._behaviour.between_taps)

    async def _in_lobby(self, person: LoopbackUser) -> None:
        lobby, people = next(reversed(self._messages.values()), None), self._party.people
        if lobby and person.name not in lobby.names and lobby.offers("join"):
            await self._press(person, lobby, lobby.offers("join")[0])
        elif lobby and person is people[0] and all(each.name in lobby.names for each in people):
            await self._press(person, lobby, lobby.offers("start")[0])
        else:
            await self._changed[person].wait()

    def _turn_of(self, person: LoopbackUser) -> Message | None:
        """Return the message with this person's latest decision, preferring a panel."""
        mine = (m for m in self._messages.values() if self._is_for(person, m))
        return max(
            (each for each in mine if each.decision is not None),
            key=lambda each: (self._offered[each.decision], not self._is_public(each), each.id),
            default=None,
        )

    def _is_for(self, person: LoopbackUser, message: Message) -> bool:
        is_theirs = not self._is_public(message) or person.name in message.named_to_move
        return is_theirs and person.sees(message)

    def _lags(self, message: Message, considered: int | None) -> bool:
        """Return whether this is a table that still offers a move from before the one in hand."""
        if considered is None or not self._is_public(message):
            return False
        was_begun = (message.match_id, message.decision) in self._play_log.begun
        return was_begun and self._offered[message.decision] < self._offered[considered]

    async def _plan_or_wait(self, person: LoopbackUser) -> None:
        """Make one tap for a plan, on the panel that changed last, or else wait."""
        if self._behaviour.plans and self._party.is_relaxed:
            seen = (each for each in reversed(self._messages.values()) if person.sees(each))
            panel = next((each for each in seen if not self._is_public(each)), None)
            if panel and (button := moves.plan_tap(panel, self._rng, self._behaviour.plans)):
                await self._press(person, panel, button)
                return
        await self._wait_for_turn(person)

    async def _wait_for_turn(self, person: LoopbackUser) -> None:
        """Wait for a change. With DMs closed, open the panel if the table names this person."""
        tables = (each for each in reversed(self._messages.values()) if self._is_public(each))
        table = None if person.dms_open else next((t for t in tables if t.named_to_move), None)
        if table is None or person.name not in table.named_to_move or not table.offers("panel"):
            await self._changed[person].wait()
        elif not await self._sees_a_change(person) and self._may_click.is_set():
            await self._click(person, table, table.offers("panel")[0])

    def _next_tap(self, message: Message) -> ShownControl:
        assert message.decision is not None
        if message.offers("card"):
            return moves.card_tap(message, self._rng)
        if message.decision not in self._codes:
            self._codes[message.decision] = moves.fitting_code(message, self._rng)
        return moves.keypad_tap(message, self._codes[message.decision])

    async def _press(self, person: LoopbackUser, message: Message, button: ShownControl) -> None:
        """Tap a button, and wait until the message has changed or patience has run out."""
        is_double = (
            button.verb in DOUBLED_VERBS and self._rng.random() < self._behaviour.double_clicks
        )
        clicks = (self._click(person, message, button) for _ in range(1 + is_double))
        interaction, *_ = await asyncio.gather(*clicks)

        def is_shown() -> bool:
            # An earlier edit may arrive first, and tapping again would then add a second peg.
            if button.verb in KEYPAD_VERBS and interaction.callback_type == DEFERRED_UPDATE:
                return interaction.has_updated
            return self._messages.get(message.id) is not message

        while not is_shown() and not self._is_over:
            if not await self._sees_a_change(person):
                return

    async def _click(
        self, person: LoopbackUser, message: Message, button: ShownControl
    ) -> Interaction:
        interaction = await person.press(message, button)
        choice = message.draft if button.verb == "submit" else button.choice
        click = Click(
            message.match_id, button.verb, button.decision, choice, interaction, button.seal
        )
        self._play_log.clicks.append(click)
        return interaction

    async def _sees_a_change(self, person: LoopbackUser) -> bool:
        self._changed[person].clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._behaviour.patience):
                return await self._changed[person].wait()
        return False

    def _is_public(self, message: Message) -> bool:
        return not message.is_private and message.channel_id not in self._dm_ids
