"""What must hold after every tap, command, wait and trouble.

Each promise yields a few words for each case that it had to check, so that those can be counted.
"""

import re

from tests.cogs.any_story.model import HOUR, KICK, MINUTE, NO_PERMISSION, OUTAGE, PAUSES_EACH

PROMISES = []
ROUNDING = 1.5
COUNTDOWN = re.compile(r"Time is up <t:(\d+):R>")
CALL = re.compile(r"your turn|time is nearly up", re.IGNORECASE)
OF_A_PLAN = re.compile(r"\b(your|change|drop) plan|planning", re.IGNORECASE)
OUT_OF_DAYS = "a duel has waited its 21 days"
ONLY_THE_ABSENT = "only an absentee who has played has yet to agree"
PLANNING = ("plan", "plan-card", "close-plan", "drop-plan")


def promise(check):
    PROMISES.append(check)
    return check


def written_about(model, deed):
    return [each for each in deed.writings if each.is_about(model.number)]


# Clocks


@promise
def nobody_misses_a_turn_without_having_had_its_time(story, model, deed):
    for miss in model.misses:
        assert miss.was_timed
        assert miss.trouble is None
        assert miss.short_by <= ROUNDING
        yield model.pace


@promise
def a_stalled_turn_runs_out(story, model, deed):
    for user, turn in model.turns.items():
        if model.has_clock and not model.stands_still:
            assert turn.most_left >= -ROUNDING
            yield "closed DMs" if story.person(user).has_closed_dms else "open DMs"


@promise
def computers_move(story, model, deed):
    for waited in model.computer_waits.values():
        assert waited <= MINUTE
        yield "a computer's turn"


@promise
def the_countdown_is_the_time_that_is_left(story, model, deed):
    if not (model.is_running and model.clocks_are_sure and (table := story.table_message())):
        return
    shown = [int(each) - story.host_time for each in COUNTDOWN.findall(table.text)]
    assert bool(shown) == bool(model.has_clock and model.turns and not model.stands_still), table
    for left in shown:
        assert left >= min(map(model.least_left, model.turns)) - ROUNDING
        assert left <= min(turn.most_left for turn in model.turns.values()) + ROUNDING
        is_long = any(model.parts[user].is_owed_a_day for user in model.turns)
        case = "after a resume" if deed.verb == "resume" else model.pace
        yield "after a long stop" if is_long else case


@promise
def a_table_stands_still_only_by_one_of_three_pauses(story, model, deed):
    if not (model.is_running and model.is_calm and (table := story.table_message())):
        return
    assert "clocks stand still" not in table.text
    assert ("Paused" in table.text) == bool(table.offers("resume")) == model.is_paused, table
    has_pauses = any(model.parts[user].pauses < PAUSES_EACH for user in model.facts.seated)
    assert bool(table.offers("pause")) == (has_pauses and model.has_clock and not model.is_paused)
    is_refused = deed.is_tap(model.number, "pause") and not model.is_paused
    if is_refused and model.parts[deed.person.id].pauses == PAUSES_EACH:
        yield "a fourth pause"
    yield "paused" if model.is_paused else "running"


# Calls and quiet hours


@promise
def only_who_is_waited_for_is_called(story, model, deed):
    for ping in model.pings:
        if ping.is_calm and CALL.search(ping.text):
            assert ping.turn, ping
            assert not ping.turn.played_by, ping
            yield "a call"


@promise
def whoever_is_waited_for_is_called(story, model, deed):
    for user, turn in model.turns.items():
        is_awake = not (model.is_quiet(user) or model.is_quiet(user, -MINUTE))
        if turn.waited > MINUTE and is_awake and not model.has_seen_turn(user):
            assert turn.called_at is not None or len(model.facts.named) == 1, turn
            was_night = model.is_quiet(user, turn.began - model.now)
            yield "a broken plan" if turn.has_broken_plan else "morning" if was_night else "any"


@promise
def nobody_is_notified_in_their_quiet_hours(story, model, deed):
    for ping in model.pings:
        is_last_resort = ping.turn and ping.turn.has_new_hours and "nearly up" in ping.text
        assert not ping.is_quiet or is_last_resort, ping
        if ping.is_evening and ping.turn and ping.turn.had > HOUR:
            yield "a reminder in the evening"
    for user in model.turns:
        if model.is_quiet(user) and not model.stands_still:
            yield "a turn at night"


@promise
def nobody_times_out_unwarned(story, model, deed):
    for miss in model.misses:
        assert miss.notice is not None, miss
        assert miss.notice >= (HOUR if model.is_relaxed else 20), miss
        yield "after a night" if miss.had_a_night else "any"


# Plans and auto-play


@promise
def only_a_plan_that_holds_or_a_forced_move_is_played_for_someone(story, model, deed):
    for turn, before, after in model.untapped_moves:
        assert turn
        assert turn.played_by, turn
        if turn.plan:
            assert after.position == before.move_of(turn.plan.play).position
            assert after.deals > before.deals or before.hand.count(
                turn.plan.play.card
            ) > after.hand.count(turn.plan.play.card)
        yield turn.played_by
    for turn in model.turns.values():
        assert not turn.played_by or turn.waited <= MINUTE, turn


@promise
def a_broken_plan_is_explained(story, model, deed):
    for turn in model.turns.values():
        for writing in deed.writings:
            if writing.offers("card", model.number, turn.decision) and not turn.choices:
                is_told = re.search(r"Your plan was not played\*\* \(.+\)\. \w", writing.text)
                assert is_told or not turn.has_broken_plan, writing
                if turn.has_broken_plan:
                    yield "a broken plan"


@promise
def nobody_else_reads_of_a_plan(story, model, deed):
    for writing in written_about(model, deed):
        if OF_A_PLAN.search(writing.text):
            assert writing.reader, writing
            assert writing.is_only_for(writing.reader), writing
            assert model.parts[writing.reader].has_planned, writing
            yield "its own player does"
    # Even an edit that says nothing would give it away.
    if deed.is_tap(model.number, *PLANNING) and model.clocks_are_sure:
        for writing in deed.writings:
            assert writing.is_only_for(deed.person.id), writing
        yield deed.verb


# Reactions


@promise
def a_reaction_shows_and_disturbs_nobody(story, model, deed):
    """That it touches no clock follows from the countdown, as the model's takes no notice."""
    if not (deed.is_tap(model.number, "react") and model.clocks_are_sure):
        return
    assert not any(each.notified for each in deed.writings), deed
    assert model.changes == []
    if not deed.answer.startswith("Sent:"):
        yield "refused"
    elif table := story.table_message():
        assert deed.answer.split()[1] in table.text, table
        yield "a player's" if deed.person.id in model.facts.seated else "a spectator's"


# Holidays


@promise
def a_holiday_seats_a_stand_in_or_stops_a_relaxed_duel(story, model, deed):
    if not (model.is_running and model.clocks_are_sure):
        return
    facts, table = model.facts, story.table_message()
    assert facts.on_holiday == set(model.holidays)
    assert facts.waits == model.ought_to_wait
    assert all(facts.misses[user] > 1 for user in facts.away - facts.on_holiday)
    if table:
        assert table.text.count(" is away") == len(facts.on_holiday | facts.away), table
        assert ("The match waits" in table.text) == (facts.waits and not model.is_paused), table
    for user, holiday in model.holidays.items():
        if 0 < holiday.duel_waits_until < story.host_time:
            yield OUT_OF_DAYS
        assert (user in facts.away) == (model.game == "tokken")
        yield f"{model.game} {'waits' if facts.waits else 'goes on'}"
    for before, after, cause in model.changes:
        if before.on_holiday & after.seated - after.on_holiday:
            yield "back early" if cause.person else "back on the day"


@promise
def nobody_else_learns_when_a_holiday_ends(story, model, deed):
    holidays = model.holidays
    for writing in deed.writings if holidays else ():
        for time in map(int, re.findall(r"<t:(\d+)", writing.text)):
            if owners := [user for user, own in holidays.items() if abs(time - own.until) <= 1]:
                assert any(map(writing.is_only_for, owners)), writing
                assert writing.is_private, writing
                yield "its own player does"
        for line in re.findall(r".* is away.*", writing.text):
            assert not re.search(r"<t:|days?\b", line), writing
            yield "others are told of it"


# What can't be undone


@promise
def a_table_ends_only_for_a_reason(story, model, deed):
    for before, after, cause in model.changes:
        if not after.ending or before.ending:
            continue
        number, leaves = model.number, _leaves(model, cause)
        is_lone_host = len(before.seated | before.invited) == 1
        reasons = {
            "PLAYED": True,
            "MODERATOR": cause.confirms(number, "end-now") and cause.person.is_moderator,
            "AGREED": model.wishes
            and model.wishes >= after.have_a_say | before.on_holiday & after.seated,
            "DESERTED": leaves,
            "WALKOVER": after.away == after.seated
            and all(map(after.misses.get, after.away))
            and not after.have_played & after.seated,
            "CANCELLED": leaves
            or cause.confirms(number, "cancel-now")
            or (cause.is_tap(number, "cancel") and is_lone_host),
            "EXPIRED": not before.has_started and not cause.person,
            "CHANNEL_GONE": story.table_channel_is_gone,
            "UNSHOWN": model.trouble in (KICK, NO_PERMISSION),
        }
        assert reasons[after.ending], (after.ending, cause)
        if after.ending == "PLAYED" and cause.person and not cause.has_moved:
            assert leaves, cause
        yield after.ending
    assert model.facts.ending or not story.table_channel_is_gone


@promise
def a_seat_is_lost_only_after_a_question(story, model, deed):
    for before, after, cause in model.changes:
        if before.has_started and (gone := before.seated - after.seated) and not before.ending:
            assert _leaves(model, cause), cause
            assert gone == {cause.person.id}
            yield "a leaver"
        if before.invited - after.seated and after.has_started:
            assert cause.confirms(model.number, "start-now"), cause
            yield "a guest who wasn't waited for"
    if deed.verb == "give-up" and deed.has_moved:
        assert deed.confirms(model.number, "give-up")
        yield "a round given up"


def _leaves(model, deed):
    return deed.confirms(model.number, "leave") or deed.verb == "data-delete"


@promise
def leaving_is_said_to_cost_what_it_does(story, model, deed):
    if not (deed.answer and model.facts.has_started):
        return
    part = model.parts[deed.person.id]
    if f"table {model.number}:" in deed.answer and "Leave this table?" in deed.answer:
        loses = model.leaving_loses(deed.person.id)
        assert ("counts as a loss" if loses else "costs you nothing") in deed.answer
        yield "asked again" if deed.verb == "leave" else "asked"
    if deed.is_tap(model.number, "leave") and deed.answer.startswith("You have left."):
        assert ("counts as a loss" if part.forfeited else "cost you nothing") in deed.answer
        assert "counts as a loss" in deed.message.text or not part.forfeited
        yield "a loss" if part.forfeited else "free"


async def ratings_follow_the_result(story, model):
    """Checked once, when the match is over."""
    sql = "SELECT user_id, {} FROM {} WHERE match_id = ?"
    steps = dict(await story.rows(sql.format("after - before", "rating_changes"), model.number))
    outcomes = dict(await story.rows(sql.format("outcome", "scores"), model.number))
    was_given_up_early = any(part.forfeited_early for part in model.parts.values())
    unplayed = {user for user, outcome in outcomes.items() if outcome != "won"}
    idlers = unplayed - model.facts.have_played
    if story.deleted and story.deleted[-1].id in model.facts.have_played:
        # Their score has just got another number.
        idlers &= model.facts.named | model.facts.erased
    teams = dict(await story.rows(sql.format("team", "scores"), model.number))
    seated = model.facts.seated
    is_left_to_stand_ins = (
        model.facts.away == seated
        and model.facts.sides > 1
        and "won" not in map(outcomes.get, seated)
    )
    for user in model.facts.named - {each.id for each in story.deleted}:
        part = model.parts[user]
        rivals = {other for other, team in teams.items() if team != teams.get(user)}
        if part.forfeited:
            assert outcomes[user] == "lost"
            assert steps[user] < 0
            yield f"lost by {part.forfeited}"
        elif part.left_for_free or part.is_substitute or model.facts.ending != "PLAYED":
            assert user not in outcomes | steps
            yield "doesn't count"
        elif is_left_to_stand_ins:
            assert user not in steps
            yield "left to stand-ins"
        elif user in idlers:
            assert (user in steps) == (outcomes[user] == "lost")
            yield "hardly played"
        elif was_given_up_early or (rivals and rivals <= idlers):
            assert user not in steps
            yield "stayed after an early forfeit"
        elif outcomes[user] != "carried":
            assert user in steps
            yield "rated"


# Names


@promise
def only_who_deleted_their_data_loses_their_name(story, model, deed):
    is_whole = model.number not in story.tables_of_the_deleted
    for writing in written_about(model, deed) if is_whole else ():
        assert "Deleted player" not in writing.text, writing
        yield "after a rematch from a DM" if model.number in story.rematched_by_dm else "any"


@promise
def nothing_new_names_who_deleted_their_data(story, model, deed):
    for person in story.deleted:
        for writing in deed.writings:
            # A twin's bare name may be the other's.
            name = rf"{person.shown_name} #\d*{person.id % 100:02}\b" if person.is_twin else None
            assert not re.search(name or rf"\b{person.shown_name}\b", writing.text), writing
            assert str(person.id) not in writing.text
            if any(map(writing.is_about, story.tables_of_the_deleted)):
                yield "at their table"


@promise
def no_two_players_read_the_same_and_none_is_blank(story, model, deed):
    named = model.facts.named.intersection(*(change.before.named for change in model.changes))
    twins = [each for each in story.people if each.is_twin and each.id in named]
    for writing in written_about(model, deed):
        assert not re.search(r"\u3164|\*\*\??\*\*", writing.text), writing
        if any(each.is_blank and each.shown_name in writing.text for each in story.people):
            yield "a blank name"
        # An invitation names the host alone.
        if len(twins) == 2:
            for tag in re.findall(rf"\b{twins[0].shown_name}\b(?: \\?#(\d+))?", writing.text):
                assert sum(str(each.id).endswith(tag) for each in twins) == 1, writing
                yield "twins"


@promise
def a_substitute_is_not_credited_with_earlier_moves(story, model, deed):
    for user in model.facts.seated:
        person, part = story.person(user), model.parts[user]
        if part.is_substitute and not part.has_had_a_turn and not person.is_twin:
            for writing in written_about(model, deed):
                assert f"**{person.shown_name}** played" not in writing.text
                yield "a substitute"


# Half-made moves


@promise
def a_half_made_move_survives(story, model, deed):
    for user, turn in model.turns.items():
        is_own = deed.person and deed.person.id == user and deed.verb in ("peg", "undo", "card")
        for writing in deed.writings:
            if turn.pegs and writing.offers("peg", model.number, turn.decision):
                (row,) = re.findall(r"^### (?:\S+ ){3}\S*[\d＿]$", writing.text, re.MULTILINE)
                assert "".join(re.findall(r"\d", row)) == turn.pegs
            elif turn.choices and (offers := writing.offers("card", model.number, turn.decision)):
                assert tuple(offers) == turn.choices
            else:
                continue
            if not is_own:
                yield f"{'pegs' if turn.pegs else 'a card'}, after {deed.verb or 'time'}"


# Sentences


@promise
def the_end_is_told_as_it_was(story, model, deed):
    forfeits = {part.forfeited for part in model.parts.values()}
    is_unanimous = model.wishes >= model.facts.seated
    is_true = {
        "resigned": "leaving" in forfeits,
        "has run out of time": "time" in forfeits,
        "wins, as .* ran out of time": "time" in forfeits,
        "The players agreed": is_unanimous,
        "everyone else was away": not is_unanimous,
    }
    for writing in written_about(model, deed):
        for words, is_so in is_true.items():
            if re.search(words, writing.text):
                assert is_so, writing
                yield words


@promise
def agree_to_end_is_offered_while_someone_asks(story, model, deed):
    if model.is_running and model.is_calm and (table := story.table_message()):
        is_asked = bool(model.wishes)
        assert bool(table.offers("agree")) == ("like to end" in table.text) == is_asked, table
        assert not is_asked or model.facts.have_a_say - model.wishes
        yield "asked" if is_asked else "not asked"
        facts = model.facts
        if is_asked and facts.have_a_say - model.wishes <= facts.away - facts.on_holiday:
            yield ONLY_THE_ABSENT


@promise
def no_panel_is_left_saying_paused(story, model, deed):
    for writing in deed.writings:
        # It can't be edited once its token has expired.
        assert not (writing.is_private and "**Paused.**" in writing.text)
    if deed.is_tap(model.number, "resume") and model.is_calm and not model.is_paused:
        for person in map(story.person, model.facts.seated):
            if not person.has_closed_dms and (panel := story.dm_panel(person)):
                assert not panel.offers("resume"), panel
                yield "a DM after a resume"


@promise
def one_of_anything_is_singular(story, model, deed):
    for writing in deed.writings:
        for noun in re.findall(r"(?<![\w.])1 (point|row|step|card|round)(s?)\b", writing.text):
            assert noun[1] == "", writing
            yield noun[0]


@promise
def everyone_is_answered_and_nothing_goes_wrong(story, model, deed):
    assert story.errors() == []
    if deed.person and model.trouble != OUTAGE:
        assert deed.answer is not None
        assert not re.match("Sorry|That button doesn't work", deed.answer), deed
        yield "an answer"
