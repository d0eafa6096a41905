## /tournament

about-tournament = Hold a tournament, follow one or leave one
about-tournament-create = Open the sign-up for a tournament in this channel
about-tournament-standings = The standings and this round's tables, for your eyes only
about-tournament-leave = Withdraw from a tournament
about-tournament-cancel = Cancel a tournament or stop a weekly one, if you organise it or can manage messages
about-tournament-game = Codebreaker is played singly, and Tokken in pairs
about-tournament-name = What to call it
about-tournament-rounds = How many rounds (default: 3 to 6, by the number of entrants)
about-tournament-pace = Live or gentle in a day, or relaxed over weeks
about-tournament-preset = For Tokken: which game of the family (default: this server's rules)
about-tournament-minutes = When a round stops (default: long enough for nine matches in ten)
option-name = name
option-minutes = minutes
which-tournament = Which tournament do you mean?

## Its name and its terms

tournament-word = Tournament
tournament-unnamed = { $game } tournament
tournament-number = tournament { $number }
tournament-each-match = Each match: { $rules }
tournament-named = 🏆 { $name } (#{ $number })
tournament-entrant = No. { $number }
tournament-more = and { $count } more
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-live =
    { $count ->
        [one] With this many players, there is one round of at most { $minutes } minutes.
       *[other] With this many players, there are { $count } rounds of at most { $minutes } minutes.
    }
tournament-relaxed =
    { $count ->
        [one] With this many players, there is one round of at most { $days } days, at a day a turn.
       *[other] With this many players, there are { $count } rounds of at most { $days } days, at a day a turn.
    }
tournament-takes = In all, it takes about **{ $usual }**, and at most { $most }.
tournament-takes-at-most = In all, it takes at most **{ $most }**.
length-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
tournament-in-pairs = It is played in pairs. Pick a partner below, or tap **{ button-join }** and get one by lot. An odd one out plays with a computer.
tournament-terms = { $name }: the rules
tournament-terms-pairing = Similar scores meet, and nobody meets twice while that can be avoided. Nobody has two byes. The next round begins { $minutes } minutes after the last result, and I call you to your table.
tournament-scoring-codebreaker = A win gives 2 points, and a draw 1. A bye or an opponent's no-show is a win. A duel that is stopped is lost by a last breaker who can no longer draw level, and is otherwise a draw, unless it is lost on time.
tournament-scoring-tokken = Each pawn at home gives 2 points, and a win 10 more. A match that is stopped gives no bonus. A bye or an opponent's no-show gives 26 points, and your own no-show 0. If you concede, you keep your pawns' points and your opponents get 26 points.
tournament-terms-stalling = If a match is stopped, a side that used over two thirds of the thinking time loses it.
tournament-terms-ties = Ties go by the points of the opponents you met, and then of those you beat. A round that you didn't play counts as an opponent with your own points, and an opponent's rounds after leaving count as draws.
tournament-terms-titles = A title is for those who have played, and are not barred or off the leaderboards.
tournament-terms-earlier = This tournament ended under earlier rules for points, ties and titles, and its result stands.
tournament-terms-late = You can join until half the rounds are played, with no points for those that you missed.
tournament-terms-absence = There is no pause and no rematch. If your whole side is away when a match ends, you sit out until you tap **{ button-back-in }** on the standings.

## The sign-up. $when reads as "in an hour".

tournament-nobody-yet = *Nobody has signed up yet.*
tournament-signed-up =
    { $count ->
        [one] One player has signed up:
       *[other] { $count } players have signed up:
    }
tournament-waiting-mark = ⏳ has asked a partner, who has yet to answer
tournament-any-moderator = a moderator
tournament-ready = It starts when { $organiser } taps **{ button-start }**, or else by itself { $when }.
tournament-needs-more =
    { $count ->
        [one] It needs one more player. Then { $organiser } taps **{ button-start }**, or it starts by itself { $when }.
       *[other] It needs { $count } more players. Then { $organiser } taps **{ button-start }**, or it starts by itself { $when }.
    }
tournament-pick-partner = Join with a partner
button-wait-longer = Start later
button-accept = Accept
button-join-alone = Join alone
partner-play-with = Play with { $name }
you-have-entered = You have signed up. I call you when your first table is ready.
you-stepped-out = You are no longer signed up.
partner-request = { $mention }, { $name } would like you as a partner in { $tournament }.
partner-choice =
    { $count ->
        [one] { $names } would like you as a partner.
       *[other] { $names } would each like you as a partner.
    }
partner-found = 🤝 { $names } are partners in { $tournament }.
partner-declined = The answer is no, so { $name } is still without a partner in { $tournament }.
start-unanswered =
    { $count ->
        [one] **Start without waiting?** One player is waiting for a partner's answer, and would get a partner by lot.
       *[other] **Start without waiting?** { $count } players are waiting for a partner's answer, and would get a partner by lot.
    }
tournament-begun = The tournament has begun.
button-never-mind = Never mind

## The standings

round-of = Round { $round } of { $rounds }
standings-final = Final standings
standings-legend = In brackets: the opponents' points, which are the first tie-break
standings-absent = away
standings-withdrew = withdrew
standings-partner-withdrew = { $name } withdrew
standings-copy = This copy is not kept up to date, but the original is: { $link }
picture-tournament-points = Points
picture-tournament-rivals = Tie-break
alt-standings = Standings, with points: { $lines }
pairing-versus = vs
pairing-bye-word = bye
pairing-bye =
    { $count ->
        [one] { $name } · bye, { $count } point
       *[other] { $name } · bye, { $count } points
    }
pairing-stopped = stopped
pairing-stalled = stopped, and lost on time
pairing-no-show = no-show
pairing-unplayed = could not be played
pairing-void = does not count
tournament-drawing = The first round is being drawn.
tournament-playing =
    { $count ->
        [one] ⏳ One table is playing. The round stops { $when } at the latest.
       *[other] ⏳ { $count } tables are playing. The round stops { $when } at the latest.
    }
tournament-break = ☕ Round { $round } begins { $when }.
tournament-finished-early =
    { $count ->
        [one] This tournament is over after one round, as no new pairing was left.
       *[other] This tournament is over after { $count } rounds, as no new pairing was left.
    }
tournament-cancelled-by = { $name } cancelled this tournament.
tournament-stage-sign-up = This tournament has not started yet.
tournament-stage-finished = This tournament is over.
tournament-stage-cancelled = This tournament has been cancelled.
tournament-stage-lapsed = Too few signed up, so this tournament has closed.
tournament-stage-unshown = This tournament has closed, as I couldn't show its tables.
late-entry = You can still join, with no points for the rounds that you missed.
late-entrants = Joining in round { $round }: { $names }
you-enter-late = You are in the draw for round { $round }.
button-standings = Standings
button-my-table = My table
button-full-list = Full list
button-withdraw = Withdraw
button-earlier-lines = Previous
button-later-lines = Next
your-table = Your table is here: { $link }
you-sit-out = You were away, so you sit out until you tap **{ button-back-in }**.
you-are-back = Welcome back. You are in the draw for round { $round }.

## What a locked phone shows

alert-round = { $mentions }: round { $round } of { $tournament } begins, and your match is ready ({ $where })
notice-bye =
    { $count ->
        [one] { $mentions }: you have a bye in round { $round } of { $tournament }, which gives { $count } point.
       *[other] { $mentions }: you have a bye in round { $round } of { $tournament }, which gives { $count } points.
    }
notice-left-out = { $mentions }: you were away, so you sit out round { $round } of { $tournament }. Tap **{ button-back-in }** to play the next.
alert-podium = { $tournament } is over. On the podium: { $mentions }

## The end

podium-title = { $tournament }: the podium
podium-field =
    { $rounds ->
        [one] { $count } entrants, one round
       *[other] { $count } entrants, { $rounds } rounds
    }
podium-empty = Nobody has earned a title.
podium-tie-break = Equal points were split by the points of the opponents met, and then of those beaten.
podium-shared = Those who are equal on every tie-break share a place, and the next is skipped.
podium-no-record = No title for { $names }: no move in a match that counts.
podium-no-standing = No title for { $names }, by a moderator's decision.
alt-podium = The podium, with points: { $lines }
stats-titles = Tournament titles: { $counts }
stats-title-won = { $tournament }, of { $entrants } entrants

## Leaving and cancelling

withdraw-question = **Withdraw from this tournament?** You keep your points, but you can't come back. A match that you are playing counts as your loss.
withdraw-partner = Your partner plays on with a computer.
you-withdrew = You have withdrawn.
call-off-question = **Cancel this tournament?** That can't be undone, and its message will say that you did it.
call-off-tables = Its tables close with no result, and nobody gets a title.
call-off-done = The tournament is cancelled.
button-cancel-tournament = Cancel the tournament

## At a tournament's table

table-round = 🏆 Tournament round { $round }
table-round-stops = stops { $when }
table-points = 🏆 Tournament points
table-stalled = ⏱️ Lost on time, for using over two thirds of the thinking time: { $names }
table-absent =
    { $count ->
        [one] 💤 { $names } was away. To play any later round, tap **{ button-back-in }** on the standings.
       *[other] 💤 { $names } were away. To play any later round, tap **{ button-back-in }** on the standings.
    }
ended-round-over = The round's time is up, so this match has stopped. Stopping changes no rating.
ended-walkover = This match has ended, as it can't be played without { $names }.
end-question-tournament = Its tournament scores it as it stands.
leave-table-only = You stay in the tournament, unless you use `/tournament leave`.

## Refusals

refusal-no-such-tournament = That tournament is gone. `/tournament create` opens a new one.
refusal-no-tournament = I can't find a tournament here. In a server, `/tournament create` opens one.
refusal-in-no-tournament = You have not entered an open tournament here. `/tournament standings` shows what is on.
refusal-tournament-limit = This server already has { $limit } { $kind ->
        [weekly] weekly
        [planned] planned
       *[open] open
    } tournaments, which is the limit. `/tournament standings` shows them.
refusal-organiser-limit = You already organise { $limit } { $kind ->
        [planned] planned
       *[open] open
    } tournaments here, which is the limit. Finish one, or use `/tournament cancel`.
refusal-minutes-when-relaxed = A relaxed round lasts days, not minutes. Leave the minutes out, or choose the live or gentle pace.
refusal-preset-is-for-tokken = A preset chooses the rules of Tokken. For Codebreaker, leave it out.
refusal-short-is-for-tokken = Only Tokken has a short game. For Codebreaker, leave `{ option-short }` out.
refusal-tournament-over = This tournament is over. `/tournament create` opens a new one.
refusal-tournament-started = This tournament has already started. `/tournament standings` shows how it stands.
refusal-too-late-to-enter = It is too late to join, as half the rounds are played or the last has begun. You can still watch.
refusal-withdrew-for-good = You have withdrawn from this tournament, so you can't enter it again.
refusal-partner-in-standings = { $name } is already in this tournament's standings. Pick someone else, or tap **{ button-join }** to get a partner by lot.
refusal-tournament-full = This tournament is full, with { $limit } players. You can still watch it.
refusal-already-entered = You have already signed up. I call you when your first table is ready.
refusal-already-playing = You already play in this tournament. **{ button-my-table }** shows where.
refusal-not-entered = You don't play in this tournament. You can join one until half its rounds are played, and watch it afterwards.
refusal-too-few-entrants = It takes { $needed } players to start this tournament, and it has { $count }. Wait for more to tap **{ button-join }**.
refusal-organiser-only = Only the organiser, { $name }, or someone with Manage Messages can do that.
refusal-moderators-only = This tournament has no organiser any more, so only someone with Manage Messages can do that.
refusal-entrant-cancels = You play in this tournament, so you can't cancel it now that it has begun. Ask someone with Manage Messages who doesn't play in it, or withdraw with `/tournament leave`.
refusal-former-entrant-cancels = You are in this tournament's standings, so you can't cancel it. Ask someone with Manage Messages who doesn't play in it, or let it run to its end.
refusal-entrant-stops = You are in this tournament's standings, so you can't stop its matches. Ask someone with Manage Messages who doesn't play in it.
refusal-no-longer-sign-up = This sign-up can't stay open any longer. Start the tournament, or cancel it and open another.
refusal-own-partner = You can't be your own partner. Pick someone else, or tap **{ button-join }** to get one by lot.
refusal-bot-as-partner = { $name } is a bot and can't play. Pick someone else, or tap **{ button-join }** to get a partner by lot.
refusal-you-have-a-partner = You already play with { $name }. To change that, tap **{ button-leave }** and sign up again.
refusal-has-a-partner = { $name } already has a partner. Pick someone else, or tap **{ button-join }** to get one by lot.
refusal-already-asked = You have already asked { $name }. They answer with **{ button-accept }**, or by picking you.
refusal-not-asked = That request is not for you, or it no longer stands. You can pick a partner on the sign-up.
refusal-partner-not-asked = { $name } doesn't take invitations here, so I can't ask them. If they pick you instead, you can accept.
refusal-partner-barred = { $name } is barred from this server's tables. Pick someone else, or tap **{ button-join }** to get a partner by lot.
refusal-partner-limit = You can ask for a partner { $limit } times an hour, and one person { $each } times. Try again later, or tap **{ button-join }**.
refusal-not-absent = You are not marked as away, so there is nothing to do. **{ button-my-table }** shows where you play.
refusal-no-round-left = The last round has begun, so there is no later one to join.
refusal-no-agreed-end = A tournament's match can't be ended by agreement. Play on, or give it up with `/table leave`.
