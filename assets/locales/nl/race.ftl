## Codebreaker's race

about-codebreaker-race = Een race voor 2 tot 12 spelers, die allemaal tegelijk codes kraken
about-race-rounds = Hoeveel codes elke speler kraakt (standaard: 3)
help-button-race = Codebreaker-race
race-of = { $game }-race

## The lobby and the rules

button-add-computer = Computer erbij
button-remove-computer = Computer eraf
race-computers =
    { $count ->
        [one] 1 computer ({ $level })
       *[other] { $count } computers ({ $level })
    }
race-minutes = Ieder heeft in totaal { $count } minuten. Bij gelijke stand wint de snelste.
race-days =
    { $count ->
        [one] Ieder heeft in totaal 1 dag.
       *[other] Ieder heeft in totaal { $count } dagen.
    }
explain-race =
    { $count ->
        [one] Iedereen kraakt 1 eigen code, tegelijk met de anderen. Elke rij kost een strafpunt, en wie de minste heeft, wint.
       *[other] Iedereen kraakt { $count } eigen codes, tegelijk met de anderen. Elke rij kost een strafpunt, en wie de minste heeft, wint.
    }
explain-race-time = Is je tijd om, dan tellen je overige codes als niet gekraakt.
start-race-question =
    { $count ->
        [one] **Starten zonder te wachten?** { $names } heeft nog niet geantwoord en doet dan niet mee.
       *[other] **Starten zonder te wachten?** { $names } hebben nog niet geantwoord en doen dan niet mee.
    }
refusal-race-needs-two = Voor een race zijn twee spelers nodig. Wacht tot iemand meedoet, of tik op **{ button-add-computer }**.
refusal-no-race-in-dm = Een race houd je op een server, waar anderen kunnen meedoen. Hier kun je `/codebreaker solo` of `/codebreaker duel` spelen.
refusal-not-in-a-race = De regel { $name } kan niet in een race.
guide-codebreaker-race-title = De race
guide-codebreaker-race =
    🔸 Met `/codebreaker race` kraken 2 tot 12 spelers tegelijk codes, ieder op een eigen bord.
    🔸 Iedereen krijgt eigen willekeurige codes: standaard 3, of 1 tot 10. Wie in totaal de minste rijen gebruikt, wint. Staan mensen in een live race gelijk, dan wint de snelste.
    🔸 Je hebt in totaal de tijd van één beurt per code: live is dat { $minutes } minuten per code. Geen rij mag langer duren dan één beurt, en er is geen pauze.
    🔸 { explain-race-time } Gaat iemand weg, dan racen de anderen door.

## While it runs

button-my-board = Mijn bord
race-racing =
    { $count ->
        [one] { $names } is nog bezig.
       *[other] { $names } zijn bezig.
    }
race-to-beat =
    { $count ->
        [one] 🏁 Te verslaan: { $name }, met 1 rij.
       *[other] 🏁 Te verslaan: { $name }, met { $count } rijen.
    }
race-finished =
    { $count ->
        [one] **Je bent klaar**, met 1 rij.
       *[other] **Je bent klaar**, met { $count } rijen.
    }
race-out-of-time = ⏰ **Je tijd is om.** Met je ongekraakte codes kom je op { $count } rijen.
refusal-race-finished = Jouw race aan tafel { $number } zit erop. De uitslag komt als de anderen klaar zijn.
refusal-secret-in-race = Tafel { $number } is een race, en daarin loot ik de codes. Gebruik `/codebreaker guess`.

## The result

race-verdict-rows =
    { $count ->
        [one] { $name } wint met 1 rij
       *[other] { $name } wint met { $count } rijen
    }
race-verdict-time =
    { $count ->
        [one] { $name } wint met 1 rij en een snellere tijd
       *[other] { $name } wint met { $count } rijen en een snellere tijd
    }
race-verdict-draw =
    { $count ->
        [one] Gelijkspel tussen { $names }, met elk 1 rij
       *[other] Gelijkspel tussen { $names }, met elk { $count } rijen
    }
race-verdict-last = { $name } wint, want er is niemand anders over

## The pictures and their alt text. A note has room for about eight letters.

picture-race-detail = { $mode } · laagste totaal wint
picture-race-round = Ronde
picture-race-rows = Rijen
picture-rows-in-all =
    { $count ->
        [one] rij in totaal
       *[other] rijen in totaal
    }
race-note-finished = klaar
race-note-late = te laat
race-note-left = weg
race-alt-rows =
    { $count ->
        [one] 1 rij
       *[other] { $count } rijen
    }
race-alt-round = ronde { $round }
