## Planning a tournament. $date reads as "Friday 15 January 2027 20:00", and $when as "in an hour".

about-tournament-starts = When it starts, in this server's time zone, such as friday 20:00 (default: soon)
about-tournament-repeat = Hold it every week at that time (needs Manage Server)
about-tournament-short = For Tokken: start with two pawns home, which halves each match (default: yes, unless relaxed)
option-starts = starts
option-repeat = repeat
moment = { $weekday } { day-of-month } { $month }, { $time }
start-is-unclear = Which time do you mean by “{ $typed }”?
start-is-past = “{ $typed }” has already passed. Do you mean a later day?
start-is-skipped = The clocks change that night, so “{ $typed }” may not exist. Which time do you mean?
start-in-utc = This server has no time zone, so I read the time as UTC. If that is wrong, have `/settings { option-time-zone }` set, cancel this tournament and create it again.
sign-up-opened = The sign-up is open, for { $date }.

## Until it starts

planned-ready = It starts by itself { $when }.
planned-needs-more =
    { $count ->
        [one] It starts { $when }, and needs one more player.
       *[other] It starts { $when }, and needs { $count } more players.
    }
planned-reminder = I remind its players shortly before.
start-early = **Start now?** It is planned for { $date }, so its players may not be there.
start-was-put-off = Put off, as I was offline.
notice-start =
    { $count ->
        [one] ⏰ { $tournament } starts in { $count } minute.
       *[other] ⏰ { $tournament } starts in { $count } minutes.
    }
notice-put-off = ⏰ I was offline, so { $tournament } is put off to { $date }.

## Every week

tournament-weekly = every week
weekly-cancel-about = **{ button-cancel-this-one }** calls off only this tournament, and opens the next sign-up.
weekly-stop-about = **{ button-stop-weekly }** lets this tournament go ahead, as the last.
weekly-stopped = It no longer repeats. This one goes ahead, unless it is cancelled with `/tournament cancel`.
weekly-last = It no longer repeats every week.
weekly-rests = This weekly tournament rests, until someone with Manage Server taps **{ button-wake }**.
weekly-rests-lapsed = That is twice in a row. { weekly-rests }
button-cancel-this-one = Cancel this one
button-stop-weekly = Stop repeating
button-wake = Resume repeating

## Refusals

refusal-unreadable-start = I can't read “{ $typed }” as a day and a time. Pick a suggestion, or type something like `friday 20:00` or `14 jan 19:30`.
refusal-start-too-far = A tournament can start at most two months ahead. Choose an earlier day.
refusal-start-question-gone = That question has been answered, or is too old. Use `/tournament create` again.
refusal-repeat-needs-start = A weekly tournament needs its day and time. Give those in `{ option-starts }`, such as `friday 20:00`.
refusal-weekly-needs-manager = Only a member with Manage Server can make a tournament weekly. Without `{ option-repeat }`, anyone can hold one.
refusal-weekly-moderators-only = For a weekly tournament, only someone with Manage Server or Manage Messages can do that.
refusal-not-weekly = This one is over, or no longer repeats. If there is a newer sign-up, `/tournament cancel` stops that.
refusal-not-resting = This tournament repeats again already. `/tournament standings` shows its sign-up.
