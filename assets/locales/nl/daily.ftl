# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Deadline: { $when }
record-late = De dag was al voorbij, dus deze partij telt niet mee.
refusal-time-up = Je partij is gesloten, want die dag is voorbij. Met `/{ $game } daily` open je die van vandaag.
ended-time-up = Deze partij is gesloten en telt niet mee, want de dag is voorbij. Met `/{ $game } daily` open je die van vandaag.

## Sharing the daily puzzle

share-title = { $title }, { $day }
share-own-code = Iedereen krijgt een eigen code.
share-streak =
    { $count ->
        [one] Reeks: 1 dag
       *[other] Reeks: { $count } dagen
    }
