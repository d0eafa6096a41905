# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Deadline: { $when }
record-late = De dag was al voorbij, dus deze poging telt niet mee.
refusal-time-up = Je kans op de dagcode is verlopen, want die dag is voorbij. Met `/codebreaker daily` open je de code van vandaag.
ended-time-up = Deze poging is gesloten, want de dag is voorbij. Ze telt niet mee. Met `/codebreaker daily` open je de code van vandaag.

## Sharing the daily puzzle

share-title = Codebreaker-dagcode, { $day }
share-own-code = Iedereen krijgt een eigen code.
share-streak =
    { $count ->
        [one] Reeks: 1 dag
       *[other] Reeks: { $count } dagen
    }
