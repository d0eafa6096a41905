## /rules. A page has a title, a text, and alt text if it has a picture.
## A line that starts with 🔸 is our decision, not the printed sheets': keep each sign on its line.

about-rules = Leer een spel in een paar korte pagina's
about-rules-game = Het spel dat je wilt leren

guide-place = { $game } · pagina { $number } van { $count }
guide-ours = 🔸 Onze keuze, geen gedrukte regel.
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
    Kies vier pionnen en tik op **{ button-submit }**, of typ `/codebreaker guess` met 1234 of vier kleuren.
    🔸 Solo en de dagcode zijn één ronde met een willekeurige code. Speel je alleen of tegen de computer, dan loopt er geen klok, maar de dagcode sluit tien minuten na middernacht.
    🔸 Tussen twee mensen mag een beurt { $minutes } minuten duren, of 24 uur in het rustige tempo. Jullie mogen elk drie keer pauzeren.
    🔸 Is je tijd om als codekraker, dan telt de code als niet gekraakt. Als codemaker krijg je een willekeurige code.
    🔸 Wie twee keer te laat is of opgeeft, verliest de partij.

## Tokken

guide-tokken-goal-title = Breng je team thuis
guide-tokken-goal =
    Met kaarten breng je je vier pionnen van je **nest** naar je **startveld** (★), met de klok mee de baan rond, en door je **poort** je **thuishonk** in. Het team dat als eerste alle pionnen thuis heeft, wint meteen.
    Met vier speel je in twee duo's, tegenover je maat. Met zes in drie duo's, of in twee teams van drie die om en om zitten.
    De vakjes zijn genummerd vanaf je eigen startveld. Tijdens het spel tonen pijlen ieders laatste zet, en ✕ geeft aan waar een pion is geslagen.
    🔸 De baan heeft 16 vakjes per speler.
guide-tokken-goal-alt = Een bord voor vier. Rood en Geel zitten tegenover elkaar en spelen tegen Blauw en Groen. Elke kleur heeft een nest, een startveld, een poort vier vakjes voor dat startveld, en achter de poort een thuishonk van vier vakjes. Labels wijzen die van Rood aan. Het startveld is vakje 0 en de poort vakje 60. Eén pijl loopt vanaf het startveld met de klok mee, een andere door de poort het thuishonk in.

guide-tokken-hand-title = Zo gaat een ronde
guide-tokken-hand =
    Uit twee kaartspellen met jokers krijg je eerst 5 kaarten, dan 4 en nog eens 4.
    1. **Geef een kaart** gedekt aan je maat. Wat jij krijgt, zie je pas als je zelf hebt gekozen.
    2. **Speel om de beurt** één kaart open, met de klok mee. Wie links van de deler zit, begint. Als je kunt, dan moet je, ook als het pijn doet.
    3. **Kun je niet?** Dan gooi je al je kaarten weg en wacht je op de volgende ronde.

    🤫 **Vertel je maat niet welke kaarten je hebt.**
    🔸 Kun je niet, dan gooi ik je kaarten voor je weg. Ik zeg waarom, en laat ze aan niemand anders zien.
    🔸 Het lot kiest de eerste deler. Na drie rondes worden alle kaarten geschud en deelt de speler links van de deler.
    🔸 In een team van drie geef je aan de volgende teamgenoot, met de klok mee.

guide-tokken-cards-title = De kaarten
guide-tokken-cards =
    Bij het opzetten gaat een pion van je nest naar je startveld. Je loopt altijd precies het aantal stappen van de kaart.
    🔸 De Aas loopt 1, de Heer 13 en de Vrouw 12, en de Joker vervangt elke kaart.
    🔸 De twee pionnen van de Boer verschillen van kleur, en hoeven geen van beide van jou te zijn.
guide-tokken-cards-alt = Aas: een pion opzetten, of 1 vooruit. Heer: een pion opzetten, of 13 vooruit. Vrouw: 12 vooruit. Boer: twee pionnen van verschillende kleur op de baan ruilen, nooit een in een nest of thuishonk. 4: vier achteruit, nooit vooruit. 7: zeven vooruit, te verdelen over je pionnen. 2, 3, 5, 6, 8, 9 en 10: zoveel vakjes vooruit. Joker: een kaart naar keuze.

guide-tokken-captures-title = Slaan, en de 7
guide-tokken-captures =
    Kom je op een pion terecht, dan moet die terug naar zijn nest, **ook als hij van je maat of van jezelf is**. Dat geldt ook bij het opzetten. Een pion die je passeert, blijft staan.
    🔸 Je mag niet opzetten op een pion van je eigen kleur.
    Een **7** is precies zeven stappen vooruit, met één pion of verdeeld over meerdere.
    🔸 Je speelt de delen na elkaar, in de volgorde die je wilt, elke pion één keer. Elk deel slaat waar het eindigt, en een geslagen pion loopt daarna niet meer mee.

guide-tokken-four-title = De 4 is een sluiproute
guide-tokken-four =
    Met een 4 ga je altijd achteruit. Vanaf je startveld kom je zo **op je poort**, vlak voor je thuishonk, en dat scheelt een heel rondje.
    🔸 Met een 4 ga je nooit het thuishonk in of uit, en verzet je geen pion die er al staat.
    🔸 Komt een pion door een 4 of een Boer tussen zijn poort en zijn startveld, dan is hij de poort voorbij en moet hij helemaal rond.
guide-tokken-four-alt = Pion R1 gaat vanaf het startveld van Rood vier vakjes achteruit en komt op de poort van Rood. Eén stap verder ligt het eerste vakje van het thuishonk.

guide-tokken-home-title = Aansluiten in het thuishonk
guide-tokken-home =
    In het thuishonk is een pion veilig: niemand kan hem slaan of ruilen. Je mag er **niet springen**, dus een pion sluit achteraan aan.
    🔸 Een pion mag stoppen op elk vrij vakje van het thuishonk waar hij precies uitkomt, en later doorschuiven.
    🔸 Vooruit slaat hij altijd af bij zijn poort. Past een kaart niet, dan blijft hij staan: je telt niet terug en loopt geen tweede rondje.
guide-tokken-home-alt = R1 staat op het derde vakje van het thuishonk, en R2 één vakje voor de poort. Een 3 past: R2 komt op het tweede vakje van het thuishonk, achter R1. Een 5 mag niet, want dan springt R2 over R1.

guide-tokken-helping-title = Je maat helpen
guide-tokken-helping =
    Zijn je vier pionnen thuis, dan krijg je nog steeds kaarten en **speel je met de pionnen van je maat** alsof ze van jou zijn.
    🔸 In een team van drie speel je voor de eerste teamgenoot die nog niet klaar is, met de klok mee.
    🔸 Is een kleur halverwege een 7 klaar, dan gaan de overige stappen naar de kleur waarvoor je daarna speelt. Is die er niet, dan mag je de 7 zo niet splitsen.

guide-tokken-house-title = Huisregels
guide-tokken-house =
    Je kiest ze bij `/tokken play`. Met de knop **{ button-rules }** van een tafel zie je welke er gelden.
    De gedrukte regels noemen er één, voor een sneller spel:
    - **{ house-queen-enters }**: { about-queen-enters }

    🔸 **{ house-short }**: { about-short }
    🔸 **{ house-safe-start }**: { about-safe-start }
    🔸 **{ house-jack-needs-own }**: { about-jack-needs-own }
    🔸 **{ house-fill-home }**: { about-fill-home }
    🔸 **{ house-no-jokers }**: { about-no-jokers }

guide-tokken-time-title = Hier spelen, en de klok
guide-tokken-time =
    Je krijgt je kaarten per DM, of je tikt bij de tafel op **{ button-my-hand }**. Tik op een zet, of op een kaart om de zetten ervan te zien. Computers nemen de lege plaatsen in.
    🔸 Een beurt mag { $minutes } minuten duren, of 24 uur in het rustige tempo. Elke speler mag drie keer pauzeren, en als je de enige mens bent, loopt er geen klok.
    🔸 Is je tijd om, dan speelt een computer die beurt. Na twee keer op rij neemt hij het over tot je op **{ button-back-in }** tikt.
    🔸 Weggaan na je eerste beurt, gespeeld of gemist, telt als verlies, en een computer of iemand anders neemt je plaats in.
