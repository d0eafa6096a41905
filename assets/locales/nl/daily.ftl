# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Deadline: { $when }
record-late = De dag was al voorbij, dus deze poging telt niet mee.
refusal-time-up = Je poging is gesloten, want die dag is voorbij. Met `/{ $game } daily` open je die van vandaag.
ended-time-up = Deze poging is gesloten, want de dag is voorbij. Ze telt niet mee. Met `/{ $game } daily` open je die van vandaag.

## Sharing the daily puzzle

share-title = { $title }, { $day }
share-own-code = Iedereen krijgt een eigen code.
share-streak =
    { $count ->
        [one] Reeks: 1 dag
       *[other] Reeks: { $count } dagen
    }
