## /tournament

about-tournament = Houd een toernooi, volg er een of stap eruit
about-tournament-create = Open de inschrijving voor een toernooi in dit kanaal
about-tournament-standings = De stand en de tafels van deze ronde, alleen voor jou
about-tournament-leave = Trek je terug uit een toernooi
about-tournament-cancel = Annuleer een toernooi of stop de herhaling, als je het organiseert of berichten mag beheren
about-tournament-game = Codebreaker speel je individueel, Tokken in duo's
about-tournament-name = De naam van het toernooi
about-tournament-rounds = Hoeveel rondes (standaard: 3 tot 6, afhankelijk van het aantal deelnemers)
about-tournament-pace = Live of gemoedelijk op één dag, of rustig over meerdere weken
about-tournament-preset = Bij Tokken: welk spel uit de familie (standaard: de regels van deze server)
about-tournament-minutes = Wanneer een ronde stopt (standaard: lang genoeg voor negen op de tien partijen)
option-name = naam
option-minutes = minuten
which-tournament = Welk toernooi bedoel je?

## Its name and its terms

tournament-word = Toernooi
tournament-unnamed = { $game }-toernooi
tournament-number = toernooi { $number }
tournament-each-match = Elke partij: { $rules }
tournament-named = 🏆 { $name } (#{ $number })
tournament-entrant = Nr. { $number }
tournament-more = en nog { $count }
tournament-points =
    { $count ->
        [one] { $count } punt
       *[other] { $count } punten
    }
tournament-live =
    { $count ->
        [one] Met zoveel spelers is er één ronde van hoogstens { $minutes } minuten.
       *[other] Met zoveel spelers zijn er { $count } rondes van hoogstens { $minutes } minuten.
    }
tournament-relaxed =
    { $count ->
        [one] Met zoveel spelers is er één ronde van hoogstens { $days } dagen, met een dag per beurt.
       *[other] Met zoveel spelers zijn er { $count } rondes van hoogstens { $days } dagen, met een dag per beurt.
    }
tournament-takes = In totaal duurt het ongeveer **{ $usual }**, en hoogstens { $most }.
tournament-takes-at-most = In totaal duurt het hoogstens **{ $most }**.
length-hours =
    { $minutes ->
        [0] { $hours } uur
       *[other] { $hours } uur { $minutes } min
    }
tournament-in-pairs = Je speelt in duo's. Kies hieronder een maat, of tik op **{ button-join }** en het lot geeft je er een. Wie overblijft, speelt met een computer.
tournament-terms = { $name }: het reglement
tournament-terms-pairing = Je speelt tegen wie ongeveer evenveel punten heeft, en als het kan nooit twee keer tegen dezelfde. Niemand is twee keer vrij. De volgende ronde begint { $minutes } minuten na de laatste uitslag, en ik roep je naar je tafel.
tournament-scoring-codebreaker = Winst geeft 2 punten en gelijkspel 1. Ben je vrij of daagt je tegenstander niet op, dan win je. Een gestopt duel is verloren voor de laatste codekraker, als die niet meer gelijk kan komen. Anders is het gelijkspel, tenzij iemand op bedenktijd verliest.
tournament-scoring-tokken = Elke pion thuis geeft 2 punten, en winst 10 extra. Een gestopte partij geeft geen bonus. Ben je vrij of dagen je tegenstanders niet op, dan krijg je 26 punten. Daag je zelf niet op, dan krijg je er 0. Geef je op, dan houd je de punten van je pionnen en krijgen de tegenstanders 26 punten.
tournament-terms-stalling = Wordt een partij gestopt, dan verliest de kant die meer dan twee derde van de bedenktijd gebruikte.
tournament-terms-ties = Bij gelijke stand tellen de punten van je tegenstanders, en daarna die van wie je versloeg. Een ronde die je niet speelde, telt als een tegenstander met jouw eigen punten, en de rondes van een tegenstander na diens vertrek tellen als gelijkspel.
tournament-terms-titles = Een titel is voor wie gespeeld heeft, en niet uitgesloten of uit de klassementen gehaald is.
tournament-terms-earlier = Dit toernooi eindigde onder eerdere regels voor punten, gelijke stand en titels, en de uitslag blijft staan.
tournament-terms-late = Meedoen kan tot de helft van de rondes gespeeld is, zonder punten voor de gemiste rondes.
tournament-terms-absence = Er is geen pauze en geen revanche. Is jouw hele kant weg als een partij eindigt, dan sla je rondes over tot je bij de stand op **{ button-back-in }** tikt.

## The sign-up. $when reads as "over een uur".

tournament-nobody-yet = *Nog niemand heeft zich ingeschreven.*
tournament-signed-up =
    { $count ->
        [one] Eén speler heeft zich ingeschreven:
       *[other] { $count } spelers hebben zich ingeschreven:
    }
tournament-waiting-mark = ⏳ wacht op het antwoord van een maat
tournament-any-moderator = een moderator
tournament-ready = Het begint als { $organiser } op **{ button-start }** tikt, of anders { $when } vanzelf.
tournament-needs-more =
    { $count ->
        [one] Er is nog één speler nodig. Dan tikt { $organiser } op **{ button-start }**, of begint het { $when } vanzelf.
       *[other] Er zijn nog { $count } spelers nodig. Dan tikt { $organiser } op **{ button-start }**, of begint het { $when } vanzelf.
    }
tournament-pick-partner = Meedoen met een maat
button-wait-longer = Later starten
button-accept = Accepteren
button-join-alone = Meedoen zonder maat
partner-play-with = Speel met { $name }
you-have-entered = Je bent ingeschreven. Ik roep je als je eerste tafel klaarstaat.
you-stepped-out = Je bent niet meer ingeschreven.
partner-request = { $mention }, { $name } wil jou graag als maat bij { $tournament }.
partner-choice =
    { $count ->
        [one] { $names } wil jou graag als maat.
       *[other] { $names } willen jou elk graag als maat.
    }
partner-found = 🤝 { $names } vormen een duo bij { $tournament }.
partner-declined = Het antwoord is nee, dus { $name } heeft nog geen maat bij { $tournament }.
start-unanswered =
    { $count ->
        [one] **Starten zonder te wachten?** Eén speler wacht op het antwoord van een maat, en zou er een door loting krijgen.
       *[other] **Starten zonder te wachten?** { $count } spelers wachten op het antwoord van een maat, en zouden er een door loting krijgen.
    }
tournament-begun = Het toernooi is begonnen.
button-never-mind = Laat maar

## The standings

round-of = Ronde { $round } van { $rounds }
standings-final = Eindstand
standings-legend = Tussen haakjes: de punten van de tegenstanders, die bij gelijke stand eerst tellen
standings-absent = afwezig
standings-withdrew = teruggetrokken
standings-partner-withdrew = { $name } teruggetrokken
standings-copy = Deze kopie wordt niet bijgewerkt, het origineel wel: { $link }
picture-tournament-points = Punten
picture-tournament-rivals = Weerstand
alt-standings = De stand, met punten: { $lines }
pairing-versus = tegen
pairing-bye-word = vrij
pairing-bye =
    { $count ->
        [one] { $name } · vrij, { $count } punt
       *[other] { $name } · vrij, { $count } punten
    }
pairing-stopped = gestopt
pairing-stalled = gestopt, en op bedenktijd verloren
pairing-no-show = niet opgedaagd
pairing-unplayed = kon niet gespeeld worden
pairing-void = telt niet
tournament-drawing = De eerste ronde wordt geloot.
tournament-playing =
    { $count ->
        [one] ⏳ Er speelt één tafel. De ronde stopt uiterlijk { $when }.
       *[other] ⏳ Er spelen { $count } tafels. De ronde stopt uiterlijk { $when }.
    }
tournament-break = ☕ Ronde { $round } begint { $when }.
tournament-finished-early =
    { $count ->
        [one] Dit toernooi is na één ronde afgelopen, want er was geen nieuwe indeling meer.
       *[other] Dit toernooi is na { $count } rondes afgelopen, want er was geen nieuwe indeling meer.
    }
tournament-cancelled-by = { $name } heeft dit toernooi geannuleerd.
tournament-stage-sign-up = Dit toernooi is nog niet begonnen.
tournament-stage-finished = Dit toernooi is afgelopen.
tournament-stage-cancelled = Dit toernooi is geannuleerd.
tournament-stage-lapsed = Dit toernooi is gesloten, want er waren te weinig inschrijvingen.
tournament-stage-unshown = Dit toernooi is gesloten, want ik kon de tafels niet tonen.
late-entry = Je kunt nog meedoen, zonder punten voor de gemiste rondes.
late-entrants = Erbij vanaf ronde { $round }: { $names }
you-enter-late = Je doet mee in de indeling van ronde { $round }.
button-standings = Stand
button-my-table = Mijn tafel
button-full-list = Hele lijst
button-withdraw = Terugtrekken
button-earlier-lines = Vorige
button-later-lines = Volgende
your-table = Je tafel staat hier: { $link }
you-sit-out = Je was weg, dus je slaat rondes over tot je op **{ button-back-in }** tikt.
you-are-back = Welkom terug. Je doet mee in de indeling van ronde { $round }.

## What a locked phone shows

alert-round = { $mentions }: ronde { $round } van { $tournament } begint, en jullie partij staat klaar ({ $where })
notice-bye =
    { $count ->
        [one] { $mentions }: vrij in ronde { $round } van { $tournament }, en dat geeft { $count } punt.
       *[other] { $mentions }: vrij in ronde { $round } van { $tournament }, en dat geeft { $count } punten.
    }
notice-left-out = { $mentions }: wegens afwezigheid geen tafel in ronde { $round } van { $tournament }. Tik op **{ button-back-in }** om de volgende te spelen.
alert-podium = { $tournament } is afgelopen. Op het podium: { $mentions }

## The end

podium-title = { $tournament }: het podium
podium-field =
    { $rounds ->
        [one] { $count } deelnemers, één ronde
       *[other] { $count } deelnemers, { $rounds } rondes
    }
podium-empty = Niemand heeft een titel verdiend.
podium-tie-break = Bij gelijke punten beslisten de punten van de tegenstanders, en daarna die van de verslagen tegenstanders.
podium-shared = Wie in alles gelijk staat, deelt een plaats, en de volgende vervalt.
podium-no-record = Geen titel voor { $names }: geen zet in een partij die telt.
podium-no-standing = Geen titel voor { $names }, door een besluit van een moderator.
alt-podium = Het podium, met punten: { $lines }
stats-titles = Toernooititels: { $counts }
stats-title-won = { $tournament }, met { $entrants } deelnemers

## Leaving and cancelling

withdraw-question = **Je terugtrekken uit dit toernooi?** Je houdt je punten, maar je kunt niet terugkomen. Een partij die je nu speelt, telt als jouw verlies.
withdraw-partner = Je maat speelt verder met een computer.
you-withdrew = Je hebt je teruggetrokken.
call-off-question = **Dit toernooi annuleren?** Dat is definitief, en in het bericht komt te staan dat jij het deed.
call-off-tables = De tafels sluiten zonder uitslag, en niemand krijgt een titel.
call-off-done = Het toernooi is geannuleerd.
button-cancel-tournament = Toernooi annuleren

## At a tournament's table

table-round = 🏆 Toernooi, ronde { $round }
table-round-stops = stopt { $when }
table-points = 🏆 Toernooipunten
table-stalled = ⏱️ Verloren door meer dan twee derde van de bedenktijd te gebruiken: { $names }
table-absent =
    { $count ->
        [one] 💤 { $names } was weg. Tik bij de stand op **{ button-back-in }** om een eventuele volgende ronde te spelen.
       *[other] 💤 { $names } waren weg. Tik bij de stand op **{ button-back-in }** om een eventuele volgende ronde te spelen.
    }
ended-round-over = De tijd van de ronde is om, dus deze partij is gestopt. Het stoppen verandert geen rating.
ended-walkover = Deze partij is gestopt, want zonder { $names } kan ze niet gespeeld worden.
end-question-tournament = Voor het toernooi telt de partij zoals die nu staat.
leave-table-only = Je blijft in het toernooi, tenzij je `/tournament leave` gebruikt.

## Refusals

refusal-no-such-tournament = Dat toernooi bestaat niet meer. Met `/tournament create` open je een nieuw.
refusal-no-tournament = Ik vind hier geen toernooi. Op een server opent `/tournament create` er een.
refusal-in-no-tournament = Je doet hier niet mee aan een open toernooi. `/tournament standings` toont wat er loopt.
refusal-tournament-limit = Deze server heeft al { $limit } { $kind ->
        [weekly] wekelijkse
        [planned] geplande
       *[open] open
    } toernooien, en meer mag niet. `/tournament standings` toont ze.
refusal-organiser-limit = Je organiseert hier al { $limit } { $kind ->
        [planned] geplande
       *[open] open
    } toernooien, en meer mag niet. Maak er een af, of gebruik `/tournament cancel`.
refusal-minutes-when-relaxed = Een rustige ronde duurt dagen, geen minuten. Laat `{ option-minutes }` weg, of kies het tempo live of gemoedelijk.
refusal-preset-is-for-tokken = De optie `{ option-preset }` kiest de regels van Tokken. Laat die weg voor Codebreaker.
refusal-short-is-for-tokken = Alleen Tokken heeft een kort spel. Laat `{ option-short }` weg voor Codebreaker.
refusal-tournament-over = Dit toernooi is afgelopen. Met `/tournament create` open je een nieuw.
refusal-tournament-started = Dit toernooi is al begonnen. `/tournament standings` toont de stand.
refusal-too-late-to-enter = Meedoen kan niet meer, want de helft van de rondes is gespeeld of de laatste is begonnen. Je kunt het wel volgen.
refusal-withdrew-for-good = Je hebt je uit dit toernooi teruggetrokken, dus je kunt niet opnieuw meedoen.
refusal-partner-in-standings = { $name } staat al in de stand van dit toernooi. Kies iemand anders, of tik op **{ button-join }** en het lot beslist.
refusal-tournament-full = Dit toernooi zit vol, met { $limit } spelers. Je kunt het wel volgen.
refusal-already-entered = Je bent al ingeschreven. Ik roep je als je eerste tafel klaarstaat.
refusal-already-playing = Je speelt al mee in dit toernooi. **{ button-my-table }** toont waar.
refusal-not-entered = Je speelt niet mee in dit toernooi. Meedoen kan tot de helft van de rondes gespeeld is, en daarna kun je kijken.
refusal-too-few-entrants = Er zijn { $needed } spelers nodig om dit toernooi te starten, en het heeft er { $count }. Wacht tot meer mensen op **{ button-join }** tikken.
refusal-organiser-only = Alleen de organisator, { $name }, of iemand die berichten mag beheren kan dat doen.
refusal-moderators-only = Dit toernooi heeft geen organisator meer, dus alleen iemand die berichten mag beheren kan dat doen.
refusal-entrant-cancels = Je speelt in dit toernooi, dus je kunt het niet annuleren nu het begonnen is. Vraag het iemand die berichten mag beheren en niet meespeelt, of trek je terug met `/tournament leave`.
refusal-former-entrant-cancels = Je staat in de stand van dit toernooi, dus je kunt het niet annuleren. Vraag het iemand die berichten mag beheren en niet meespeelt, of laat het uitspelen.
refusal-entrant-stops = Je staat in de stand van dit toernooi, dus je kunt de partijen ervan niet stoppen. Vraag het iemand die berichten mag beheren en niet meespeelt.
refusal-no-longer-sign-up = Deze inschrijving kan niet langer openblijven. Start het toernooi, of annuleer het en open een nieuw.
refusal-own-partner = Je kunt niet je eigen maat zijn. Kies iemand anders, of tik op **{ button-join }** en het lot beslist.
refusal-bot-as-partner = { $name } is een bot en kan niet spelen. Kies iemand anders, of tik op **{ button-join }** en het lot beslist.
refusal-you-have-a-partner = Je speelt al met { $name }. Wil je dat veranderen, tik dan op **{ button-leave }** en schrijf je opnieuw in.
refusal-has-a-partner = { $name } heeft al een maat. Kies iemand anders, of tik op **{ button-join }** en het lot beslist.
refusal-already-asked = Je hebt { $name } al gevraagd. Die antwoordt met **{ button-accept }**, of door jou te kiezen.
refusal-not-asked = Dat verzoek is niet voor jou, of geldt niet meer. Je kunt bij de inschrijving een maat kiezen.
refusal-partner-not-asked = { $name } krijgt hier geen uitnodigingen, dus ik kan het niet vragen. Kiest die speler jou, dan kun jij dat accepteren.
refusal-partner-barred = { $name } is uitgesloten van de tafels op deze server. Kies iemand anders, of tik op **{ button-join }** en het lot beslist.
refusal-partner-limit = Je kunt { $limit } keer per uur om een maat vragen, en dezelfde persoon { $each } keer. Probeer het later, of tik op **{ button-join }**.
refusal-not-absent = Je staat niet als afwezig genoteerd, dus er is niets te doen. **{ button-my-table }** toont waar je speelt.
refusal-no-round-left = De laatste ronde is begonnen, dus er is geen latere meer om aan mee te doen.
refusal-no-agreed-end = Een toernooipartij kun je niet in overleg stoppen. Speel door, of geef op met `/table leave`.
