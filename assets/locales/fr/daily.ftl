record-late = Sa journée était finie, donc cet essai ne compte pas.
ended-time-up = Cet essai est clos, car sa journée est finie. Il ne compte pas.

## Sharing the daily puzzle

share-title = Codebreaker du jour, { $day }
share-streak =
    { $count ->
        [one] Série : { $count } jour
       *[other] Série : { $count } jours
    }
