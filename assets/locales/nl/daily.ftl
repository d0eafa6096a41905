# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Deadline: { $when }
record-late = De dag was al voorbij, dus deze poging telt niet mee.
ended-time-up = Deze poging is gesloten, want de dag is voorbij. Ze telt niet mee. Met `/codebreaker daily` open je de code van vandaag.

## Sharing the daily puzzle

share-title = Codebreaker-dagcode, { $day }
share-streak =
    { $count ->
        [one] Reeks: 1 dag
       *[other] Reeks: { $count } dagen
    }
