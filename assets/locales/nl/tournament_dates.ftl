## Planning a tournament. $date reads as "vrijdag 15 januari 2027 20:00", and $when as "over een uur".

about-tournament-starts = Wanneer het begint, in de tijdzone van de server, zoals vrijdag 20:00 (standaard: straks)
about-tournament-repeat = Houd het elke week op die tijd (vereist Server beheren)
about-tournament-short = Bij Tokken: begin met twee pionnen thuis, dus half zo lang (standaard: ja, behalve bij rustig)
option-starts = begint
option-repeat = herhalen
moment = { $weekday } { day-of-month } { $month }, { $time }
start-is-unclear = Welke tijd bedoel je met “{ $typed }”?
start-is-past = “{ $typed }” is al voorbij. Bedoel je een latere dag?
start-is-skipped = Die nacht wordt de klok verzet, dus “{ $typed }” bestaat misschien niet. Welke tijd bedoel je?
start-in-utc = Deze server heeft geen tijdzone, dus ik lees de tijd als UTC. Klopt dat niet, laat dan `/settings { option-time-zone }` instellen, annuleer dit toernooi en maak het opnieuw.
sign-up-opened = De inschrijving is open, voor { $date }.

## Until it starts

planned-ready = Het begint { $when } vanzelf.
planned-needs-more =
    { $count ->
        [one] Het begint { $when }, en er is nog één speler nodig.
       *[other] Het begint { $when }, en er zijn nog { $count } spelers nodig.
    }
planned-reminder = Kort daarvoor krijgen de spelers een herinnering.
start-early = **Nu starten?** Het is gepland op { $date }, dus de spelers zijn er misschien niet.
start-was-put-off = Uitgesteld, want ik was offline.
notice-start =
    { $count ->
        [one] ⏰ { $tournament } begint over { $count } minuut.
       *[other] ⏰ { $tournament } begint over { $count } minuten.
    }
notice-put-off = ⏰ Ik was offline, dus { $tournament } is uitgesteld tot { $date }.

## Every week

tournament-weekly = elke week
weekly-cancel-about = **{ button-cancel-this-one }** annuleert alleen dit toernooi, en opent de volgende inschrijving.
weekly-stop-about = **{ button-stop-weekly }** laat dit toernooi doorgaan, als laatste.
weekly-stopped = Het wordt niet meer herhaald. Dit toernooi gaat door, tenzij het met `/tournament cancel` geannuleerd wordt.
weekly-last = Het wordt niet meer elke week herhaald.
weekly-rests = Dit wekelijkse toernooi pauzeert tot iemand die de server mag beheren op **{ button-wake }** tikt.
weekly-rests-lapsed = Dat is twee keer op rij. { weekly-rests }
button-cancel-this-one = Deze keer annuleren
button-stop-weekly = Niet meer herhalen
button-wake = Weer herhalen

## Refusals

refusal-unreadable-start = Ik kan “{ $typed }” niet lezen als een dag en een tijd. Kies een suggestie, of typ iets als `vrijdag 20:00` of `14 jan 19:30`.
refusal-start-too-far = Een toernooi moet binnen twee maanden beginnen. Kies een eerdere dag.
refusal-start-question-gone = Die vraag is al beantwoord, of te oud. Gebruik `/tournament create` opnieuw.
refusal-repeat-needs-start = Een wekelijks toernooi heeft een dag en een tijd nodig. Geef die bij `{ option-starts }`, zoals `vrijdag 20:00`.
refusal-weekly-needs-manager = Alleen een lid met de machtiging Server beheren kan een toernooi wekelijks maken. Zonder `{ option-repeat }` kan iedereen er een houden.
refusal-weekly-moderators-only = Bij een wekelijks toernooi kan alleen iemand die de server of berichten mag beheren dat doen.
refusal-not-weekly = Dit toernooi is afgelopen, of wordt niet meer herhaald. Is er een nieuwere inschrijving, dan stopt `/tournament cancel` die.
refusal-not-resting = De herhaling van dit toernooi is al hervat. `/tournament standings` toont de inschrijving.
