"""One party at one match, from the lobby to the result."""

import asyncio
import time
from contextlib import suppress
from random import Random

from bot.devtools.crowd import moves
from bot.devtools.crowd.records import Click, Diary, Habits, Party
from bot.devtools.crowd.sight import Offer, Sight
from bot.devtools.loopback import Person
from bot.engine.tokken.game import DECISIONS_PER_HAND


class Sitting:
    def __init__(
        self, party: Party, habits: Habits, rng: Random, diary: Diary, may_click: asyncio.Event
    ) -> None:
        self._party = party
        self._habits = habits
        self._rng = rng
        self._diary = diary
        self._may_click = may_click
        self._sights: dict[int, Sight] = {}
        """By message, the one that changed last at the end."""
        self._changed = {person: asyncio.Event() for person in party.people}
        self._has_started = self._is_over = False
        self._offered: dict[int | None, int] = {}
        """Each decision's place in the order in which they appeared."""
        self._codes: dict[int, str] = {}
        self._last_click: tuple[Person, float] | None = None

    def see(self, message_id: int, sight: Sight | None) -> None:
        """None if the message is gone, or has no buttons left."""
        old = self._sights.pop(message_id, None)
        if sight is not None:
            self._sights[message_id] = sight
            self._has_started |= "start" not in sight.offers
            self._note_handover(sight)
            if "rematch" in sight.offers and self._is_public(sight):
                self._is_over = True
                self._diary.finished.add(sight.match_id)
        if changed := sight or old:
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
            elif (sight := self._turn_of(person)) is None:
                await self._wait_for_turn(person)
            elif sight.decision != considered:
                considered = sight.decision
                if self._habits.before_move:
                    await self._habits.before_move(self._party)
                await asyncio.sleep(self._habits.think * self._rng.uniform(0.5, 1.5))
            else:
                await self._press(person, sight, *self._next_tap(sight))
                await asyncio.sleep(self._habits.between_taps)

    async def _in_lobby(self, person: Person) -> None:
        lobby, people = next(reversed(self._sights.values()), None), self._party.people
        if lobby and person.name not in lobby.names and "join" in lobby.offers:
            await self._press(person, lobby, "join", lobby.offers["join"][0])
        elif lobby and person is people[0] and all(each.name in lobby.names for each in people):
            await self._press(person, lobby, "start", lobby.offers["start"][0])
        else:
            await self._changed[person].wait()

    def _turn_of(self, person: Person) -> Sight | None:
        """The latest decision, on a panel rather than the table."""
        mine = (
            sight
            for sight in self._sights.values()
            if sight.decision is not None
            and (person.name in sight.called if self._is_public(sight) else True)
            and person.sees(sight.message)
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

    async def _wait_for_turn(self, person: Person) -> None:
        """With DMs closed, they open their panel if the table calls them and it doesn't."""
        tables = (each for each in reversed(self._sights.values()) if self._is_public(each))
        table = None if person.dms_open else next(filter(lambda each: each.called, tables), None)
        if table is None or person.name not in table.called or "panel" not in table.offers:
            await self._changed[person].wait()
        elif not await self._sees_a_change(person) and self._may_click.is_set():
            await self._click(person, table, "panel", table.offers["panel"][0])

    def _next_tap(self, sight: Sight) -> tuple[str, Offer]:
        assert sight.decision is not None
        if "card" in sight.offers:
            return "card", moves.card_tap(sight, self._rng)
        if sight.decision not in self._codes:
            self._codes[sight.decision] = moves.fitting_code(sight, self._rng)
        return moves.keypad_tap(sight, self._codes[sight.decision])

    async def _press(self, person: Person, sight: Sight, verb: str, offer: Offer) -> None:
        """Returns when the message has changed, or patience has run out."""
        is_double = verb in ("card", "submit") and self._rng.random() < self._habits.double_clicks
        clicks = (self._click(person, sight, verb, offer) for _ in range(1 + is_double))
        await asyncio.gather(*clicks)
        while self._sights.get(sight.message.id) is sight and not self._is_over:
            if not await self._sees_a_change(person):
                return

    async def _click(self, person: Person, sight: Sight, verb: str, offer: Offer) -> None:
        self._last_click = person, time.monotonic()
        interaction = await person.press(sight.message, offer.button)
        click = Click(sight.match_id, verb, offer.decision, offer.choice, interaction)
        self._diary.clicks.append(click)

    async def _sees_a_change(self, person: Person) -> bool:
        self._changed[person].clear()
        with suppress(TimeoutError):
            async with asyncio.timeout(self._habits.patience):
                return await self._changed[person].wait()
        return False

    def _note_handover(self, sight: Sight) -> None:
        if sight.decision is None or sight.decision in self._offered:
            return
        self._offered[sight.decision] = len(self._offered)
        if self._last_click is not None and not self._is_exchange(sight):
            person, clicked_at = self._last_click
            is_public = self._is_public(sight)
            if not (person.name in sight.called if is_public else person.sees(sight.message)):
                self._diary.handovers.append(time.monotonic() - clicked_at)

    def _is_exchange(self, sight: Sight) -> bool:
        """Everyone chooses at once there, so the last click is not what led to the offer."""
        options = self._party.options
        seats = options.get("seats", 6 if options.get("teams") == "threes" else 4)
        assert isinstance(seats, int)
        assert sight.decision is not None
        return "card" in sight.offers and sight.decision // seats % DECISIONS_PER_HAND == 0

    def _is_public(self, sight: Sight) -> bool:
        message = sight.message
        return message.channel_id == self._party.channel.id and message.only_for is None
