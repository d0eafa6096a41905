# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Échéance : { $when }
record-late = La journée était finie, donc cette tentative ne compte pas.
refusal-time-up = Ta tentative est close, car la journée est finie. `/{ $game } daily` ouvre celle d'aujourd'hui.
ended-time-up = Cette tentative est close et ne compte pas, car la journée est finie. `/{ $game } daily` ouvre celle d'aujourd'hui.

## Sharing the daily puzzle

share-title = { $title }, { $day }
share-own-code = Chacun reçoit son propre code.
share-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
