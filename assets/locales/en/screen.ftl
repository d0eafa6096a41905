## Answers that any command or button can get.

done = Done.
nothing-changed = Nothing has changed.
apology = Sorry, something went wrong on my side. Please try again.
database-busy = My database is locked for a moment, so nothing has changed. Please try again.
database-full = I can't save anything, as my disk is full or failing, so nothing has changed. Tell this bot's operator, then try again.
database-damaged = My database is damaged, so nothing has changed. Ask this bot's operator to restore a backup.
refusal-unknown-button = That button doesn't work here. Use its command again for a new one: `/help` lists them, and `/table show` brings back your table.
refusal-unknown-command = I can't read that command. Restart Discord, so that it fetches my latest ones, and try again.
refusal-command-limit = That is more than { $limit } commands in a minute. Wait a moment and try again.
refusal-still-busy = I'm still working on your earlier taps or commands, so this one did nothing. Try again in a moment.
refusal-tap-limit = That is more than { $limit } taps in { $seconds } seconds, so this one did nothing. Wait a few seconds and tap again.
refusal-no-hints = Hints exist only at a table that was opened with the practice option.

## Opening a table

refusal-invited-bot = { $name } is a bot and can't play. Leave the seat empty, and a computer takes it.
refusal-not-a-game-channel = On this server, games are played in { $channels }.
refusal-cannot-play-here = I can't show a table in { $channel }. { $cause }

## Why Discord refuses the bot, and the cure. Each follows a sentence that names the place.

cause-permissions = An admin needs to allow me { $permissions } there.
cause-private-thread = I'm not in that private thread. Mention me in it, which adds me.
cause-not-in-server = I'm not a member of that server. An admin can invite me with this link: <{ $link }>
cause-timed-out = I have been timed out on that server, and a moderator needs to lift that.
cause-locked = The thread is locked, and a moderator needs to unlock it.
cause-deleted = That channel has been deleted.
cause-uploads-limited = Discord has limited file uploads on that server, so I can't show pictures. Its owner can ask Discord why.
cause-sending-disabled = Discord has switched off sending messages there for now.
cause-automod = The server's AutoMod blocked my message, perhaps for a player's name. An admin can exempt my role from that rule.
cause-unknown = Discord gave error code { $code }, which this bot's operator can look up.

## A table's heading, and its rules

title =
    { $occasion ->
        [daily] Daily { $game }
        [swap] { $game } with swapped cards
        [deal] Daily { $game } deal
       *[other] { $game }
    }
table-number = table { $number }
table-name = { $game }, table { $number }: { $names }
you-are = you are { $name }
pace-live = live
pace-gentle = gentle
pace-relaxed = relaxed
computers-level = computer: { $level }
practice = practice
rules-here = { $game } at this table
explain-live = A turn may take { $count } minutes.
explain-relaxed = A turn may take 24 hours.
explain-pauses = Each player can pause { $count } times.
explain-no-clock = There is no clock while you are the only person.
explain-level = The computer's level is { $level }.
explain-practice = This is practice: there are hints, and nothing is recorded.

## The lobby

seat-free = *free*
seat-host = { $name } (host)
lobby-invited = ⏳ Invited? Tap **{ button-join }**.
lobby-next = { $host } taps **{ button-start }** when ready.
lobby-computers = Computers ({ $level }) take the free seats.
lobby-partners = Computer partners are { $level }.
# $when reads as "in an hour".
lobby-closes = This lobby closes { $when }.
lobby-expired = Nobody started this match, so the lobby has closed.
choose-colour = Choose a colour

## Buttons. About 34 letters fit a phone, and far fewer where they share a row.

button-join = Join
button-start = Start
button-leave = Leave
button-decline = Decline
button-cancel = Cancel
button-resign = Resign
button-keep-playing = Keep playing
button-keep-table = Keep the table
button-cancel-table = Cancel the table
button-start-anyway = Start anyway
button-end-now = End it now
button-ask-others = Ask the others
button-rules = Rules
button-how-to-play = How to play
button-pause = Pause
button-resume = Resume
button-back-in = I'm back
button-take-seat = Play as { $seat }
button-agree-end = Agree to end
button-play-on = Play on
button-play = Play
button-next-table = Next table
button-refresh = Refresh
button-hint = Hint
button-back = Back
button-rematch = Rematch
button-play-again = Play again
button-replay = Replay
button-share = Share

## While a match runs. $when reads as "in 2 minutes".

time-ends = ⏳ Time is up { $when }
panel-turn = Your turn in { $game }
panel-hurry = Your time is nearly up in { $game }
panel-left = You have left this match.
next-table-none = No table is waiting for your move.
next-table-elsewhere =
    Your most urgent turn is not in this server. { $table }
    { $link }
panel-result-posted = This match is over. Its result is in the channel.
table-finished = This match is over.
dms-closed = I can't send you DMs, so you play in the channel: the table's blue button opens a panel that only you can see. To get your turns by DM, allow DMs from this server, then turn them on in `/settings`.
obstacle = I can't show the table in { $channel }. { $cause }
obstacle-kept = The match is kept.
obstacle-stopped = The match is kept, and its clocks stand still. If they don't start again by themselves afterwards, tap a button on the table.
obstacle-closed = Nobody had moved yet, so I have closed the table.

## What a locked phone shows. $wanted reads as "play a card", and $where as "table 7 in #games".

alert-turn = Your turn in { $game }: { $wanted } ({ $where })
alert-still = It's still your turn in { $game }: { $wanted } ({ $where })
alert-hurry = Your time is nearly up in { $game }: { $wanted } ({ $where })
alert-panel = Here is your private panel for { $game }: have a look ({ $where })
alert-invitation =
    { $count ->
        [one] { $mentions }, { $host } invites you to { $game }: tap **{ button-join }** ({ $where })
       *[other] { $mentions }, { $host } invites you all to { $game }: tap **{ button-join }** ({ $where })
    }
mention-turn = { $mention }, it's your turn in { $game }: { $wanted } ({ $where })
mention-hurry = { $mention }, your time is nearly up in { $game }: { $wanted } ({ $where })
table-in-channel = table { $number } in { $channel }
channel-on-server = #{ $channel } on { $server }
wanted-pass = pass a card
wanted-card = play a card
wanted-code = hide a code
wanted-guess = make a guess

## Notices under a table

notice-paused = ⏸️ **Paused.** Any player can tap **{ button-resume }**.
notice-paused-then = ⏸️ A player paused this match { $when }. Any player can tap **{ button-resume }**, and **{ button-refresh }** shows whether one has.
notice-blocked = ⏹️ The clocks stand still until I can show this table in its channel again.
notice-away = 💤 { $name } is away. A computer plays until they tap **{ button-back-in }**.
notice-missed-seat = ⏰ { $name } ran out of time last turn, so a computer played it.
notice-missed-match = ⏰ { $name } ran out of time. A second time loses the match.
left =
    { $count ->
        [one] { $names } left
       *[other] { $names } left
    }
# $went is the message above, or `conceded`.
notice-left = 🚪 { $went }. A computer plays until someone takes the seat.
notice-left-for-good = 🚪 { $went }. A computer plays that seat.
notice-wants-end =
    { $count ->
        [one] 🏳️ { $names } would like to end this match with no result.
       *[other] 🏳️ { $names } would like to end this match with no result.
    }

## When it is over

ended-cancelled = { $name } cancelled this table.
ended-expired = This match has closed, as nobody touched it for two weeks.
ended-deserted = This match has ended, as { $name } left.
ended-agreed = The players agreed to end this match with no result.
ended-by-some =
    { $count ->
        [one] { $names } ended this match with no result, as everyone else was away.
       *[other] { $names } ended this match with no result, as everyone else was away.
    }
ended-all-away = This match has ended with no result, as everyone stayed away.
ended-moderator = { $name } ended this match with no result.
ended-channel-gone = This match has ended with no result, as its channel was deleted.
ended-unshown = This table has closed, as I couldn't show it in its channel.
record-rating = { $name }: rating { $rating } ({ $change })
record-carried =
    { $count ->
        [one] { $names } played under two thirds of their turns, so this isn't counted as their win.
       *[other] { $names } each played under two thirds of their turns, so this isn't counted as their win.
    }
record-substitute =
    { $count ->
        [one] { $names } joined as a substitute, so this match doesn't count for them.
       *[other] { $names } joined as substitutes, so this match counts for none of them.
    }
record-hardly-played = { $names }: no change of rating, as the match had too little play from { $idlers }.
record-practice = Practice changes no rating.
record-uneven = No rating changes, as one player had more codes to break.
record-pays-for-failing = No rating changes, as these rules reward leaving a code unbroken.
record-all-away = No rating changes, as every side left the match to a computer.
record-held-by-one-person = Matches with the same person can add { $most } points at most. Play with others to rise further.
record-held-by-winner = This costs less, as nobody can gain more than { $most } points from matches with the same person.
record-held-by-computers = These computers can lift a rating no further.
record-expected = This win was too likely to add a point.
record-cut-off = This game was open when its season closed, so it counts there as unbroken.
rematch-is-there = The rematch is ready: { $link }

## /table

leave-question = **Leave this table?**
leave-will-lose = It counts as a loss, and you can't come back.
leave-will-cost-nothing = It costs you nothing.
leave-will-cancel = Nobody else has joined, so that cancels it.
leave-will-hand-over = { $name } becomes its host.
left-lose = You have left. It counts as a loss.
left-cost-nothing = You have left. It cost you nothing.
left-cancel = You have left, and the table is cancelled.
left-hand-over = You have left, and the table has a new host.
cancel-question = **Cancel this table?** It closes for everyone who has joined or is invited. Its message is removed.
cancel-done = The table is cancelled.
start-question =
    { $count ->
        [one] **Start without waiting?** { $names } hasn't answered yet, so a computer would take that seat for the whole match.
       *[other] **Start without waiting?** { $names } haven't answered yet, so computers would take those seats for the whole match.
    }
start-done = The match has begun.
end-question = **End this table with no result?** That can't be undone, and the table will say that you did it.
end-last-wish-question = **End this match with no result?** Everyone else has agreed or is away, so it ends at once.
end-done = The match has ended with no result.
end-asked = The table now asks the others to agree. Until they all do, the match goes on, and your next move withdraws the request.
refusal-needs-manage-messages = To end a table at once, you need Manage Messages in its channel.
refusal-lobby-not-yours = This match hasn't started, and only its host can cancel it. `/table leave` gives up your seat.
refusal-no-leaving =
    { $occasion ->
        [daily]
            { $game ->
                [tokken] The daily deal can't be left or ended, and closes by itself when the day is over. `/tokken daily` opens it again.
               *[other] The daily code can't be left or ended, and closes by itself when the day is over. `/codebreaker daily` opens it again, and has **{ button-give-up }**.
            }
       *[other] This match can't be left.
    }
refusal-no-pause = This match can't be paused.
