"""What people do, through the buttons that they are shown, and what befalls them."""

import re

from tests.cogs.any_story import promises
from tests.cogs.any_story.model import DAY, HOUR, KICK, MINUTE, NO_PERMISSION, OUTAGE

# So that codes get broken, and often on the first row.
FAVOURITE_CODE = "1123"
MOST_TRIES = 12
ZONES = ("Europe/Brussels", "Asia/Tokyo", "America/Los_Angeles")
DECK = []

# These buttons lead away from the table, or to an end that the model doesn't follow.
BEYOND_THE_MODEL = ("rematch", "swap-cards", "data-", "privacy", "concede")


def step(copies):
    def add(method):
        DECK.extend([method] * copies)
        return method

    return add


class Steps:
    """Each step finds a match under way, and returns whether it got to do anything."""

    def __init__(self, story, game, rng):
        self.story, self.game, self.rng = story, game, rng
        self.decks, self.doubter = {}, None

    async def take_one(self):
        step = self.deal(*DECK)
        await self.get_a_match_going()
        self.story.tally["steps"][step.__name__] += await step(self)

    @property
    def model(self):
        return self.story.model

    def deal(self, *cards):
        """One of these, and each of the others before it comes again."""
        self.decks[cards] = self.decks.get(cards) or self.rng.sample(cards, len(cards))
        return self.decks[cards].pop()

    def has_seen(self, promise, case):
        return case in self.story.tally[promise.__name__]

    def chance(self, share):
        return self.rng.random() < share

    def one_of(self, users):
        people = [each for each in self.story.people if each.id in users]
        return self.rng.choice(people) if people else None

    def a_player(self):
        return self.one_of(self.model.facts.seated)

    def a_mover(self):
        return self.one_of({user for user, turn in self.model.turns.items() if not turn.played_by})

    def a_moderator(self):
        return next((each for each in self.story.people if each.is_moderator), None)

    # Finding a button

    async def press(self, person, message, verb):
        """Returns the answer, if the message has such a button and the tap gets one."""
        if message and (offers := message.offers(verb)):
            return await self.story.tap(person, message, self.rng.choice(offers))
        return None

    async def table(self, person):
        if not (table := self.story.table_message()):
            await self.story.command(person, "table show")
        return table or self.story.table_message()

    async def find(self, person, verb):
        """A message with such a button: the table, the DM or the private panel, as it comes."""
        story = self.story
        for place in self.rng.sample(["table", "DM", "panel"], 3):
            if place == "table":
                message = await self.table(person)
            elif place == "DM":
                message = story.dm_panel(person)
            elif not ((message := story.private_panel(person)) and message.offers(verb)):
                message = await self.press(person, await self.table(person), "panel")
            if message and message.offers(verb) and story.can_reach(message):
                return message
        return None

    async def use(self, person, verb):
        """Returns whether the person found such a button to tap."""
        message = person and await self.find(person, verb)
        if message:
            await self.press(person, message, verb)
        return bool(message)

    async def answer(self, person, question, yes=0.6):
        """Confirm, back out, or leave the question lying for a late tap."""
        if question and question.is_private and question.offers("stay"):
            if self.chance(yes):
                button = self.rng.choice(question.buttons[:-1])
                await self.story.tap(person, question, button)
            elif self.chance(0.3):
                await self.press(person, question, "stay")

    # From one match to the next

    async def get_a_match_going(self):
        tries = 0
        while not self.model.is_running:
            tries += 1
            assert tries < 5 * MOST_TRIES, f"no match would start: {self.story.seen[-1]}"
            if not self.model.number or self.model.facts.ending:
                await self.story.end_trouble()
                if not (self.chance(0.8) and await self.ask_for_a_rematch()):
                    await self.open_a_table()
                await self.have_second_thoughts()
            else:
                await self.fill_the_lobby()
            if self.model.is_running:
                await self.begin_the_match()

    async def begin_the_match(self):
        opening = self.deal("doubtful", "doubtful", "brisk", "plain", "walkout")
        if opening == "doubtful":
            # Asked while leaving is free, and answered when it may no longer be.
            person = self.a_player()
            self.doubter = person, await self.story.command(person, "table leave")
        elif opening == "walkout" and (person := self.a_mover()):
            await self.move(person)
            await self.answer(person, await self.story.command(person, "table leave"), yes=1)
        elif opening == "brisk":
            # With luck that is a whole duel, at one point each.
            for _ in range(4):
                await self.move()

    async def move_to_a_relaxed_table(self):
        """Returns whether there now is one. Only a moderator can clear the way at once."""
        if not self.model.is_relaxed and (moderator := self.a_moderator()):
            await self.story.end_trouble()
            question = await self.story.command(moderator, "table end")
            await self.press(moderator, question, "end-now")
            if not self.model.is_running:
                await self.open_a_table("relaxed")
                await self.get_a_match_going()
        return self.model.is_relaxed

    async def open_a_table(self, pace=None):
        host, guest, other = self.rng.sample(self.story.people, 3)
        options = {"pace": pace or self.deal("live", "live", "gentle")}
        invites = self.deal("invites", "invites", None)
        if self.game == "codebreaker":
            options |= {"rounds": 2} | ({"opponent": guest} if invites else {})
            await self.story.command(host, "codebreaker duel", **options)
        else:
            options |= {"short": True} | ({"partner": guest, "friend": other} if invites else {})
            await self.story.command(host, "tokken play", **options)

    async def ask_for_a_rematch(self):
        story, old = self.story, self.model
        result = story.newest(story.table_channel.id, lambda each: each.offers("rematch"))
        players = [each for each in story.people if each.id in old.facts.seated]
        for person in self.rng.sample(players, len(players)) if len(players) > 1 else ():
            panel = story.dm_panel(person, old) if self.chance(0.6) else None
            is_by_dm = bool(panel and panel.offers("rematch"))
            if is_by_dm:
                story.rematched_by_dm.add(old.number + 1)
            await self.press(person, panel if is_by_dm else result, "rematch")
            if self.chance(0.3):
                break
        return self.model is not old

    async def have_second_thoughts(self):
        """Before the guests have answered."""
        for verb in ("start", "step-out", "cancel"):
            if self.model.facts.invited and not self.model.facts.ending and self.chance(0.7):
                person = self.a_player()
                question = await self.press(person, await self.table(person), verb)
                await self.answer(person, question, yes=0.15)
        if self.model.facts.ending or not (guest := self.one_of(self.model.facts.invited)):
            return
        whim = self.deal("declines", "forgets", "comes", "comes", "comes", "comes")
        if whim == "forgets":
            await self.story.wait(2 * HOUR)
        elif whim == "declines":
            await self.press(guest, await self.table(guest), "step-out")

    async def fill_the_lobby(self):
        facts, table = self.model.facts, await self.table(self.a_player())
        wanted = 2 if self.game == "codebreaker" else self.rng.choice([2, 3, 3])
        if facts.invited:
            await self.press(self.one_of(facts.invited), table, "join")
        elif len(facts.seated) < wanted:
            newcomer = self.one_of({each.id for each in self.story.people} - facts.seated)
            await self.press(newcomer, table, "join")
        else:
            await self.press(self.a_player(), table, "start")

    # Moves

    async def wait_for_computers(self):
        for _ in range(MOST_TRIES):
            if self.a_mover() or not self.model.is_running or self.model.stands_still:
                return
            await self.story.wait(7)

    async def move(self, person=None, is_whole=True):
        """Returns whether anyone had a move to make, and a button or a command for it."""
        await self.wait_for_computers()
        person = person or self.a_mover()
        if self.model.is_paused or not person or person.id not in self.model.turns:
            return False
        model, turn = self.model, self.model.turns[person.id]
        if model.game == "codebreaker" and is_whole and self.chance(0.5):
            await self.type_a_code(person)
        else:
            await self.tap_a_move(person, turn, is_whole)
        if is_whole and model.is_calm and not turn.played_by:
            assert model.turns.get(person.id) is not turn, f"{person} found no way to move"
        return True

    async def type_a_code(self, person):
        table = await self.table(person)
        kind = "secret" if table and "is making the code" in table.text else "guess"
        await self.story.command(person, f"codebreaker {kind}", code=self.a_code(table))

    def a_code(self, message, start=""):
        """One that begins so, and is not on the board yet if that can be helped."""
        is_guess = message and not re.search("making the code|make a code", message.text)
        board = " ".join(message.alts) if is_guess else ""
        others = ((start + "".join(self.rng.choices("123456", k=4)))[:4] for _ in range(MOST_TRIES))
        codes = [FAVOURITE_CODE] * self.chance(0.9) + list(others)
        fitting = (each for each in codes if each.startswith(start) and f"{each}: " not in board)
        return next(fitting, None)

    async def tap_a_move(self, person, turn, is_whole):
        verb = "card" if self.model.game == "tokken" else "peg"
        message = await self.find(person, verb)
        # An old panel takes one tap to catch up.
        for _ in range(MOST_TRIES if is_whole else 1 if verb == "card" else self.rng.randint(1, 3)):
            if not message or self.model.turns.get(person.id) is not turn:
                return
            if not (offers := message.offers(verb)):
                return
            if verb == "card":
                button = self.rng.choice([each for each in offers if each["label"] != "Back"])
            elif not (code := self.a_code(message, turn.pegs)):
                button = message.offers("undo")[0]
            elif len(turn.pegs) < len(code):
                button = next(each for each in offers if each["label"] == code[len(turn.pegs)])
            else:
                button = message.offers("submit")[0]
            message = await self.story.tap(person, message, button)

    async def pass_some_time(self):
        """Most often to just before or just after the end of a turn."""
        left = min(map(self.model.least_left, self.model.turns), default=MINUTE)
        seconds = self.rng.choice([3, 25, left - 4, left - 4, left * 0.8, left + 2])
        await self.story.wait(max(1, seconds))

    @step(copies=2)
    async def people_play_on(self):
        if self.model.is_paused:
            await self.use(self.a_player(), "resume")
        moves = self.rng.randint(1, 14) if self.game == "tokken" else self.deal(2, 4, 4)
        return any([await self.move() for _ in range(moves)])

    @step(copies=3)
    async def someone_begins_a_move_and_is_interrupted(self):
        if not await self.move(is_whole=False):
            return False
        interruptions = [self.pass_some_time, self.someone_pauses, self.someone_taps_what_they_see]
        await self.deal(*interruptions)()
        await self.use(self.a_mover(), "panel")
        return True

    @step(copies=2)
    async def someone_gives_up_a_round(self):
        if self.model.game != "codebreaker":
            return False
        if not ((table := self.story.table_message()) and table.offers("ask-give-up")):
            await self.move()
        person = self.a_mover()
        message = person and await self.find(person, "ask-give-up")
        await self.answer(person, await self.press(person, message, "ask-give-up"))
        return bool(message)

    @step(copies=2)
    async def someone_taps_what_they_see(self):
        """Late, on an old copy of a message, or on a button that isn't meant for them."""
        story = self.story
        for _ in range(4):
            reader, message = self.rng.choice(story.seen)
            is_public = message.channel_id == story.table_channel.id and not message.is_private
            person = self.rng.choice(story.people) if is_public else reader
            buttons = [
                each
                for each in message.buttons
                if not each.get("disabled")
                and not any(word in each["custom_id"] for word in BEYOND_THE_MODEL)
            ]
            if buttons and person in story.people:
                await story.tap(person, message, self.rng.choice(buttons))
        return True

    # Plans and reactions

    async def plan(self, person, is_whole=True):
        """Returns the panel as they leave it, if it let them plan."""
        message = await self.press(person, await self.find(person, "plan"), "plan")
        for _ in range(MOST_TRIES if is_whole else 0):
            offers = message.offers("plan-card") if message else ()
            if not (choices := [each for each in offers if each["label"] != "Back"]):
                break
            # These are the likeliest to break.
            risky = [each for each in choices if re.search("capture|[Ss]wap|back", each["label"])]
            message = await self.story.tap(person, message, self.rng.choice(risky or choices))
            if message and self.model.is_calm and not message.offers("plan-card"):
                assert self.model.parts[person.id].plan, message
        return message

    @step(copies=2)
    async def people_plan_their_moves(self):
        """The others play on, now and then after a while, so that a call has time to come."""
        if self.game != "tokken":
            return False
        # Few plans break, so they go on until each fate has been seen once.
        fates = [
            (promises.whoever_is_waited_for_is_called, "a broken plan"),
            (promises.nobody_else_reads_of_a_plan, "drop-plan"),
            (promises.nobody_else_reads_of_a_plan, "close-plan"),
        ]
        for done in range(5 * MOST_TRIES):
            if done >= 4 and all(self.has_seen(*each) for each in fates):
                break
            await self.get_a_match_going()
            await self.get_everyone_back()
            await self.plan_and_play_on()
        return True

    async def plan_and_play_on(self):
        model = self.model
        await self.wait_for_computers()
        if person := self.one_of(model.facts.seated - set(model.turns)):
            whim = self.deal("drop-plan", "close-plan", "lingers", *["keeps"] * 5)
            panel = await self.plan(person, is_whole=whim in ("keeps", "drop-plan"))
            await self.press(person, panel, whim)
            await self.story.wait(35)
        await self.move()
        await self.wait_for_computers()
        if any(turn.has_broken_plan for turn in model.turns.values()):
            await self.story.wait(MINUTE + 5)

    @step(copies=1)
    async def people_react(self):
        """Meanwhile someone has their panel open, and its buttons must still work."""
        await self.move(is_whole=False)
        model, mover = self.model, self.a_mover()
        verb = "card" if model.game == "tokken" else "peg"
        panel = mover and await self.press(mover, await self.table(mover), "panel")
        await self.story.wait(3)
        turn, sent = mover and model.turns.get(mover.id), 0
        for person in [self.a_player(), *self.rng.choices(self.story.people, k=3)]:
            if person is not mover and (message := await self.find(person, "ask-react")):
                picker = await self.press(person, message, "ask-react")
                sent += bool(await self.press(person, picker, "react"))
        own = f"sk:{verb}:{model.number}:{turn.decision}:" if turn and panel else None
        buttons = [each for each in panel.buttons if own in each["custom_id"]] if own else []
        if buttons and model.is_calm and not model.is_paused and len(turn.pegs) < 4:
            before = turn.pegs, turn.choices
            await self.story.tap(mover, panel, buttons[0])
            assert model.turns.get(mover.id) is not turn or (turn.pegs, turn.choices) != before
        return bool(sent)

    # Time

    async def let_the_clocks_settle(self):
        await self.story.end_trouble()
        lag = max(self.model.clocks_lag_until, self.model.messages_lag_until) - self.story.now
        if lag > 0:
            await self.story.wait(lag)

    async def come_home(self, person, page=None):
        way = self.deal("back", "holiday-over", "command")
        if way == "back" and await self.use(person, "back"):
            return
        if not (way == "holiday-over" and await self.press(person, page, way)):
            await self.story.command(person, "table away", days=0)

    @step(copies=2)
    async def someone_goes_on_holiday(self):
        """For two days at least, so that its end can't be taken for that of a turn."""
        if self.game == "codebreaker" and self.deal("waits", None):
            await self.move_to_a_relaxed_table()
        await self.let_the_clocks_settle()
        model, days = self.model, self.deal(2, 2, 30)
        if not model.is_running:
            return False
        # Three weeks are slow to pass, so that is done once.
        is_long = not self.has_seen(
            promises.a_holiday_seats_a_stand_in_or_stops_a_relaxed_duel, promises.OUT_OF_DAYS
        )
        days = 30 if is_long else days
        person = self.a_player()
        if self.game == "tokken" and self.chance(0.5):
            await self.plan(person)
        page = await self.story.command(person, "table away", days=days)
        await self.story.wait(5)
        if self.chance(0.4):
            await self.someone_wants_to_end_the_match()
        await self.deal(self.move, self.the_others_go_too)()
        if model.facts.waits:
            await self.story.wait((21 if is_long and model.facts.waited_for else 2) * DAY + 7)
        if person.id in model.holidays and self.chance(0.8):
            await self.come_home(person, page)
        return True

    async def the_others_go_too(self):
        for person in self.story.people:
            if self.model.is_running and person.id in self.model.facts.seated - set(
                self.model.holidays
            ):
                await self.story.command(person, "table away", days=2)

    async def everyone_comes_home(self):
        for user in self.model.holidays:
            await self.story.end_trouble()
            await self.come_home(self.story.person(user))

    async def get_everyone_back(self):
        await self.everyone_comes_home()
        await self.let_the_clocks_settle()
        for user in self.model.facts.away:
            await self.use(self.story.person(user), "back")
        if self.model.is_paused:
            await self.use(self.a_player(), "resume")

    @step(copies=1)
    async def night_falls(self):
        """On the beginning of a turn, and on the time for another's reminder."""
        if not await self.move_to_a_relaxed_table():
            return False
        await self.get_everyone_back()
        if (moderator := self.a_moderator()) and self.chance(0.7):
            await self.story.command(moderator, "settings", time_zone=self.rng.choice(ZONES))
        if (person := self.a_player()) and self.chance(0.3):
            await self.story.command(person, "settings", quiet_hours="off")
        for night_in, sleeps_for in self.rng.sample([(0, 10 * HOUR), (18 * HOUR, DAY + 2)], 2):
            await self.sleep_through_a_turn(night_in, sleeps_for)
        return True

    async def sleep_through_a_turn(self, night_in, seconds):
        story, model = self.story, self.model
        await self.wait_for_computers()
        if len(model.turns) > 1:
            await self.move()
        sleeper = model.is_running and self.one_of(model.facts.seated - set(model.turns))
        if not sleeper:
            return
        if not story.habits.server_zone or self.chance(0.5):
            await story.command(sleeper, "settings", my_time_zone=self.rng.choice(ZONES))
        if not model.is_quiet(sleeper.id, night_in):
            hour = story.habits.hour_for(sleeper.id, story.host_time + night_in)
            hours = f"{(hour - 1) % 24:02}:00-{(hour + 7) % 24:02}:00"
            await story.command(sleeper, "settings", quiet_hours=hours)
        await story.wait(35)
        for _ in range(4):
            if sleeper.id not in model.turns:
                await self.move()
                await self.wait_for_computers()
        await story.wait(seconds if sleeper.id in model.turns else 1)

    @step(copies=1)
    async def time_passes(self):
        await self.pass_some_time()
        return True

    @step(copies=3)
    async def someone_stalls(self, idler=None):
        """They miss a turn or two, while the others play on."""
        await self.wait_for_computers()
        if self.model.stands_still or not self.model.has_clock or not self.a_mover():
            return False
        model, misses = self.model, 2 if idler else self.deal(1, 2, 2)
        idler = idler or self.a_mover()
        for _ in range(MOST_TRIES):
            if set(model.turns) - {idler.id}:
                await self.move(self.one_of(set(model.turns) - {idler.id}))
            elif misses and (turn := model.turns.get(idler.id)):
                misses -= 1
                await self.story.wait(max(turn.most_left, 0) + 2)
            await self.wait_for_computers()
            if not misses:
                break
        if self.chance(0.3):
            await self.use(self.one_of(model.facts.away), "back")
        elif model.is_running and model.facts.away and self.chance(0.5):
            await self.someone_wants_to_end_the_match()
        return True

    @step(copies=2)
    async def someone_pauses(self):
        person = self.a_player()
        if self.chance(0.5):
            await self.pass_some_time()
        for _ in range(self.deal(1, 1, 4)):
            if not (self.model.is_paused or await self.use(person, "pause")):
                return False
            await self.story.wait(
                self.rng.choice([2, 40, 40, 14 * MINUTE, 14 * MINUTE, 16 * MINUTE])
            )
            if self.chance(0.9):
                await self.use(self.a_player(), "resume")
        return True

    # Leaving and ending

    @step(copies=3)
    async def someone_thinks_of_leaving(self):
        doubter, self.doubter = self.doubter, None
        if doubter and doubter[0] in self.story.people:
            await self.move()
            await self.move()
            await self.answer(*doubter, yes=1)
            return True
        person = self.a_player()
        if self.chance(0.5):
            question = await self.story.command(person, "table leave")
        else:
            question = await self.press(person, await self.table(person), "ask-leave")
        await self.answer(person, question, yes=0.7)
        await self.someone_stands_in()
        return bool(question)

    async def someone_stands_in(self):
        newcomer = self.one_of({each.id for each in self.story.people} - self.model.facts.named)
        if newcomer and self.model.is_running and self.chance(0.7):
            await self.press(newcomer, await self.table(newcomer), "substitute")

    @step(copies=2)
    async def someone_wants_to_end_the_match(self):
        facts = self.model.facts
        person = self.one_of(facts.seated - facts.away) or self.a_player()
        person = (self.chance(0.2) and self.a_moderator()) or person
        question = await self.story.command(person, "table end")
        await self.answer(person, question)
        for other in self.story.people:
            if self.model.wishes and other.id in facts.seated - facts.away - {person.id}:
                reaction = self.rng.choice(["agree", "agree", "play-on", "leave", "none"])
                if reaction == "leave":
                    await self.answer(other, await self.story.command(other, "table leave"), yes=1)
                elif reaction != "none":
                    await self.use(other, reaction)
        return bool(question)

    @step(copies=1)
    async def someone_who_has_played_is_away_when_the_others_want_to_end(self):
        """That takes four hands, so it is done once."""
        promise, model = promises.agree_to_end_is_offered_while_someone_asks, self.model
        if self.game != "tokken" or self.has_seen(promise, promises.ONLY_THE_ABSENT):
            return False
        await self.get_everyone_back()
        for _ in range(6 * MOST_TRIES):
            if not model.has_clock or (
                idler := self.one_of(model.facts.have_played & model.facts.seated)
            ):
                break
            await self.move()
        if not (model.has_clock and idler and await self.someone_stalls(idler)):
            return False
        for person in self.story.people:
            if model.is_running and person.id in model.facts.seated - model.facts.away:
                question = await self.story.command(person, "table end")
                await self.press(person, question, "end-ask")
        return True

    @step(copies=1)
    async def someone_deletes_their_data(self):
        person = self.one_of(self.model.facts.named)
        if self.model.trouble in (OUTAGE, KICK) or len(self.story.deleted) > 1:
            return False
        await self.story.delete_data(person)
        await self.someone_stands_in()
        return True

    # Trouble

    @step(copies=1)
    async def someone_closes_their_dms(self):
        await self.story.close_dms(self.a_player())
        return True

    async def suffer(self, trouble):
        story = self.story
        await story.end_trouble()
        if self.chance(0.5):
            await self.pass_some_time()
        await story.begin_trouble(trouble)
        if self.chance(0.3):
            await self.move(is_whole=self.chance(0.5))
        left = min(map(self.model.least_left, self.model.turns), default=0)
        await story.wait(self.rng.choice([8, 45, 11 * MINUTE, 25 * MINUTE, max(1, left + 45)]))
        # Now and then it lasts into the next steps.
        if self.chance(0.8):
            await story.end_trouble()
            if self.chance(0.7):
                await story.wait(max(1, self.model.messages_lag_until - story.now))
        return True

    @step(copies=2)
    async def discord_fails_every_request(self):
        # simcord can't settle while the redrawing after a clock step waits for a failed request.
        await self.story.end_trouble()
        if self.story.now < self.model.clocks_lag_until:
            await self.story.wait(self.model.clocks_lag_until - self.story.now)
        return await self.suffer(OUTAGE)

    @step(copies=1)
    async def the_bot_is_kicked(self):
        return await self.suffer(KICK)

    @step(copies=1)
    async def the_bot_loses_its_permissions(self):
        return await self.suffer(NO_PERMISSION)

    @step(copies=1)
    async def the_bot_restarts(self):
        if self.model.trouble != NO_PERMISSION:
            await self.story.end_trouble()
        await self.story.restart(self.rng.choice([0, 90, 20 * MINUTE, 2 * DAY]))
        return True

    @step(copies=2)
    async def the_hosts_clock_steps(self):
        if self.model.trouble == OUTAGE:
            await self.story.end_trouble()
        # A holiday ends on a date, and the model has no word on what a wrong clock does to that.
        await self.everyone_comes_home()
        error = self.story.host_clock.error
        await self.story.step_clock(-error or self.deal(-HOUR, -130, 130, HOUR, 2 * DAY))
        if self.chance(0.7):
            await self.story.wait(self.model.clocks_lag_until - self.story.now)
        return True

    @step(copies=1)
    async def the_table_or_its_channel_is_deleted(self):
        await self.story.end_trouble()
        if self.chance(0.25):
            await self.story.delete_channel()
        elif table := self.story.table_message():
            await self.story.delete_table_message(table)
        return True
