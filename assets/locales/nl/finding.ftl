button-open-table = Naar tafel { $number }
which-table = Welke tafel bedoel je?
refusal-no-table-here = Er is geen open tafel in dit kanaal. Met `/table list` zie je de andere, en met `/help` open je er een.
refusal-no-table-of-yours = Je zit op deze server niet aan een open tafel.
refusal-no-table-to-end = Je zit op deze server niet aan een open tafel. Om die van anderen te stoppen, heb je in dat kanaal de machtiging Berichten beheren nodig.
refusal-table-elsewhere = Die tafel staat in een ander kanaal: { $link }
list-title = Open tafels
list-empty = Er zijn geen open tafels die je kunt zien. Met `/help` open je er een.
list-private = privé
list-lobby = wacht op spelers
list-invited = **je bent uitgenodigd**
list-paused = gepauzeerd
list-your-turn = **jouw beurt**
list-running = bezig
list-your-clock = ⏳ **jouw beurt**, die verloopt { $when }
list-free-seats =
    { $count ->
        [one] 1 vrije plaats
       *[other] { $count } vrije plaatsen
    }
list-empty-dm = Je zit niet aan een open tafel. Met `/help` open je er een.
refusal-no-table-in-dm = Je hebt hier geen open tafel waar dat kan. Met `/table list` zie je al je tafels, en met `/help` open je er een.
which-table-clock = ⏳ Daar loopt jouw klok.
button-join-table = Meedoen #{ $number }
button-open-own = Eigen tafel openen
tables-waiting =
    { $count ->
        [one] **Een tafel met deze regels wacht op spelers.**
       *[other] **Tafels met deze regels wachten op spelers.**
    }
joined-lobby = Je hebt een plaats, en de partij begint als de host op **{ button-start }** tikt: { $link }
joined-rematch = Je hebt een plaats, en de revanche begint als iedereen ja heeft gezegd: { $link }
joined-match = Je hebt een plaats, en de partij is begonnen: { $link }
refusal-offer-outdated = Dat voorstel is verouderd. Typ je commando opnieuw.
list-stranded = die server heeft me verwijderd; `/table leave` kost niets
