# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Deadline: { $when }
record-late = Its day was over, so this attempt doesn't count.
refusal-time-up = Your attempt at the daily code has closed, as its day is over. `/codebreaker daily` opens today's code.
ended-time-up = This attempt has closed, as its day is over. It doesn't count. `/codebreaker daily` opens today's code.

## Sharing the daily puzzle

share-title = Daily Codebreaker, { $day }
share-own-code = Everyone gets a code of their own.
share-streak =
    { $count ->
        [one] Streak: 1 day
       *[other] Streak: { $count } days
    }
