## De lessen die /rules eerst aanbiedt. Een oefening heeft een titel, een opdracht, uitleg bij elke
## soort fout en een conclusie. R1, B1 enzovoort zijn pionnen, die in elke taal zo heten.

lesson-cover-title = Leer { $game }
lesson-pick = Leer een ander spel
lesson-place = { $game } · oefening { $number } van { $count }
lesson-solved = ✅ **Goed zo!**
lesson-missed = 💡 **Nog niet.**
lesson-end-title = Klaar voor { $game }
lesson-end-what-else = Nog een paar dingen, voor een echte partij:
lesson-button-start = Leer al spelend
lesson-button-read = Lees de regels
lesson-button-again = Opnieuw
lesson-button-skip = Overslaan
lesson-seat-you = Jij
lesson-seat-partner = Maat
lesson-seat-rival = Tegenstander

## Tokken

lesson-tokken-offer = Probeer het in { $count } korte oefeningen. Niets telt mee, en je mag altijd opnieuw.
lesson-played = Je speelde { $card }: { $move }.
lesson-hit-own = Zo gaat je eigen { $pawn } terug naar het nest: slaan spaart niemand. Mik alleen op de blauwe pionnen.
lesson-hit-partner = Zo gaat { $pawn } van je maat terug naar het nest: slaan spaart niemand. Mik alleen op de blauwe pionnen.

lesson-title-out = Opzetten
lesson-out-task = 🎯 **Zet nog een pion op, vanuit je nest.** De donkere rondjes tonen waar elke zet uitkomt.
lesson-out-other-card = Zo loop je met R1, die al op de baan stond. Met deze kaart kun je niet opzetten, maar je hebt er een die dat wel kan.
lesson-out-other-use = Dat is de goede kaart, maar je liep ermee met R1. Je kunt er ook een pion mee opzetten.
lesson-out-moral = Een pion die je opzet, komt op je startveld (★). Daarvoor heb je { $cards } nodig.
lesson-out-safe = Zolang hij daar blijft staan, kan niemand hem slaan of passeren.

lesson-title-capture = Slaan
lesson-capture-task = 🎯 **Sla B1** door er precies op uit te komen. Elk vijfde vakje is genummerd, dat telt makkelijk.
lesson-capture-short = { $pawn } stopt op vakje { $square }, en B1 staat verderop, op { $rival }. Tel de stappen vanaf elk van je pionnen.
lesson-capture-passed = { $pawn } passeert B1 en stopt op vakje { $square }. Met deze kaart sla je alleen waar je uitkomt, en B1 staat op { $rival }.
lesson-capture-moral =
    { $size ->
        [1] B1 gaat terug naar het nest en moet opnieuw worden opgezet. Pas op: je kunt ook je eigen pionnen slaan.
       *[other] B1 gaat terug naar het nest en moet opnieuw worden opgezet. Pas op: je kunt ook je eigen pionnen slaan, en die van je maat.
    }

lesson-title-four = Een sluiproute
lesson-four-gate = 🎯 De weg naar huis gaat door je poort, op vakje { $square }.
lesson-four-gate-is-start = 🎯 De weg naar huis gaat door je poort. Dat is ook je startveld, maar een pion moet er eerst af en weer op komen.
lesson-four-task = **Zorg dat R1 zo min mogelijk stappen tot de poort overhoudt.**
lesson-four-long-way = Dat is de lange weg: R1 moet nog { $steps } stappen tot zijn poort. De baan is een ring, dus kijk eens achter je.
lesson-four-both-ways = Met een 4 ga je achteruit of vooruit, wat je wilt.
lesson-four-moral =
    { $steps ->
        [0] Meteen na het opzetten scheelt dat het hele rondje: R1 staat op zijn poort en kan zo naar binnen.
       *[other] Meteen na het opzetten scheelt dat bijna het hele rondje: R1 staat maar { $steps } stappen voor zijn poort.
    }

lesson-title-seven = Een 7 splitsen
lesson-seven-task = 🎯 De stappen van een 7 mag je over je pionnen verdelen. **Sla zowel B1 als B2.**
lesson-seven-missed =
    { $count ->
        [one] { $pawns } staat nog op de baan. Tel de stappen van R1 naar B1, en van R2 naar B2.
       *[other] { $pawns } staan nog op de baan. Tel de stappen van R1 naar B1, en van R2 naar B2.
    }
lesson-seven-moral = Drie en vier is zeven. Je moet alle zeven stappen gebruiken, en elk deel kan slaan.
lesson-seven-limit = Je verdeelt ze over hoogstens { $most } pionnen.
lesson-seven-sweeps = Een 7 slaat ook elke pion die hij passeert, zelfs die van jezelf.

lesson-title-jack = De Boer
lesson-jack-task = 🎯 Met een Boer ruil je twee pionnen. **Zet R1 vlak voor zijn poort.** Pionnen lopen met de klok mee.
lesson-jack-past = Dat vakje ligt dicht bij je poort, maar ervoorbij. Vanaf daar moet R1 weer helemaal rond: { $steps } stappen.
lesson-jack-walked = Te voet moet R1 nog { $steps } stappen. Met een ruil is hij er meteen.
lesson-jack-moral = R1 staat nu { $steps } stappen voor zijn poort.
lesson-jack-any = Met een Boer ruil je twee pionnen van verschillende kleur op de baan, en die hoeven niet van jou te zijn.
lesson-jack-own = Met een Boer ruil je een eigen pion op de baan met een pion van een andere kleur.

lesson-title-home = Naar huis
lesson-home-task = 🎯 R3 en R4 zijn thuis. **Breng R1 thuis, vlak achter R3.**
lesson-home-gap = R1 is thuis, maar laat een gat open en verspert de ingang voor R2. Hij kan één vakje verder.
lesson-home-passed = R1 liep zijn poort voorbij en moet nu nog een rondje. Ga naar binnen, met de kaart die precies past.
lesson-home-other-pawn = Zo loop je met R2, en R1 staat nog buiten. Tel zijn stappen: één tot de poort, en dan de vakjes van het thuishonk.
lesson-home-moral = In het thuishonk kan niemand een pion slaan of ruilen. Hij komt er alleen met het precieze aantal stappen in, en mag er niet over een andere springen.
lesson-home-fill = Hij mag ook geen gat openlaten.
lesson-home-no-laps = Daarom kon R1 niet lopen met je 6.
lesson-home-laps = Met je 6 had R1 alleen zijn poort voorbij gekund, voor nog een rondje.

lesson-tokken-pass = Aan het begin van elke ronde **geef je één kaart** gedekt aan je maat.
lesson-tokken-must-move = Per beurt speel je één kaart. **Als je kunt, dan moet je**, ook als het pijn doet.
lesson-tokken-play = Met **{ guide-button-play }** begin je een partij met computers.

## Codebreaker

lesson-codebreaker-offer =
    Vind een verborgen code van vier pionnen. Elke rij die je raadt geeft pinnetjes, die zeggen hoe dichtbij je zit.
    Leer ze lezen in { $count } korte oefeningen. Niets telt mee, en je mag altijd opnieuw.
lesson-open-code = Voorlopig mag je de code zien:
lesson-tap-pegs = **Kies vier pionnen** en tik op { button-submit }
lesson-pins-wanted = Het doel is { $pins }.
lesson-example-alt = De code is { $code }, en de poging is { $guess }.
lesson-peg-black = juiste kleur, juiste plek, dus zwart.
lesson-peg-white = juiste kleur, verkeerde plek, dus wit.
lesson-peg-absent = zit niet in de code, dus niets.
lesson-peg-used-up = één te veel van deze kleur, dus niets.

lesson-title-black = Zwarte pinnetjes
lesson-black-task =
    ⚫ Een pion van de juiste kleur op de juiste plek geeft een zwart pinnetje. Op de verkeerde plek geeft hij een wit pinnetje.
    🎯 **Maak een rij die twee zwarte pinnetjes geeft en geen witte.**
lesson-black-hint = Neem twee pionnen over op hun eigen plek, en vul de andere gaatjes met kleuren die niet in de code zitten.
lesson-black-moral = Twee pionnen staan precies goed. In een echte partij zie je alleen de pinnetjes, en die zeggen niet welke twee.

lesson-title-white = Witte pinnetjes
lesson-white-task =
    ⚪ Een pion van de juiste kleur op de verkeerde plek geeft een wit pinnetje. Geen pion telt twee keer.
    🎯 **Maak een rij die vier witte pinnetjes geeft.**
lesson-white-hint = Gebruik dezelfde vier pionnen als de code, en zet er geen op een plek waar de code die kleur heeft.
lesson-white-moral = Vier witte pinnetjes: je hebt alle juiste pionnen, en geen ervan staat op zijn plek.

lesson-title-deduce = Kraak de code
lesson-deduce-task = 🎯 Nu is de code verborgen, en er past er maar één bij deze drie rijen. Lees ze vanaf rij 1, en **vind de code.**
lesson-deduce-ruled-out = Als dat de code was, had rij { $row } { $would } gegeven. Het was { $did }.
lesson-deduce-moral = Vier zwarte pinnetjes: je hebt de code gekraakt.
lesson-clue-1 = Rij 1 heeft geen pinnetjes, dus 🔴1 en 🔵2 zitten niet in de code.
lesson-clue-2 = Dan zijn de zwarte pinnetjes van rij 2 voor 🟣5 en 🟡3, die op hun plek blijven.
lesson-clue-3 = De witte pinnetjes van rij 3 zijn voor 🟢4 en 🟠6, dus die wisselen van plek.

lesson-codebreaker-facts =
    - Je begint met een leeg bord en hebt normaal { $rows } rijen. **Hoe minder je er gebruikt, hoe beter.**
    - Een kleur mag vaker in een code zitten, tenzij je een modus zonder dubbele kleuren kiest.
    - In een duel maak en kraak je om de beurt een code.
lesson-codebreaker-play = Met **{ guide-button-play }** krijg je een code om in je eentje te kraken.
