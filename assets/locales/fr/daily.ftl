# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Échéance : { $when }
record-late = Sa journée était finie, donc cet essai ne compte pas.
refusal-time-up = Ton essai est clos, car sa journée est finie. `/{ $game } daily` ouvre celui d'aujourd'hui.
ended-time-up = Cet essai est clos, car sa journée est finie. Il ne compte pas. `/{ $game } daily` ouvre celui d'aujourd'hui.

## Sharing the daily puzzle

share-title = { $title }, { $day }
share-own-code = Chacun reçoit son propre code.
share-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
