"""Play one party's match, from the lobby to the result."""

import asyncio
import time
from contextlib import suppress
from random import Random

from bot.devtools.loopback import Interaction, Person
from bot.devtools.loopback.interaction import DEFERRED_UPDATE
from bot.devtools.simulated_players import moves
from bot.devtools.simulated_players.parsing import Offer, ParsedMessage
from bot.devtools.simulated_players.records import Behaviour, Click, Party, PlayLog
from bot.engine.tokken.game import DECISIONS_PER_HAND

KEYPAD_VERBS = ("peg", "undo")


class MatchDriver:
    """Follow one match's messages, and tap for each person whose turn they show."""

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
        self._messages: dict[int, ParsedMessage] = {}
        """The match's messages by id, with the one that changed last at the end."""
        self._changed = {person: asyncio.Event() for person in party.people}
        self._dm_ids = {person.dm.id for person in party.people}
        self._has_started = self._is_over = False
        self._offered: dict[int | None, int] = {}
        """Each decision's place in the order in which they appeared."""
        self._codes: dict[int, str] = {}
        self._last_click: tuple[Person, float] | None = None

    def on_change(self, message_id: int, parsed: ParsedMessage | None) -> None:
        """Take note of a changed message. `parsed` is None if it is gone or has no buttons."""
        old = self._messages.pop(message_id, None)
        if parsed is not None:
            self._messages[message_id] = parsed
            self._has_started |= "start" not in parsed.offers
            self._note_handover(parsed)
            is_at_the_table = self._is_public(parsed) or self._party.channel.id in self._dm_ids
            if parsed.is_result and is_at_the_table:
                self._is_over = True
                self._play_log.finished.add(parsed.match_id)
        if changed := parsed or old:
            for person, event in self._changed.items():
                if person.sees(changed.message):
                    event.set()

    async def play(self) -> None:
        async with asyncio.TaskGroup() as group:
            for person in self._party.people:
                group.create_task(self._take_part(person))

    async def _take_part(self, person: Person) -> None:
        considered = None
        while await self._may_click.wait() and not self._is_over:
            self._changed[person].clear()
            if not self._has_started:
                await self._in_lobby(person)
            elif (parsed := self._turn_of(person)) is None or self._lags(parsed, considered):
                await self._wait_for_turn(person)
            elif parsed.decision != considered:
                considered = parsed.decision
                if self._behaviour.before_move:
                    await self._behaviour.before_move(self._party)
                await asyncio.sleep(self._behaviour.think * self._rng.uniform(0.5, 1.5))
            else:
                assert considered is not None
                self._play_log.begun.add((parsed.match_id, considered))
                await self._press(person, parsed, *self._next_tap(parsed))
                await asyncio.sleep(self._behaviour.between_taps)

    async def _in_lobby(self, person: Person) -> None:
        lobby, people = next(reversed(self._messages.values()), None), self._party.people
        if lobby and person.name not in lobby.names and "join" in lobby.offers:
            await self._press(person, lobby, "join", lobby.offers["join"][0])
        elif lobby and person is people[0] and all(each.name in lobby.names for each in people):
            await self._press(person, lobby, "start", lobby.offers["start"][0])
        else:
            await self._changed[person].wait()

    def _turn_of(self, person: Person) -> ParsedMessage | None:
        """Return the message with this person's latest decision, preferring a panel."""
        mine = (
            parsed
            for parsed in self._messages.values()
            if parsed.decision is not None
            and (person.name in parsed.named_to_move if self._is_public(parsed) else True)
            and person.sees(parsed.message)
        )
        return max(
            mine,
            key=lambda each: (
                self._offered[each.decision],
                not self._is_public(each),
                each.message.id,
            ),
            default=None,
        )

    def _lags(self, parsed: ParsedMessage, considered: int | None) -> bool:
        """Return whether this is a table that still offers a move from before the one in hand."""
        if considered is None or not self._is_public(parsed):
            return False
        was_begun = (parsed.match_id, parsed.decision) in self._play_log.begun
        return was_begun and self._offered[parsed.decision] < self._offered[considered]

    async def _wait_for_turn(self, person: Person) -> None:
        """Wait for a change. With DMs closed, open the panel if the table names this person."""
        tables = (each for each in reversed(self._messages.values()) if self._is_public(each))
        table = (
            None if person.dms_open else next(filter(lambda each: each.named_to_move, tables), None)
        )
        if table is None or person.name not in table.named_to_move or "panel" not in table.offers:
            await self._changed[person].wait()
        elif not await self._sees_a_change(person) and self._may_click.is_set():
            await self._click(person, table, "panel", table.offers["panel"][0])

    def _next_tap(self, parsed: ParsedMessage) -> tuple[str, Offer]:
        assert parsed.decision is not None
        if "card" in parsed.offers:
            return "card", moves.card_tap(parsed, self._rng)
        if parsed.decision not in self._codes:
            self._codes[parsed.decision] = moves.fitting_code(parsed, self._rng)
        return moves.keypad_tap(parsed, self._codes[parsed.decision])

    async def _press(self, person: Person, parsed: ParsedMessage, verb: str, offer: Offer) -> None:
        """Tap a button, and wait until the message has changed or patience has run out."""
        is_double = (
            verb in ("card", "submit") and self._rng.random() < self._behaviour.double_clicks
        )
        clicks = (self._click(person, parsed, verb, offer) for _ in range(1 + is_double))
        interaction, *_ = await asyncio.gather(*clicks)

        def is_shown() -> bool:
            # An earlier edit may arrive first, and tapping again would then add a second peg.
            if verb in KEYPAD_VERBS and interaction.callback_type == DEFERRED_UPDATE:
                return interaction.has_updated
            return self._messages.get(parsed.message.id) is not parsed

        while not is_shown() and not self._is_over:
            if not await self._sees_a_change(person):
                return

    async def _click(
        self, person: Person, parsed: ParsedMessage, verb: str, offer: Offer
    ) -> Interaction:
        self._last_click = person, time.monotonic()
        interaction = await person.press(parsed.message, offer.button)
        click = Click(parsed.match_id, verb, offer.decision, offer.choice, interaction)
        self._play_log.clicks.append(click)
        return interaction

    async def _sees_a_change(self, person: Person) -> bool:
        self._changed[person].clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._behaviour.patience):
                return await self._changed[person].wait()
        return False

    def _note_handover(self, parsed: ParsedMessage) -> None:
        if parsed.decision is None or parsed.decision in self._offered:
            return
        self._offered[parsed.decision] = len(self._offered)
        if self._last_click is not None and not self._is_exchange(parsed):
            person, clicked_at = self._last_click
            is_public = self._is_public(parsed)
            if not (
                person.name in parsed.named_to_move if is_public else person.sees(parsed.message)
            ):
                self._play_log.handovers.append(time.monotonic() - clicked_at)

    def _is_exchange(self, parsed: ParsedMessage) -> bool:
        """Return whether this is Tokken's exchange of cards, in which all choose at once."""
        options = self._party.options
        seats = options.get("seats", 6 if options.get("teams") == "threes" else 4)
        assert isinstance(seats, int)
        assert parsed.decision is not None
        return "card" in parsed.offers and parsed.decision // seats % DECISIONS_PER_HAND == 0

    def _is_public(self, parsed: ParsedMessage) -> bool:
        message = parsed.message
        return message.only_for is None and message.channel_id not in self._dm_ids
