## /rules. A page has a title, a text, and alt text if it has a picture.
## A line that starts with 🔸 is our decision, not the printed sheets': keep each sign on its line.

about-rules = Leer een spel door een korte les te spelen, of lees de regels
about-rules-game = Het spel dat je wilt leren
about-rules-preset = Bij Tokken: welk spel uit de familie (standaard: de gedrukte regels)
refusal-no-presets = { $game } heeft maar één spelvorm. Laat `{ option-preset }` weg, of kies { game-tokken }.

guide-place = { $game } · pagina { $number } van { $count }
guide-ours = 🔸 Onze keuze, geen gedrukte regel.
guide-pick = Lees de regels van een ander spel
guide-rules-changed = ⚠️ De regels van de tafel zijn veranderd, dus we beginnen opnieuw met de nieuwe.
guide-button-next = Volgende
guide-button-play = Spelen

## Codebreaker

guide-codebreaker-pins-title = Kraak de code
guide-codebreaker-pins =
    De **codemaker** verstopt een code van vier gekleurde pionnen. De **codekraker** raadt rij voor rij, van onder naar boven. Ik beantwoord elke rij met pinnetjes:
    ⚫ **Zwart**: een pion van de juiste kleur op de juiste plek.
    ⚪ **Wit**: een pion van de juiste kleur op de verkeerde plek.
    Aan de plek van een pinnetje zie je niet bij welke pion het hoort.
guide-codebreaker-pins-alt = De code is 1234: rood, blauw, geel, groen. De poging is 1356: rood, geel, paars, oranje. Rood staat op de juiste plek en geeft een zwart pinnetje. Geel staat op de verkeerde plek en geeft een wit pinnetje. Paars en oranje geven niets.

guide-codebreaker-repeats-title = Dubbele kleuren
guide-codebreaker-repeats =
    Geen pion telt twee keer, niet in de poging en niet in de code.
    Deze poging heeft drie rode pionnen, maar de code slechts twee. Eén rode staat goed en geeft zwart. De tweede geeft wit, de derde niets. Blauw staat op de verkeerde plek en geeft ook wit.
    Samen is dat **1 zwart, 2 wit**.
guide-codebreaker-repeats-alt = De code is 1123: rood, rood, blauw, geel. De poging is 1211: rood, blauw, rood, rood. De eerste rode pion geeft een zwart pinnetje. De blauwe en de tweede rode geven elk een wit pinnetje. De laatste rode geeft niets, want beide rode pionnen van de code zijn al geteld.

guide-codebreaker-points-title = De laagste score wint
guide-codebreaker-points =
    Een ronde eindigt bij vier zwarte pinnetjes of na de bovenste rij, en dan zie je de code. De codekraker krijgt **een strafpunt per gebruikte rij**. Daarna wissel je van rol, zoveel rondes als je hebt afgesproken.
    Een ongekraakte code kost het aantal rijen plus één.
    🔸 Die strafpunten zijn voor de codekraker. De gedrukte regels geven ze aan de codemaker, maar dan loont het om niet te kraken. Met de huisregel `{ option-unbroken-to-maker }` speel je het toch zo.
    🔸 Een partij heeft 2 (standaard) tot 10 rondes. Het lot kiest de eerste codemaker, en bij evenveel punten is het gelijkspel.
    🔸 Bij een oneven aantal rondes moet één speler vaker kraken, dus telt de partij niet voor de rating.

guide-codebreaker-modes-title = Wat mag er in een code?
guide-codebreaker-modes =
    Spreek eerst een modus af. Die staat op het bord.
    - **{ mode-beginner }**: { mode-beginner-holds }
    - **{ mode-classic }** (standaard): { mode-classic-holds }
    - **{ mode-expert }**: { mode-expert-holds }
    - **{ mode-gaps }**: { mode-gaps-holds }

    🔸 Er zijn 6 kleuren (of 7 of 8) en 10 rijen (of 8 tot 12).
    🔸 In een poging mag je altijd kleuren herhalen, in elke modus.
    🔸 Een leeg gaatje (0) geeft pinnetjes, net als een kleur. In de modus { mode-expert } is zelfs 0000 een code.
    🔸 Een poging die je deze ronde al deed, wordt geweigerd en kost je niets.

guide-codebreaker-time-title = Hier spelen, en de klok
guide-codebreaker-time =
    Kies vier pionnen en tik op **{ button-submit }**, of typ `/codebreaker guess` met 1234 of vier kleurnamen.
    🔸 Solo en de dagcode zijn één ronde met een willekeurige code. Speel je alleen of tegen de computer, dan loopt er geen klok, maar de dagcode sluit tien minuten na middernacht.
    🔸 Tussen twee mensen mag een beurt { $minutes } minuten duren, 10 in het gemoedelijke tempo of 24 uur in het rustige. Jullie mogen elk drie keer pauzeren.
    🔸 Is je tijd om als codekraker, dan telt de code als niet gekraakt. Als codemaker krijg je dan een willekeurige code.
    🔸 Wie twee keer te laat is of opgeeft, verliest de partij.

## Tokken. Its pages are put together from these lines, by what is true of a table's variant.
## $cards is a listing of guide-tokken-a-card.

guide-tokken-name-changed = { $game } met huisregels
guide-tokken-of-server = De regels van deze server
guide-tokken-not-printed = 🔸 Staat niet in de gedrukte regels van Tokken.
guide-tokken-a-card = een { card-name }
guide-tokken-either = { $others } of { $last }

guide-tokken-differences = Deze huisregels zijn anders dan bij gewoon { $game }:
brief-title = { $game } in het kort
brief-goal = Doel
brief-hand = Een ronde
brief-cards = Kaarten
brief-captures = Slaan
brief-home = Thuishonk
brief-route = Elke pion gaat van zijn nest naar zijn startveld, met de klok mee rond, en het thuishonk in.
brief-helping = Zijn jouw vier thuis, dan speel je voor je maat. Het team dat als eerste alles thuis heeft, wint.
brief-pass = **Geef een kaart** aan je maat om te beginnen.
brief-turns = Elke beurt speel je één kaart, en dat moet als het kan. Kan het niet, dan gooi je je kaarten weg.
brief-numbers = Elk ander getal gaat zoveel vakjes vooruit.
brief-landing = Een pion waarop je landt, gaat terug naar zijn nest, ook als hij van jezelf is.
brief-safe = Niemand mag een veilige pion slaan of passeren.
brief-no-jumping = In het thuishonk wordt niet geslagen of gesprongen.
brief-no-laps = Je moet naar binnen, met een kaart die past.
brief-rest = De volgende pagina's leggen het stap voor stap uit.
guide-tokken-track = De baan heeft { $track } vakjes, { $each } per speler.
guide-tokken-gate =
    { $before ->
        [0] Je startveld is ook je poort, waar je afslaat naar je thuishonk. Een pion moet er eerst af en later weer op komen.
        [1] Je poort, waar je afslaat, is het vakje vlak voor je startveld.
       *[other] Je poort, waar je afslaat, ligt { $before } vakjes voor je startveld.
    }
guide-tokken-deck =
    { $jokers ->
        [0] Er zijn { $count } kaarten: { $copies } van elke waarde, en geen jokers.
       *[other] Er zijn { $count } kaarten: { $copies } van elke waarde, en { $jokers } jokers.
    }
guide-tokken-hand-sizes = Je krijgt achtereenvolgens { $sizes } kaarten, en dan weer { $first }.

guide-tokken-goal-title = Breng je team thuis
guide-tokken-goal-alone-title = Breng je pionnen thuis
guide-tokken-route = Met kaarten breng je je vier pionnen van je **nest** naar je **startveld** (★), met de klok mee de baan rond, en door je **poort** je **thuishonk** in.
guide-tokken-team-wins = Het team dat als eerste alle pionnen thuis heeft, wint meteen.
guide-tokken-one-wins = Wie als eerste alle vier thuis heeft, wint meteen.
guide-tokken-seats =
    { $size ->
        [1] 🔸 Er zijn { $seats } spelers, en het is ieder voor zich.
        [2] Er zijn { $seats } spelers, in duo's. Je zit tegenover je maat.
       *[other] Er zijn { $seats } spelers, in teams van { $size } die om en om zitten.
    }
guide-tokken-numbers = Elk vijfde vakje is genummerd, vanaf je startveld. Jouw pionnen hebben een zwarte ring, en witte tegels tonen je keuzes. Pijlen tonen ieders laatste zet, en ✕ geeft aan waar een pion is geslagen.
guide-tokken-came-back-looks = Een pion die op zijn startveld is teruggekomen, draagt een ↻.
guide-tokken-head-start = 🔸 Iedereen begint met { $pawns } pionnen die al thuis zijn.
guide-tokken-goal-alt = Een bord voor { $seats }. Elke kleur heeft een nest, een startveld, een poort, en achter de poort een thuishonk van vier vakjes. Labels wijzen die van Rood aan. Het startveld is vakje 0 en de poort vakje { $gate }. Eén pijl loopt vanaf het startveld met de klok mee, een andere door de poort het thuishonk in.

guide-tokken-hand-title = Zo gaat een ronde
guide-tokken-step-pass = **Geef een kaart** gedekt aan je maat. Wat jij krijgt, zie je pas als je zelf hebt gekozen.
guide-tokken-step-turns = **Speel om de beurt** één kaart open, met de klok mee. Wie links van de deler zit, begint. Als je kunt, dan moet je, ook als het pijn doet.
guide-tokken-step-discard = **Kun je niet?** Dan gooi je al je kaarten weg en wacht je op de volgende ronde.
guide-tokken-no-telling = 🤫 **Vertel je maat niet welke kaarten je hebt.**
guide-tokken-no-exchange = 🔸 Je geeft geen kaart door aan je maat.
guide-tokken-discards-hidden = 🔸 Kun je niet, dan gooi ik je kaarten voor je weg. Ik zeg waarom, en laat ze aan niemand anders zien.
guide-tokken-discards-open = 🔸 Kun je niet, dan gooi ik je kaarten voor je weg en zeg ik waarom. Ze liggen open, dus iedereen ziet ze.
guide-tokken-shuffle-after = 🔸 Na { $hands } rondes worden alle kaarten geschud.
guide-tokken-shuffle-when-short = 🔸 Zijn er te weinig kaarten over voor de volgende ronde, dan wordt alles geschud.
guide-tokken-shuffle-how = 🔸 Elke kaart komt willekeurig uit wat nog niet is gedeeld, wie er ook voorstaat. Computers zien alleen hun eigen hand.
guide-tokken-dealer-each-shuffle = 🔸 Het lot kiest de eerste deler. Na elke keer schudden deelt de speler links van de deler.
guide-tokken-dealer-each-hand = 🔸 Het lot kiest de eerste deler. Na elke ronde deelt de speler links van de deler, dus komt er steeds een ander uit.
guide-tokken-pass-in-threes = 🔸 In een team van drie geef je aan de volgende maat, met de klok mee.

guide-tokken-cards-title = De kaarten
guide-tokken-entering = Met { $cards } zet je een pion op: van je nest naar je startveld. Je loopt altijd precies het aantal stappen van de kaart.
guide-tokken-card-goes = 🔸 Met { $card } kun je { $steps } vooruit.
guide-tokken-card-only-enters = 🔸 Met { $card } kun je alleen opzetten.
guide-tokken-swap-any = 🔸 Met de Boer ruil je twee pionnen van verschillende kleur, en geen van beide hoeft van jou te zijn.
guide-tokken-swap-own = 🔸 Met de Boer ruil je een eigen pion met een pion van een andere kleur.
guide-tokken-moves-any = 🔸 Met { $card } mag je ook andermans pion op de baan verzetten. Die slaat waar hij uitkomt, en de pion van een tegenstander loopt zijn poort altijd voorbij.
guide-tokken-moves-partner = Die van je maat loopt alsof je maat hem zelf verzet.
guide-tokken-joker = 🔸 De Joker vervangt elke kaart.

guide-tokken-captures-title = Slaan, en de 7
guide-tokken-landing =
    { $size ->
        [1] Kom je op een pion terecht, dan sla je hem terug naar zijn nest, **ook als hij van jezelf is**. Dat geldt ook bij het opzetten.
       *[other] Kom je op een pion terecht, dan sla je hem terug naar zijn nest, **ook als hij van je maat of van jezelf is**. Dat geldt ook bij het opzetten.
    }
guide-tokken-passing = Een pion die je passeert, blijft staan.
guide-tokken-sweeping = 🔸 Met { $cards } **sla je ook elke pion die je passeert**, zelfs die van jezelf. Bij geen enkele andere zet gebeurt dat.
guide-tokken-safe-excepted = 🔸 Een veilige pion mag je niet slaan of passeren: zie de volgende pagina.
guide-tokken-not-onto-own = 🔸 Je mag niet opzetten op een pion van je eigen kleur.
guide-tokken-seven = Een **7** is precies zeven stappen vooruit, met één pion of gesplitst.
guide-tokken-seven-limit = 🔸 Je splitst hem over hoogstens { $most } pionnen.
guide-tokken-seven-parts = 🔸 Je speelt de delen na elkaar, in de volgorde die je wilt, elke pion één keer. Elk deel kan slaan, en een geslagen pion loopt daarna niet meer mee.

guide-tokken-safe-title = Een veilige pion blokkeert de baan
guide-tokken-safe-on-start = Een pion op zijn eigen startveld staat **veilig**, of hij nu net is opgezet of er is teruggekomen.
guide-tokken-safe-while-fresh = Een pion die net is opgezet, staat **veilig** op zijn startveld tot hij verzet wordt. Komt hij er later terug, dan is hij niet veilig.
guide-tokken-safe-blocks = Niemand mag een veilige pion slaan of passeren, vooruit noch achteruit. Die **blokkade** geldt ook voor zijn eigen kleur.
guide-tokken-safe-looks = Op het bord heeft een veilige pion de vorm van een schild.
guide-tokken-safe-from-jack = 🔸 Niemand mag hem met een Boer ruilen, ook de eigenaar niet.
guide-tokken-safe-freed = 🔸 Alleen wie met zijn kleur speelt, mag hem met een Boer ruilen.
guide-tokken-safe-from-pushing = 🔸 Een ander mag hem niet verzetten met { $card }.

guide-tokken-four-title = De 4 is een sluiproute
guide-tokken-four-backward = Met een 4 ga je altijd achteruit.
guide-tokken-four-both-ways = 🔸 Met een 4 ga je achteruit of vooruit, wat je wilt.
guide-tokken-four-short-cut =
    { $left ->
        [0] Ga je vanaf je startveld vier terug, dan kom je **op je poort**, vlak voor je thuishonk, en dat scheelt een heel rondje.
       *[other] 🔸 Ga je vanaf je startveld vier terug, dan sta je **{ $left } vakjes voor je poort**, en dat scheelt bijna een heel rondje.
    }
guide-tokken-four-not-at-home = 🔸 Achteruit ga je nooit het thuishonk in of uit, en verzet je geen pion die er al staat.
guide-tokken-missed-gate =
    { $before ->
        [0] 🔸 Komt een pion door een 4 of een Boer op zijn eigen startveld, dan staat hij op zijn poort en mag hij van daar naar binnen.
        [1] 🔸 Komt een pion door een 4 of een Boer op zijn eigen startveld, dan is hij de poort voorbij en moet hij helemaal rond.
       *[other] 🔸 Komt een pion door een 4 of een Boer tussen zijn poort en zijn startveld, dan is hij de poort voorbij en moet hij helemaal rond.
    }
guide-tokken-four-alt =
    { $left ->
        [0] Pion R1 gaat vanaf het startveld van Rood vier vakjes achteruit en komt op de poort van Rood. Eén stap verder ligt het eerste vakje van het thuishonk.
       *[other] Pion R1 gaat vanaf het startveld van Rood vier vakjes achteruit en komt { $left } vakjes voor de poort van Rood. Eén stap na de poort ligt het eerste vakje van het thuishonk.
    }

guide-tokken-home-title = Aansluiten in het thuishonk
guide-tokken-no-jumping = In het thuishonk is een pion veilig: niemand kan hem slaan of ruilen. Je mag er **niet springen**, dus een pion sluit achteraan aan.
guide-tokken-stop-anywhere = 🔸 Een pion mag stoppen op elk vrij vakje van het thuishonk waar hij precies uitkomt, en later doorschuiven.
guide-tokken-fill-home = 🔸 Een pion mag alleen stoppen op het laatste vakje van het thuishonk, of vlak achter een andere pion.
guide-tokken-no-laps = 🔸 Zet je hem vooruit, dan slaat hij altijd af bij zijn poort. Past een kaart niet, dan blijft hij staan: je telt niet terug en loopt geen tweede rondje.
guide-tokken-laps = 🔸 Bij je poort kies je: naar binnen, of **nog een rondje**. Je telt niet terug, dus met een kaart die thuis niet past kun je alleen doorlopen. Is dat je enige zet, dan moet het.
guide-tokken-pushed-past = 🔸 Met { $card } kan een tegenstander je pion voorbij zijn poort duwen.
guide-tokken-fresh-stays-out = 🔸 Een pion die net is opgezet, mag niet meteen naar binnen. Hij moet eerst van zijn startveld af en er later weer op komen.
guide-tokken-home-alt = R1 staat op het derde vakje van het thuishonk, en R2 één vakje voor de poort. Een 3 past: R2 komt op het tweede vakje van het thuishonk, achter R1. Met een 5 kan R2 niet naar binnen, want dan springt hij over R1.
guide-tokken-home-filled-alt = R1 staat op het laatste vakje van het thuishonk, en R2 twee vakjes voor de poort. Een 5 past: R2 komt op het derde vakje van het thuishonk, vlak achter R1. Met een 3 kan R2 niet naar binnen, want dan blijft er een gat.

guide-tokken-helping-title = Je maat helpen
guide-tokken-helping = Zijn je vier pionnen thuis, dan krijg je nog steeds kaarten en **speel je met de pionnen van je maat** alsof ze van jou zijn.
guide-tokken-helping-in-threes = 🔸 In een team van drie speel je voor de eerste maat die nog niet klaar is, met de klok mee.
guide-tokken-helping-with-seven = 🔸 Is een kleur halverwege een 7 klaar, dan gaan de overige stappen naar de kleur waarvoor je daarna speelt. De allerlaatste pion van het team moet alle overige stappen zetten.
guide-tokken-helping-counts = De pion van je maat telt mee als een van de { $most } waarover je de 7 mag splitsen.

guide-tokken-house-title = Andere manieren van spelen
guide-tokken-house =
    Met `/tokken play` open je een tafel voor { $games }, met 2 tot 6 spelers. Met 4 of 6 kun je in teams spelen.
    Voor de start kiest de host met **{ button-change-rules }** het bord, het delen en elke huisregel. Met de knop **{ button-rules }** van een tafel zie je wat daar geldt.
guide-tokken-house-printed = De gedrukte regels noemen één huisregel, voor een sneller spel:
guide-tokken-house-more = 🔸 Voor de start kun je er nog { $count } kiezen.

guide-tokken-time-title = Hier spelen, en de klok
guide-tokken-time =
    Je krijgt je kaarten per DM, of je tikt bij de tafel op **{ button-my-hand }**. Tik op een zet, of op een kaart om de zetten ervan te zien. Computers nemen de lege plaatsen in.
    🔸 Een beurt mag { $minutes } minuten duren, 10 in het gemoedelijke tempo of 24 uur in het rustige. Elke speler mag drie keer pauzeren, en als je de enige mens bent, loopt er geen klok.
    🔸 Is je tijd om, dan speelt een computer die beurt. Na twee keer op rij neemt hij het over tot je op **{ button-back-in }** tikt.
    🔸 Weggaan na je eerste beurt, gespeeld of gemist, telt als verlies, en een computer of iemand anders neemt je plaats in.
