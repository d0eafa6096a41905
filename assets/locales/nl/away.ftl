## /table away

about-table-away = Laat al je tafels weten dat je een paar dagen weg bent
about-days = Voor hoeveel dagen vanaf nu. Met 0 ben je terug
option-days = dagen

away-until = 💤 Je bent weg, en komt { $when } terug.
away-stand-in = een computer speelt voor je.
away-all-away = de partij wacht, want er is niemand anders. Komt er iemand, dan speelt een computer voor je.
away-waits = de partij wacht op je.
away-waits-partly =
    { $count ->
        [one] het duel wacht een dag, en daarna loopt je klok.
       *[other] het duel wacht { $count } dagen, en daarna loopt je klok.
    }
away-no-days = het duel kan niet langer wachten, dus je klok loopt.
away-runs-on = live duels, races, de dagcode en het dagspel wachten niet, dus je tijd loopt door.
away-tournament = een toernooi wacht niet, dus je klok loopt.
away-lobby = begint de partij, dan ben je ook daar weg.
away-clock = In een duel loopt je klok daarna verder waar die was gebleven.
away-days-left = Duels wachten { $most } dagen per jaar op je. Hierna nog over: { $count }.
away-other-tables = Niemand hoort voor hoelang. Tafels waar je vanaf nu aanschuift en latere toernooirondes wachten niet.
away-over = Welkom terug. Je gemelde afwezigheid is aan elke tafel voorbij.

notice-holiday = 💤 { $name } is weg. Een computer speelt zolang op die plaats.
notice-holiday-runs-on = 💤 { $name } is weg, maar deze partij wacht niet.
notice-gone = 💤 { $name } is weg.
notice-waits = ⏸️ De partij wacht, en er loopt geen klok.
list-waits = wacht op iemand die weg is
