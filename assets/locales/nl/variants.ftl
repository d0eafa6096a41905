## The names of Tokken's presets, boards, deals and switches.
## An about-… line is 100 characters at most, and must be true at any table.

preset-tokken = Tokken
preset-keezen = Keezen
preset-tock = Tock
preset-dog = Dog
about-preset-tokken = Het spel van de gedrukte regels, met twee kaartspellen en jokers.
about-preset-keezen = Het Nederlandse spel: je geeft geen kaart door, en met een Heer zet je alleen op.
about-preset-tock = Zoals in Quebec: een 5 verzet ook andermans pion, en een 7 slaat alles wat hij passeert.
about-preset-dog = Het Zwitserse spel: eerst 6 kaarten, aflopend tot 2, en je gaat via je startveld naar huis.

design-tokken = Tokkenbord
design-keezen = Keezenbord
design-tock = Tockbord
design-dog = Dog-bord
about-design-tokken = 16 vakjes per borddeel. Je slaat 4 vakjes voor je startveld af naar huis.
about-design-keezen = 16 vakjes per borddeel. Je slaat 1 vakje voor je startveld af naar huis.
about-design-tock = 18 vakjes per borddeel. Je slaat 2 vakjes voor je startveld af naar huis.
about-design-dog = 16 vakjes per borddeel. Je slaat op je startveld zelf af naar huis.

deal-two-decks = Twee kaartspellen
deal-suit-each = 13 kaarten per speler
deal-countdown = Aftellen vanaf 6
about-deal-two-decks = Twee spellen en hoogstens 4 jokers. Je krijgt 5, 4 en 4 kaarten, dan wordt er geschud.
about-deal-suit-each = Per speler één kaart van elke waarde, geen jokers. Na 5, 4 en 4 kaarten is alles gedeeld.
about-deal-countdown = Twee spellen en hoogstens 6 jokers. Je krijgt 6, 5, 4, 3 en 2 kaarten, en dan weer 6.

house-ace-eleven = Aas 1 of 11
house-king-only-enters = Heer zet alleen op
house-king-sweeps = Heer slaat alles
house-seven-sweeps = 7 slaat alles
house-seven-two-pawns = 7 over twee pionnen
house-four-both-ways = 4 ook vooruit
house-five-moves-any = 5 met elke pion
house-jack-frees-own = Boer vanaf je startveld
house-laps = Extra rondjes
house-no-exchange = Geen kaart doorgeven
house-open-discards = Open weggooien
house-lead-rotates = Om de beurt uitkomen

about-ace-eleven = Met een Aas mag je ook 11 lopen.
about-king-only-enters = Met een Heer zet je alleen een pion op, je loopt er geen 13 mee.
about-king-sweeps = Loop je 13 met een Heer, dan sla je elke pion die je passeert, ook die van jezelf.
about-seven-sweeps = Met een 7 sla je elke pion die je passeert, ook die van jezelf.
about-seven-two-pawns = Een 7 splits je over hoogstens twee pionnen.
about-four-both-ways = Met een 4 mag je vooruit of achteruit.
about-five-moves-any = Met een 5 mag je ook andermans pion op de baan verzetten, als die niet veilig staat.
about-jack-frees-own = Bij “{ house-safe-start }” mag je je eigen veilige pion toch ruilen met een Boer.
about-laps = Een pion mag zijn thuishonk voorbij voor nog een rondje. Kan er niets anders, dan moet het.
about-no-exchange = Niemand geeft een kaart aan zijn maat.
about-open-discards = Wie niet kan, gooit zijn kaarten open weg.
about-lead-rotates = Na elke ronde deelt de volgende speler, en komt dus ook de volgende uit.
