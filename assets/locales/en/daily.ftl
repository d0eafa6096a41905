# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Deadline: { $when }
record-late = Its day was over, so this attempt doesn't count.
refusal-time-up = Your attempt has closed, as its day is over. `/{ $game } daily` opens today's.
ended-time-up = This attempt has closed, as its day is over. It doesn't count. `/{ $game } daily` opens today's.

## Sharing the daily puzzle

share-title = { $title }, { $day }
share-own-code = Everyone gets a code of their own.
share-streak =
    { $count ->
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
