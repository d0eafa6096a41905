## Closing a season. $name is the season's, except in season-closed-by.

about-settings-close-season = Met Server beheren: sluit het seizoen af onder deze naam, na bevestiging
option-close-season = seizoen_afsluiten
season-default-name = Seizoen { $number }
# Fluent takes a star at the start of a line for syntax, so this text begins beside its key.
season-question = **Het seizoen afsluiten als “{ $name }”?** Dit kun je niet ongedaan maken.
    - De klassementen en kampioenen blijven in `/leaderboard`, en ik maak de kampioenen in dit kanaal bekend.
    - Overwinningen, de competitie, het maandklassement en de soloklassementen beginnen opnieuw.
    - Ratings houden hun waarde maar worden minder zeker, dus de volgende partijen verschuiven ze meer.
    - Een begonnen solo telt in dit seizoen als niet gekraakt. Andere lopende partijen tellen voor het nieuwe. Reeksen van de dagcode lopen door.
season-naming = Zelf een naam kiezen doe je met de optie `{ option-close-season }` van `/settings`.
button-close-season = Seizoen afsluiten
button-keep-season = Nog niet

season-closed-title = “{ $name }” is voorbij
season-closed-by = Afgesloten door { $name }
season-others = anderen
season-begins = Er is een nieuw seizoen begonnen: overwinningen tellen weer vanaf nul, en ratings gaan mee. De oude klassementen staan in `/leaderboard`.

refusal-season-already-closed = Dat seizoen loopt niet meer, dus er is verder niets afgesloten. De seizoenen staan in `/leaderboard`.
refusal-season-name-blank = Die naam is onzichtbaar. Geef het seizoen een leesbare naam, zoals Lente.
refusal-season-name-long = De naam van een seizoen telt hoogstens { $limit } tekens. Kies een kortere.
refusal-season-name-taken = Een eerder seizoen heet al “{ $name }”. Geef een andere naam met de optie `{ option-close-season }` van `/settings`.
refusal-season-empty = Dit seizoen telde nog geen enkele partij mee, dus er valt niets af te sluiten. De dagcode hoort bij geen enkel seizoen.
refusal-one-setting = Geef één optie van `/settings` tegelijk op. Er is niets veranderd.

## Seasons in /leaderboard and /stats

about-leaderboard-private = Toon het alleen aan jou
season-choose = Kies een seizoen
season-running = Dit seizoen
season-since = Dit seizoen begon op { $day }.
season-closed-on = afgesloten op { $day }
board-past-rating = Op rating
board-past-wins = Op overwinningen
board-empty-past-rating = In dit klassement staat niemand.
board-empty-past-wins = { board-empty-past-rating }
board-empty-solo = { board-empty-past-rating }
stats-all-seasons = Alle seizoenen
stats-no-match = nog geen partijen
stats-seasons-explained = “Op rij gewonnen” begint elk seizoen opnieuw. De andere cijfers gaan over alle seizoenen, tenzij er “{ season-running }” bij staat.

## A season's league

board-league = Toernooicompetitie
board-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
board-tournaments =
    { $count ->
        [one] { $count } toernooi
       *[other] { $count } toernooien
    }
board-empty-league = Voor dit seizoen telt geen enkel toernooi mee.
board-about-league = Een toernooi geeft een punt voor elke deelnemer die speelde en onder jou eindigde, als er minstens { $least } speelden. Je beste { $best } tellen; de volgende beslissen bij een gelijke stand.
