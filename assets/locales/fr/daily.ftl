# $when reads as a countdown, such as "in 5 hours".
daily-deadline = ⏳ Échéance : { $when }
record-late = Sa journée était finie, donc cet essai ne compte pas.
refusal-time-up = Ta partie du code du jour est close, car sa journée est finie. `/codebreaker daily` ouvre le code d'aujourd'hui.
ended-time-up = Cet essai est clos, car sa journée est finie. Il ne compte pas. `/codebreaker daily` ouvre le code du jour.

## Sharing the daily puzzle

share-title = Codebreaker du jour, { $day }
share-own-code = Chacun reçoit son propre code.
share-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
